"""What is Okey's own in a saved game: its moves."""

from typing import Any

from romi_engine.core.tile_ids import TileIds
from romi_engine.okey_common.saved_form import StoredDraw, StoredMove, StoredTake, is_fair, restore_tile
from .moves import Discard, Draw, Finish, Move, Show, Take

__all__ = ["STORED_MOVE", "is_fair", "restore", "store"]


class _Show(StoredMove, tag="show"):
    pass


class _Discard(StoredMove, tag="discard"):
    tile: TileIds


class _Finish(StoredMove, tag="finish"):
    tile: TileIds


_MOVES: dict[type[StoredMove], Any] = {
    StoredDraw: Draw,
    StoredTake: Take,
    _Show: Show,
    _Discard: Discard,
    _Finish: Finish,
}
_STORED: dict[type[Move], Any] = {move: stored for stored, move in _MOVES.items()}
STORED_MOVE: Any = StoredDraw | StoredTake | _Show | _Discard | _Finish


def store(move: Move) -> object:
    kind = _STORED[type(move)]
    return kind(repr(move.tile)) if isinstance(move, Discard | Finish) else kind()


def restore(stored: StoredMove) -> object:
    kind = _MOVES[type(stored)]
    return kind(restore_tile(stored.tile)) if isinstance(stored, _Discard | _Finish) else kind()
