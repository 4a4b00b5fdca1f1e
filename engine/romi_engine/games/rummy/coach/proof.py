"""A puzzle's level, proved by brute force under the default options.

It shares no code with the solver, so that each is a check on the other.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import chain, combinations

from romi_engine.core.errors import Cancelled
from romi_engine.core.model import Stop, never
from romi_engine.core.tiles import COLOURS, HIGHEST
from ..judge import judge, laid_tiles
from ..melds import SHORTEST, Table
from ..position import Position
from .puzzles import HARDEST

_Loose = int
"""Number tiles as bits: four colours to a number, and second copies `_TWIN` places higher."""

_STEP, _TWIN = len(COLOURS), 64
_FIRST_COPIES = (1 << _TWIN) - 1
_ONE_NUMBER = (1 << _STEP) - 1
_ONE_COLOUR = _FIRST_COPIES // _ONE_NUMBER


def prove_level(position: Position, solution: Table, most: int = HARDEST) -> int:
    """The fewest table melds that clearing the rack must use, counted no further than `most`.

    The judge checks that the `solution` clears it, and then every smaller choice of melds is tried.

    >>> position = Position.read("r3 y4 k4", "r4 r5 r6 r7, y3 b3 k3")
    >>> prove_level(position, position.read_table("r5 r6 r7, r4 y4 k4, r3 y3 b3 k3"))
    2
    """
    if judge(position, solution) or len(laid_tiles(position, solution)) < len(position.rack):
        raise ValueError("the solution does not clear the rack")
    melds = fewest_melds(position, most)
    return most if melds is None else len(melds)


def fewest_melds(position: Position, most: int = HARDEST, stop: Stop = never) -> Table | None:
    """The smallest choice of table melds that clears the rack, or None if that takes `most` or more."""
    failed: set[tuple[_Loose, int]] = set()
    for size in range(most):
        for melds in combinations(position.table, size):
            if stop():
                raise Cancelled
            loose = jokers = 0
            for (colour, number), _ in chain(position.rack, *melds):
                if number:
                    tile = 1 << number * _STEP + colour
                    loose |= tile << _TWIN if loose & tile else tile
                else:
                    jokers += 1
            if _all_meld(loose, jokers, failed):
                return melds
    return None


def _all_meld(loose: _Loose, jokers: int, failed: set[tuple[_Loose, int]]) -> bool:
    """Whether the tiles and that many plain jokers make melds with none left over."""
    if not loose:
        return not jokers
    if (loose, jokers) in failed or _lacks_jokers(loose & _FIRST_COPIES, jokers):
        return False
    lowest = loose & -loose
    rest = _without(loose, lowest)
    for left, spare in chain(_groups(lowest, rest, jokers), _runs(lowest, rest, jokers)):
        if _all_meld(left, spare, failed):
            return True
    failed.add((loose, jokers))
    return False


def _lacks_jokers(faces: int, jokers: int) -> bool:
    """Whether the faces that meld only with a joker's help are too scattered for that many melds."""
    starts = faces & faces >> _STEP & faces >> 2 * _STEP
    a, b, c, d = faces, faces >> 1, faces >> 2, faces >> 3
    groups = (a & b & (c | d) | c & d & (a | b)) & _ONE_COLOUR
    return not _on_lines(
        faces & ~(starts | starts << _STEP | starts << 2 * _STEP | groups * _ONE_NUMBER), jokers
    )


def _on_lines(faces: int, lines: int) -> bool:
    """Whether that many colours or numbers take in all the faces."""
    if not (faces and lines):
        return not faces
    number, colour = divmod(faces.bit_length() - 1, _STEP)
    return _on_lines(faces & ~(_ONE_COLOUR << colour), lines - 1) or _on_lines(
        faces & ~(_ONE_NUMBER << number * _STEP), lines - 1
    )


def _groups(lowest: int, loose: _Loose, jokers: int) -> Iterator[tuple[_Loose, int]]:
    """What is left after each group that holds the lowest tile."""
    colour = (lowest.bit_length() - 1) % _STEP
    others = [tile for step in range(1, _STEP - colour) if (tile := lowest << step) & loose]
    for size in range(max(0, SHORTEST - 1 - jokers), len(others) + 1):
        for chosen in combinations(others, size):
            for used in range(jokers + 1):
                if SHORTEST <= 1 + size + used <= len(COLOURS):
                    yield reduce(_without, chosen, loose), jokers - used


def _runs(lowest: int, loose: _Loose, jokers: int) -> Iterator[tuple[_Loose, int]]:
    """What is left after each run that holds the lowest tile, with or without jokers before it."""
    for before in range(min(jokers, _number(lowest) - 1) + 1):
        yield from _longer(loose, jokers - before, lowest << _STEP, before + 1)


def _longer(loose: _Loose, jokers: int, wanted: int, length: int) -> Iterator[tuple[_Loose, int]]:
    if length >= SHORTEST:
        yield loose, jokers
    if wanted & loose:
        yield from _longer(_without(loose, wanted), jokers, wanted << _STEP, length + 1)
    if jokers and _number(wanted) <= HIGHEST:
        yield from _longer(loose, jokers - 1, wanted << _STEP, length + 1)


def _number(tile: int) -> int:
    return (tile.bit_length() - 1) // _STEP


def _without(loose: _Loose, tile: int) -> _Loose:
    return loose - (loose & tile << _TWIN or tile)
