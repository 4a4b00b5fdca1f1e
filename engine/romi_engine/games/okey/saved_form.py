"""What is Okey's own in a saved game: its moves."""

from typing import Any

from romi_engine.core.tile_ids import TileIds
from romi_engine.okey_common.moves import is_timed_out
from romi_engine.okey_common.saved_form import StoredDraw, StoredMove, StoredTake, is_fair, restore_tile
from .moves import Discard, Draw, Finish, Move, Show, Take

__all__ = ["STORED_MOVE", "is_fair", "restore", "store"]


class _Show(StoredMove, tag="show"):
    pass


class _Discard(StoredMove, tag="discard"):
    tile: TileIds
    timed_out: bool = False


class _Finish(StoredMove, tag="finish"):
    tile: TileIds


STORED_MOVE: Any = StoredDraw | StoredTake | _Show | _Discard | _Finish


def store(move: Move) -> object:
    match move:
        case Draw():
            return StoredDraw(is_timed_out(move))
        case Discard(tile):
            return _Discard(repr(tile), is_timed_out(move))
        case Finish(tile):
            return _Finish(repr(tile))
    return _Show() if isinstance(move, Show) else StoredTake()


def restore(stored: StoredMove) -> Move:
    match stored:
        case StoredDraw(timed_out):
            return Draw(timed_out=timed_out)
        case _Discard(tile, timed_out):
            return Discard(restore_tile(tile), timed_out=timed_out)
        case _Finish(tile):
            return Finish(restore_tile(tile))
    return Show() if isinstance(stored, _Show) else Take()
