"""The dynamic program: carry states through the stages of a plan, those that waste least first."""

from collections.abc import Generator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from . import state as s
from .budget import Budget
from .plan import Plan, PlanStep

_BATCH = 64
"""How many states are looked at between two checks of the budget."""

_STEPS_A_PLAN = 100


class SweepPath(NamedTuple):
    """A way through a plan: the state before each step and after the last, and the waste."""

    plan: Plan
    states: list[int]
    waste: int


class Sweep:
    """A search of several plans at once. Waste never shrinks, so the first path to finish is the best."""

    def __init__(self, most_waste: int, budget: Budget) -> None:
        self._budget = budget
        self._start = s.waste_allowance(most_waste)
        self._steps: list[PlanStep | None] = []
        self._finishing: dict[int, Plan] = {}
        self._queue: list[int] = []
        self._parents: dict[int, int] = {}

    def enter(self, plan: Plan) -> None:
        self._budget.spend(_STEPS_A_PLAN)
        heappush(self._queue, self._start + plan.start + len(self._steps) * s.STAGE)
        self._steps += plan.steps
        self._finishing[len(self._steps)] = plan
        self._steps.append(None)

    def next_path(self) -> Generator[int, None, SweepPath | None]:
        """Returns the best path of any plan, or None if all of them waste too much.

        After each batch it yields the waste that it has come to, which no path can better.
        """
        queue, parents, steps = self._queue, self._parents, self._steps
        stage_bits, tally_bits, overspent = s.STAGE_BITS, s.TALLY_BITS, s.OVERSPENT
        while True:
            for _ in range(_BATCH):
                if not queue:
                    return None
                state = heappop(queue)
                step = steps[state & stage_bits]
                if step is None:
                    return self._finish(state)
                stage, forecast, rivals, _place = step
                if rivals is not None and not rivals.admit(state, stage.strict):
                    continue
                for move in stage[state & stage.mask]:
                    after = state + move
                    if after & overspent:
                        continue
                    if forecast is not None and (after + forecast[after & tally_bits]) & overspent:
                        continue
                    if parents.setdefault(after, state) is state:
                        heappush(queue, after)
            self._budget.spend(_BATCH)
            yield s.waste_of(state) - s.waste_of(self._start)

    def _finish(self, state: int) -> SweepPath:
        plan = self._finishing[state & s.STAGE_BITS]
        states = [state]
        for _ in plan.steps:
            states.append(state := self._parents[state])
        return SweepPath(plan, states[::-1], s.waste_of(states[0]) - s.waste_of(self._start))

    def withdraw(self, path: SweepPath) -> None:
        """Stop searching the plan of a finished path."""
        own = range(path.states[0] & s.STAGE_BITS, (path.states[-1] & s.STAGE_BITS) + 1)
        self._queue[:] = [state for state in self._queue if state & s.STAGE_BITS not in own]
        heapify(self._queue)
