"""A table that is given as loose tiles, arranged into melds."""

from dataclasses import replace

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.model import Stop, never
from romi_engine.core.notices import Notice
from romi_engine.core.tiles import Faces, Supply, Tiles
from .position import Position, require_one_set
from .solver import solve


def with_heap(position: Position, heap: Faces, stop: Stop = never) -> Position:
    """The position with these loose tiles on its table too, or `InputError` if they do not fit.

    The table's own melds are changed only where the heap needs them, and never one with a frozen joker.

    >>> from romi_engine.core.spelling.reader import read_tiles
    >>> sorted(with_heap(Position.read("k2"), read_tiles("r6 y1 r4 b1 r5 k1")).table)
    [(r4, r5, r6), (y1, b1, k1)]
    """
    loose = heap_tiles(position, heap)
    if not loose:
        return position
    fixed = tuple(meld for meld in position.table if position.frozen and any(tile.is_joker for tile in meld))
    others = tuple(meld for meld in position.table if meld not in fixed)
    best = solve(Position(loose, others, wrap=position.wrap), tidy=bool(others), stop=stop)
    if best.tiles == len(loose):
        return replace(position, table=fixed + best.table)
    if not best.exact:
        raise InputError(Notice(Problem.HEAP_TOO_HARD))
    left = tuple(sorted(set(loose).difference(best.laid)))
    advice = [Notice(Problem.FROZEN_MELDS_STAY)] if fixed else []
    raise InputError(Notice(Problem.HEAP_LEFT_OVER, left), *advice)


def heap_tiles(position: Position, heap: Faces) -> Tiles:
    """The heap as tiles that the position does not hold yet. This is quick, as it searches for nothing."""
    held = position.table_tiles + position.rack
    loose = Supply(held).take([*(tile.face for tile in held), *heap])[len(held) :]
    require_one_set(held + loose)
    if position.frozen and (jokers := tuple(tile for tile in loose if tile.is_joker)):
        raise InputError(Notice(Problem.FROZEN_IN_HEAP, jokers))
    return loose
