"""What a drop on the rack does: a tile takes a free slot, swaps, or slides in between two others."""

from collections.abc import Collection
from itertools import chain, takewhile
from typing import NamedTuple

from romi_engine.core.rack import Rack, Slots
from romi_engine.core.tiles import Tile, Tiles

ROWS = 2
_LEAST_IN_TWO_ROWS = 14
_MIDDLE = 0.25
"""How far to each side the middle of a tile reaches, in slots."""

_Row = list[Tile | None]


class Aim(NamedTuple):
    """Where the carried tile number `grip` is let go: over `slot`, from -0.5 (its left) to 0.5."""

    slot: int
    lean: float = 0
    grip: int = 0


def slots_for(columns: int) -> int:
    """How many slots a rack of that width has. One that is narrow, as on a phone, has a third row."""
    return columns * (ROWS + (columns < _LEAST_IN_TWO_ROWS))


def padded(rack: Rack, slots: int) -> _Row:
    return [*rack.slots, *[None] * slots][:slots]


def slides_in(rack: Rack, tiles: Tiles, aim: Aim) -> bool:
    """Whether the tiles go in beside the one that they are dropped on. One of the rack's own may swap."""
    swaps = len(tiles) == 1 and tiles[0] in rack and abs(aim.lean) <= _MIDDLE
    return padded(rack, aim.slot + 1)[-1] not in (None, *tiles) and not swaps


def landed(rack: Rack, tiles: Tiles, aim: Aim, columns: int) -> Rack:
    """The rack once the tiles, its own or a new one, have been dropped on it."""
    before = padded(rack, slots_for(columns))
    slots = [None if tile in tiles else tile for tile in before]
    row, column = divmod(aim.slot, columns)
    if slides_in(rack, tiles, aim):
        column, covered = column + (aim.lean > 0), range(0)
    elif len(tiles) == 1:
        if tiles[0] in rack:
            slots[rack.slot_of(tiles[0])] = slots[aim.slot]
        slots[aim.slot] = tiles[0]
        return Rack(tuple(slots))
    else:
        first = max(0, min(column - aim.grip, columns - len(tiles)))
        covered = range(first, first + len(tiles))
    rows = [slots[start : start + columns] for start in range(0, len(slots), columns)]
    vacated = [slot % columns for slot, tile in enumerate(before) if tile in tiles and slot // columns == row]
    ways = [_inserted(rows[row], tiles, column, vacated, covered)]
    if covered and _gap_width(rows[row], column) <= len(tiles):
        # A meld that is put into a narrow gap is not meant to join its neighbours.
        ways += [
            _inserted(rows[row], (*[None] * left, *tiles, *[None] * right), column, vacated)
            for left, right in ((1, 0), (0, 1), (1, 1))
            if left + len(tiles) + right <= rows[row].count(None)
        ]
    rows[row] = max(ways, key=lambda way: len(Rack(tuple(way)).groups(len(slots))))
    # What a full row cannot hold goes round the corner, to the next row on the way to a free slot.
    while extra := len(rows[row]) - columns:
        is_down = any(None in each for each in rows[row + 1 :])
        cut = columns if is_down else extra
        head, tail = rows[row][:cut], rows[row][cut:]
        rows[row], spilt = (head, tail) if is_down else (tail, head)
        row += 1 if is_down else -1
        rows[row] = _inserted(rows[row], Rack(tuple(spilt)).tiles, 0 if is_down else columns)
    return Rack(tuple(chain(*rows)))


def _gap_width(row: _Row, column: int) -> int:
    """How many empty slots lie side by side there."""
    return sum(
        len([*takewhile(lambda tile: tile is None, side)]) for side in (row[:column][::-1], row[column:])
    )


def _inserted(
    row: _Row, tiles: Slots, column: int, vacated: Collection[int] = (), covered: Collection[int] = ()
) -> _Row:
    """The row with the tiles before that column. Each uses up an empty slot, as long as there is one.

    The slots that the tiles cover go first. A gap that alone parts two melds goes last.
    """
    cells = dict(enumerate(row))

    def cost(empty: int) -> tuple[bool, bool, float]:
        columns = list(cells)
        at = columns.index(empty)
        parts_melds = 0 < at < len(columns) - 1 and all(cells[columns[at + side]] for side in (-1, 1))
        return empty not in covered, parts_melds and empty not in vacated, abs(empty + 0.4 - column)

    for _ in range(min(len(tiles), row.count(None))):
        del cells[min((at for at, tile in cells.items() if tile is None), key=cost)]
    left, right = ([tile for at, tile in cells.items() if (at >= column) is side] for side in (False, True))
    return [*left, *tiles, *right]
