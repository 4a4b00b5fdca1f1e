"""What a row of tiles can be read as: a run, a group, or nothing."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from romi_engine.core.tiles import (
    CHANGE,
    COLOURS,
    DOUBLE,
    HIGHEST,
    JOKER,
    MIRROR,
    Face,
    Faces,
    Suit,
    Tile,
    Tiles,
    faces_of,
)

Meld = Tiles
Table = tuple[Meld, ...]

SHORTEST = 3
SHORTEST_SIDE = 2


class Kind(StrEnum):
    RUN = auto()
    GROUP = auto()


class Reading(NamedTuple):
    """One way to read a meld, with the faces that each of its tiles is or stands for.

    `D` stands for two faces and `M` for none. `C` stands for its number in the colour that the run
    has before it, or, as the run's first tile, in the colour after it.
    """

    kind: Kind
    stands_for: tuple[Faces, ...]
    points: int


def row_length(wrap: bool) -> int:
    """The cells in a row of the table, which no meld may outgrow."""
    return 24 if wrap else 23


@lru_cache(maxsize=1 << 14)
def readings(faces: Faces, wrap: bool = False) -> tuple[Reading, ...]:
    """Every way to read the faces as a meld, most points first. An invalid meld has none."""
    if not SHORTEST <= len(faces) <= row_length(wrap) or all(face.is_joker for face in faces):
        return ()
    found = _mirror_readings(faces, wrap) if MIRROR in faces else line_readings(faces, wrap)
    return tuple(sorted(dict.fromkeys(found), key=lambda reading: -reading.points))


def is_valid(meld: Sequence[Tile], wrap: bool = False) -> bool:
    return bool(readings(faces_of(meld), wrap))


def meld_points(meld: Sequence[Tile], wrap: bool = False) -> int | None:
    """What the meld is worth on its highest reading, or None if it is invalid."""
    found = readings(faces_of(meld), wrap)
    return found[0].points if found else None


def meld_key(faces: Faces, wrap: bool = False) -> Faces:
    """Equal for two melds that are the same but for the order within a group."""
    found = readings(faces, wrap)
    is_group = bool(found) and all(reading.kind is Kind.GROUP for reading in found)
    return tuple(sorted(faces)) if is_group else faces


def line_readings(faces: Faces, wrap: bool) -> Iterator[Reading]:
    """The readings of a line of any length that has a number tile and no `M`."""
    for kind, ways in (Kind.RUN, _as_run(faces, wrap)), (Kind.GROUP, _as_group(faces)):
        for stands_for in ways:
            yield Reading(kind, stands_for, sum(face.number for part in stands_for for face in part))


def mirror_side(faces: Faces) -> Faces | None:
    """The rising side that both halves of a mirror spell together, or None if they differ."""
    half = len(faces) // 2
    if faces.count(MIRROR) != 1 or len(faces) != 2 * half + 1 or faces[half] != MIRROR:
        return None
    side = []
    for left, right in zip(faces[:half], faces[:half:-1], strict=True):
        known = right if left == JOKER else left
        if left != right and (JOKER not in (left, right) or known.is_joker):
            return None
        side.append(known)
    return tuple(side)


def _mirror_readings(faces: Faces, wrap: bool) -> Iterator[Reading]:
    side = mirror_side(faces)
    if side is not None and len(side) >= SHORTEST_SIDE:
        for kind, stands_for, points in line_readings(side, wrap):
            yield Reading(kind, (*stands_for, (), *stands_for[::-1]), 2 * points)


def _as_run(faces: Faces, wrap: bool) -> Iterator[tuple[Faces, ...]]:
    anchor = next(index for index, face in enumerate(faces) if not face.is_joker)
    before = anchor + faces[:anchor].count(DOUBLE)
    span = len(faces) + faces.count(DOUBLE)
    # Places go up to 14, the 1 that follows a 13.
    for place in faces[anchor].number, faces[anchor].number + HIGHEST:
        start = place - before
        if start >= 1 and start + span - 1 <= HIGHEST + wrap:
            for colour in COLOURS if CHANGE in faces[1:anchor] else (faces[anchor].suit,):
                yield from _follow_run(faces, start, colour, ())


def _follow_run(
    faces: Faces, place: int, colour: Suit, so_far: tuple[Faces, ...]
) -> Iterator[tuple[Faces, ...]]:
    for index in range(len(so_far), len(faces)):
        face = faces[index]
        width = 2 if face == DOUBLE else 1
        part = tuple([Face(colour, (place + step - 1) % HIGHEST + 1) for step in range(width)])
        if face not in (part[0], JOKER, DOUBLE, CHANGE):
            return
        so_far, place = (*so_far, part), place + width
        if face == CHANGE and 0 < index < len(faces) - 1:
            for other in COLOURS:
                if other != colour:
                    yield from _follow_run(faces, place, other, so_far)
            return
    yield so_far


def _as_group(faces: Faces) -> Iterator[tuple[Faces, ...]]:
    known = [face for face in faces if face not in (JOKER, DOUBLE)]
    number = known[0].number
    missing = [face for colour in COLOURS if (face := Face(colour, number)) not in known]
    if number and len(known) + len(missing) == len(COLOURS):
        yield from _fill_group(faces, missing)


def _fill_group(faces: Faces, missing: list[Face]) -> Iterator[tuple[Faces, ...]]:
    if not faces:
        yield ()
        return
    face = faces[0]
    for part in combinations(missing, 2 if face == DOUBLE else 1) if face.is_joker else [(face,)]:
        for rest in _fill_group(faces[1:], [other for other in missing if other not in part]):
            yield (part, *rest)
