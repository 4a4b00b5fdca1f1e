"""Taking a joker back, and what a frozen joker may do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from romi_engine.core.tiles import CHANGE, DOUBLE, JOKER, MIRROR, Face, Faces, Tile, faces_of
from .melds import Kind, Reading, readings


class Post(NamedTuple):
    """The job that a joker does, which a frozen one must keep.

    `duty` is the faces that a `J` or `D` stands for, the number of a `C` or of an `M`'s group,
    or the colour that an `M`'s run begins in.
    """

    joker: Face
    kind: Kind
    duty: Faces | int


class FrozenJoker(NamedTuple):
    """A joker that must keep its `post`, unless one of its `replacements` is laid from the rack."""

    place: int
    post: Post
    replacements: tuple[Faces, ...]


def post_of(faces: Faces, reading: Reading, place: int) -> Post:
    joker, first = faces[place], reading.stands_for[0][0]
    if joker == MIRROR:
        return Post(joker, reading.kind, first.suit if reading.kind is Kind.RUN else first.number)
    part = reading.stands_for[place]
    return Post(joker, reading.kind, part[0].number if joker == CHANGE else part)


def replacements(faces: Faces, reading: Reading, place: int, wrap: bool) -> tuple[Faces, ...]:
    """The sets of tiles, any of which could replace the joker at `place` and so free it."""
    joker, part = faces[place], reading.stands_for[place]
    if joker == DOUBLE:
        alone = [(face,) for face in part if readings((*faces[:place], face, *faces[place + 1 :]), wrap)]
        return tuple(alone) or (part,)
    if joker == JOKER or (joker == CHANGE and place in (0, len(faces) - 1)):
        return (part,)
    return ()


def frozen_jokers(faces: Faces, wrap: bool) -> list[tuple[FrozenJoker, ...]]:
    """A meld's jokers with their posts and replacements, once for each way to read the meld."""
    places = [place for place, face in enumerate(faces) if face.is_joker]
    ways = (
        tuple(FrozenJoker(at, post_of(faces, way, at), replacements(faces, way, at, wrap)) for at in places)
        for way in readings(faces, wrap)
    )
    return list(dict.fromkeys(ways))


def strayed_jokers(
    before: Sequence[Sequence[Tile]], after: Sequence[Sequence[Tile]], laid: Counter[Face], wrap: bool
) -> list[Tile]:
    """The fewest jokers of the table `before` that are neither freed by `laid` tiles nor at their posts."""
    with_jokers = [meld for meld in before if any(tile.is_joker for tile in meld)]
    jokers = [tile for meld in with_jokers for tile in meld if tile.is_joker]
    held = [_posts(faces_of(meld), wrap) for meld in after if any(tile.is_joker for tile in meld)]
    owed = [frozen_jokers(faces_of(meld), wrap) for meld in with_jokers]
    wanted = {joker.post for ways in owed for way in ways for joker in way}
    # Readings that differ only in posts that nobody asks for need not be tried twice.
    held = [
        list(dict.fromkeys(tuple(filter(wanted.__contains__, way)) for way in ways)) or [()] for ways in held
    ]
    fewest = jokers
    for posts in product(*held):
        stock: Counter[Face | Post] = Counter(post for way in posts for post in way)
        stock.update(laid)
        for unmet in _unmet_jokers(owed, (), stock, 0, len(fewest)):
            fewest = min(fewest, [jokers[index] for index in unmet], key=len)
            if not fewest:
                return []
    return fewest


def _posts(faces: Faces, wrap: bool) -> list[tuple[Post, ...]]:
    return [tuple(joker.post for joker in way) for way in frozen_jokers(faces, wrap)]


def _unmet_jokers(
    melds: Sequence[list[tuple[FrozenJoker, ...]]],
    pending: tuple[FrozenJoker, ...],
    stock: Counter[Face | Post],
    index: int,
    bound: int,
) -> Iterator[tuple[int, ...]]:
    """Share out the stock's posts and tiles. Yields the jokers that get neither, if fewer than `bound`."""
    if bound <= 0:
        return
    if pending:
        joker, rest = pending[0], pending[1:]
        needs: list[Sequence[Face | Post]] = [[joker.post], *joker.replacements]
        for need in needs:
            if all(stock[item] > 0 for item in need):
                stock.subtract(need)
                for unmet in _unmet_jokers(melds, rest, stock, index + 1, bound):
                    bound = len(unmet)
                    yield unmet
                stock.update(need)
        for unmet in _unmet_jokers(melds, rest, stock, index + 1, bound - 1):
            yield (index, *unmet)
    elif melds:
        for way in melds[0]:
            for unmet in _unmet_jokers(melds[1:], way, stock, index, bound):
                bound = len(unmet)
                yield unmet
    else:
        yield ()
