"""A turn beside the best play that was there."""

from dataclasses import replace
from typing import NamedTuple

from romi_engine.core.coaching import WINNING_WEIGHT
from romi_engine.core.model import Stop, never
from romi_engine.core.tiles import Tiles
from ..judge import laid_tiles
from ..moves import Move, Play
from ..position import Position
from ..solver import solve
from ..view import View


class Oversight(NamedTuple):
    """A turn that `laid` fewer tiles than were `possible`. That is a sure mistake only with a `way_out`.

    It `is_miss` if it passed over a way out, or laid nothing though it could have without spending a joker.
    Unless it is `exact`, the search was cut short, and more may have been possible. If that search found
    nothing better than the move, no tiles are `possible`.
    """

    laid: int
    possible: Tiles
    way_out: bool
    exact: bool
    is_miss: bool = False

    @property
    def weight(self) -> int:
        """How much there is to learn: the number tiles that stayed behind, and far more for a way out."""
        if not (self.laid or self.is_miss):
            return 0  # The player saved a joker.
        behind = sum(not tile.is_joker for tile in self.possible) - self.laid
        return max(0, behind) + WINNING_WEIGHT * self.way_out


def find_oversight(view: View, move: Move, stop: Stop = never) -> Oversight | None:
    """Compare a move with the best play that its seat could see. None means that no play was better."""
    position = view.position
    laid = len(laid_tiles(position, move.table)) if isinstance(move, Play) else 0
    if laid == len(view.rack):
        return None
    best = solve(position, tidy=False, stop=stop)
    if best.tiles > laid:
        way_out = best.tiles == len(view.rack)
        is_miss = way_out or (not laid and _spares_jokers(position, best.laid, stop))
        return Oversight(laid, best.laid, way_out, best.exact, is_miss)
    return None if best.exact else Oversight(laid, (), way_out=False, exact=False)


def _spares_jokers(position: Position, best: Tiles, stop: Stop) -> bool:
    """Whether there is a play that leaves every joker of the rack where it is."""
    if not any(tile.is_joker for tile in best):
        return True
    numbers = tuple(tile for tile in position.rack if not tile.is_joker)
    return bool(solve(replace(position, rack=numbers), tidy=False, stop=stop).laid)
