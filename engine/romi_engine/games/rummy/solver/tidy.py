"""Among the best plays, one that leaves many table melds alone."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from romi_engine.core.model import Stop
from romi_engine.core.tiles import Faces, faces_of
from ..position import Position
from .budget import Budget, OutOfSteps
from .goal import Goal
from .placing import match_melds
from .search import Search

_FIRST_PASS_BUDGET, _LATER_PASSES_BUDGET = 100_000, 15_000


def tidied(position: Position, melds: list[Faces], goal: Goal, score: int, stop: Stop) -> list[Faces]:
    """A table that has the same `score` as `melds`, and keeps no fewer of the old melds."""
    tidier, indexes = _Tidier(position, melds, goal, score), range(len(position.table))
    with suppress(OutOfSteps):
        tidier.pin(indexes, Budget(_FIRST_PASS_BUDGET, stop))
        # A meld that was pinned early may have cost several others, so each broken one gets to go first.
        budget = Budget(_LATER_PASSES_BUDGET, stop)
        for index in indexes:
            if index not in tidier.kept and len(tidier.kept) < len(indexes) - 1:
                tidier.pin(dict.fromkeys([index, *reversed(indexes)]), budget)
    return tidier.melds


class _Tidier:
    """A search for a tidier table. `melds` is the best so far, and `kept` indexes the old melds on it."""

    def __init__(self, position: Position, melds: list[Faces], goal: Goal, score: int) -> None:
        self._position, self._goal, self._score = position, goal, score
        self.melds, self.kept = melds, self._kept_in(melds)
        self._hopeless: list[set[int]] = []

    def pin(self, order: Iterable[int], budget: Budget) -> None:
        """Pin each meld in turn, unless that would lower the score, as long as a tidier table may come."""
        pinned: set[int] = set()
        kept, at_best = self.kept, len(self._position.table)
        for index in order:
            trial = pinned | {index}
            if trial <= kept:
                pinned = trial
            elif (melds := self._table_around(trial, budget)) is not None:
                pinned, kept = trial, self._kept_in(melds)
                if len(kept) > len(self.kept):
                    self.melds, self.kept = melds, kept
            else:
                at_best -= 1
                if at_best <= len(self.kept):
                    return

    def _table_around(self, pinned: set[int], budget: Budget) -> list[Faces] | None:
        if any(hopeless <= pinned for hopeless in self._hopeless):
            return None
        table = self._position.table
        rest = tuple(meld for index, meld in enumerate(table) if index not in pinned)
        search = Search(replace(self._position, table=rest), budget, self._score, self._score, self._goal)
        search.run()
        if search.melds is None:
            self._hopeless.append(pinned)
            return None
        return [faces_of(table[index]) for index in sorted(pinned)] + search.melds

    def _kept_in(self, melds: list[Faces]) -> set[int]:
        return set(match_melds(self._position.table, melds, self._position.wrap)[0])
