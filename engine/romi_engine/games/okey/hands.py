"""The judge of Okey: whether a hand is whole, how it is best laid out, and what is left over."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, count, permutations
from typing import Self

from romi_engine.core.notices import Notice
from romi_engine.core.tiles import COLOURS, HIGHEST, NUMBERS, Face, Faces, Tile, Tiles
from romi_engine.okey_common.wilds import BIT, EVERY_FACE, HandLayout, Wilds, count_pairs, okey_of, without
from .moves import Fault
from .options import HAND_SIZE

PAIRS = HAND_SIZE // 2
_SHORTEST_MELD = 3
# Nearly every hand has a few pairs. Only this many make it a hand that is going for pairs.
_PROMISING_PAIRS = 5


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


@dataclass(frozen=True, slots=True)
class Rules(Wilds):
    """What a hand is judged by: the face that is wild, and whether a run may end 12-13-1."""

    wrap: bool = False

    @classmethod
    def under(cls, indicator: Face, wrap: bool = False) -> Self:
        return cls(okey_of(indicator), wrap)

    def is_whole(self, tiles: Sequence[Tile]) -> bool:
        """Whether these are 14 tiles that win, in whatever order they come."""
        hand, okeys = self.pack(tiles)
        return len(tiles) == HAND_SIZE and (
            count_pairs(hand, okeys) == PAIRS or Packer(self.wrap).melds(hand, okeys) is not None
        )

    def judge(self, tiles: Sequence[Tile]) -> Notice | None:
        """Why these 14 tiles do not win, nor 15 after any discard, or None if they do."""
        if self._wins(tiles):
            return None
        wrap_would_do = not self.wrap and Rules(self.okey, wrap=True)._wins(tiles)
        return Notice(Fault.NEEDS_WRAP if wrap_would_do else Fault.LEFT_OVER, self.arrange(tiles).left)

    def as_meld(self, tiles: Tiles) -> tuple[Tiles, int] | None:
        """The tiles as one run or group, with the sum of its numbers, or None if no order makes one.

        An okey keeps its place if it can, and otherwise stands for the highest number that fits.

        >>> from romi_engine.core.notation import read_faces
        >>> y8, *faces = read_faces("y8 k3 k2 y9")
        >>> Rules.under(y8).as_meld(tuple(map(Tile, faces)))
        ((k2, k3, y9), 9)
        """
        plain = Counter(self.face_of(tile) for tile in tiles if not self.is_okey(tile))
        found = []
        for faces in _every_meld(len(tiles), self.wrap):
            if plain <= Counter(faces):
                left = list(tiles)
                meld = tuple([self._take(left, face) for face in faces])
                found.append((meld, sum(face.number for face in faces)))
        return max(found, key=lambda each: (each[0] == tiles, each[1]), default=None)

    def finishes(self, rack: Sequence[Tile]) -> Tiles:
        """The tiles of a rack of 15 that can be put out to win, the one that scores most first."""
        outs = [tile for tile in sorted(rack) if self.is_whole(without(rack, tile))]
        outs.sort(key=lambda tile: -self.is_okey(tile) - self.in_pairs(without(rack, tile)))
        return tuple(outs)

    def in_pairs(self, tiles: Iterable[Tile]) -> bool:
        return count_pairs(*self.pack(tiles)) == PAIRS

    def arrange(self, tiles: Sequence[Tile]) -> HandLayout:
        """The layout that leaves the fewest tiles over. A rack that can finish leaves the tile to put out."""
        if len(tiles) > HAND_SIZE and (outs := self.finishes(tiles)):
            whole = self.arrange(without(tiles, outs[0]))
            return HandLayout(whole.melds, outs[:1], whole.pairs)
        melds, pairs = self.as_melds(tiles), self.as_pairs(tiles)
        promising = len(pairs.melds) >= _PROMISING_PAIRS and len(pairs.left) < len(melds.left)
        return pairs if promising or len(pairs.melds) == PAIRS else melds

    def as_melds(self, tiles: Sequence[Tile]) -> HandLayout:
        hand, okeys = self.pack(tiles)
        packer = Packer(self.wrap)
        best = next(found for spare in count() if (found := packer.melds(hand, okeys, spare)) is not None)
        left = sorted(tiles)
        melds = [tuple([self._take(left, face) for face in faces]) for faces in _joined(map(unpack, best))]
        return HandLayout(tuple(melds), tuple(left))

    def _wins(self, tiles: Sequence[Tile]) -> bool:
        return bool(self.finishes(tiles)) if len(tiles) > HAND_SIZE else self.is_whole(tiles)

    def _take(self, tiles: list[Tile], face: Face) -> Tile:
        """Remove a plain tile that counts as the face, or else an okey."""
        plain = (tile for tile in tiles if self.face_of(tile) == face and not self.is_okey(tile))
        tile = next(plain, None) or next(filter(self.is_okey, tiles))
        tiles.remove(tile)
        return tile


def _every_meld(length: int, wrap: bool) -> Iterator[Faces]:
    if length < _SHORTEST_MELD:
        return
    for number in NUMBERS:
        if number + length - 1 <= HIGHEST + wrap:
            numbers = [(place - 1) % HIGHEST + 1 for place in range(number, number + length)]
            yield from (tuple([Face(colour, each) for each in numbers]) for colour in COLOURS)
        yield from permutations([Face(colour, number) for colour in COLOURS], length)


def _joined(melds: Iterable[Faces]) -> list[Faces]:
    """The melds, with runs that follow on from each other made one."""
    joined: list[Faces] = []
    for meld in sorted(melds):
        for index, run in enumerate(joined):
            end = run[-1]
            if run[0].suit is end.suit is meld[-1].suit and 1 < end.number == meld[0].number - 1:
                joined[index] += meld
                break
        else:
            joined.append(meld)
    return joined
