"""A player's hands for the tests: gestures and tables in notation."""

import random

from romi_engine.core.rack import Rack, Reach
from romi_engine.core.tiles import write_tiles
from romi_engine.games.rummy.editing.draft import Draft
from romi_engine.games.rummy.editing.gestures import (
    CleanTable,
    Click,
    Drop,
    Refused,
    Restore,
    RevertInvalid,
    Sort,
    ToRack,
)
from romi_engine.games.rummy.editing.grid import Grid
from romi_engine.games.rummy.editing.layout import place_table
from romi_engine.games.rummy.moves import Cell
from romi_engine.games.rummy.position import Position
from tests.cases import load_cases, position_of

FREE = Cell(7, 10)


class Hands:
    """A draft whose melds lie one to a row from column 5, unless `cells` are given. `r5'` is the twin."""

    def __init__(self, rack, table="", cells=None, free_placement=False, active=True, **rules):
        position = Position.read(rack, table, **rules)
        cells = cells or [Cell(row, 5) for row in range(len(position.table))]
        grid = place_table(Grid.empty(position.wrap), position.table, cells)
        self.draft = Draft(
            position, grid, Rack.of(position.rack), free_placement=free_placement, active=active
        )
        self._named = {repr(tile): tile for tile in position.rack + position.table_tiles}

    def tile(self, name):
        return self._named[name]

    def tiles(self, names):
        return tuple(map(self.tile, names.split()))

    def cell(self, name, offset=0):
        row, column = self.draft.grid.cells[self.tile(name)]
        return Cell(row, column + offset)

    def grab(self, names, reach=Reach.ONE):
        tiles = self.tiles(names)
        return self.draft.grab(tiles[0], reach) if len(tiles) == 1 else self.draft.grab_selection(tiles)

    def drag(self, names, to, reach=Reach.ONE, lean=0.0):
        """Drag one tile or a selection to a cell, or onto the tile so named."""
        cell = self.cell(to) if isinstance(to, str) else Cell(*to)
        return self.draft.apply(Drop(self.grab(names, reach), cell, lean=lean))

    def to_rack(self, names, slot=None):
        return self.draft.apply(ToRack(self.tiles(names), slot))

    def click(self, names):
        return [self.draft.apply(Click(tile)) for tile in self.tiles(names)][-1]

    @property
    def melds(self):
        return sorted(map(write_tiles, self.draft.grid.table))

    @property
    def rack(self):
        return " ".join(str(tile or "_") for tile in self.draft.rack.slots)


def melds(text):
    return sorted(text.split(", ")) if text else []


def sample_positions():
    cases = load_cases("romi-variants") + load_cases("romi-full-twist") + load_cases("romi-positions")[::6]
    return [position_of(case) for case in cases]


def random_gesture(draft, chance: random.Random):
    """Any gesture that a player could try, with drops mostly on or beside tiles."""
    on_table, on_rack = sorted(draft.grid.cells), draft.rack.tiles
    roll = chance.random()
    if roll < 0.1:
        return chance.choice([Sort(), Sort(), CleanTable(), RevertInvalid(), Restore()])
    if roll < 0.35 and on_rack:
        return Click(chance.choice(on_rack))
    tile = chance.choice(chance.choice([tiles for tiles in (on_table, on_rack) if tiles]))
    try:
        if chance.random() < 0.1:
            tiles = draft.grab_selection([tile, chance.choice([*on_table, *on_rack])])
        else:
            tiles = draft.grab(tile, chance.choice([Reach.ONE, Reach.ONE, *Reach]))
    except Refused:
        tiles = (tile,)
    if roll < 0.5:
        return ToRack(tiles, chance.choice([None, chance.randrange(30)]))
    cell = Cell(chance.randrange(8), chance.randrange(23))
    if on_table and chance.random() < 0.8:
        related = [other for other in on_table if other.is_joker or abs(other.number - tile.number) < 2]
        row, column = draft.grid.cells[chance.choice(related or on_table)]
        cell = Cell(row, column + chance.choice([-1, 0, 0, 1]))
    return Drop(tiles, cell, chance.randrange(len(tiles)), chance.uniform(-0.5, 0.5))
