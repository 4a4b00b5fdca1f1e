"""The stages that a task goes through, from the 1s to the 13s."""

from collections import Counter
from collections.abc import Mapping
from itertools import repeat
from typing import Any, NamedTuple

from romi_engine.core.tiles import CHANGE, COLOURS, DOUBLE, HIGHEST, JOKER, MIRROR, Face
from ..melds import SHORTEST, Kind
from . import state as s
from .face_stage import FaceStage, Setting, face_stage, setting
from .groups import GroupPost, group_post
from .stages import WASTE_RANK, Stage, end_stage, group_stage, turn_stage
from .state import JokerCounters, Rivals
from .task import Counts, Held, Task

PlanStep = tuple[Stage[Any], Mapping[int, int] | None, Rivals | None, int]
"""A stage, the forecast for the groups after it, the states that have come to it, and its place.

Place 14 is the 1 that follows a 13. A plain tuple, because a plan makes dozens and must be quick.
"""


class Plan(NamedTuple):
    """A first state and the steps from there.

    A `strict` plan places every joker that it counts. Any other spends jokers only where they are
    needed, and trusts that the rest will fit somewhere: so it is far quicker, and never too low.
    """

    task: Task
    strict: bool
    start: int
    steps: list[PlanStep]


class _Posts:
    """The posts of a task, sorted by the stage that sees to them."""

    def __init__(self, posts: Held) -> None:
        self.in_groups: dict[int, tuple[GroupPost, ...]] = {}
        self._in_runs: Counter[tuple[Face, int, int]] = Counter()
        self.changes = [0] * (HIGHEST + 3)
        self.mirrors = [0] * len(COLOURS)
        for post, place in posts:
            joker, kind, duty = post
            if kind is Kind.GROUP:
                self.in_groups[place] = (*self.in_groups.get(place, ()), group_post(post))
            elif not isinstance(duty, int):
                self._in_runs[joker, duty[0].suit, place] += 1
            elif joker == MIRROR:
                self.mirrors[duty] += 1
            else:
                self.changes[place] += 1

    def at(self, colour: int, place: int) -> JokerCounters:
        count = self._in_runs.get
        plain, double = count((JOKER, colour, place), 0), count((DOUBLE, colour, place), 0)
        return JokerCounters(plain, double, self.changes[place], self.mirrors[colour])

    def add_to(self, supply: Counts) -> None:
        """Count frozen jokers as tiles that runs can use. After a D or C, a run skips the next place."""
        spots = list(self._in_runs.elements())
        for place, changes in enumerate(self.changes):
            spots += [(CHANGE, colour, place) for colour in COLOURS] * changes
        for joker, colour, place in spots:
            supply[colour][place] += 1
            supply[colour][place + 1] += joker != JOKER


def plan_of(task: Task, strict: bool) -> Plan:
    """Each number has a stage for each colour, one for its groups, and one for runs that change colour."""
    jokers = task.jokers
    start = s.every_colour(s.NO_RUNS) + jokers.allowance
    # The guesses in a rank may be below 0, and the rank never is.
    start += task.wasted * s.WASTE + (1 + task.wasted) * WASTE_RANK * s.RANK
    supply = [row.copy() for row in task.most[: len(COLOURS)]]
    if task.wrap:
        for row in supply:
            row[HIGHEST + 1] = row[1]
    # Two tiles with a mirror, or one with two jokers, can already be a group.
    most_absent = min(len(COLOURS) - SHORTEST + jokers.plain + jokers.double + 2 * jokers.mirror, SHORTEST)
    tiles = list(zip(*task.most[: len(COLOURS)], strict=True))
    groups = [of_number.count(0) <= most_absent for of_number in tiles]
    posts = _Posts(task.posts) if task.posts else None
    if posts:
        posts.add_to(supply)
        start += sum(due * s.MIRRORS_DUE << colour * s.LANE for colour, due in enumerate(posts.mirrors))
        for place in posts.in_groups:
            groups[place] = True
    turns = jokers.change > 0 or (posts is not None and any(posts.changes))
    settings = _settings(jokers, strict, turns or jokers.double > 0, task.wrap, posts)
    steps: list[PlanStep] = []
    grouping = group_stage(jokers, strict, (), 0)
    for place, (red, yellow, blue, black) in enumerate(_face_stages(task, groups, supply, settings), 1):
        if posts:
            grouping = group_stage(jokers, strict, posts.in_groups.get(place, ()), posts.changes[place])
        if groups[place] or (posts and posts.changes[place]):
            ahead = grouping.forecast(tiles[place][1:])
            steps += (
                (red, ahead, Rivals(), place),
                (yellow, ahead := ahead.later, None, place),
                (blue, ahead := ahead.later, None, place),
                (black, ahead.later, None, place),
                (grouping, None, None, place),
            )
        else:
            steps.append((red, None, Rivals(), place))
            steps += (yellow, None, None, place), (blue, None, None, place), (black, None, None, place)
        if turns:
            has_next = tuple([row[place + 1] > 0 for row in supply])
            steps.append((turn_stage(has_next, strict), None, None, place))
    steps.append((end_stage(jokers, task.required_jokers, task.values[0], strict), None, None, 0))
    return Plan(task, strict, start, steps)


def _settings(
    jokers: JokerCounters, strict: bool, leaps: bool, wrap: bool, posts: _Posts | None
) -> list[list[Setting]]:
    """The settings by colour and place. One place after the last has no room, and so ends every run."""
    first, usual, last, after = (2, wrap, False), (2, False, False), (1, False, wrap), (0, False, False)
    between = HIGHEST + wrap - 2
    if posts:
        kinds = list(enumerate([first, *[usual] * between, last, after], 1))
        return [
            [setting(jokers, strict, leaps, *kind, posts.at(colour, place)) for place, kind in kinds]
            for colour in COLOURS
        ]
    row = [setting(jokers, strict, leaps, *kind, None) for kind in (first, usual, last, after)]
    row[1:2] *= between
    return [row] * len(COLOURS)


def _face_stages(
    task: Task, groups: list[bool], supply: Counts, settings: list[list[Setting]]
) -> "zip[tuple[FaceStage, ...]]":
    """The four colours' stages, place by place."""
    values = *task.values[1:], 0, 0
    rows = [
        map(face_stage, repeat(colour), least[1:], most[1:], values, groups[1:], ahead[2:], ahead[3:], own)
        for colour, least, most, ahead, own in zip(
            COLOURS, task.least, task.most, supply, settings, strict=False
        )
    ]
    return zip(*rows, strict=True)
