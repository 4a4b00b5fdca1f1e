"""What a seat can do with its turn."""

from dataclasses import dataclass
from typing import NamedTuple

from .melds import Table

UNFINISHED_DRAW = 3
"""What an unfinished turn costs under the box's time-out penalty."""


class Cell(NamedTuple):
    row: int
    column: int


@dataclass(frozen=True, slots=True)
class Play:
    """End the turn with this whole table. `cells` says where each meld begins; the judge never reads it."""

    table: Table
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True, slots=True)
class LatePlay(Play):
    """The clock ran out on a legal table, which stands. Only whoever keeps the clock makes this move."""


@dataclass(frozen=True, slots=True)
class Draw:
    """Take a tile from the pool. With an empty pool this is a pass."""


@dataclass(frozen=True, slots=True)
class TimeOut:
    """The clock ran out, and the seat draws this many tiles. Only whoever keeps the clock makes this move."""

    tiles: int = 1


Move = Play | Draw | TimeOut
