"""What one seat may see in either Okey. A view has no field that could hold a secret."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from romi_engine.core.history import History
from romi_engine.core.model import MoveT, Outcome
from romi_engine.core.tiles import Tile, Tiles
from .dealing import SEATS
from .moves import PastMove
from .wilds import Wilds

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class OkeyView(ABC, Generic[MoveT]):
    """The hand from `seat`. Other racks and the deck appear only as counts.

    Each seat has a pile, whose last tile is on top. `first` is the seat that started.
    """

    seat: int
    rack: Tiles
    indicator: Tile
    piles: tuple[Tiles, ...]
    rack_sizes: tuple[int, ...]
    deck_size: int
    first: int
    turn: int
    history: History[PastMove[MoveT]] | tuple[PastMove[MoveT], ...]
    outcome: Outcome | None

    @property
    @abstractmethod
    def rules(self) -> Wilds: ...

    @property
    @abstractmethod
    def must_take(self) -> bool:
        """Whether this seat's next move takes a tile, rather than parts with one."""

    @property
    def before(self) -> int:
        """The seat whose discards this one may take."""
        return (self.seat - 1) % SEATS

    @property
    def after(self) -> int:
        return (self.seat + 1) % SEATS

    @property
    def offered(self) -> Tile | None:
        """The last discard of the seat before."""
        pile = self.piles[self.before]
        return pile[-1] if pile else None

    @property
    def put_out(self) -> Tile | None:
        """The tile that the winner finished with, if it lies on no pile."""
        return None


def with_item(each: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The tuple with one item replaced, such as one seat's rack."""
    return (*each[:index], item, *each[index + 1 :])
