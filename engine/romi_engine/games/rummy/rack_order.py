"""The orders in which a rack keeps itself: its melds set apart, and a place for each drawn tile."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from romi_engine.core.model import Stop
from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tile, Tiles, by_colour, by_number
from .melds import is_valid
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

    def arranged(self, melds: list[Tiles], tiles: Tiles) -> Rack:
        """The melds, each set apart, and then the rest of the tiles in order."""
        return self._spaced(melds, tuple(sorted(set(tiles).difference(*melds))))

    def with_drawn(self, rack: Rack, tile: Tile, wrap: bool) -> Rack:
        """A sorted rack takes the tile in its place, after any melds that are set apart at its start."""
        if not self.keep_sorted:
            return rack.appended(tile, 2 * self.columns(0) - SPARE_SLOTS)
        groups = rack.groups(self.columns(len(rack.slots)))
        melds = list(takewhile(lambda group: is_valid(group, wrap), groups)) if len(groups) > 1 else []
        rest = rack.tiles[sum(map(len, melds)) :]
        order = min(by_colour, by_number, key=lambda key: _breaks(rest, key))
        return self._spaced(melds, Rack.of((*rest, tile), order).tiles)

    def _spaced(self, melds: list[Tiles], rest: Tiles) -> Rack:
        rack = Rack.spaced([*melds, rest], self.columns(len(rest) + sum(len(meld) + 1 for meld in melds)))
        # The gaps can make the rack so long that the screen gives it smaller tiles, and more columns.
        return Rack.spaced([*melds, rest], self.columns(len(rack.slots)))


def best_melds(position: Position, tiles: Tiles, stop: Stop) -> list[Tiles]:
    """The melds that hold the most of the tiles. Before an opening, those that make one are preferred."""
    from .solver import solve  # It is not needed until Arrange is pressed.

    position = replace(position, rack=tiles, table=())
    for each in position, replace(position, opened=True):
        if each.rack and (melds := solve(each, tidy=False, budget=_SOLVER_STEPS, stop=stop).table):
            return sorted(melds, key=min)
    return []


def _breaks(tiles: Tiles, key: Callable[[Tile], tuple[int, ...]]) -> int:
    """How many neighbours lie the wrong way round for that order."""
    return sum(key(left) > key(right) for left, right in pairwise(tiles))
