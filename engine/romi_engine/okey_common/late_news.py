"""What a player whose time ran out is told of the turn that was made for them."""

from collections.abc import Callable, Sequence
from typing import Any

from romi_engine.core.tiles import Tile
from .moves import Discard, Draw, PastMove
from .view import OkeyView
from .words import timed_out_moves


class LateNews:
    """`words` tells of a turn's moves and of the tile that was drawn, which no view's history has."""

    def __init__(self, words: Callable[[Sequence[Any], Tile | None], str]) -> None:
        self._words = words
        self._drawn: dict[int, Tile | None] = {}

    def note(self, past: PastMove[Any], new: Tile | None) -> None:
        if isinstance(past.move, Draw) and past.move.timed_out:
            self._drawn[past.seat] = new

    def text(self, view: OkeyView[Any], seat: int) -> str:
        """What was played for the seat, if a time-out ended its last turn."""
        moves = timed_out_moves(view, seat)
        has_ended = moves and isinstance(moves[0], Discard)
        return self._words(moves, self._drawn.get(seat)) if has_ended else ""
