"""The state of the plain sweep, and what a colour and a number's groups can add to it.

A colour has at most two open runs: where three overlap one has a joker, and two longer runs would spare it.
So a move only says how many runs cover the number, and where the other tiles go.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from romi_engine.core.tiles import COLOURS
from ...melds import SHORTEST

# The counters of a state, from the lowest bit up.
PLACE = 1
# Each colour has these five. They are red's, and each other colour's are a lane higher.
GROUPED = 1 << 4  # this number's tiles that go to groups
COVER = 1 << 6  # runs that take a tile or a joker at this number
BRIDGES = 1 << 8  # those that take a joker
KEPT = 1 << 10  # 1s that are kept to follow a 13
FLAWS = 1 << 12  # the open runs
LANE = 18
SPENT = 1 << 76  # jokers
PLEDGED = 1 << 80  # those, and the jokers that the open runs are sure to need
WASTE = 1 << 87  # the value of the tiles left on the rack
RANK = 1 << 99  # how soon the state is looked at; it is on top, so it orders the integers

MOST_JOKERS, MOST_WASTE = 7, 2047
_EACH_COLOUR = sum(1 << colour * LANE for colour in COLOURS)
_OWN_FLAWS = 1023 * FLAWS

PLACE_BITS = GROUPED - PLACE
TALLY_BITS = 3 * GROUPED * _EACH_COLOUR
MOVE_BITS = (KEPT - GROUPED) * _EACH_COLOUR
ALIKE_BITS = PLACE_BITS + 3 * KEPT * _EACH_COLOUR
FLAW_BITS = _OWN_FLAWS * _EACH_COLOUR
SPENT_BITS = MOST_JOKERS * SPENT
# `PLEDGED` and `WASTE` start as far below these bits as they may rise.
OVERSPENT = WASTE - (MOST_JOKERS + 1) * PLEDGED + (MOST_WASTE + 1) * WASTE

# Less waste always ranks first. The other ranks are guesses at promise, which cost time if they are poor.
_WASTE_RANK, _JOKER_RANK, _NEED_RANK, _PLACE_RANK = 1024 * RANK, 12 * RANK, RANK, -4 * RANK

_Runs = tuple[int, ...]
"""The tiles that each open run of a colour still needs, most first."""


def _flaws(runs: _Runs) -> int:
    """A bit for each way in which the runs could be better, so that better runs have a subset of the bits."""
    whole = runs.count(0)
    counts = runs.count(2), len(runs) - whole, 2 - whole, 2 - whole - runs.count(1), 2 - len(runs)
    return sum((1 << count) - 1 << 2 * index for index, count in enumerate(counts))


_FLAWS = {
    runs: _flaws(runs) for count in range(3) for runs in combinations_with_replacement((2, 1, 0), count)
}
_RUNS = {flaws: runs for runs, flaws in _FLAWS.items()}


def first_state(jokers: int, most_waste: int) -> int:
    limits = (MOST_JOKERS - jokers) * PLEDGED + (MOST_WASTE - most_waste) * WASTE
    return _FLAWS[()] * FLAWS * _EACH_COLOUR + limits + _WASTE_RANK  # The rank must never fall below 0.


def waste_of(state: int) -> int:
    return state // WASTE & MOST_WASTE


class FaceCounts(NamedTuple):
    """The tiles of one face: `least` to `most` are used, and each other one wastes its `value`.

    The next two numbers have `next_` and `later` tiles. Under 12-13-1 the first place `may_keep` tiles,
    and the last `takes_kept` ones and no others.
    """

    least: int
    most: int
    value: int
    may_group: bool
    next_: int
    later: int
    may_keep: bool
    takes_kept: bool


class _Way(NamedTuple):
    """What a colour does at one number. A way sorts after any that beats it."""

    waste: int
    jokers: int
    flaws: int
    grouped: int
    kept: int
    cover: int
    bridges: int

    def beats(self, later: "_Way") -> bool:
        is_alike = self.grouped == later.grouped and self.kept == later.kept
        return is_alike and self.jokers <= later.jokers and not self.flaws & ~later.flaws


MOVE_KEYS = [(_OWN_FLAWS + 3 * KEPT << colour * LANE) + MOST_JOKERS * PLEDGED for colour in COLOURS]


class Moves(dict[int, list[int]]):
    """A table, by `state & MOVE_KEYS[colour]`, of what that colour can add to the state at one number."""

    __slots__ = ("_face", "_shift")

    def __init__(self, colour: int, face: FaceCounts) -> None:
        self._shift, self._face = colour * LANE, face

    def __missing__(self, key: int) -> list[int]:
        moves = self[key] = [
            (own << self._shift) + shared
            for own, shared in _red_moves(key % SPENT >> self._shift, self._face)
            if not (key + shared) & OVERSPENT
        ]
        return moves


class _MovesByFace(dict[tuple[int, int, int, bool, int, int, bool, bool], Moves]):
    """One colour's moves, by the fields of `FaceCounts`. `cache` would be slower to look up."""

    def __init__(self, colour: int) -> None:
        self._colour = colour

    def __missing__(self, face: tuple[int, int, int, bool, int, int, bool, bool]) -> Moves:
        moves = self[face] = Moves(self._colour, FaceCounts(*face))
        return moves


MOVES_AT = [_MovesByFace(colour) for colour in COLOURS]


@cache
def _red_moves(before: int, face: FaceCounts) -> list[tuple[int, int]]:
    """The moves that no other beats, each as what it adds to red's counters and to the shared ones."""
    runs, kept = _RUNS[before // FLAWS], before % FLAWS // KEPT
    owed = _owed(runs, face.most, face.next_)
    if face.takes_kept:
        face, kept = face._replace(least=kept, most=kept), 0
    best: list[_Way] = []
    moves = []
    for way in sorted(_ways(runs, face)):
        if any(other.beats(way) for other in best):
            continue
        best.append(way)
        after = _RUNS[way.flaws]
        own = way.grouped * GROUPED + way.cover * COVER + way.bridges * BRIDGES
        own += (kept + way.kept) * KEPT + way.flaws * FLAWS - before
        shared = way.waste * face.value * (WASTE + _WASTE_RANK) + _spending(way.jokers)
        shared += (_owed(after, face.next_, face.later) - owed) * (PLEDGED + _JOKER_RANK)
        moves.append((own, shared + (sum(after) - sum(runs)) * _NEED_RANK))
    return moves


def _ways(runs: _Runs, face: FaceCounts) -> Iterator[_Way]:
    # A joker may bridge a gap, but never begins a run: a short run pays for its padding when it ends.
    for cover in range(max(face.most, len(runs)) + 1):
        bridges, unused = max(0, cover - face.most), max(0, face.most - cover)
        if bridges and not runs[cover - 1] and not face.next_:
            continue  # Two jokers that would lead a whole run to a tile had better pad that tile.
        after = (SHORTEST - 1,) * (cover - len(runs)) + tuple([max(0, need - 1) for need in runs[:cover]])
        while len(after) > face.next_ + face.later and not after[-1]:
            after = after[:-1]  # Nothing could lengthen this whole run.
        jokers = bridges + sum(runs[cover:])
        for grouped, kept in product(range(unused * face.may_group + 1), range(unused * face.may_keep + 1)):
            if 0 <= (waste := unused - grouped - kept) <= face.most - face.least:
                yield _Way(waste, jokers, _FLAWS[after], grouped, kept, cover, bridges)


def _owed(runs: _Runs, next_: int, later: int) -> int:
    """The fewest jokers that finish the runs, given the tiles at the next two numbers."""
    return max(0, len(runs) - runs.count(0) - next_) + max(0, runs.count(2) - later)


def _spending(jokers: int) -> int:
    return jokers * (SPENT + PLEDGED + _JOKER_RANK)


def _group_jokers(tally: tuple[int, ...]) -> int:
    groups, tiles = max(tally), sum(tally)
    # A group with one number tile is no better than that tile as a padded run, so it is priced out.
    return max(0, SHORTEST * groups - tiles) if tiles >= 2 * groups else MOST_JOKERS + 1


def _tally_bits(tally: tuple[int, ...]) -> int:
    return sum(tiles * GROUPED << colour * LANE for colour, tiles in enumerate(tally))


_GROUP_JOKERS = {tally: _group_jokers(tally) for tally in product(range(3), repeat=len(COLOURS))}

GROUP_MOVES = {
    _tally_bits(tally): _spending(jokers) + PLACE + _PLACE_RANK for tally, jokers in _GROUP_JOKERS.items()
}
"""`GROUP_MOVES[state & TALLY_BITS]` makes a number's groups, and goes on to the next number."""


@cache
def forecast(*to_come: int) -> dict[int, int]:
    """The least that the groups will add to `PLEDGED`, by tally, if the last colours have so many tiles."""
    ends = list(product(*[range(tiles + 1) for tiles in to_come]))
    return {
        _tally_bits(start): PLEDGED * min([_GROUP_JOKERS[start + end] for end in ends])
        for start in product(range(3), repeat=len(COLOURS) - len(to_come))
    }
