"""A task with its numbers in reverse, which has the same melds but may be far quicker to sweep.

States multiply where tiles are many, but less so once a sparse stretch has used up the jokers and the waste
that they are allowed.
"""

from operator import mul

from romi_engine.core.tiles import (
    CHANGE,
    COLOURS,
    DOUBLE,
    HIGHEST,
    MIRROR,
    NUMBER_FACES,
    NUMBERS,
    Face,
    Faces,
)
from ..melds import Kind
from .task import Counts, Task

_OFF_CENTRE = [0, *(2 * number - HIGHEST - 1 for number in NUMBERS)]


def _opposite(number: int, wrap: bool) -> int:
    """Under 12-13-1 a run may have a 1 at either end, so 1s stay 1s, and 2s become 13s."""
    return (HIGHEST + wrap - number) % HIGHEST + 1


OPPOSITES = [
    {face: Face(face.suit, _opposite(face.number, wrap)) for face in NUMBER_FACES} for wrap in (False, True)
]


def flips_to_try(tasks: list[Task]) -> list[bool]:
    """Whether to flip the tasks, for each end that they can be swept from. The sparse end comes first."""
    flip = starts_dense(tasks[0])
    return [flip, not flip] if all(map(_can_flip, tasks)) else [False]


def starts_dense(task: Task) -> bool:
    """Whether the low numbers have more tiles than the high ones."""
    return sum([sum(map(mul, row, _OFF_CENTRE)) for row in task.most[: len(COLOURS)]]) < 0


def _can_flip(task: Task) -> bool:
    """Whether it can be swept backwards. A frozen M keeps its run's first colour, which Cs can change."""
    # The two Cs of a mirror face each other, so they stand at one place.
    places = [place for post, place in task.posts if post.joker == CHANGE]
    changes = task.jokers.change + max(map(places.count, places), default=0)
    return changes < 2 or not any(post.joker == MIRROR and post.kind is Kind.RUN for post, _ in task.posts)


def flipped(task: Task) -> Task:
    wrap = task.wrap

    def counts(rows: Counts) -> Counts:
        numbers, jokers = rows[: len(COLOURS)], rows[len(COLOURS) :]
        return [row[: 1 + wrap] + row[HIGHEST:wrap:-1] + row[HIGHEST + 1 :] for row in numbers] + jokers

    posts = []
    for post, place in task.posts:
        if post.kind is Kind.GROUP:
            posts.append((post, _opposite(place, task.wrap)))
        else:
            posts.append((post, place and HIGHEST + task.wrap + 1 - place - (post.joker == DOUBLE)))
    values = task.values[: 1 + task.wrap] + task.values[HIGHEST : task.wrap : -1]
    return Task(counts(task.least), counts(task.most), tuple(posts), task.wrap, values, task.wasted)


def flipped_back(melds: list[Faces], wrap: bool) -> list[Faces]:
    opposite = OPPOSITES[wrap].get
    result = []
    for meld in melds:
        faces = tuple(map(opposite, meld, meld))
        if MIRROR in faces:
            half = len(faces) // 2
            faces = (*faces[half + 1 :], MIRROR, *faces[:half])
        result.append(faces if _is_group(faces) else faces[::-1])
    return result


def _is_group(faces: Faces) -> bool:
    return faces[0].number == faces[1].number != 0
