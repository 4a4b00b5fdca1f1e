"""Okey in the terminal: a hand or a meld for `romi check`, and a game for `romi replay`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from romi_engine.cli.fields import Fields
from romi_engine.cli.terminal import CommandError, Pen
from romi_engine.core.errors import InputError, Problem
from romi_engine.core.notices import Notice, describe
from romi_engine.core.spelling.reader import read_tiles
from romi_engine.core.tiles import Supply, Tile, Tiles
from romi_engine.games.okey.dealing import HAND_SIZE
from romi_engine.games.okey.hands import Arrangement, Rules, require_possible
from romi_engine.games.okey.match import match_winner
from romi_engine.games.okey.moves import Discard, Draw, Fault, Finish, Show, Take
from romi_engine.games.okey.view import View

if TYPE_CHECKING:
    from romi_engine.record import Record

_VERBS = {Draw: "draws", Take: "takes", Discard: "discards", Finish: "finishes, putting out", Show: "shows"}
_COPIES = "the indicator counts as a tile too"
_HOW_TO_WRITE = (
    "a tile is red (r), yellow (y), blue (b) or black (k), with a number from 1 to 13; "
    'the okey is written by its face, and F is the false joker, as in "k1 y9 k3 F"'
)


class HandVerdict(NamedTuple):
    """`discards` are the tiles that finish a hand of 15, and None for a hand of 14."""

    fault: Notice | None
    best: Arrangement
    discards: Tiles | None = None

    def for_programs(self) -> dict[str, object]:
        reason = {"reason": self._reason(self.fault, Pen(coloured=False))} if self.fault else {}
        discards = {} if self.discards is None else {"discards": list(map(str, self.discards))}
        return {"valid": not self.fault, **reason, **discards}

    def for_people(self, pen: Pen) -> Iterator[str]:
        if self.fault:
            yield pen.bad("Not valid.")
            yield self._reason(self.fault, pen)
        else:
            first, *others = [pen.tiles([tile]) for tile in self.discards or ()] or [""]
            how = " as seven pairs" * self.best.pairs + f" by putting out {first}" * bool(first)
            also = f" Putting out {' or '.join(others)} also wins." * bool(others)
            yield f"{pen.good('Valid.')} The hand wins{how}.{also}"
        if self.best.melds:
            yield _laid_out(self.best, pen)

    def _reason(self, fault: Notice, pen: Pen) -> str:
        return ("" if self.discards is None else "no discard finishes the hand: ") + describe(
            fault, pen.tiles
        )


def check_hand(fields: Fields) -> HandVerdict:
    rules, hand = read_okey(fields, "hand")
    if len(hand) == HAND_SIZE:
        return HandVerdict(rules.judge(hand), rules.arrange(hand))
    if len(hand) != HAND_SIZE + 1:
        raise InputError(Notice(Fault.HAND_SIZE, values={"count": len(hand)}))
    discards = {tile.face: tile for tile in rules.finishes(hand)}
    return HandVerdict(rules.judge(hand), rules.arrange(hand), tuple(discards.values()))


def read_okey(fields: Fields, key: str) -> tuple[Rules, Tiles]:
    """The rules that the indicator makes, and the tiles under this key."""
    supply = Supply()
    try:
        tiles = supply.take(read_tiles(fields.tiles(key)))
        indicator = supply.take(read_tiles(fields.tiles("indicator")))
        if len(indicator) != 1:
            raise CommandError(f"'indicator' must be one tile, not {len(indicator)}")
        require_possible(indicator[0], tiles)
    except InputError as error:
        # The reader's own example has a joker, which Okey would refuse.
        cause = error.notices[0]
        advice = _COPIES if cause.code is Problem.TOO_MANY_COPIES else _HOW_TO_WRITE
        raise CommandError(f"{describe(cause)}; {advice}") from None
    return Rules.under(indicator[0].face, fields.flag("wrap")), tiles


def story(record: "Record", names: Sequence[str], pen: Pen) -> Iterator[str]:
    steps = record.steps()
    host = next(steps)
    view: View = host.view(0)
    rules = [
        f"indicator: {pen.tiles([view.indicator])}",
        f"okey: {pen.tiles([Tile(view.rules.okey)])}",
        *["12-13-1"] * view.options.wrap,
        *["match"] * view.options.match,
    ]
    deal = "" if record.deal.number is None else f", deal {record.deal.number}"
    yield pen.strong(f"Okey{deal}") + f" ({', '.join(rules)})"
    for name, rack in zip(names, host.open_racks(), strict=True):
        yield f"{name} is dealt {pen.tiles(sorted(rack))}"
    yield ""
    for number, host in enumerate(steps, start=1):
        view = host.view(0)
        seat, move, tile = view.history[-1]
        tile = tile or host.open_racks()[seat][-1]
        yield f"{number:3}. {names[seat]} {_VERBS[type(move)]} {pen.tiles([tile])}"
    if record.moves:
        yield ""
    yield from _end(view, names, pen)


def _end(view: View, names: Sequence[str], pen: Pen) -> Iterator[str]:
    if view.outcome is None:
        yield f"The hand is not finished: {names[view.turn]} is to move."
        return
    if view.outcome.winner is None:
        yield pen.good("The deck is empty, and the hand is drawn.")
    else:
        yield pen.good(f"{names[view.outcome.winner]} wins.")
        yield _laid_out(view.rules.arrange(view.winning_hand), pen)
    if view.options.match:
        for name, score, points in zip(names, view.outcome.scores, view.points, strict=True):
            yield f"{score:+5} {name}, now at {points}"
    if (winner := match_winner(view)) is not None:
        yield pen.good(f"{names[winner]} wins the match.")


def _laid_out(best: Arrangement, pen: Pen) -> str:
    return " | ".join(map(pen.tiles, best.melds))
