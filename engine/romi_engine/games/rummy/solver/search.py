"""The search for the best play: it runs the sweeps that a position needs, and keeps the best legal play."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from romi_engine.core.tiles import JOKER, Face, Faces, Tile, count_faces, faces_of
from ..jokers import strayed_jokers
from ..melds import readings
from ..opening import find_opening, melds_from, opening_goal
from ..position import Position
from .both_ends import TakesLong, best_layout
from .budget import Budget
from .goal import Goal
from .lines import SolvedTable
from .plain.sweep import SpareJoker, is_plain, plain_layout
from .pricing.search import priced_search
from .task import Task, frozen_tasks, task_of

_STEPS_A_MELD = 100
_BITS = 4


class Search:
    """A search for a play that scores `at_least` so much towards the goal. It ends early at `at_most`.

    `melds` is the table after the best play so far, and is legal even if the budget runs out.
    """

    def __init__(
        self,
        position: Position,
        budget: Budget,
        at_least: int = 1,
        at_most: int | None = None,
        goal: Goal = Goal.TILES,
    ) -> None:
        self._position, self._budget, self.goal = position, budget, goal
        self._whole_rack = goal.score(position.rack)
        self._at_most = self._whole_rack if at_most is None else at_most
        self.score = at_least - 1
        self.melds: list[Faces] | None = None

    def run(self, to_lay: Faces = ()) -> None:
        """Look among the plays that lay all of `to_lay`."""
        if self._position.opened:
            self._lay(to_lay)
        else:
            self._open(to_lay)

    def offer(self, melds: list[Faces], score: int) -> None:
        """Keep the table after a legal play, if that scores more than the best so far."""
        if score > self.score:
            self.melds, self.score = melds, score

    def _open(self, to_lay: Faces) -> None:
        position = self._position
        opening = self._opening_in(count_faces(position.rack))
        if not opening:
            return
        if Counter(to_lay) <= Counter(chain(*opening)):
            self.offer([*map(faces_of, position.table), *opening], sum(map(self.goal.score, opening)))
        # Mostly the play that ignores the minimum meets it anyway. If not, it still sets a ceiling.
        free = Search(replace(position, opened=True), self._budget, self.score + 1, self._at_most, self.goal)
        try:
            free.run(to_lay)
        finally:
            if free.melds and self._opening_in(self._laid_in(free.melds)):
                self.offer(free.melds, free.score)
        self._at_most = free.score
        if not self._is_done:
            for faces in least_openings(position, self._budget):
                self._lay(tuple((faces | Counter(to_lay)).elements()))
                if self._is_done:
                    return

    def _opening_in(self, faces: Counter[Face]) -> tuple[Faces, ...]:
        points, melds = find_opening(faces, self._position.opening, self._position.wrap)
        return melds if points >= opening_goal(self._position.opening) else ()

    def _lay(self, to_lay: Faces) -> None:
        # Frozen jokers are ignored at first, since the best play mostly leaves them at their posts anyway.
        if self._lay_plain(thawed := task_of(self._position, to_lay, self.goal)):
            return
        unsettled = [thawed]
        if self._position.frozen:
            tasks = frozen_tasks(self._position, to_lay, self.goal)
            unsettled = [task for task in tasks if not self._lay_plain(task)]
        unsettled = [task for task in unsettled if task.wasted <= self.most_waste]
        if unsettled and not self._is_done:
            try:
                self.take(best_layout(unsettled, self.most_waste, self._budget))
            except TakesLong:
                priced_search(unsettled, self, self._budget)

    def _lay_plain(self, task: Task) -> bool:
        """Try the plain sweep, and say whether that settled the task."""
        if self._is_done or not is_plain(task):
            return self._is_done
        try:
            layout = plain_layout(task, self.most_waste, self._budget)
        except SpareJoker:
            return False
        if layout and self._position.frozen and self._leaves_a_post(layout.melds):
            return False
        self.take(layout)
        return True

    def _leaves_a_post(self, melds: list[Faces]) -> bool:
        position = self._position
        after = [list(map(Tile, meld)) for meld in melds if JOKER in meld]
        return bool(strayed_jokers(position.table, after, self._laid_in(melds), position.wrap))

    def _laid_in(self, melds: list[Faces]) -> Counter[Face]:
        return Counter(chain(*melds)) - count_faces(self._position.table_tiles)

    @property
    def _is_done(self) -> bool:
        return self.score >= self._at_most

    @property
    def most_waste(self) -> int:
        """What a better play may leave on the rack. It is below 0 once no better play is wanted."""
        return -1 if self._is_done else self._whole_rack - self.score - 1

    def take(self, layout: SolvedTable | None) -> None:
        if layout:
            self.offer(layout.melds, self._whole_rack - layout.waste)


def least_openings(position: Position, budget: Budget) -> Iterator[Counter[Face]]:
    """Each set of rack faces that makes melds worth the minimum, and holds no smaller such set."""
    rack = count_faces(position.rack)
    # A set of faces is packed like a state: a counter for each face, under a guard bit.
    units = {face: 1 << index * _BITS for index, face in enumerate(rack)}
    guards = sum(units.values()) << _BITS - 1
    whole = sum(units[face] * count for face, count in rack.items())

    def holds(more: int, fewer: int) -> bool:
        return (more + guards - fewer) & guards == guards

    melds: dict[int, int] = {}
    for meld in melds_from(rack, position.wrap):
        budget.spend(_STEPS_A_MELD)
        faces = sum(units[face] for face in meld)
        melds[faces] = max(melds.get(faces, 0), readings(meld, position.wrap)[0].points)

    def counts(faces: int) -> Counter[Face]:
        return +Counter({face: faces // unit % (1 << _BITS) for face, unit in units.items()})

    # Sets are looked at by size, so that an opening is met before any that holds it.
    sizes = {faces: counts(faces).total() for faces in melds}
    worth: list[dict[int, int]] = [{0: 0}, *({} for _ in position.rack)]
    found: list[int] = []
    for size, sets in enumerate(worth):
        for faces, points in sets.items():
            budget.spend(1 + len(found) // 4)
            if any(holds(faces, opening) for opening in found):
                continue
            if points >= opening_goal(position.opening):
                found.append(faces)
                yield counts(faces)
                continue
            budget.spend(len(melds) // 4)
            for more, extra in melds.items():
                if holds(whole, faces + more):
                    larger = worth[size + sizes[more]]
                    larger[faces + more] = max(larger.get(faces + more, 0), points + extra)
