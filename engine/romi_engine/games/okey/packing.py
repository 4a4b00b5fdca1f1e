"""The search behind a hand: which melds hold its tiles. A hand is one integer, with two bits a face.

The lowest tile must either lie in a meld or be left over, which keeps the search narrow. Runs of up to
five are enough, since longer ones split. An okey stands only for a face that the hand lacks, since it could
otherwise change places with that tile.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

from romi_engine.core.tiles import COLOURS, HIGHEST, NUMBER_FACES, Face, Faces

BIT = {face: 1 << 2 * index for index, face in enumerate(NUMBER_FACES)}
EVERY_FACE = sum(BIT.values())


def pack(faces: Iterable[Face]) -> int:
    return sum([BIT[face] for face in faces])


def unpack(meld: int) -> Faces:
    """A meld's faces in the order in which they lie."""
    faces = [face for face, bit in BIT.items() if meld & bit]
    wraps = faces[0].number == 1 and faces[-1].number == HIGHEST
    return (*faces[1:], faces[0]) if wraps else tuple(faces)


def _melds_from(face: Face, wrap: bool) -> Iterator[int]:
    """The melds to try for a hand's lowest tile, longest first."""
    for length in 5, 4, 3:
        start = min(face.number, HIGHEST + 1 - length)
        yield pack(Face(face.suit, start + step) for step in range(length))
        if wrap and face.number == 1:
            yield BIT[face] + pack(Face(face.suit, HIGHEST - step) for step in range(length - 1))
        others = [Face(colour, face.number) for colour in COLOURS if colour is not face.suit]
        yield from (BIT[face] + pack(rest) for rest in combinations(others, length - 1))


@cache
def melds_by_lowest_tile(wrap: bool) -> dict[int, tuple[int, ...]]:
    return {bit: tuple(_melds_from(face, wrap)) for face, bit in BIT.items()}


class Packer:
    """A search for melds. It remembers what has failed, so that similar hands are quick."""

    def __init__(self, wrap: bool) -> None:
        self._melds = melds_by_lowest_tile(wrap)
        self._failed: dict[tuple[int, int], int] = {}

    def melds(self, hand: int, okeys: int, spare: int = 0) -> list[int] | None:
        """Melds that hold all but at most `spare` of the hand and its okeys, if there are any."""
        if not hand:
            return [] if okeys <= spare else None
        if self._failed.get((hand, okeys), -1) >= spare:
            return None
        held = (hand | hand >> 1) & EVERY_FACE
        lowest = held & -held
        for meld in self._melds[lowest]:
            lacking = (meld & ~held).bit_count()
            if lacking <= okeys:
                rest = self.melds(hand - (meld & held), okeys - lacking, spare)
                if rest is not None:
                    return [meld, *rest]
        if spare and (rest := self.melds(hand - lowest, okeys, spare - 1)) is not None:
            return rest
        self._failed[hand, okeys] = spare
        return None


def count_pairs(hand: int, okeys: int) -> int:
    """Each okey pairs with a single tile while there is one, and then with the other okey."""
    singles = (hand & EVERY_FACE).bit_count()
    twins = (hand >> 1 & EVERY_FACE).bit_count()
    return twins + min(okeys, singles) + max(0, okeys - singles) // 2
