"""Which faces a table has a place for, under any rearrangement.

Master asks this of many tables in a turn, so all 52 faces are answered by one walk up the numbers. The walk
knows only plain runs and groups, and takes a joker for the tile that it stands for.
"""

from functools import lru_cache
from itertools import product

from romi_engine.core.tiles import COLOURS, HIGHEST, NUMBER_FACES
from ...melds import SHORTEST, Table
from ..packed import FACE_BITS, NUMBER_BITS, distinct, pack, pack_meld

_NO_RUNS = 0
_ALL_FACES = pack(NUMBER_FACES)
_NUMBER, _FACE = (1 << NUMBER_BITS) - 1, (1 << FACE_BITS) - 1
_SHIFTS = [colour * FACE_BITS for colour in COLOURS]
_ONE_OF_A_COLOUR = [1 << shift for shift in _SHIFTS]


class Walk:
    """Remembers every partial answer for as long as it lives, which is one turn.

    A cache with a size limit will not do: once a full table outgrows it, the time grows exponentially.
    """

    def __init__(self) -> None:
        self._finishes: dict[tuple[int, int], bool] = {}
        self._found: dict[tuple[int, int, int], int] = {}

    def pack_table(self, table: Table, wrap: bool) -> int:
        """The table without the melds that the walk cannot read, such as 12-13-1."""
        return sum(filter(self.are_melds, [pack_meld(meld, wrap) for meld in table]))

    def are_melds(self, tiles: int) -> bool:
        return self._can_finish(_NO_RUNS, tiles)

    def places(self, tiles: int) -> int:
        """One tile of each face that makes melds of them all when it is added."""
        return self._places(_NO_RUNS, tiles, HIGHEST) & _ALL_FACES

    def _can_finish(self, runs: int, tiles: int) -> bool:
        """`tiles` begins at the number that the `runs` have reached."""
        if not (tiles or runs):
            return True
        if (finishes := self._finishes.get((runs, tiles))) is None:
            higher = tiles >> NUMBER_BITS
            absent = ~distinct(higher)
            finishes = self._finishes[runs, tiles] = any(
                not needs & absent and self._can_finish(onward, higher)
                for onward, needs in _steps(runs, tiles & _NUMBER)
            )
        return finishes

    def _places(self, runs: int, tiles: int, numbers_left: int) -> int:
        if not numbers_left:
            return 0
        if (found := self._found.get((runs, tiles, numbers_left))) is not None:
            return found
        here, higher, found = tiles & _NUMBER, tiles >> NUMBER_BITS, 0
        absent = ~distinct(higher)
        for onward, needs in _steps(runs, here):
            if not (gap := needs & absent):
                found |= self._places(onward, higher, numbers_left - 1) << NUMBER_BITS
            elif gap.bit_count() == 1 and self._can_finish(onward, higher + gap):
                found |= gap << NUMBER_BITS
        for face in _ONE_OF_A_COLOUR:
            for onward, needs in _steps(runs, here + face):
                if not needs & absent and self._can_finish(onward, higher):
                    found |= face
                    break
        self._found[runs, tiles, numbers_left] = found
        return found


@lru_cache(maxsize=1 << 12)
def _steps(runs: int, tiles: int) -> tuple[tuple[int, int], ...]:
    """The open runs after each way to share one number's tiles between runs and groups.

    With them come the faces of the next two numbers that their short runs need.
    `runs` is packed like three numbers: by colour, the runs of one tile, of two, and of more.
    """
    shares: list[list[tuple[int, int]]] = []
    for shift in _SHIFTS:
        ones, twos, whole = [runs >> shift + length * NUMBER_BITS & _FACE for length in range(SHORTEST)]
        spare = (tiles >> shift & _FACE) - ones - twos
        if spare < 0:
            return ()
        shares.append([])
        for grouped in range(spare + 1):
            longer = min(spare - grouped, whole)
            onward = spare - grouped - longer | ones << NUMBER_BITS | twos + longer << 2 * NUMBER_BITS
            shares[-1].append((grouped, onward << shift))
    ways = [
        r + y + b + k
        for (red, r), (yellow, y), (blue, b), (black, k) in product(*shares)
        if SHORTEST * max(red, yellow, blue, black) <= red + yellow + blue + black
    ]
    return tuple([(way, _needs(way)) for way in ways])


def _needs(runs: int) -> int:
    ones, twos = runs & _NUMBER, runs >> NUMBER_BITS & _NUMBER
    return distinct(ones | twos | ones << NUMBER_BITS)
