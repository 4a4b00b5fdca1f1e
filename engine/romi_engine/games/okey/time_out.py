"""What happens to a turn whose time is up."""

from dataclasses import replace

from .bots.normal import considered_move
from .moves import Discard, Draw, Move
from .view import View


def time_out_move(view: View) -> Move:
    """Draw, and then discard the tile that the hand misses least. It is never an okey, and never a finish."""
    if view.must_take:
        return Draw(timed_out=True)
    discard = considered_move(view)
    assert isinstance(discard, Discard)
    return replace(discard, timed_out=True)
