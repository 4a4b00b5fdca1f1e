"""What one seat may see of a hand of 101 Okey."""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import chain
from typing import NamedTuple

from romi_engine.core.notices import Code, for_players
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.okey_common.view import OkeyView
from romi_engine.okey_common.wilds import Wilds, okey_of
from .melds import Meld
from .moves import Move
from .options import Options

OPENING_POINTS, OPENING_PAIRS = 101, 5
MOST_REFUSALS = 20
"""A seat pays for this many refused openings in a hand. With no limit, a hand could go on for ever."""


class Stage(StrEnum):
    """How far the seat whose move is due has come in its turn."""

    TAKING = auto()
    GAVE_BACK = auto()  # Only the deck is left to take from.
    LAYING = auto()


class Opening(NamedTuple):
    """How a seat opened. `worth` is the points of its melds, or the number of its pairs."""

    in_pairs: bool
    worth: int


class Offence(Code):
    """What a penalty is for."""

    OKEY_DISCARDED = for_players("okey_discarded", "Discarded an okey")
    PLAYABLE_DISCARDED = for_players("playable_discarded", "Discarded a playable tile")
    DISCARD_OPENED = for_players("discard_opened", "The next seat opened with the discard")
    GAVE_BACK = for_players("gave_back", "Gave a discard back")
    OPENING_REFUSED = for_players("opening_refused", "Had an opening refused")
    OKEY_SWAPPED = for_players("okey_swapped", "Had an okey swapped")


class Penalty(NamedTuple):
    seat: int
    offence: Offence
    points: int


@dataclass(frozen=True, slots=True)
class View(OkeyView[Move]):
    """A hand of 101 Okey from one seat. `melds` are in the order in which they were laid.

    `taken` is the discard that the seat whose move is due has taken, and must lay or give back.
    """

    options: Options
    melds: tuple[Meld, ...]
    openings: tuple[Opening | None, ...]
    penalties: tuple[Penalty, ...]
    stage: Stage
    taken: Tile | None

    @property
    def rules(self) -> Wilds:
        return Wilds(okey_of(self.indicator.face))

    @property
    def must_take(self) -> bool:
        return self.turn != self.seat or self.stage is not Stage.LAYING

    @property
    def finisher(self) -> int | None:
        return self.rack_sizes.index(0) if 0 in self.rack_sizes else None

    @property
    def is_void(self) -> bool:
        """Whether all four have opened with pairs, so that the hand is dealt again."""
        return self.finisher is None and all(opening and opening.in_pairs for opening in self.openings)

    @property
    def charges_refusal(self) -> bool:
        """Whether an opening that this seat tried now would cost a penalty if it were refused."""
        if not self.options.coffee_house or self.must_take or self.openings[self.seat]:
            return False
        return (
            sum(each[:2] == (self.seat, Offence.OPENING_REFUSED) for each in self.penalties) < MOST_REFUSALS
        )

    def needed(self, in_pairs: bool) -> int:
        """The points, or the pairs, that an opening needs now."""
        to_beat = (each.worth for each in self.openings if each and each.in_pairs == in_pairs)
        rising = [worth + 1 for worth in to_beat if self.options.rising]
        return max([OPENING_PAIRS if in_pairs else OPENING_POINTS, *rising])


def visible_tiles(view: View) -> Tiles:
    laid = (meld.tiles for meld in view.melds)
    return (*view.rack, view.indicator, *chain(*view.piles, *laid))
