"""What the saved games of both Okeys share."""

import msgspec

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.model import Deal
from romi_engine.core.notices import Notice
from romi_engine.core.tile_ids import read_tile_ids
from romi_engine.core.tiles import Tile
from .dealing import is_whole_set


class StoredMove(msgspec.Struct, tag_field="move", omit_defaults=True):
    pass


class StoredDraw(StoredMove, tag="draw"):
    timed_out: bool = False


class StoredTake(StoredMove, tag="take"):
    pass


def is_fair(deal: Deal, options: object, seats: int) -> bool:
    return is_whole_set(deal)


def restore_tile(text: str) -> Tile:
    tiles = read_tile_ids(text)
    if len(tiles) != 1:
        raise InputError(Notice(Problem.NOT_A_TILE, values={"text": text}))
    return tiles[0]
