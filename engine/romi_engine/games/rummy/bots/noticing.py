"""Which few table melds are worth taking apart.

The search goes as a person's eye does. It starts from a rack tile, fetches what a meld for it lacks, and then
looks for homes for what that left loose. It is rough about jokers, so the solver has the last word.
"""

from collections import defaultdict
from collections.abc import Iterator

from romi_engine.core.errors import Cancelled
from romi_engine.core.model import Stop
from romi_engine.core.tiles import faces_of
from ..melds import Meld, Table
from ..position import Position
from .packed import distinct, each_face, meld_shapes, melds_among, pack, pack_meld

_MOST_STEPS = 40_000


def may_hold_a_meld(position: Position) -> bool:
    """False only if the rack alone makes no meld, which is most turns, and is quicker than a search."""
    rack = position.rack
    return any(tile.is_joker for tile in rack) or bool(melds_among(pack(faces_of(rack)), position.wrap))


def promising_melds(position: Position, count: int, stop: Stop) -> Iterator[Table]:
    """Each choice of `count` table melds that seems to make room for a number tile of the rack."""
    table = position.table
    # The search cannot tell all that a joker allows, and one meld is soon tried.
    jokered = [(meld,) for meld in table if count == 1 and any(tile.is_joker for tile in meld)]
    yield from jokered
    for chosen in _choices(position, count, stop):
        melds = tuple(meld for index, meld in enumerate(table) if chosen >> index & 1)
        if melds not in jokered:
            yield melds


def _choices(position: Position, count: int, stop: Stop) -> Iterator[int]:
    """A choice has a bit for each meld of the table."""
    own, shapes = pack(faces_of(position.rack)), meld_shapes(position.wrap)
    sources: defaultdict[int, list[tuple[int, int, int]]] = defaultdict(list)
    with_jokers = []
    for index, meld in enumerate(position.table):
        tiles, jokers = _taken_apart(meld, own, position)
        for face in each_face(tiles):
            sources[face].append((1 << index, tiles, jokers))
        if jokers:
            with_jokers.append((1 << index, tiles, jokers))
    on_table = sum(sources)

    # A step has the tile to lay, the faces that a meld still wants, the loose tiles, the rack, the spare
    # jokers, and the melds that were taken apart.
    jokers = sum(tile.is_joker for tile in position.rack)
    steps = [(face, 0, face, own - face, jokers, 0) for face in each_face(own)]
    seen: set[tuple[int, ...]] = set()
    found: set[int] = set()
    while steps and len(seen) < _MOST_STEPS:
        first, wanted, loose, rack, jokers, chosen = steps.pop()
        loose -= (taken := wanted & distinct(loose))
        wanted -= taken
        rack -= (taken := wanted & distinct(rack))
        wanted -= taken
        if chosen in found or (step := (first, wanted, loose, rack, jokers, chosen)) in seen:
            continue
        if stop():
            raise Cancelled
        seen.add(step)
        may_fetch = chosen.bit_count() < count
        if wanted:
            face = wanted & -wanted
            if jokers:
                steps.append((first, wanted - face, loose, rack, jokers - 1, chosen))
            for bit, tiles, freed in sources[face] + with_jokers if may_fetch else ():
                if not chosen & bit:
                    # A table tile takes the place of its twin from the rack, since only that may stay out.
                    back = distinct(own - first - rack) & distinct(tiles)
                    steps.append(
                        (first, wanted, loose + tiles - back, rack + back, jokers + freed, chosen | bit)
                    )
        elif loose:
            faces = distinct(loose)
            lacking = ~(faces | distinct(rack) | may_fetch * on_table)
            spare = jokers + may_fetch * len(with_jokers)
            for shape in shapes[faces & -faces]:
                if (shape & lacking).bit_count() <= spare:
                    steps.append((first, shape, loose, rack, jokers, chosen))
        elif not may_fetch:
            found.add(chosen)
            yield chosen


def _taken_apart(meld: Meld, rack: int, position: Position) -> tuple[int, int]:
    """Its tiles and its free jokers. A frozen joker is what it stands for, unless the rack has that."""
    numbers, whole = pack(faces_of(meld)), pack_meld(meld, position.wrap)
    if position.frozen and not distinct(whole - numbers) & distinct(rack):
        return whole, 0
    return numbers, sum(tile.is_joker for tile in meld)
