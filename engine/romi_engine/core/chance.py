"""A small generator of our own, because `random.shuffle` may change between Pythons."""

import os
import zlib
from collections.abc import Iterable
from typing import TypeVar

from .arguments import as_integer, wrong_type, wrong_value
from .tiles import ALL_FACES, Tile

T = TypeVar("T")

_MASK = 2**64 - 1
_FACE_CODES = {face: code for code, face in enumerate(ALL_FACES)}


class Chance:
    """SplitMix64. One seed gives the same numbers on every platform and in every release."""

    def __init__(self, seed: int) -> None:
        self._state = as_integer("seed", seed) & _MASK

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`."""
        if (bound := as_integer("bound", bound)) < 1:
            raise wrong_value("bound", "1 or more", bound)
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ mixed >> 31) * bound >> 64

    def shuffled(self, items: Iterable[T]) -> list[T]:
        try:
            each = iter(items)
        except TypeError:
            raise wrong_type("items", "iterable", items) from None
        result = list(each)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


def chance_of_move(number: int, tiles_in_sight: Iterable[Tile]) -> Chance:
    """Chance that follows from the move's number and from these faces in their order, and nothing else."""
    faces = bytes([_FACE_CODES[tile.face] for tile in tiles_in_sight])
    # Unlike `hash`, a checksum is the same in every process and on every platform.
    return Chance(number << 32 | zlib.crc32(faces))


class SystemChance(Chance):
    """The operating system's randomness. There is no seed, so nothing that was seen foretells the rest."""

    def __init__(self) -> None:
        super().__init__(0)

    def below(self, bound: int) -> int:
        return int.from_bytes(os.urandom(16)) * bound >> 128
