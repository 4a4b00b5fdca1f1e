"""How the tiles lie between turns, which the saved game does not hold, and its stored form."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

import msgspec

from romi_engine.core.errors import InputError
from romi_engine.core.rack import Rack
from romi_engine.core.tile_ids import StoredRacks, dump_racks, load_racks, read_tile_ids, write_tile_ids
from romi_engine.core.tiles import Tile, Tiles
from .editing.draft import Draft
from .editing.gestures import Refused
from .editing.grid import Grid
from .editing.layout import place_table
from .moves import Cell
from .options import Level
from .rack_order import RackOrder
from .view import View

_MOST_MELDS = 200  # More than a set has tiles.


class StoredWorkspace(msgspec.Struct):
    """The workspace on disk. `draft` is the half-made turn after `moves` moves. The rest outlasts it."""

    moves: int = -1
    melds: Annotated[list[tuple[str, int, int]], msgspec.Meta(max_length=_MOST_MELDS)] = []
    racks: StoredRacks = {}
    drawn: dict[int, str] = {}
    level: Level | None = None
    draft: Any = None


@dataclass
class Placement:
    """The table, the racks that this device may show, and the tiles that each of those seats drew last."""

    grid: Grid
    racks: dict[int, Rack]
    drawn: dict[int, frozenset[Tile]]

    @classmethod
    def load(cls, stored: StoredWorkspace, views: Sequence[View]) -> Self:
        """The tiles of these seats' views, lying as they were stored wherever that still fits."""
        racks = load_racks(stored.racks)
        return cls(
            _grid_for(stored, views[0]),
            {view.seat: racks.get(view.seat, Rack.of(view.rack)).holding(view.rack) for view in views},
            {seat: frozenset(read_tile_ids(tiles)) for seat, tiles in stored.drawn.items()},
        )

    def dump(self, moves: int, level: Level | None, draft: Draft | None) -> object:
        melds = [(write_tile_ids(strip.tiles), *strip.cell) for strip in self.grid.strips]
        drawn = {seat: write_tile_ids(tiles) for seat, tiles in self.drawn.items()}
        stored = StoredWorkspace(moves, melds, dump_racks(self.racks), drawn, level, draft and draft.dump())
        return msgspec.to_builtins(stored, str_keys=True)

    def copy(self) -> Self:
        return replace(self, racks=dict(self.racks))

    def follow_rack(self, view: View, order: RackOrder | None) -> Tiles:
        """Bring the rack of the seat that has just moved up to date, and return what it drew.

        With no `order` nobody arranges the rack, and it is simply sorted.
        """
        before = self.racks[view.seat]
        drawn = tuple(tile for tile in view.rack if tile not in before) if view.history[-1].drew else ()
        rack = Rack.of(view.rack)
        if order:
            rack = before.holding(tile for tile in view.rack if tile not in drawn)
            for tile in drawn:
                rack = order.with_drawn(rack, tile, view.options.wrap)
        self.racks[view.seat] = rack
        self.drawn[view.seat] = frozenset(drawn)
        return drawn


def read_workspace(data: object) -> StoredWorkspace:
    """A workspace is only a convenience, so an unsound one reads as an empty one."""
    try:
        stored = msgspec.convert(data, StoredWorkspace, str_keys=True)
        for tiles in *stored.drawn.values(), *(tiles for tiles, *_ in stored.melds):
            read_tile_ids(tiles)
    except (msgspec.ValidationError, InputError):
        return StoredWorkspace()
    return stored


def _grid_for(stored: StoredWorkspace, view: View) -> Grid:
    grid = Grid.empty(view.options.wrap)
    table = tuple(read_tile_ids(tiles) for tiles, *_ in stored.melds)
    tiles = [tile for meld in table for tile in meld]
    if table and len(set(tiles)) == len(tiles) and set(tiles) <= set(view.position.table_tiles):
        with suppress(Refused):
            grid = place_table(grid, table, tuple(Cell(row, column) for _, row, column in stored.melds))
    return place_table(grid, view.table, () if grid.strips else view.cells)
