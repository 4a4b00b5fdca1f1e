"""Easy keeps the tiles that have the most neighbours, and remembers nothing."""

from collections.abc import Sequence

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from romi_engine.core.tiles import Tile
from romi_engine.okey_common.neighbours import closeness
from ..moves import Discard, Draw, Move, Take
from ..view import View
from .habits import obvious_move, plain_tiles

_WORTH_TAKING = 4


def easy(view: View, chance: Chance, stop: Stop) -> Move:
    if move := obvious_move(view):
        return move
    if not view.must_take:
        return _discard(view, chance)
    assert view.offered is not None
    *own, offered = _company(view, [*plain_tiles(view), view.offered])
    # Each take leaves the hand with more neighbours, so no tile goes round the table for ever.
    return Take() if offered >= _WORTH_TAKING and offered > min(own) else Draw()


def absent(view: View, chance: Chance, stop: Stop) -> Move:
    """For a player who is away: draw, and discard a tile that will not be missed. It never finishes."""
    return Draw() if view.must_take else _discard(view, chance)


def _discard(view: View, chance: Chance) -> Discard:
    tiles = chance.shuffled(plain_tiles(view))
    if view.options.partners:
        # Helping the next seat would harm the partner too, so of equal tiles one goes that it did not want.
        unwanted = {tile.face for tile in (*view.piles[view.seat], *view.piles[view.after])}
        tiles.sort(key=lambda tile: tile.face not in unwanted)
    company = _company(view, tiles)
    return Discard(tiles[company.index(min(company))])


def _company(view: View, tiles: Sequence[Tile]) -> list[int]:
    """How close each tile is to the others. A second copy scores 0."""
    faces = list(map(view.rules.face_of, tiles))
    distinct = set(faces)
    return [
        0 if face in faces[:index] else sum(closeness(face, other) for other in distinct - {face})
        for index, face in enumerate(faces)
    ]
