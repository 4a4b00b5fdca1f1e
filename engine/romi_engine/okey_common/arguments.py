"""What the public API of both Okeys shares. A bad argument raises `InputError`."""

from collections.abc import Callable, Iterable
from typing import Any

from romi_engine.core.arguments import as_tiles, require_real_faces, require_tile, wrong_value
from romi_engine.core.errors import IllegalMoveError, Problem, require_range
from romi_engine.core.notices import Notice
from romi_engine.core.spelling.reader import read_tiles
from romi_engine.core.tiles import Face, Supply, Tile, Tiles, faces_of
from .view import OkeyView
from .wilds import require_possible


def as_tile(name: str, tile: Tile | str) -> Tile:
    if not isinstance(tile, str):
        require_tile(name, tile)
        return tile
    faces = read_tiles(tile)
    if len(faces) != 1:
        raise wrong_value(name, "one tile", tile)
    return Tile(faces[0])


def as_hand(hand: Iterable[Tile] | str, indicator: Tile | str, most: int) -> tuple[Tiles, Face]:
    """At `most` so many tiles, with twins told apart, and the indicator's face."""
    tiles = Supply().take(read_tiles(hand)) if isinstance(hand, str) else as_tiles("hand", hand)
    shown = as_tile("indicator", indicator)
    require_range("the number of tiles", len(tiles), 1, most)
    require_real_faces((shown, *tiles))
    require_possible(shown, tiles)
    return tiles if len(set(tiles)) == len(tiles) else Supply().take(faces_of(tiles)), shown.face


def require_turn(view: OkeyView[Any]) -> None:
    if faults := faults_of(view, lambda: None):
        raise IllegalMoveError(*faults)


def faults_of(view: OkeyView[Any], attempt: Callable[[], object]) -> tuple[Notice, ...]:
    """Why the host would refuse the move that `attempt` makes for the view's seat."""
    if view.outcome or view.turn != view.seat:
        return (Notice(Problem.GAME_OVER if view.outcome else Problem.OUT_OF_TURN),)
    try:
        attempt()
    except IllegalMoveError as error:
        return error.notices
    return ()
