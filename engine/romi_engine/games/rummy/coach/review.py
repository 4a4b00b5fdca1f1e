"""What a turn of a past game could have done better."""

from typing import NamedTuple

from romi_engine.core.model import Stop, never
from romi_engine.core.tiles import Tiles
from romi_engine.games.rummy.judge import laid_tiles
from romi_engine.games.rummy.moves import Move, Play
from romi_engine.games.rummy.solver import solve
from romi_engine.games.rummy.view import View


class Oversight(NamedTuple):
    """A turn that `laid` fewer tiles than were `possible`. That is a sure mistake only with a `way_out`.

    Unless it is `exact`, the search was cut short, and more may have been possible. If that search found
    nothing better than the move, no tiles are `possible`.
    """

    laid: int
    possible: Tiles
    way_out: bool
    exact: bool


def find_oversight(view: View, move: Move, stop: Stop = never) -> Oversight | None:
    """Compare a move with the best play that its seat could see. None means that no play was better."""
    position = view.position
    laid = len(laid_tiles(position, move.table)) if isinstance(move, Play) else 0
    if laid == len(view.rack):
        return None
    best = solve(position, tidy=False, stop=stop)
    if best.tiles > laid:
        return Oversight(laid, best.laid, best.tiles == len(view.rack), best.exact)
    return None if best.exact else Oversight(laid, (), way_out=False, exact=False)
