"""`romi check` and `romi solve` for a meld or a rack of 101 Okey."""

from collections.abc import Iterator
from typing import NamedTuple

from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.output import CommandError, Pen, Verdict
from romi_engine.core.tiles import Tiles, write_tiles
from romi_engine.okey_common.terminal import no_meld, read_with_indicator
from romi_engine.okey_common.wilds import Wilds, okey_of
from ..melds import SHORTEST, readings
from ..options import HAND_SIZE
from ..solver.best import Best, most_pairs, most_points, whole_rack
from ..view import OPENING_PAIRS, OPENING_POINTS


class BestLayings(NamedTuple):
    melds: Best
    pairs: Best

    def for_programs(self) -> dict[str, object]:
        melds = [write_tiles(meld) for meld in self.melds.lay.melds]
        return {"points": self.melds.worth, "pairs": self.pairs.worth, "melds": melds}

    def for_people(self, pen: Pen) -> Iterator[str]:
        yield pen.good(f"At most {self.worth}.")
        for name, best in ("Melds", self.melds), ("Pairs", self.pairs):
            if best.worth:
                yield f"{name}: {pen.melds(best.lay.melds)}"

    @property
    def worth(self) -> str:
        return f"{self.melds.worth} points in melds, or {self.pairs.worth} pair" + "s" * (
            self.pairs.worth != 1
        )


class OpeningVerdict(NamedTuple):
    """The `ways` in which a rack can open, each with its melds or pairs."""

    ways: dict[str, Best]
    best: BestLayings

    def for_programs(self) -> dict[str, object]:
        return {"valid": True} if self.ways else {"valid": False, "reason": self._reason}

    def for_people(self, pen: Pen) -> Iterator[str]:
        yield f"{pen.good('Valid.')} The hand can open." if self.ways else pen.bad("Not valid.")
        yield from [f"With {way}: {pen.melds(it.lay.melds)}" for way, it in self.ways.items()] or [
            self._reason
        ]

    @property
    def _reason(self) -> str:
        needed = f"{OPENING_POINTS} points or {OPENING_PAIRS} pairs"
        return f"an opening needs {needed}, and the hand can lay at most {self.best.worth}"


def check_meld(fields: Fields) -> Verdict:
    indicator, tiles = read_with_indicator(fields, "meld")
    found = readings(tiles, Wilds(okey_of(indicator))) if len(tiles) >= SHORTEST else []
    return Verdict((), found[0].tiles, found[0].points) if found else no_meld(tiles)


def check_hand(fields: Fields) -> OpeningVerdict:
    hand, rules = _read_hand(fields)
    best, ways = BestLayings(most_points(hand, rules), most_pairs(hand, rules)), {}
    if best.melds.worth >= OPENING_POINTS:
        ways[f"{best.melds.worth} points"] = best.melds
    elif whole := whole_rack(hand, rules):
        ways[f"{HAND_SIZE} tiles"] = whole
    if best.pairs.worth >= OPENING_PAIRS:
        ways[f"{best.pairs.worth} pairs"] = best.pairs
    return OpeningVerdict(ways, best)


def solve_hand(fields: Fields) -> BestLayings:
    hand, rules = _read_hand(fields)
    return BestLayings(most_points(hand, rules), most_pairs(hand, rules))


def _read_hand(fields: Fields) -> tuple[Tiles, Wilds]:
    indicator, hand = read_with_indicator(fields, "hand")
    if not 1 <= len(hand) <= HAND_SIZE + 1:
        raise CommandError(f"a hand of 101 Okey has 1 to {HAND_SIZE + 1} tiles, not {len(hand)}")
    return hand, Wilds(okey_of(indicator))
