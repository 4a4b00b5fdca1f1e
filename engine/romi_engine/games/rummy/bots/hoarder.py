"""The hoarder, who draws until its whole rack goes down at once.

A tile that can be laid is as useful on the rack as on the table, but only on the table does it help the
others. So the hoarder gives the table as little as it may, and lays its whole rack at once.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from romi_engine.core.tiles import NUMBER_FACES, Faces, Supply, Tile, count_faces
from ..dealing import tile_set
from ..judge import judge
from ..melds import SHORTEST, Meld, Table
from ..moves import Draw, Move, Play
from ..opening import find_opening, melds_from, opening_goal
from ..position import Position
from ..solver import solve
from ..view import View
from .expert import expert
from .piecemeal import lengthened, numbers_of

FULL_RACK = 20
"""With this many tiles it never draws by choice, so that the others get something to build on."""

# It lays what it can once another seat is nearly out and this many of its own tiles fit nowhere.
_NEARLY_OUT, _FAR_BEHIND = 1, 4


def hoarder(view: View, chance: Chance, stop: Stop, *, tidy: bool) -> Move:
    position, held = view.position, len(view.rack)
    best = solve(position, tidy=False, stop=stop)
    if not best.laid:
        return Draw()
    if best.tiles == held or not view.pool_size:
        return expert(view, chance, stop, tidy=tidy)
    nearest = min(size for seat, size in enumerate(view.rack_sizes) if seat != view.seat)
    if held >= FULL_RACK or (nearest <= _NEARLY_OUT and held - best.tiles >= _FAR_BEHIND):
        without_jokers = solve(replace(position, rack=numbers_of(view.rack)), tidy=tidy, stop=stop)
        return Play(without_jokers.table) if without_jokers.laid else expert(view, chance, stop, tidy=tidy)
    if held == FULL_RACK - 1 or not position.opened:
        return _least_helpful(view)
    # More tiles make more melds, so a draw mostly brings the whole rack nearer to going down.
    return Draw()


def _least_helpful(view: View) -> Move:
    """The small play that leaves the fewest unseen tiles a place. Of equals, it sheds the most points."""
    position = view.position
    unseen = count_faces(tile_set(view.options.jokers, len(view.rack_sizes)))
    unseen -= count_faces(position.rack + position.table_tiles)
    plays = [table for table in _small_plays(position) if not judge(position, table)]

    def cost(table: Table) -> tuple[int, int]:
        places = sum(unseen[face] for meld in table for face in _faces_that_fit(meld, position.wrap))
        return places, -sum(tile.number for meld in table for tile in meld)

    return Play(min(plays, key=cost)) if plays else Draw()


def _small_plays(position: Position) -> Iterator[Table]:
    """A bare opening, without jokers if it can be. Later, one tile on an end, or else a meld of three."""
    table, numbers = position.table, numbers_of(position.rack)
    if not position.opened:
        for tiles in numbers, position.rack:
            points, melds = find_opening(count_faces(tiles), position.opening, position.wrap)
            if points >= opening_goal(position.opening):
                yield (*table, *map(Supply(tiles).take, melds))
                break
        return
    extended = [
        (*table[:index], longer, *table[index + 1 :])
        for index, meld in enumerate(table)
        for longer in lengthened(meld, numbers, position.wrap)
    ]
    threes = (meld for meld in melds_from(count_faces(numbers), position.wrap) if len(meld) == SHORTEST)
    yield from extended or ((*table, Supply(numbers).take(meld)) for meld in threes)


@lru_cache(maxsize=1 << 10)
def _faces_that_fit(meld: Meld, wrap: bool) -> Faces:
    return tuple(face for face in NUMBER_FACES if lengthened(meld, [Tile(face)], wrap))
