"""What one seat may see. A view has no field that could hold a secret."""

from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from romi_engine.core.history import History
from romi_engine.core.model import Outcome
from romi_engine.core.tiles import Tile, Tiles
from .dealing import HAND_SIZE
from .hands import Rules
from .moves import Finish, Move, Show
from .options import SEATS, Options


class PastMove(NamedTuple):
    """A move as everyone saw it, with the tile that it moved or showed. A drawn tile is not seen."""

    seat: int
    move: Move
    tile: Tile | None = None


@dataclass(frozen=True, slots=True)
class View:
    """The hand from `seat`. Other racks and the deck appear only as counts.

    Each seat has a pile, whose last tile is on top. `points` are the match's as they stand now, and
    `winning_hand` is empty until somebody finishes.
    """

    seat: int
    rack: Tiles
    indicator: Tile
    piles: tuple[Tiles, ...]
    rack_sizes: tuple[int, ...]
    deck_size: int
    first: int
    turn: int
    history: History[PastMove] | tuple[PastMove, ...]
    options: Options
    points: tuple[int, ...]
    winning_hand: Tiles
    outcome: Outcome | None

    @property
    def rules(self) -> Rules:
        return Rules.under(self.indicator.face, self.options.wrap)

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
        """The tile that the winner finished with."""
        return next((past.tile for past in self.history[-1:] if isinstance(past.move, Finish)), None)

    @property
    def must_take(self) -> bool:
        """Whether this seat's next move takes a tile, rather than parts with one."""
        return len(self.rack) == HAND_SIZE

    @property
    def is_opening(self) -> bool:
        """Whether no tile has moved yet, so that the opening seat holds the 15 that it was dealt."""
        return all(isinstance(past.move, Show) for past in self.history[:2])

    @property
    def twin_to_show(self) -> Tile | None:
        """The indicator's twin, while this seat may show it."""
        may_show = self.options.match and self.turn == self.seat and self.outcome is None
        if not may_show or any(past.seat == self.seat for past in self.history):
            return None
        return next((tile for tile in self.rack if tile.face == self.indicator.face), None)


def visible_tiles(view: View) -> Tiles:
    return (*view.rack, view.indicator, *chain.from_iterable(view.piles))
