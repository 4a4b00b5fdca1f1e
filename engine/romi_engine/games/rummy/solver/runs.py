"""What a colour's open runs can do at one number."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from romi_engine.core.tiles import CHANGE, DOUBLE, JOKER, Face
from ..melds import SHORTEST, SHORTEST_SIDE
from . import state as s
from .state import JokerCounters

Piece = tuple[Face | None, ...]
"""What a meld takes at one place: a tile, or in a mirror a facing pair. None is the number tile."""

PIECES: tuple[Piece, ...] = ((None,), (JOKER,), (DOUBLE,), (CHANGE,))
PAIRS: tuple[Piece, ...] = ((None, None), (None, JOKER), (JOKER, JOKER), (DOUBLE, DOUBLE), (CHANGE, CHANGE))


class Phase(IntEnum):
    OPEN = 0
    COVERED = 1  # its D stands for the next number too
    TURNING = 2  # its C sends it on in another colour


class Run(NamedTuple):
    """An open run, as far as later numbers care. It may end once it `need`s no more pieces."""

    need: int
    mirror: bool = False
    numbered: bool = True
    phase: Phase = Phase.OPEN


WHOLE = Run(0)


class Act(NamedTuple):
    """One run's taking of a piece. A run begins with no `before`, and ends with no `after`."""

    before: Run | None
    piece: Piece
    after: Run | None


Acts = tuple[Act, ...]


@cache
def run_codes() -> dict[Run, int]:
    """What each kind of open run adds to a state."""
    codes = {
        Run(0): -s.LACK_ANY - s.LACK_NEARLY_WHOLE - s.LACK_WHOLE,
        Run(1): -s.LACK_ANY - s.LACK_NEARLY_WHOLE + s.NEED_SOME,
        Run(2): -s.LACK_ANY + s.NEED_SOME + s.NEED_TWO,
    }
    kinds = [
        Run(need, mirror, numbered, phase)
        for phase in Phase
        for mirror in (False, True)
        for numbered in (True, False)
        for need in range(not numbered, SHORTEST_SIDE if mirror else SHORTEST)
    ]
    return codes | dict(zip([run for run in kinds if run not in codes], s.RARE_RUNS, strict=True))


@lru_cache(maxsize=1 << 12)
def open_runs(code: int) -> tuple[Run, ...]:
    """The runs in red's counters."""
    two, some = s.read(code, s.NEED_TWO), s.read(code, s.NEED_SOME)
    runs = [Run(2)] * two + [Run(1)] * (some - two) + [Run(0)] * (s.FULL - s.read(code, s.LACK_WHOLE))
    if code >= s.RARE_RUNS[0]:
        for run, counter in run_codes().items():
            if counter > 0:
                runs += [run] * s.read(code, counter)
    return tuple(runs)


@lru_cache(maxsize=1 << 13)
def jokers_needed(code: int, next_tiles: int, later_tiles: int, leaps: bool) -> int:
    """The fewest jokers that finish the runs, given the tiles at the next two numbers.

    With `leaps` there is a D or a C, and one of those can get a run past both numbers.
    """
    for run in open_runs(code):
        width = 1 + run.mirror
        if run.phase is Phase.OPEN:
            next_tiles -= width * (run.need > 0)
            later_tiles -= width * (run.need > 1)
        elif run.phase is Phase.COVERED:
            later_tiles -= width * (run.need > 0)
    gaps = max(0, -next_tiles), max(0, -later_tiles)
    return max(gaps) if leaps else sum(gaps)


def cost_of(piece: Piece) -> int:
    return JokerCounters(piece.count(JOKER), piece.count(DOUBLE), piece.count(CHANGE)).cost


@lru_cache(maxsize=1 << 11)
def run_moves(
    code: int, tiles: int, jokers: JokerCounters, room: int, lavish: bool, pads: bool
) -> dict[int, Acts]:
    """Every way for the runs to go on, end and begin, as the state that it leaves.

    `room` is how many numbers are left, this one included. Unless `lavish`, a joker may only bridge
    a gap in an ordinary run. With `pads` a short run may end, for as many jokers as it lacks pieces.
    """
    ways: dict[int, Acts] = {s.NO_RUNS + jokers.allowance + (s.FULL - tiles) * s.TILES: ()}
    for run in open_runs(code):
        ways = _extended(ways, run_choices(run, room, lavish, pads))
    newest = ways
    while newest := _extended(newest, run_choices(None, room, lavish, pads)):
        ways = newest | ways
    return ways


def _extended(ways: dict[int, Acts], choices: tuple[tuple[int, Act], ...]) -> dict[int, Acts]:
    return {
        longer: (*acts, act)
        for way, acts in ways.items()
        for change, act in choices
        if not (longer := way + change) & s.OVERSPENT
    }


@cache
def run_choices(run: Run | None, room: int, lavish: bool, pads: bool) -> tuple[tuple[int, Act], ...]:
    """The acts that are open to one run, or that begin one, each with what it adds to a state."""
    return tuple((_change(act), act) for act in _acts(run, room, lavish, pads))


def _acts(run: Run | None, room: int, lavish: bool, pads: bool) -> Iterator[Act]:
    if run and run.phase is Phase.COVERED:
        yield Act(run, (), run._replace(phase=Phase.OPEN))
        return
    if run and (not run.need or (pads and run.numbered and not run.mirror)):
        yield Act(run, (), None)
    for old in [run] if run else [Run(SHORTEST, numbered=False), Run(SHORTEST_SIDE, True, numbered=False)]:
        for piece in PAIRS if old.mirror else PIECES:
            is_bridge = None not in piece and not (lavish or old.mirror)
            if room < 1 + (DOUBLE in piece) or (is_bridge and not run):
                continue
            numbered = old.numbered or None in piece
            # A bridge must lead somewhere, and a meld must have a number tile.
            need = max(old.need - 1, int(is_bridge or not numbered))
            turns = run and CHANGE in piece
            phase = Phase.COVERED if DOUBLE in piece else Phase.TURNING if turns else Phase.OPEN
            yield Act(run, piece, Run(need, old.mirror, numbered, phase))


def _change(act: Act) -> int:
    before, piece, after = act
    if after is None:
        return before.need * (s.SPENT + s.PLEDGED) if before else 0
    mirror = s.MIRRORS if after.mirror and not before else 0
    return run_codes()[after] + cost_of(piece) + piece.count(None) * s.TILES + mirror
