"""`romi check`: judge melds, turns and Okey hands."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from typing import NamedTuple

from romi_engine.cli.answering import Answer, add_position_arguments, answer_all
from romi_engine.cli.fields import Fields
from romi_engine.cli.terminal import CommandError, Pen
from romi_engine.core.notation import in_meld_order
from romi_engine.core.notices import Notice, describe
from romi_engine.core.spelling.reader import read_tiles
from romi_engine.core.tiles import Supply, Tiles
from romi_engine.games.rummy.judge import Fault, judge, judge_meld, laid_tiles
from romi_engine.games.rummy.melds import SHORTEST, meld_points
from romi_engine.games.rummy.parting import order_advice
from romi_engine.games.rummy.position import require_one_set

_EXAMPLES = """examples:
  romi check --meld "r4 J r6"
  romi check --rack "r7 k2" --table "r4 r5 r6" --after "r4 r5 r6 r7"
  romi check --indicator y8 --hand "k1 y9 k3 F y10 y11 r5 y5 b5 k5 b1 b2 b3 b4"
  romi check --indicator y8 --meld "k1 y9 k3"
  romi check turns.jsonl --json

A line of a file is like {"id": "a", "meld": "r4 J r6"}, or has "rack", "table" and "after",
or "indicator" and "hand". An illegal meld, turn or hand is an answer.
The exit status is 2 only for input that cannot be judged."""


class Verdict(NamedTuple):
    """`tiles` are the meld, or those that the turn lays. Only a valid meld has `points`."""

    faults: tuple[Notice, ...]
    tiles: Tiles = ()
    points: int | None = None

    def for_programs(self) -> dict[str, object]:
        if self.faults:
            return {"valid": False, "reason": "; ".join(self._reasons(Pen(coloured=False)))}
        return {"valid": True} if self.points is None else {"valid": True, "points": self.points}

    def for_people(self, pen: Pen) -> Iterator[str]:
        if self.faults:
            yield pen.bad("Not valid.")
            yield from self._reasons(pen)
        elif self.points is None:
            yield f"{pen.good('Valid.')} The turn lays {pen.tiles(self.tiles)}."
        else:
            yield f"{pen.good('Valid.')} {pen.tiles(self.tiles)} is worth {self.points} points."

    def _reasons(self, pen: Pen) -> list[str]:
        return [describe(fault, pen.tiles) for fault in self.faults]


def add_arguments(parser: ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument("--after", metavar="MELDS", help="judge the turn that ends with this table")
    parser.add_argument("--meld", metavar="TILES", help="judge this one meld")
    parser.add_argument(
        "--hand", metavar="TILES", help="judge these 14 Okey tiles, or find the discard that finishes 15"
    )
    parser.add_argument("--indicator", metavar="TILE", help="Okey's indicator, for --hand or --meld")
    parser.epilog = _EXAMPLES


def run(arguments: Namespace) -> int:
    return answer_all(arguments, _check, lambda fields: "after" in fields)


def _check(fields: Fields) -> Answer:
    asked = [key for key in _QUESTIONS if key in fields]
    if not asked:
        raise CommandError(f"there is nothing to judge: give {' or '.join(map(repr, _QUESTIONS))}")
    if len(asked) > 1:
        raise CommandError(f"give {asked[0]!r} or {asked[1]!r}, not both")
    return _QUESTIONS[asked[0]](fields)


def _check_meld(fields: Fields) -> Verdict:
    if "indicator" in fields:
        return _check_okey_meld(fields)
    meld, wrap = Supply().take(in_meld_order(read_tiles(fields.tiles("meld")))), fields.flag("wrap")
    require_one_set(meld)
    fault = judge_meld(meld, wrap)
    return Verdict(_with_advice((fault,) if fault else ()), meld, meld_points(meld, wrap))


def _check_okey_meld(fields: Fields) -> Verdict:
    from romi_engine.cli.okey import read_okey  # Its tables would slow the launch for Romi's questions.

    rules, tiles = read_okey(fields, "meld")
    if found := rules.as_meld(tiles):
        return Verdict((), *found)
    return Verdict((Notice(Fault.TOO_SHORT if len(tiles) < SHORTEST else Fault.NOT_A_MELD, tiles),))


def _with_advice(faults: tuple[Notice, ...]) -> tuple[Notice, ...]:
    misordered = [fault.tiles for fault in faults if fault.code in (Fault.NOT_A_MELD, Fault.BAD_MIRROR)]
    return faults + next(filter(None, map(order_advice, misordered)), ())


def _check_turn(fields: Fields) -> Verdict:
    position = fields.position()
    if position.wait and not position.opened and "heap" in fields and read_tiles(fields.tiles("heap")):
        raise CommandError(
            "under 'wait' the table's melds must stay as they are, and a heap does not show them: "
            'give them as the table, as in "r4 r5 r6, b1 y1 k1"'
        )
    after = position.read_table(fields.melds("after"))
    return Verdict(_with_advice(judge(position, after)), laid_tiles(position, after))


def _check_hand(fields: Fields) -> Answer:
    from romi_engine.cli.okey import check_hand  # Its tables would slow the launch for Romi's questions.

    return check_hand(fields)


_QUESTIONS: dict[str, Callable[[Fields], Answer]] = {
    "meld": _check_meld,
    "after": _check_turn,
    "hand": _check_hand,
}
"""What a line can ask, by the key that asks it."""
