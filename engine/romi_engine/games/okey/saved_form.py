"""What is Okey's own in a saved game: its options, its moves and its deal."""

from typing import Any

import msgspec

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.model import Deal
from romi_engine.core.notices import Notice
from romi_engine.core.tile_ids import TileIds, read_tile_ids, write_tile_ids
from romi_engine.core.tiles import Tile
from romi_engine.games.okey.dealing import shuffle, tile_set
from romi_engine.games.okey.moves import Discard, Draw, Finish, Move, Show, Take
from romi_engine.games.okey.options import Options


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


_StoredMove = _Draw | _Take | _Show | _Discard | _Finish


STORED_MOVE: Any = _StoredMove


def store(move: Move) -> _StoredMove:
    match move:
        case Draw():
            return _Draw()
        case Take():
            return _Take()
        case Show():
            return _Show()
        case Discard(tile):
            return _Discard(write_tile_ids([tile]))
        case Finish(tile):
            return _Finish(write_tile_ids([tile]))


def restore(stored: _StoredMove) -> Move:
    match stored:
        case _Draw():
            return Draw()
        case _Take():
            return Take()
        case _Show():
            return Show()
        case _Discard():
            return Discard(_one_tile(stored.tile))
        case _Finish():
            return Finish(_one_tile(stored.tile))


def is_fair(deal: Deal, options: Options, seats: int) -> bool:
    if deal.number is not None:
        return deal.order == shuffle(deal.number).order
    return sorted(deal.order) == tile_set() and not deal.order[-1].is_joker


def _one_tile(text: str) -> Tile:
    tiles = read_tile_ids(text)
    if len(tiles) != 1:
        raise InputError(Notice(Problem.NOT_A_TILE, values={"text": text}))
    return tiles[0]
