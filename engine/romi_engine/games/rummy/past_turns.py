"""Turns that are over, in the steps by which they are shown, and shown again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from romi_engine.core.rack import Rack
from .editing.draft import Draft
from .editing.gestures import Refused
from .editing.grid import Grid
from .editing.layout import place_table
from .editing.lifting import lift
from .editing.step import Step
from .view import Turn, View

Steps = Sequence[tuple[Step, Grid]]
"""Each step of a play, with the table after it."""


class PastTurn(NamedTuple):
    """A turn, with the table `before` and `after` it. Its `steps` are worked out only if they are wanted."""

    turn: Turn
    before: Grid
    after: Grid
    steps: Callable[[], Steps] = tuple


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


def remade_turns(views: Sequence[View], grid: Grid) -> list[PastTurn]:
    """The turns between these views, which were made before the game was opened, and ended with `grid`."""
    past: list[PastTurn] = []
    for after, before in pairwise(reversed(views)):
        earlier = place_table(grid, before.table, before.cells) if after.history[-1].laid else grid
        steps = cache(partial(steps_between, before, after, earlier))
        past.insert(0, PastTurn(after.history[-1], earlier, grid, steps))
        grid = earlier
    return past


def outlined_turns(turns: Sequence[Turn], grid: Grid) -> list[PastTurn]:
    """Turns whose tables a guest never saw. Their tiles land where they lie now."""
    past: list[PastTurn] = []
    for turn in reversed(turns):
        past.insert(0, PastTurn(turn, lift(grid, turn.laid), grid))
        grid = past[0].before
    return past
