"""A position as the sweep sees it: how many of each face may and must be used, and which posts be held."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, product
from typing import NamedTuple

from romi_engine.core.tiles import HIGHEST, MIRROR, Face, Faces, Suit, count_faces, faces_of
from ..jokers import FrozenJoker, Post, frozen_jokers
from ..melds import Kind
from ..position import Position
from .goal import Goal, Values
from .state import JokerCounters

Counts = list[list[int]]
"""Tiles by suit and number. Jokers have the number 0, and the room after 13 lets the sweep look ahead."""

Held = tuple[tuple[Post, int], ...]
"""Posts, each with the place where it begins. The 1 that follows a 13 has place 14."""


class Task(NamedTuple):
    """What a sweep solves: use `least` to `most` of each face, apart from jokers at `posts`.

    The waste is the sum of the `values` of the tiles that stay on the rack. It includes what is
    `wasted` from the start, by tiles that `most` leaves out.
    """

    least: Counts
    most: Counts
    posts: Held
    wrap: bool
    values: Values
    wasted: int = 0

    @property
    def jokers(self) -> JokerCounters:
        return _jokers_in(self.most)

    @property
    def required_jokers(self) -> JokerCounters:
        return _jokers_in(self.least)


def _jokers_in(counts: Counts) -> JokerCounters:
    return JokerCounters(*[row[0] for row in counts[Suit.JOKER :]])


def task_of(position: Position, to_lay: Faces, goal: Goal) -> Task:
    """The task in which `to_lay` leaves the rack, and no joker is frozen."""
    least = [[0] * (HIGHEST + 5) for _ in range(Suit.MIRROR + 1)]
    for meld in position.table:
        for (suit, number), _ in meld:
            least[suit][number] += 1
    most = [row.copy() for row in least]
    for (suit, number), _ in position.rack:
        most[suit][number] += 1
    for suit, number in to_lay:
        least[suit][number] += 1
    return Task(least, most, (), position.wrap, goal.values)


def frozen_tasks(position: Position, to_lay: Faces, goal: Goal) -> Iterator[Task]:
    """One task for each way to free or hold the table's jokers.

    A play that lays a tile which would free a held joker belongs to the task that frees it. So here that tile
    stays on the rack, and most tasks need no search once a play is found that wastes less.
    """
    rack = count_faces(position.rack)
    for (posts, freeing), unlaid in _ways_to_free(position).items():
        staying = Counter({face: rack[face] - freeing.count(face) for face in unlaid})
        laying = Counter(freeing) | Counter(to_lay)
        if laying + staying <= rack:
            task = task_of(position, tuple(laying.elements()), goal)
            for (suit, number), count in staying.items():
                task.most[suit][number] -= count
            for post, _ in posts:
                task.least[post.joker.suit][0] -= 1
                task.most[post.joker.suit][0] -= 1
            yield task._replace(posts=posts, wasted=goal.score([*staying.elements()]))


def _ways_to_free(position: Position) -> dict[tuple[Held, Faces], Faces]:
    """Each set of posts to hold, with the rack tiles that free the other jokers. Fewer posts come first.

    With each come the rack tiles that would, each alone, free one of the jokers that it holds.
    """
    ways: dict[tuple[Held, Faces], Faces] = {((), ()): ()}
    rack = count_faces(position.rack)
    for meld in map(faces_of, position.table):
        if all(number for _, number in meld):
            continue
        earlier, ways = [(*key, unlaid) for key, unlaid in ways.items()], {}
        for way in frozen_jokers(meld, position.wrap):
            for parts in product(earlier, *(_choices(joker, rack, position.wrap) for joker in way)):
                posts = tuple(sorted(chain.from_iterable(held for held, _, _ in parts)))
                freeing = tuple(sorted(chain.from_iterable(laid for _, laid, _ in parts)))
                if all(freeing.count(face) <= rack[face] for face in freeing):
                    ways[posts, freeing] = tuple(chain.from_iterable(unlaid for _, _, unlaid in parts))
    return dict(sorted(ways.items(), key=lambda item: len(item[0][0])))


def _choices(joker: FrozenJoker, rack: Counter[Face], wrap: bool) -> list[tuple[Held, Faces, Faces]]:
    """The ways to free or hold one joker: the post held, the tiles laid to free it, and those left unlaid."""
    at_hand = [faces for faces in joker.replacements if all(face in rack for face in faces)]
    unlaid = tuple(faces[0] for faces in at_hand if len(faces) == 1)
    # Where several tiles would do, the first one that is laid frees it.
    freed: list[tuple[Held, Faces, Faces]] = [((), faces, unlaid[:at]) for at, faces in enumerate(at_hand)]
    return freed + [(((joker.post, place),), (), unlaid) for place in _places(joker.post, wrap)]


def _places(post: Post, wrap: bool) -> tuple[int, ...]:
    if post.joker == MIRROR and post.kind is Kind.RUN:
        return (0,)
    number = post.duty if isinstance(post.duty, int) else post.duty[0].number
    may_follow_13 = wrap and number == 1 and post.kind is Kind.RUN and post.joker.suit != Suit.DOUBLE
    return (1, HIGHEST + 1) if may_follow_13 else (number,)
