"""The moves that both Okeys have. A turn takes a tile, and then parts with one."""

from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from romi_engine.core.arguments import require_switches, require_tile
from romi_engine.core.model import MoveT
from romi_engine.core.tiles import Tile


@dataclass(frozen=True, slots=True)
class TimedMove:
    """A move that a host may make for a seat whose time is up. It is then `timed_out`."""

    timed_out: bool = field(default=False, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        require_switches(self, "timed_out")


@dataclass(frozen=True, slots=True)
class Draw(TimedMove):
    """Take the top tile of the deck."""


@dataclass(frozen=True, slots=True)
class Take:
    """Take the last discard of the seat just before."""


@dataclass(frozen=True, slots=True)
class Discard(TimedMove):
    """End the turn, and put this tile on one's own pile."""

    tile: Tile

    def __post_init__(self) -> None:
        TimedMove.__post_init__(self)
        require_tile("tile", self.tile)


def is_timed_out(move: object) -> bool:
    return isinstance(move, TimedMove) and bool(move.timed_out)


class PastMove(NamedTuple, Generic[MoveT]):
    """A move as everyone saw it, with the tile that it moved or showed. A drawn tile is not seen."""

    seat: int
    move: MoveT
    tile: Tile | None = None
