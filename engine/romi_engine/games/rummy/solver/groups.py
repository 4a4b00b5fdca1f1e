"""The groups that the tiles of one number can make."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from romi_engine.core.tiles import COLOURS, DOUBLE, JOKER, MIRROR, Face, Suit
from ..jokers import Post
from ..melds import SHORTEST, SHORTEST_SIDE
from . import state as s
from .runs import Piece, cost_of
from .state import JokerCounters

GroupPost = tuple[Face, tuple[Suit, ...]]
"""A joker in a group, and the colours that it stands for."""

Group = tuple[tuple[Suit, Piece], ...]
Groups = tuple[Group, ...]


def group_post(post: Post) -> GroupPost:
    return post.joker, () if isinstance(post.duty, int) else tuple(face.suit for face in post.duty)


class _Shape(NamedTuple):
    group: Group
    tiles: tuple[int, ...]
    cost: int
    jobs: tuple[GroupPost, ...]


@lru_cache(maxsize=1 << 12)
def group_moves(
    tiles: tuple[int, ...], jokers: JokerCounters, posts: tuple[GroupPost, ...], strict: bool
) -> dict[int, Groups]:
    """The ways to put so many tiles of each colour in groups that hold the posts, by their cost."""
    if not any(tiles):
        return {} if posts else {0: ()}
    first = next(colour for colour in COLOURS if tiles[colour])
    allowance = jokers.allowance
    ways: dict[int, Groups] = {}
    for shape in group_shapes(jokers, posts):
        if shape.tiles[first]:
            rest = tuple([have - used for have, used in zip(tiles, shape.tiles, strict=True)])
            if min(rest) >= 0:
                for cost, groups in group_moves(rest, jokers, _without(posts, shape.jobs), strict).items():
                    if not (allowance + cost + shape.cost) & s.OVERSPENT:
                        ways.setdefault(cost + shape.cost, (shape.group, *groups))
    return {cost: ways[cost] for cost in s.unbeaten(list(ways), strict)}


def _without(posts: tuple[GroupPost, ...], jobs: tuple[GroupPost, ...]) -> tuple[GroupPost, ...]:
    left = list(posts)
    for job in jobs:
        if job in left:
            left.remove(job)
    return tuple(left)


@lru_cache(maxsize=1 << 8)
def group_shapes(jokers: JokerCounters, posts: tuple[GroupPost, ...]) -> list[_Shape]:
    """The single groups that the jokers allow, largest first, and only one of those that are as good."""
    allowance = jokers.allowance
    shapes: dict[object, _Shape] = {}
    for mirror in (False, True) if jokers.mirror else (False,):
        for shape in _all_shapes(mirror, jokers.double > mirror):
            if not (allowance + shape.cost) & s.OVERSPENT:
                shapes.setdefault((shape.tiles, shape.cost, _without(posts, shape.jobs)), shape)
    return list(shapes.values())


@lru_cache(maxsize=4)
def _all_shapes(mirror: bool, doubles: bool) -> list[_Shape]:
    return sorted(_each_shape(mirror, doubles), key=lambda shape: -sum(shape.tiles))


def _each_shape(mirror: bool, doubles: bool) -> Iterator[_Shape]:
    pieces: list[Piece] = [(None, None), (None, JOKER), (JOKER, JOKER)] if mirror else [(None,), (JOKER,)]
    costs = {piece: cost_of(piece) for piece in pieces}
    double: Piece = (DOUBLE,) * (1 + mirror)
    costs[double] = cost_of(double)
    for doubled in [(), *combinations(COLOURS, 2)] if doubles else [()]:
        colours = [colour for colour in COLOURS if colour not in doubled]
        for chosen in product([*pieces, ()], repeat=len(colours)):
            group = [(colour, piece) for colour, piece in zip(colours, chosen, strict=True) if piece]
            tiles = [0] * len(COLOURS)
            jobs: list[GroupPost] = [(MIRROR, ())] * mirror
            for colour, piece in group:
                tiles[colour] = piece.count(None)
                jobs += [(JOKER, (colour,))] * piece.count(JOKER)
            if doubled:
                group.append((doubled[0], double))
                jobs += [(DOUBLE, doubled)] * len(double)
            if any(tiles) and len(group) >= (SHORTEST_SIDE if mirror else SHORTEST):
                cost = sum(costs[piece] for _, piece in group) + mirror * s.MIRRORS
                yield _Shape(tuple(group), tuple(tiles), cost, tuple(jobs))
