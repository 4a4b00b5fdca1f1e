"""Finding room on the grid: sliding, parking, repacking, Clean table, and other players' plays."""

from collections import Counter
from collections.abc import Iterable, Sequence

from romi_engine.core.notices import Notice
from romi_engine.core.tiles import COLOURS, HIGHEST, Faces, Tiles, faces_of
from ..melds import Kind, Table, meld_key
from ..moves import Cell
from .fitting import loose_readings
from .gestures import Refused, Remark
from .grid import ROWS, Grid, Strip

_ROWS_A_COLOUR = ROWS // len(COLOURS)
_GROUP_WIDTH = len(COLOURS)
# Two empty cells let a meld grow by a tile without pushing its neighbour.
BREATHING_ROOM = 2


def put(grid: Grid, tiles: Tiles, cell: Cell, anchor: int | None = None) -> Grid:
    """Lay a strip at `cell`, sliding its neighbours along the row, or else at a free place.

    Strips that begin before the column `anchor` stay to its left.
    """
    return _slid_in(grid, tiles, cell, cell.column if anchor is None else anchor) or park(grid, tiles, cell)


def park(grid: Grid, tiles: Tiles, near: Cell) -> Grid:
    """Lay a strip at the nearest place that touches nothing. Other strips move only if there is none."""
    if cell := grid.nearest_free(near, len(tiles)):
        return grid.changed(add=[Strip(cell, tiles)])
    for row in sorted(range(ROWS), key=lambda row: abs(row - near.row)):
        if slid := _slid_in(grid, tiles, Cell(row, near.column), near.column):
            return slid
    return _repacked(grid, tiles)


def settle(grid: Grid, tiles: Tiles) -> Grid:
    """Lay a new strip at a pleasant place."""
    return park(grid, tiles, pleasant_place(grid, tiles))


def pleasant_place(grid: Grid, tiles: Tiles) -> Cell:
    """Where Clean table would put a strip, or near there with room to grow. On a full grid it is not free."""
    homes = _homes(grid, tiles)
    for home in homes:
        if grid.is_free(home, len(tiles), BREATHING_ROOM):
            return home
    return roomy_place(grid, homes[0], len(tiles))


def roomy_place(grid: Grid, near: Cell, length: int) -> Cell:
    return grid.nearest_free(near, length, BREATHING_ROOM) or grid.nearest_free(near, length) or near


def clean(grid: Grid) -> Grid:
    """Runs on the left, by colour and under their numbers, and groups in two columns on the right."""
    tidy, overflow = Grid.empty(grid.wrap), []
    group_cells = _group_cells(grid)
    for tiles in sorted(grid.table, key=lambda tiles: (_heading(tiles, grid.wrap), tiles)):
        kind = _heading(tiles, grid.wrap)[0]
        homes = _homes(grid, tiles)
        cells = group_cells if kind is Kind.GROUP else homes
        if cell := next((cell for cell in cells if tidy.is_free(cell, len(tiles))), None):
            tidy = tidy.changed(add=[Strip(cell, tiles)])
        else:
            overflow.append((tiles, homes[0]))
    for tiles, home in sorted(overflow, key=lambda late: -len(late[0])):
        tidy = park(tidy, tiles, home)
    return tidy


def place_table(grid: Grid, table: Table, cells: Sequence[Cell] = ()) -> Grid:
    """The grid after a play, with its melds at `cells` if those are sound.

    Otherwise unchanged melds stay put, changed ones stay near their tiles, and new ones find free places.
    """
    if given := _as_given(grid, table, cells):
        return given
    kept = unchanged_strips(grid, table)
    placed = Grid.empty(grid.wrap).changed(add=kept)
    staying = {strip.tiles for strip in kept}
    moving = [(*_origin(grid, meld), meld) for meld in map(tuple, table) if meld not in staying]
    for _, origin, meld in sorted(moving, key=lambda move: -move[0]):
        placed = park(placed, meld, origin) if origin else settle(placed, meld)
    return placed


def unchanged_strips(grid: Grid, melds: Iterable[Tiles]) -> list[Strip]:
    """Those of the melds that lie on the grid, each at its cell. Twins and a group's order do not matter."""
    wanted = dict.fromkeys(map(tuple, melds))
    found = [strip for strip in grid.strips if strip.tiles in wanted]
    cells: dict[Faces, list[Cell]] = {}
    for strip in grid.strips:
        if strip.tiles in wanted:
            del wanted[strip.tiles]
        else:
            cells.setdefault(meld_key(faces_of(strip.tiles), grid.wrap), []).append(strip.cell)
    for meld in wanted:
        if alike := cells.get(meld_key(faces_of(meld), grid.wrap)):
            found.append(Strip(alike.pop(0), meld))
    return found


def _as_given(grid: Grid, table: Table, cells: Sequence[Cell]) -> Grid | None:
    try:
        strips = [Strip(Cell(*cell), tuple(meld)) for cell, meld in zip(cells, table, strict=True)]
    except (TypeError, ValueError):
        return None
    if any(type(number) is not int for strip in strips for number in strip.cell):
        return None
    given = Grid.empty(grid.wrap).changed(add=strips)
    return given if given.is_sound else None


def _origin(grid: Grid, meld: Tiles) -> tuple[int, Cell | None]:
    """How many of a meld's tiles can stay where they are, and where it must begin for that."""
    cells = [(at, grid.cells[tile]) for at, tile in enumerate(meld) if tile in grid]
    starts = Counter(Cell(cell.row, cell.column - at) for at, cell in cells)
    return starts.most_common(1)[0][::-1] if starts else (0, None)


def _slid_in(grid: Grid, tiles: Tiles, cell: Cell, anchor: int) -> Grid | None:
    row = grid.row(cell.row)
    left = [strip for strip in row if strip.cell.column < anchor]
    right = row[len(left) :]
    first, last = _width(left), grid.columns - _width(right) - len(tiles)
    if first > last:
        return None
    new = Strip(Cell(cell.row, min(max(cell.column, first), last)), tiles)
    strips = [new]
    for strip in reversed(left):
        column = min(strip.cell.column, strips[0].cell.column - 1 - len(strip.tiles))
        strips.insert(0, Strip(Cell(cell.row, column), strip.tiles))
    for strip in right:
        strips.append(Strip(Cell(cell.row, max(strip.cell.column, strips[-1].end + 1)), strip.tiles))
    return grid.changed(row, strips)


def _width(strips: Iterable[Strip]) -> int:
    return sum(len(strip.tiles) + 1 for strip in strips)


def _repacked(grid: Grid, new: Tiles) -> Grid:
    """Longest first, each into the first row with room. Valid melds leave so much slack that they fit."""
    used, strips = [0] * ROWS, []
    for tiles in sorted((*grid.table, new), key=len, reverse=True):
        row = next((row for row in range(ROWS) if used[row] + len(tiles) <= grid.columns), None)
        if row is None:
            raise Refused(Notice(Remark.NO_ROOM, new))
        strips.append(Strip(Cell(row, used[row]), tiles))
        used[row] += len(tiles) + 1
    return Grid.empty(grid.wrap).changed(add=strips)


def _heading(tiles: Tiles, wrap: bool) -> tuple[Kind, int, int]:
    """A strip's kind, and the number and colour that it begins with. What cannot be read sorts last."""
    found = loose_readings(tiles, wrap)
    if not found:
        return Kind.GROUP, HIGHEST + 1, 0
    first = found[0].stands_for[0][0]
    return found[0].kind, first.number, first.suit


def _homes(grid: Grid, tiles: Tiles) -> list[Cell]:
    """The cells where a strip belongs, best first."""
    kind, number, colour = _heading(tiles, grid.wrap)
    if kind is Kind.RUN:
        return [Cell(colour * _ROWS_A_COLOUR + row, number - 1) for row in range(_ROWS_A_COLOUR)]
    row = (number - 1) * ROWS // HIGHEST
    return sorted(_group_cells(grid), key=lambda cell: abs(cell.row - row))


def _group_cells(grid: Grid) -> list[Cell]:
    second = grid.columns - _GROUP_WIDTH
    return [Cell(row, column) for row in range(ROWS) for column in (second - 1 - _GROUP_WIDTH, second)]
