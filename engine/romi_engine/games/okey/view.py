"""What one seat may see. A view has no field that could hold a secret."""

from dataclasses import dataclass
from itertools import chain

from romi_engine.core.tiles import Tile, Tiles
from romi_engine.okey_common.view import OkeyView
from .hands import Rules
from .moves import Finish, Move, Show
from .options import HAND_SIZE, Options


@dataclass(frozen=True, slots=True)
class View(OkeyView[Move]):
    """A hand of classic Okey from one seat.

    `points` are the match's as they stand now, and `winning_hand` is empty until somebody finishes.
    """

    options: Options
    points: tuple[int, ...]
    winning_hand: Tiles

    @property
    def rules(self) -> Rules:
        return Rules.under(self.indicator.face, self.options.wrap)

    @property
    def put_out(self) -> Tile | None:
        return next((past.tile for past in self.history[-1:] if isinstance(past.move, Finish)), None)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seat that has finished, with its partner if it has one."""
        finisher = self.outcome.winner if self.outcome else None
        return () if finisher is None else self.options.side_of(finisher)

    @property
    def must_take(self) -> bool:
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
