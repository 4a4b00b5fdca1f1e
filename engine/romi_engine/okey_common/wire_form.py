"""What the views of both Okeys share as they travel to a guest."""

from typing import Any

import msgspec

from romi_engine.core.model import Outcome
from romi_engine.core.tile_ids import TileIds
from romi_engine.core.tiles import Tile
from romi_engine.core.wire_parts import SeatNumber, read_tiles, require, write_tiles
from .dealing import tile_set
from .view import OkeyView

WHOLE_SET = frozenset(tile_set())


class SentView(msgspec.Struct):
    rack: TileIds
    indicator: TileIds
    piles: tuple[TileIds, ...]
    rack_sizes: tuple[int, ...]
    deck_size: int
    first: SeatNumber
    turn: SeatNumber
    outcome: Outcome | None


def shared_fields(view: OkeyView[Any]) -> dict[str, Any]:
    """The fields of a `SentView`."""
    return {
        "rack": write_tiles(view.rack),
        "indicator": repr(view.indicator),
        "piles": tuple(map(write_tiles, view.piles)),
        "rack_sizes": view.rack_sizes,
        "deck_size": view.deck_size,
        "first": view.first,
        "turn": view.turn,
        "outcome": view.outcome,
    }


def read_one_tile(text: str) -> Tile:
    tiles = read_tiles(text, WHOLE_SET)
    require(len(tiles) == 1, "one tile was expected")
    return tiles[0]
