"""Romi in the terminal: its side of the shared commands, and its own `puzzle`."""

from argparse import ArgumentParser, Namespace
from functools import partial
from typing import TYPE_CHECKING

from romi_engine.core.notation import in_meld_order
from romi_engine.core.notices import Notice
from romi_engine.core.spelling.reader import read_tiles
from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.hooks import ArenaSetup, Solver, Terminal
from romi_engine.core.terminal.output import CommandError, Pen, Verdict, warn_ignored
from romi_engine.core.tiles import Supply, Tiles
from ..judge import Fault, judge, judge_meld, laid_tiles
from ..ladder import LEVEL_NAMES
from ..melds import meld_points
from ..options import FEWEST_SEATS, MOST_SEATS, Jokers, Options
from ..position import order_advice, require_one_set
from ..position_fields import read_position
from .flags import POSITION_KEYS, RULE_KEYS, add_position_arguments, add_rules, why_idle_in_turn

if TYPE_CHECKING:
    from ..view import View

_USUAL = Options()
_OPTION_OF_FLAG = {key: key for key in ("jokers", "opening", "wait", "wrap")} | {"frozen": "frozen_computers"}
_ARENA_RULES = {flag: getattr(_USUAL, option) for flag, option in _OPTION_OF_FLAG.items()}


class RummyTerminal(Terminal):
    levels = LEVEL_NAMES
    seats = range(FEWEST_SEATS, MOST_SEATS + 1)
    questions = ("meld", "after")
    tile_keys = POSITION_KEYS + questions
    rule_keys = RULE_KEYS
    arena_rules = _ARENA_RULES

    def add_check_arguments(self, parser: ArgumentParser) -> None:
        add_position_arguments(parser)
        parser.add_argument("--after", metavar="MELDS", help="judge the turn that ends with this table")
        parser.add_argument("--meld", metavar="TILES", help="judge this one meld")

    def check(self, question: str, fields: Fields) -> Verdict:
        return _check_meld(fields) if question == "meld" else _check_turn(fields)

    def why_idle(self, key: str, fields: Fields) -> str | None:
        if "after" not in fields and key in (*POSITION_KEYS, "opened", "frozen"):
            return "only to a turn, which --after gives"
        return why_idle_in_turn(key, fields if "after" in fields else Fields({}))

    def solver(self) -> Solver:
        from .solve import SOLVER

        return SOLVER

    def add_arena_arguments(self, parser: ArgumentParser) -> None:
        purpose = f"the jokers in the set (default: {_USUAL.jokers})"
        parser.add_argument(
            "--jokers", type=str.lower, choices=[jokers.value for jokers in Jokers], help=purpose
        )
        add_rules(parser)
        unfreeze = "unfreeze the jokers, which computers have frozen"
        parser.add_argument("--no-frozen", dest="frozen", action="store_false", default=None, help=unfreeze)

    def set_up_arena(self, arguments: Namespace) -> ArenaSetup:
        from .. import bots, state

        rules = {option: getattr(arguments, flag) for flag, option in _OPTION_OF_FLAG.items()}
        options = Options(**{name: value for name, value in rules.items() if value is not None})
        if options.jokers is Jokers.NONE and arguments.frozen is not None:
            warn_ignored("--frozen" if arguments.frozen else "--no-frozen", "the set has no jokers")
        return list(map(bots.arena_bot, arguments.levels)), partial(state.new_game, options=options)

    def tell_rules(self, view: "View", pen: Pen) -> list[str]:
        options = view.options
        rules = {
            f"jokers: {options.jokers}": True,
            f"opening: {options.opening or 'no minimum'}": True,
            "12-13-1": options.wrap,
            "wait a turn": options.wait,
            "frozen jokers for people": options.frozen_people,
            "frozen jokers for computers": options.frozen_computers,
            f"{options.seconds} s a turn": bool(options.seconds),
            "time-out as in the box": options.times_out_as_in_box,
        }
        return [rule for rule, in_force in rules.items() if in_force]

    def tell_move(self, move: object, view: "View", before: Tiles, after: Tiles, pen: Pen) -> str:
        from ..moves import UNFINISHED_DRAW, TimeOut

        turn, drawn = view.history[-1], after[len(before) :]
        late = "runs out of time and " if turn.timed_out else ""
        if turn.laid:
            return f"{late}lays {pen.tiles(turn.laid)}\n     table: {pen.melds(view.table)}"
        if move == TimeOut(UNFINISHED_DRAW):
            late = "runs out of time, puts the table back and "
        return late + (f"draws {pen.tiles(drawn)}" if drawn else "passes")


TERMINAL = RummyTerminal


def _check_meld(fields: Fields) -> Verdict:
    meld, wrap = Supply().take(in_meld_order(read_tiles(fields.tiles("meld")))), fields.flag("wrap")
    require_one_set(meld)
    fault = judge_meld(meld, wrap)
    return Verdict(_with_advice((fault,) if fault else ()), meld, meld_points(meld, wrap))


def _with_advice(faults: tuple[Notice, ...]) -> tuple[Notice, ...]:
    misordered = [fault.tiles for fault in faults if fault.code in (Fault.NOT_A_MELD, Fault.BAD_MIRROR)]
    return faults + next(filter(None, map(order_advice, misordered)), ())


def _check_turn(fields: Fields) -> Verdict:
    position = read_position(fields)
    if position.wait and not position.opened and "heap" in fields and read_tiles(fields.tiles("heap")):
        raise CommandError(
            "under 'wait' the table's melds must stay as they are, and a heap does not show them: "
            'give them as the table, as in "r4 r5 r6, b1 y1 k1"'
        )
    after = position.read_table(fields.melds("after"))
    return Verdict(_with_advice(judge(position, after)), laid_tiles(position, after))
