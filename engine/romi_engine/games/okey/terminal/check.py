"""`romi check` for an Okey hand or meld."""

from collections.abc import Iterator
from typing import NamedTuple

from romi_engine.core.errors import InputError
from romi_engine.core.notices import Notice, describe
from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.output import Pen, Verdict
from romi_engine.core.tiles import Tiles
from romi_engine.okey_common.terminal import no_meld, read_with_indicator
from romi_engine.okey_common.wilds import HandLayout
from ..hands import Rules
from ..moves import Fault
from ..options import HAND_SIZE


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
    return no_meld(tiles)


def check_hand(fields: Fields) -> HandVerdict:
    rules, hand = _read(fields, "hand")
    if len(hand) == HAND_SIZE:
        return HandVerdict(rules.judge(hand), rules.arrange(hand))
    if len(hand) != HAND_SIZE + 1:
        raise InputError(Notice(Fault.HAND_SIZE, values={"count": len(hand)}))
    discards = {tile.face: tile for tile in rules.finishes(hand)}
    return HandVerdict(rules.judge(hand), rules.arrange(hand), tuple(discards.values()))


def _read(fields: Fields, key: str) -> tuple[Rules, Tiles]:
    indicator, tiles = read_with_indicator(fields, key)
    return Rules.under(indicator, fields.flag("wrap")), tiles
