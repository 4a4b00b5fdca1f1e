"""The stage that shares the tiles of one colour and number among runs, groups and the rack."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from romi_engine.core.tiles import DOUBLE, JOKER, Suit
from . import state as s
from .runs import WHOLE, Acts, jokers_needed, run_codes, run_moves
from .stages import Stage
from .state import JokerCounters


@dataclass(frozen=True, slots=True, eq=False)
class Setting:
    """What a stage needs besides its tiles. `setting` makes each only once, so it hashes by identity."""

    jokers: JokerCounters
    strict: bool
    leaps: bool  # there is a D or a C, free or frozen
    room: int  # numbers left, this one included, as far as that matters
    keeps: bool  # tiles may be kept to follow a 13
    kept: bool  # the tiles are those that were kept
    # If any joker is frozen: the J and D that must stand here, the C that must stand here or in
    # another colour, and the M that may begin here.
    posts: JokerCounters | None


class FaceStage(Stage[Acts]):
    """The stage of one face: `least` to `most` tiles are used, and each other one wastes its `value`.

    `next_` and `later` are the tiles at the next two numbers.
    """

    __slots__ = ("_later", "_least", "_most", "_next", "_setting", "_to_groups", "_value", "colour")

    def __init__(
        self,
        colour: Suit,
        least: int,
        most: int,
        value: int,
        groups: bool,
        next_: int,
        later: int,
        setting: Setting,
    ) -> None:
        counters = s.OWED + s.CARRIED * setting.kept
        if setting.posts and setting.posts.mirror:
            counters += s.MIRRORS_DUE
        super().__init__((s.RUN_BITS + counters * s.FULL) << colour * s.LANE, setting.strict)
        self.colour = colour
        self._least, self._most, self._to_groups = least, most, most if groups else 0
        self._value, self._next, self._later, self._setting = value, next_, later, setting

    def moves(self, key: int) -> dict[int, Acts]:
        # The moves are worked out as if the colour were red.
        shift = self.colour * s.LANE
        ways = dict(self._ways(key >> shift))
        # What was owed is now either paid or owed anew.
        undone = key + self._setting.jokers.allowance + s.read(key >> shift, s.OWED) * s.PLEDGED
        return {
            ((way & s.OWN_BITS) << shift) + (way & ~s.OWN_BITS) - undone: ways[way]
            for way in s.unbeaten(list(ways), self.strict)
        }

    def _ways(self, before: int) -> Iterator[tuple[int, Acts]]:
        setting = self._setting
        least, most = (s.read(before, s.CARRIED),) * 2 if setting.kept else (self._least, self._most)
        for way, acts in self._run_ways(before, most):
            unused = s.FULL - s.read(way, s.TILES)
            owed = jokers_needed(way & s.RUN_BITS, self._next, self._later, setting.leaps)
            state = way + min(owed, s.FULL) * (s.OWED + s.PLEDGED) - (s.FULL - unused) * s.TILES
            if state & s.OVERSPENT:
                continue
            for grouped in range(min(unused, self._to_groups) + 1):
                for kept in range(unused - grouped + 1 if setting.keeps else 1):
                    if (left := unused - grouped - kept) <= most - least:
                        waste = left * self._value * s.WASTE
                        yield state + grouped * s.GROUPED + kept * s.CARRIED + waste, acts

    def _run_ways(self, before: int, tiles: int) -> Iterator[tuple[int, Acts]]:
        setting, runs = self._setting, before & s.RUN_BITS
        if setting.posts is None:
            ways = run_moves(runs, tiles, setting.jokers, setting.room, self.strict, not self.strict)
            yield from ways.items() if self.strict else self._without_waste(ways)
            return
        frozen = setting.posts._replace(mirror=s.read(before, s.MIRRORS_DUE))
        usable = setting.jokers.plus(frozen)
        lavish = self.strict or frozen.plain + frozen.double + frozen.change > 0
        for way, acts in run_moves(runs, tiles, usable, setting.room, lavish, not self.strict).items():
            for held in _holding(way, usable, frozen) if any(frozen) else (way,):
                yield held, acts

    def _without_waste(self, ways: dict[int, Acts]) -> Iterator[tuple[int, Acts]]:
        """The ways without a needless joker, and without whole runs that nothing could lengthen."""
        plain, double, change, mirror = self._setting.jokers
        useful = self._next + (self._later if plain else 0) + double + change
        # A tile can change places with a J, unless that would leave a mirror with nothing but jokers.
        swaps = not mirror or plain < 2 or (plain < 4 and double < 2 and change < 2)
        for way, acts in ways.items():
            has_loose_tile = swaps and (s.read(way, s.TILES) < s.FULL or any(not act.before for act in acts))
            for before, piece, _ in acts:
                # A whole run that needs two jokers to reach a tile had better pad that tile with them.
                if piece == (JOKER,) and (has_loose_tile or (before == WHOLE and not self._next)):
                    break
                if piece == (DOUBLE,) and before == WHOLE and not self._later:
                    break
            else:
                idle = max(0, s.FULL - s.read(way, s.LACK_WHOLE) - useful)
                yield way - idle * run_codes()[WHOLE], acts


def _holding(way: int, usable: JokerCounters, frozen: JokerCounters) -> Iterator[int]:
    """This way to lay a face, with its frozen jokers counted as holding their posts and not as spent."""
    used = JokerCounters(*[had - left for had, left in zip(usable, s.jokers_left(way), strict=True)])
    if used.plain >= frozen.plain and used.double >= frozen.double:
        mirrors = min(used.mirror, frozen.mirror)
        for changes in range(min(used.change, frozen.change) + 1):
            elsewhere = JokerCounters(change=frozen.change - changes, mirror=frozen.mirror - mirrors)
            yield way + elsewhere.cost + changes * s.CHANGES_HELD + elsewhere.mirror * s.MIRRORS_DUE


setting = lru_cache(maxsize=1 << 10)(Setting)
face_stage = lru_cache(maxsize=1 << 10)(FaceStage)
