"""The `SavedForm`: how moves are written in a file. A guest sends its moves in this form too."""

import msgspec

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.notices import Notice
from romi_engine.core.tile_ids import TileIds, read_tile_ids
from tests.toy.rules import TILE_SET, Move, shuffle


# A file lists takeovers among the moves, so each kind of move is tagged in the field "move".
class StoredLay(msgspec.Struct, tag="lay", tag_field="move"):
    tile: TileIds


class StoredPass(msgspec.Struct, tag="pass", tag_field="move"):
    pass


STORED_MOVE = StoredLay | StoredPass


def store(move):
    return StoredLay(repr(move.tile)) if move.tile else StoredPass()


def restore(stored):
    """Nonsense raises `InputError`. Whether the move is legal is for the judge."""
    if isinstance(stored, StoredPass):
        return Move()
    if len(tiles := read_tile_ids(stored.tile)) != 1:
        raise InputError(Notice(Problem.NOT_A_TILE, values={"text": stored.tile}))
    return Move(*tiles)


def is_fair(deal, options, seats):
    if deal.number is None:
        return sorted(deal.order) == sorted(TILE_SET)
    return deal.order == shuffle(deal.number).order
