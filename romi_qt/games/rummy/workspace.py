"""What a Romi table keeps beside the saved game."""

from contextlib import suppress
from typing import Annotated, Any

import msgspec

from romi_engine.core.errors import InputError
from romi_engine.core.rack import Rack
from romi_engine.core.tile_ids import read_tile_ids, write_tile_ids
from romi_engine.core.tiles import Tile
from romi_engine.games.rummy.editing import Cell, Grid, Refused, place_table
from romi_engine.games.rummy.options import Level
from romi_engine.games.rummy.view import View
from romi_qt.play.racks import StoredRacks, dump_racks, load_racks

_MOST_MELDS = 200  # More than a set has tiles.


class RummyWorkspace(msgspec.Struct):
    """`draft` is the half-made turn after `moves` moves. The rest is of use even if the game has moved on."""

    moves: int = -1
    melds: Annotated[list[tuple[str, int, int]], msgspec.Meta(max_length=_MOST_MELDS)] = []
    racks: StoredRacks = {}
    drawn: dict[int, str] = {}
    level: Level | None = None
    draft: Any = None

    @classmethod
    def read(cls, data: object) -> "RummyWorkspace":
        """A workspace is only a convenience, so an unsound one reads as an empty one."""
        try:
            workspace = msgspec.convert(data, cls, str_keys=True)
            workspace.stored_drawn()
            for tiles, *_ in workspace.melds:
                read_tile_ids(tiles)
        except (msgspec.ValidationError, InputError):
            return cls()
        return workspace

    def keep(self, grid: Grid, racks: dict[int, Rack], drawn: dict[int, frozenset[Tile]]) -> object:
        self.melds = [(write_tile_ids(strip.tiles), *strip.cell) for strip in grid.strips]
        self.racks = dump_racks(racks)
        self.drawn = {seat: write_tile_ids(tiles) for seat, tiles in drawn.items()}
        return msgspec.to_builtins(self, str_keys=True)

    def grid_for(self, view: View) -> Grid:
        grid = Grid.empty(view.options.wrap)
        if self.melds:
            table = tuple(read_tile_ids(tiles) for tiles, *_ in self.melds)
            tiles = [tile for meld in table for tile in meld]
            if len(set(tiles)) == len(tiles) and set(tiles) <= set(view.position.table_tiles):
                with suppress(Refused):
                    grid = place_table(grid, table, tuple(Cell(row, column) for _, row, column in self.melds))
        return place_table(grid, view.table, () if grid.strips else view.cells)

    def stored_racks(self) -> dict[int, Rack]:
        return load_racks(self.racks)

    def stored_drawn(self) -> dict[int, frozenset[Tile]]:
        return {seat: frozenset(read_tile_ids(tiles)) for seat, tiles in self.drawn.items()}
