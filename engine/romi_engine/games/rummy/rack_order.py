"""The orders in which a rack keeps itself: its melds set apart, and a place for each drawn tile."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tile, Tiles, by_colour, by_number
from .position import Position

SPARE_SLOTS = 2
"""A screen shows at least this many slots after the last tile."""
# The player is waiting, and a layout that is nearly the best will do.
_SOLVER_STEPS = 60_000


@dataclass
class RackOrder:
    """How a rack is to be kept. `columns` says how wide the screen makes a rack of so many slots."""

    keep_sorted: bool = False
    columns: Callable[[int], int] = lambda slots: 16

    def arranged(self, position: Position, tiles: Tiles) -> Rack:
        """The melds that hold the most of the tiles, each set apart, and then the rest in order."""
        melds = _best_melds(replace(position, rack=tiles, table=()))
        rest = tuple(sorted(set(tiles).difference(*melds)))
        rack = Rack.spaced([*melds, rest], self.columns(len(tiles) + len(melds)))
        # The gaps can make the rack so long that the screen gives it smaller tiles, and more columns.
        return Rack.spaced([*melds, rest], self.columns(len(rack.slots)))

    def with_drawn(self, rack: Rack, tile: Tile) -> Rack:
        if self.keep_sorted:
            order = min(by_colour, by_number, key=lambda key: _breaks(rack.tiles, key))
            return Rack.of((*rack.tiles, tile), order)
        return rack.appended(tile, 2 * self.columns(0) - SPARE_SLOTS)


def _best_melds(position: Position) -> list[Tiles]:
    """Melds that make an opening are preferred, for a player who has yet to open."""
    from .solver import solve  # It is not needed until Arrange is pressed.

    for each in position, replace(position, opened=True):
        if each.rack and (melds := solve(each, tidy=False, budget=_SOLVER_STEPS).table):
            return sorted(melds, key=min)
    return []


def _breaks(tiles: Tiles, key: Callable[[Tile], tuple[int, ...]]) -> int:
    """How many neighbours lie the wrong way round for that order."""
    return sum(key(left) > key(right) for left, right in pairwise(tiles))
