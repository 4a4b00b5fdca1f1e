"""Turns that are over, in the steps by which they are shown, and shown again."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from romi_engine.core.game_link import GameLink
from romi_engine.core.rack import Rack
from .editing.draft import Draft
from .editing.gestures import Refused
from .editing.grid import Grid
from .editing.layout import place_table
from .editing.lifting import lift
from .editing.step import Step
from .options import MOST_SEATS
from .view import Turn, View

Steps = Sequence[tuple[Step, Grid]]
"""Each step of a play, with the table after it."""


class PastTurn(NamedTuple):
    """A turn, with the table `before` and `after` it. Its `steps` are worked out only if they are wanted."""

    turn: Turn
    before: Grid
    after: Grid
    steps: Callable[[], Steps] = tuple


class LastRound:
    """Remembers the latest turns, for Show again. `replaying` is the one that is being shown again."""

    def __init__(self) -> None:
        self._watched: deque[PastTurn] = deque(maxlen=MOST_SEATS)
        self.replaying: PastTurn | None = None

    def add(self, past: PastTurn) -> None:
        self._watched.append(past)

    def recall(self, link: GameLink, seat: int, grid: Grid) -> tuple[list[PastTurn], bool]:
        """The turns since the seat's own, which ended with `grid`, and whether their tables are known."""
        turns = link.view(seat).others_turns
        past = list(self._watched)[-len(turns) :]
        if tuple(each.turn for each in past) != turns:
            past = _remade_turns(link.last_views(seat, len(turns) + 1), grid)
        return past or _outlined_turns(turns, grid), bool(past)

    def begin(self, past: PastTurn) -> None:
        self.replaying = past


def steps_between(before: View, after: View, grid: Grid) -> Steps:
    """A play, remade from what everyone saw of it."""
    from .editing.steps import plan_steps  # It is not needed until another seat has played.

    turn = after.history[-1]
    if not turn.laid:
        return []
    position = replace(before.position, rack=turn.laid, opened=before.opened[turn.seat], frozen=False)
    draft = Draft(position, grid, Rack.of(turn.laid))
    try:
        return [(step, draft.apply(step.gesture).grid) for step in plan_steps(draft, after.table)]
    except Refused:
        return []  # The play is then shown in one go.


def _remade_turns(views: Sequence[View], grid: Grid) -> list[PastTurn]:
    """The turns between these views, which were made before the game was opened, and ended with `grid`."""
    past: list[PastTurn] = []
    for after, before in pairwise(reversed(views)):
        earlier = place_table(grid, before.table, before.cells) if after.history[-1].laid else grid
        steps = cache(partial(steps_between, before, after, earlier))
        past.insert(0, PastTurn(after.history[-1], earlier, grid, steps))
        grid = earlier
    return past


def _outlined_turns(turns: Sequence[Turn], grid: Grid) -> list[PastTurn]:
    """Turns whose tables a guest never saw. Their tiles land where they lie now."""
    past: list[PastTurn] = []
    for turn in reversed(turns):
        past.insert(0, PastTurn(turn, lift(grid, turn.laid), grid))
        grid = past[0].before
    return past
