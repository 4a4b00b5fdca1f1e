"""A table as it was typed: where its melds part, and what to say of one that is not valid."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from romi_engine.core.errors import Problem
from romi_engine.core.notation import in_meld_order
from romi_engine.core.notices import Notice
from romi_engine.core.tiles import CHANGE, HIGHEST, MIRROR, Faces, Tiles, faces_of
from .melds import readings, row_length

# A short text of ranges can name thousands of tiles, which are not worth a search.
_MORE_THAN_A_SET = 200


def typed_melds(table: str | Iterable[str], wrap: bool, frozen: bool = False) -> list[Faces]:
    """The melds of a table, each in the order given. In one text, whole melds need nothing between them.

    >>> typed_melds("r4 r5 r6 k1 y1 b1, b7 b8", wrap=False)
    [(r4, r5, r6), (k1, y1, b1), (b7, b8)]
    """
    from romi_engine.core.spelling.reader import read_strips  # A game needs no reader of typed text.

    strips = read_strips(table)
    if not isinstance(table, str):
        return strips
    melds = []
    for strip in strips:
        # A joker between two melds could belong to either, which matters if it is frozen.
        is_unclear = frozen and any(face.is_joker for face in strip)
        melds += [strip] if is_unclear or readings(in_meld_order(strip), wrap) else parted(strip, wrap)
    return melds


def parted(strip: Faces, wrap: bool) -> list[Faces]:
    """Melds that were written with nothing between them. Unless all is melds, the strip stays whole."""
    if len(strip) > _MORE_THAN_A_SET:
        return [strip]
    ways: dict[int, list[Faces]] = {0: []}

    def endings(end: int) -> Iterator[list[Faces]]:
        for start in range(max(0, end - row_length(wrap)), end):
            if start in ways and readings(strip[start:end], wrap):
                yield [*ways[start], strip[start:end]]

    for end in range(1, len(strip) + 1):
        if found := next(endings(end), None):
            ways[end] = found
    return ways.get(len(strip)) or [strip]


def order_advice(tiles: Tiles) -> tuple[Notice, ...]:
    """For tiles that are no meld: that runs rise, if they look like a run that does not."""
    side = list(takewhile(MIRROR.__ne__, faces_of(tiles)))
    numbers = [face.number for face in side if face.number]
    if numbers[-1:] == [1] and numbers[0] > HIGHEST // 2:
        numbers.pop()
    is_one_colour = len({face.suit for face in side if face.number}) <= 1 + side.count(CHANGE)
    return (Notice(Problem.RUNS_RISE),) if is_one_colour and numbers != sorted(numbers) else ()
