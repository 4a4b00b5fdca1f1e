"""The moves that both Okeys have. A turn takes a tile, and then parts with one."""

from dataclasses import dataclass
from typing import Generic, NamedTuple

from romi_engine.core.arguments import require_tile
from romi_engine.core.model import MoveT
from romi_engine.core.tiles import Tile


@dataclass(frozen=True, slots=True)
class Draw:
    """Take the top tile of the deck."""


@dataclass(frozen=True, slots=True)
class Take:
    """Take the last discard of the seat just before."""


@dataclass(frozen=True, slots=True)
class Discard:
    """End the turn, and put this tile on one's own pile."""

    tile: Tile

    def __post_init__(self) -> None:
        require_tile("tile", self.tile)


class PastMove(NamedTuple, Generic[MoveT]):
    """A move as everyone saw it, with the tile that it moved or showed. A drawn tile is not seen."""

    seat: int
    move: MoveT
    tile: Tile | None = None
