"""The general sweep, run upward and downward by turns, since one direction is often far quicker."""

from collections.abc import Generator

from .budget import Budget
from .flipping import flipped, flipped_back, flips_to_try
from .lines import SolvedTable, melds_of
from .plan import plan_of
from .sweep import Sweep
from .task import Task

# The direction with the lower clock runs the next batch, and the one from the sparse end gets a head start.
# A batch adds 1 to a clock, but more for the dense end and for a direction that lags: both are likely slower.
_HEAD_START, _FROM_DENSE_END, _BEHIND = 32, 2, 8

_MOST_STEPS = 12_000


class TakesLong(Exception):
    """The sweeps have not finished soon. From here on it is quicker to search with prices."""


def best_layout(tasks: list[Task], most_waste: int, budget: Budget) -> SolvedTable | None:
    """The melds that waste least under any of the tasks, or None if all waste too much.

    Raises `TakesLong` if the first few thousand steps do not settle it.
    """
    runners = [_run(tasks, flip, most_waste, budget) for flip in flips_to_try(tasks)]
    clocks, shown = [0, _HEAD_START][: len(runners)], [0, 0]
    give_up_at = budget.steps - _MOST_STEPS
    try:
        while budget.steps > give_up_at:
            turn = clocks.index(min(clocks))
            shown[turn] = next(runners[turn])
            if shown[turn] < max(shown):
                clocks[turn] += _BEHIND
            else:
                clocks[turn] += _FROM_DENSE_END if turn and shown[0] == shown[1] else 1
    except StopIteration as finish:
        layout: SolvedTable | None = finish.value
        return layout
    raise TakesLong


def _run(
    tasks: list[Task], flip: bool, most_waste: int, budget: Budget
) -> Generator[int, None, SolvedTable | None]:
    """After each batch of states, yields the least waste that is still possible."""
    sweep = Sweep(most_waste, budget)
    for task in tasks:
        sweep.enter(plan_of(flipped(task) if flip else task, strict=False))
    while path := (yield from sweep.next_path()):
        melds, spare = melds_of(path)
        if not spare:
            return SolvedTable(flipped_back(melds, path.plan.task.wrap) if flip else melds, path.waste)
        # Seldom, a joker fits nowhere. Then the task runs again, and must place each one itself.
        sweep.withdraw(path)
        sweep.enter(plan_of(path.plan.task, strict=True))
    return None
