"""The stages of a sweep. Each looks at a few counters of a state, and lists the moves that they allow.

Stages recur from position to position, so they are cached, and each remembers the moves that it has listed.
"""

from functools import lru_cache
from itertools import product
from typing import Generic, TypeVar

from romi_engine.core.tiles import CHANGE, COLOURS, DOUBLE, JOKER, MIRROR, Suit
from . import state as s
from .groups import GroupPost, Groups, group_moves
from .runs import Phase, Run, open_runs, run_codes
from .state import JokerCounters

How = TypeVar("How")

_NO_RUNS = s.every_colour(s.NO_RUNS)

WASTE_RANK = 1 << 14
"""The rank of one unit of waste, which outweighs all that is only a guess."""

_JOKER_RANK, _MIRROR_RANK, _KEPT_RANK, _SHORT_RANK, _SHORTEST_RANK, _STAGE_RANK = 12, 15, 5, 3, 2, -1


def rank(state: int, strict: bool) -> int:
    """Less waste ranks first. The other terms only guess at what is promising, and affect only speed."""
    # A strict plan must find room for every joker, which is easier early than late.
    jokers = -s.read(state, s.SPENT) if strict else s.read(state, s.SPENT) + s.total(state, s.OWED)
    return (
        WASTE_RANK * s.waste_of(state)
        + _JOKER_RANK * jokers
        + _MIRROR_RANK * (s.total(state, s.MIRRORS_DUE) - s.read(state, s.MIRRORS))
        + _SHORT_RANK * s.total(state, s.NEED_SOME)
        + _SHORTEST_RANK * s.total(state, s.NEED_TWO)
        + _KEPT_RANK * s.total(state, s.CARRIED)
    )


def guess_of(state: int) -> int:
    """The part of a state's rank that is not its waste, raised so that it is above 0."""
    return (state // s.RANK + WASTE_RANK // 2) % WASTE_RANK


class Stage(dict[int, dict[int, How]], Generic[How]):
    """One step of a sweep. `stage[state & stage.mask]` maps what each move adds to how it is made."""

    __slots__ = ("mask", "strict")

    def __init__(self, mask: int, strict: bool) -> None:
        self.mask, self.strict = mask, strict

    def __missing__(self, key: int) -> dict[int, How]:
        state = self.example(key)
        # Getting further counts in a state's favour.
        before = rank(state, self.strict) - _STAGE_RANK
        moves = self[key] = {
            move + s.STAGE + (rank(state + move, self.strict) - before) * s.RANK: how
            for move, how in self.moves(key).items()
        }
        return moves

    def example(self, key: int) -> int:
        """A state with this key. Any would do, if its other counters have room to fall."""
        return key | _NO_RUNS & ~self.mask | s.PLEDGED * s.FULL

    def moves(self, key: int) -> dict[int, How]:
        raise NotImplementedError


class GroupStage(Stage[Groups]):
    """The stage that makes one number's groups, and checks that its frozen Cs were placed."""

    __slots__ = ("_changes", "_forecasts", "_frozen", "_posts", "_usable")

    def __init__(
        self, jokers: JokerCounters, strict: bool, posts: tuple[GroupPost, ...], changes: int
    ) -> None:
        super().__init__(s.TALLY_BITS + s.CHANGES_HELD * s.FULL, strict)
        frozen = [joker for joker, _ in posts]
        self._frozen = JokerCounters(*map(frozen.count, (JOKER, DOUBLE, CHANGE, MIRROR)))
        self._usable = jokers._replace(change=0).plus(self._frozen)
        self._posts, self._changes = posts, changes
        self._forecasts: dict[tuple[int, ...], Forecast] = {}

    def moves(self, key: int) -> dict[int, Groups]:
        if s.read(key, s.CHANGES_HELD) != self._changes:
            return {}
        return {cost - key: groups for cost, groups in self.groups(key).items()}

    def groups(self, tally: int) -> dict[int, Groups]:
        tiles = tuple([s.read(tally, s.GROUPED << colour * s.LANE) for colour in COLOURS])
        frozen = self._frozen.cost
        ways = group_moves(tiles, self._usable, self._posts, self.strict)
        return {cost - frozen: groups for cost, groups in ways.items()}

    def forecast(self, to_come: tuple[int, ...]) -> "Forecast":
        if to_come not in self._forecasts:
            self._forecasts[to_come] = Forecast(self, to_come)
        return self._forecasts[to_come]


class Forecast(dict[int, int]):
    """A table, by `state & TALLY_BITS`, of the least that a number's groups will add to `PLEDGED`.

    `to_come` is how many tiles each colour that has not had its stage yet may still give them.
    `later` is the forecast after the next of those stages.
    """

    __slots__ = ("_stage", "_to_come", "later")

    def __init__(self, stage: GroupStage, to_come: tuple[int, ...]) -> None:
        self._stage, self._to_come = stage, to_come
        self.later: Forecast = stage.forecast(to_come[1:]) if to_come else self

    def __missing__(self, tally: int) -> int:
        if self._to_come:
            tile = s.GROUPED << (len(COLOURS) - len(self._to_come)) * s.LANE
            costs = [self.later[tally + tiles * tile] for tiles in range(self._to_come[0] + 1)]
        else:
            costs = [cost & s.PLEDGED * s.FULL for cost in self._stage.groups(tally)]
        least = self[tally] = min(costs, default=s.PLEDGED * (s.FULL + 1))
        return least


Turns = tuple[tuple[Suit, Run, Suit], ...]


class TurnStage(Stage[Turns]):
    """The stage that gives another colour to each run that has just taken a C."""

    __slots__ = ("_has_next",)

    def __init__(self, has_next: tuple[bool, ...], strict: bool) -> None:
        turning = sum(code for run, code in run_codes().items() if run.phase is Phase.TURNING)
        super().__init__(s.every_colour(turning) * s.FULL, strict)
        self._has_next = has_next

    def moves(self, key: int) -> dict[int, Turns]:
        choices = [
            [(colour, run, onward) for onward in COLOURS if onward != colour]
            for colour in COLOURS
            for run in open_runs((key >> colour * s.LANE & s.RUN_BITS) + s.NO_RUNS)
        ]
        return {sum(self._arrival(*turn[1:]) for turn in turns) - key: turns for turns in product(*choices)}

    def _arrival(self, run: Run, colour: Suit) -> int:
        owed = run.need > 0 and not self._has_next[colour]
        own = run_codes()[run._replace(phase=Phase.OPEN)] + owed * s.OWED
        return (own << colour * s.LANE) + owed * s.PLEDGED


class EndStage(Stage[None]):
    """The last stage, which counts leftover jokers as waste and limits how many there may be."""

    __slots__ = ("_may_stay", "_value")

    def __init__(self, jokers: JokerCounters, required: JokerCounters, value: int, strict: bool) -> None:
        super().__init__(s.JOKER_BITS + (s.MIRRORS + s.every_colour(s.MIRRORS_DUE)) * s.FULL, strict)
        self._may_stay = [most - least for most, least in zip(jokers, required, strict=True)]
        self._value = value

    def moves(self, key: int) -> dict[int, None]:
        left = s.jokers_left(key)
        if not self.strict:
            left = JokerCounters(mirror=left.mirror)
        if s.total(key, s.MIRRORS_DUE) or any(map(int.__gt__, left, self._may_stay)):
            return {}
        return {sum(left) * self._value * s.WASTE: None}


group_stage = lru_cache(maxsize=1 << 8)(GroupStage)
turn_stage = lru_cache(maxsize=1 << 5)(TurnStage)
end_stage = lru_cache(maxsize=1 << 8)(EndStage)
