"""Number tiles packed into one integer, with a counter for each face, for the bots' quick searches."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from romi_engine.core.tiles import COLOURS, HIGHEST, NUMBER_FACES, NUMBERS, Face, faces_of
from ..melds import SHORTEST, Meld, readings

FACE_BITS = 3
NUMBER_BITS = 4 * FACE_BITS

ONE = {face: 1 << (face.number - 1) * NUMBER_BITS + face.suit * FACE_BITS for face in NUMBER_FACES}
"""One tile of each face. The four colours of a number lie side by side."""

_ONE_OF_EACH = sum(ONE.values())


def pack(faces: Iterable[Face]) -> int:
    """Jokers are left out."""
    return sum([ONE.get(face, 0) for face in faces])


@lru_cache(maxsize=1 << 12)
def pack_meld(meld: Meld, wrap: bool) -> int:
    """A joker counts as the tiles that it stands for."""
    return sum(map(pack, readings(faces_of(meld), wrap)[0].stands_for))


def distinct(tiles: int) -> int:
    """One tile of each face that is among the tiles."""
    return (tiles | tiles >> 1 | tiles >> 2) & _ONE_OF_EACH


def each_face(tiles: int) -> list[int]:
    """One tile of each face that is among the tiles, lowest number first."""
    faces, rest = [], distinct(tiles)
    while rest:
        faces.append(rest & -rest)
        rest &= rest - 1
    return faces


def melds_among(tiles: int, wrap: bool) -> list[int]:
    """Each meld of up to five tiles that the tiles can make."""
    faces, shapes = distinct(tiles), meld_shapes(wrap)
    return sorted({shape for face in each_face(faces) for shape in shapes[face] if shape & faces == shape})


@cache
def meld_shapes(wrap: bool) -> dict[int, list[int]]:
    """The melds that hold each face. A run of six or more is two shorter ones, and so is left out."""
    runs = [
        pack(Face(colour, place % HIGHEST + 1) for place in range(start, start + length))
        for colour in COLOURS
        for length in range(SHORTEST, 2 * SHORTEST)
        for start in range(HIGHEST + wrap - length + 1)
    ]
    groups = [
        pack(Face(colour, number) for colour in colours)
        for number in NUMBERS
        for colours in (*combinations(COLOURS, SHORTEST), COLOURS)
    ]
    shapes = defaultdict(list)
    for shape in runs + groups:
        for face in each_face(shape):
            shapes[face].append(shape)
    return shapes
