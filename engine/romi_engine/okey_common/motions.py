"""How the tiles fly in either Okey. A `pace` multiplies the seconds at normal speed."""

from typing import Any

from romi_engine.core.picture import POOL, Motion
from romi_engine.core.tiles import Tile
from .moves import Draw, PastMove, Take
from .view import OkeyView

FLIGHT, _DEALING = 0.4, 0.77
DEAL_SECONDS = FLIGHT + _DEALING


def of_deal(view: OkeyView[Any], pace: float) -> Motion:
    gap = _DEALING / (sum(view.rack_sizes) + 7)  # The deck and the indicator fly in too.
    return Motion(FLIGHT * pace, POOL, gap * pace, afresh=True)


def of_own_move(past: PastMove[Any], new: Tile | None, dragged: bool) -> Motion:
    """A tile that was `dragged` from the deck lies on the rack already."""
    motion = Motion(reveal=(new,) if new else ())
    if isinstance(past.move, Draw):
        return motion._replace(seconds=0 if dragged else motion.seconds, source=POOL)
    return motion


def of_other_move(past: PastMove[Any], is_hidden: bool, pace: float) -> Motion:
    """The tiles of a rack that `is_hidden` come out of its seat."""
    from_rack = past.seat if is_hidden and not isinstance(past.move, Take) else None
    return Motion(FLIGHT * min(1, pace), POOL if isinstance(past.move, Draw) else from_rack)
