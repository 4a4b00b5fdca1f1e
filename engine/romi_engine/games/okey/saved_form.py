"""What is Okey's own in a saved game: its options, its moves and its deal."""

from typing import Any

import msgspec

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.model import Deal
from romi_engine.core.notices import Notice
from romi_engine.core.tile_ids import TileIds, read_tile_ids, write_tile_ids
from romi_engine.core.tiles import Tile
from romi_engine.okey_common.dealing import is_whole_set
from .moves import Discard, Draw, Finish, Move, Show, Take
from .options import Options


class _Stored(msgspec.Struct, tag_field="move", tag=lambda name: name.lstrip("_").lower()):
    pass


class _Draw(_Stored):
    pass


class _Take(_Stored):
    pass


class _Show(_Stored):
    pass


class _Discard(_Stored):
    tile: TileIds


class _Finish(_Stored):
    tile: TileIds


_MOVES: dict[type[_Stored], Any] = {_Draw: Draw, _Take: Take, _Show: Show, _Discard: Discard, _Finish: Finish}
_STORED: dict[type[Move], Any] = {move: stored for stored, move in _MOVES.items()}
STORED_MOVE: Any = _Draw | _Take | _Show | _Discard | _Finish


def store(move: Move) -> object:
    kind = _STORED[type(move)]
    return kind(write_tile_ids([move.tile])) if isinstance(move, Discard | Finish) else kind()


def restore(stored: _Stored) -> object:
    kind = _MOVES[type(stored)]
    return kind(_one_tile(stored.tile)) if isinstance(stored, _Discard | _Finish) else kind()


def is_fair(deal: Deal, options: Options, seats: int) -> bool:
    return is_whole_set(deal)


def _one_tile(text: str) -> Tile:
    tiles = read_tile_ids(text)
    if len(tiles) != 1:
        raise InputError(Notice(Problem.NOT_A_TILE, values={"text": text}))
    return tiles[0]
