"""The search with prices. It allows more and more waste, until some task has a play.

Narrow sweeps find a play quickly if there is one. Only a full sweep can prove that there is none.
"""

from collections.abc import Iterator
from itertools import count
from math import inf
from typing import Protocol

from ..budget import Budget
from ..flipping import flipped, flipped_back, flips_to_try
from ..lines import SolvedTable, melds_of
from ..plan import plan_of
from ..state import least_waste
from ..task import Task
from .layers import LayeredSweep
from .meld_graph import MeldGraph
from .priced_plan import PricedPlan
from .prices import Prices, best_prices, flipped_prices

_NARROWEST, _WIDENING = 16, 3

_HEAD_START = 2400
"""The steps that the narrow sweeps take before the full ones begin, since they often end the search."""

# The runner that has spent least goes next. A step counts several times over for narrow sweeps that have
# failed for long, and for the end that was the slower one in the last proof.
_LONG_FAILED, _WHEN_FAILING, _WHEN_SLOWER = 10_000, 3, 8

_COSTLY_PASS = 40_000
"""After a pass this long, one more unit of waste adds few states, so the next pass allows two more."""


class BestSoFar(Protocol):
    @property
    def most_waste(self) -> int:
        """What a better play may waste. It is below 0 once no better play is wanted."""

    def take(self, layout: SolvedTable) -> None: ...


def priced_search(tasks: list[Task], best: BestSoFar, budget: Budget) -> None:
    """Hand over each better play that is found, until no task has a better one."""
    searches = [_TaskSearch(task, best, budget) for task in tasks]
    counts_points = max(tasks[0].values) > 1
    was_costly = False
    for passes in count():
        least = min(search.least_waste for search in searches)
        if least > best.most_waste:
            return
        # One more point changes little, so later passes allow several more at once.
        allowed = least + max(passes**2 // 4 if counts_points else 0, was_costly)
        steps_before = budget.steps
        for search in searches:
            search.run(allowed)
        was_costly = steps_before - budget.steps > _COSTLY_PASS


class _TaskSearch:
    """The search of one task. Any play that beats the best so far wastes `least_waste` or more."""

    def __init__(self, task: Task, best: BestSoFar, budget: Budget) -> None:
        self._task, self._best, self._budget = task, best, budget
        self.least_waste = task.wasted
        self._flips = flips_to_try([task])
        self._prices: Prices = {}
        self._plans: dict[bool, PricedPlan] = {}
        self._strict = False
        self._last_prover = 0
        """The runner whose full sweep settled the last level, or 0 if none has."""

    def run(self, allowed: int) -> None:
        """Find the task's best play, or show that it wastes more than is `allowed`."""
        if self._is_open(allowed):
            self.least_waste = max(self.least_waste, least_waste(self._plan(self._flips[0]).start))
        while self._is_open(allowed):
            # Each runner yields the steps of a batch.
            runners = [self._narrow_sweeps(allowed), *(self._sweep(flip, allowed) for flip in self._flips)]
            spent, was_strict = [0, *[_HEAD_START] * len(self._flips)], self._strict
            while self._is_open(allowed) and self._strict == was_strict:
                turn = spent.index(min(spent))
                steps = next(runners[turn], 0)
                spent[turn] += steps * self._weight(turn, spent[turn])
                self._budget.spend(steps)
                if turn and not self._is_open(allowed):
                    self._last_prover = turn

    def _weight(self, runner: int, spent: int) -> int:
        if runner == 0:
            return _WHEN_FAILING if spent > _LONG_FAILED else 1
        return 1 if self._last_prover in (0, runner) else _WHEN_SLOWER

    def _is_open(self, allowed: int) -> bool:
        return self.least_waste <= min(allowed, self._best.most_waste)

    def _narrow_sweeps(self, allowed: int) -> Iterator[int]:
        for widenings in count():
            for flip in self._flips:
                yield from self._sweep(flip, allowed, _NARROWEST * _WIDENING**widenings)

    def _sweep(self, flip: bool, allowed: int, width: float = inf) -> Iterator[int]:
        def most_waste() -> int:
            return min(allowed, self._best.most_waste)

        path, passed_over = yield from LayeredSweep(self._plan(flip), most_waste, width).run()
        if path and path.waste <= self._best.most_waste:
            melds, spare = melds_of(path)
            if spare:
                # Seldom, a joker fits nowhere. Then the task runs again, and must place each one itself.
                self._strict, self._plans = True, {}
                yield 0
                return
            self._best.take(SolvedTable(flipped_back(melds, self._task.wrap) if flip else melds, path.waste))
        self.least_waste = max(self.least_waste, int(min(passed_over, most_waste() + 1)))
        yield 0

    def _plan(self, flip: bool) -> PricedPlan:
        """The plan for a sweep from one end. Prices are found for the first end and reused for the other."""
        if flip not in self._plans:
            task = flipped(self._task) if flip else self._task
            graph = MeldGraph(task)
            self._budget.spend(graph.size)
            self._prices = self._prices or best_prices(graph, self._budget)
            prices = self._prices if flip == self._flips[0] else flipped_prices(self._prices, task.wrap)
            self._plans[flip] = PricedPlan(plan_of(task, self._strict), graph, prices)
        return self._plans[flip]
