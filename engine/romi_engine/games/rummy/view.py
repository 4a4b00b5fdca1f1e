"""What one seat may see. A view has no field that could hold a secret."""

from dataclasses import dataclass
from itertools import chain, takewhile

from romi_engine.core.model import Outcome
from romi_engine.core.tiles import Tiles
from .melds import Table
from .moves import Cell
from .options import Options
from .position import Position


@dataclass(frozen=True, slots=True)
class Turn:
    """A finished turn as everyone saw it. One that neither laid nor drew was a pass."""

    seat: int
    laid: Tiles = ()
    drew: int = 0
    timed_out: bool = False


@dataclass(frozen=True, slots=True)
class View:
    """The game from `seat`. Other racks and the pool appear only as counts."""

    seat: int
    rack: Tiles
    table: Table
    cells: tuple[Cell, ...]
    rack_sizes: tuple[int, ...]
    opened: tuple[bool, ...]
    pool_size: int
    turn: int
    history: tuple[Turn, ...]
    options: Options
    frozen: bool
    outcome: Outcome | None

    @property
    def position(self) -> Position:
        """What the judge and the solver need to know of this seat's turn."""
        return Position(
            self.rack,
            self.table,
            opened=self.opened[self.seat],
            opening=self.options.opening,
            wait=self.options.wait,
            wrap=self.options.wrap,
            frozen=self.frozen,
        )

    @property
    def laid_by_others(self) -> Tiles:
        """What the other seats have laid since this seat's last turn."""
        return tuple(tile for turn in self.others_turns for tile in turn.laid)

    @property
    def others_turns(self) -> tuple[Turn, ...]:
        """The turns since this seat's last one, oldest first."""
        return tuple(takewhile(lambda turn: turn.seat != self.seat, reversed(self.history)))[::-1]


def visible_tiles(view: View) -> Tiles:
    return (*view.rack, *chain.from_iterable(view.table))
