"""What a best play lays the most of."""

from collections.abc import Collection
from enum import StrEnum, auto

from romi_engine.core.tiles import NUMBERS, Face, Tile
from ..state import JOKER_PENALTY, rack_value

Values = tuple[int, ...]
"""What a tile counts towards the goal, by its number. A joker's number is 0."""


class Goal(StrEnum):
    """The most tiles, or the most points as a rack is scored: a tile's number, and 30 for any joker."""

    TILES = auto()
    POINTS = auto()

    @property
    def values(self) -> Values:
        return _VALUES[self]

    def score(self, tiles: Collection[Tile] | Collection[Face]) -> int:
        return len(tiles) if self is Goal.TILES else rack_value(tiles)


_VALUES = {Goal.TILES: (1,) * (1 + len(NUMBERS)), Goal.POINTS: (JOKER_PENALTY, *NUMBERS)}
