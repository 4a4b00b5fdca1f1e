"""`romi check` for an Okey hand or meld."""

from collections.abc import Iterator
from typing import NamedTuple

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.notices import Code, Notice, describe, worded
from romi_engine.core.spelling.reader import read_tiles
from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.output import CommandError, Pen, Verdict
from romi_engine.core.tiles import Supply, Tiles
from romi_engine.okey_common.wilds import HandLayout, require_possible
from ..hands import Rules
from ..moves import Fault
from ..options import HAND_SIZE

_COPIES = "the indicator counts as a tile too"
_HOW_TO_WRITE = (
    "a tile is red (r), yellow (y), blue (b) or black (k), with a number from 1 to 13; "
    'the okey is written by its face, and F is the false joker, as in "k1 y9 k3 F"'
)


class _MeldFault(Code):
    TOO_SHORT = worded("too_short", "{tiles} is too short: a meld has three tiles or more")
    NOT_A_MELD = worded("not_a_meld", "{tiles} is neither a run nor a group")


class HandVerdict(NamedTuple):
    """The verdict on a hand. `discards` are the tiles that finish a hand of 15, and None for a hand of 14."""

    fault: Notice | None
    best: HandLayout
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
            yield pen.melds(self.best.melds)

    def _reason(self, fault: Notice, pen: Pen) -> str:
        start = "" if self.discards is None else "no discard finishes the hand: "
        return start + describe(fault, pen.tiles)


def check_meld(fields: Fields) -> Verdict:
    rules, tiles = _read(fields, "meld")
    if found := rules.as_meld(tiles):
        return Verdict((), *found)
    return Verdict((Notice(_MeldFault.TOO_SHORT if len(tiles) < 3 else _MeldFault.NOT_A_MELD, tiles),))


def check_hand(fields: Fields) -> HandVerdict:
    rules, hand = _read(fields, "hand")
    if len(hand) == HAND_SIZE:
        return HandVerdict(rules.judge(hand), rules.arrange(hand))
    if len(hand) != HAND_SIZE + 1:
        raise InputError(Notice(Fault.HAND_SIZE, values={"count": len(hand)}))
    discards = {tile.face: tile for tile in rules.finishes(hand)}
    return HandVerdict(rules.judge(hand), rules.arrange(hand), tuple(discards.values()))


def _read(fields: Fields, key: str) -> tuple[Rules, Tiles]:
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
