"""A table of 101 Okey as a screen shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from romi_engine.core.picture import Badge
from romi_engine.core.tiles import Faces, Tile, Tiles
from romi_engine.okey_common.picture import RoomPicture
from ..melds import Meld


class RackNote(NamedTuple):
    """Some tiles of the near rack make a meld of so many `points`, or else a pair."""

    tiles: Tiles
    points: int | None


class Tally(NamedTuple):
    """A count beside the rack, such as "87 of 101", and how far it has come, from 0 to 1."""

    text: str
    progress: float | None = None


class Owner(NamedTuple):
    """What is said beside a seat's melds: how it opened, if it has, and its penalties in this hand."""

    opening: str
    penalties: int


@dataclass(frozen=True, kw_only=True)
class Okey101Picture(RoomPicture):
    """The `melds` include those that the viewer has laid in this turn, and may yet take back.

    `stands_for` has each laid okey and false joker. `targets` are the melds that take the lifted tile.
    """

    melds: Sequence[Meld]
    stands_for: Mapping[Tile, Faces]
    owners: Sequence[Owner]
    rack_notes: Sequence[RackNote] = ()
    tallies: Sequence[Tally] = ()
    badges: Mapping[Tile, Badge] = field(default_factory=dict)
    targets: Sequence[int] = ()
