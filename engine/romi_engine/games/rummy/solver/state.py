"""A state of the sweep, packed into one integer.

A state is a row of small counters. A move is then one addition, and one mask shows whether it
overspent anything: a counter with a limit starts that far below its top bit, which is its guard.
A counter that each colour has is named by red's, and the others follow it at `LANE` bits each.

For example, a state that may use one joker and waste 5 makes a move that uses the joker and wastes 2:

>>> start = JokerCounters(plain=1).allowance + waste_allowance(5)
>>> move = JokerCounters(plain=1).cost + 2 * WASTE
>>> read(start, JOKERS), read(start + move, JOKERS), waste_of(start + move) - waste_of(start)
(14, 15, 2)

`JOKERS` is now full. The same move again would carry it into its guard, where the mask finds it:

>>> [bool(state & OVERSPENT) for state in (start + move, start + 2 * move)]
[False, True]
"""

from typing import NamedTuple

LANE = 5
FULL = 15
"""The most that a counter holds. The bit above is its guard."""

_GUARD = FULL + 1
_ROW = 4 * LANE
_EACH_COLOUR = sum(1 << colour * LANE for colour in range(4))
_MOST_WASTE = (1 << 3 * LANE - 1) - 1


def _counter(row: int, lane: int = 0) -> int:
    return 1 << row * _ROW + lane * LANE


# Counters in which less is better.
WASTE = _counter(1, 0)  # the value of the tiles left on the rack; three lanes wide
SPENT = _counter(2, 0)  # all of J, D and C, with those that only pad a short run
JOKERS = _counter(2, 1)
DOUBLES = _counter(2, 2)
CHANGES = _counter(2, 3)
# A colour's ordinary open runs are counted in five ways, so that comparing counters compares runs.
NEED_TWO = _counter(3)
NEED_SOME = _counter(4)
LACK_WHOLE = _counter(5)  # these three count down from `FULL`
LACK_NEARLY_WHOLE = _counter(6)
LACK_ANY = _counter(7)

# Counters that must be equal for two states to be compared.
GROUPED = _counter(8)  # a colour's tiles that go to this number's groups
CHANGES_HELD = _counter(9, 0)  # frozen Cs that hold their post at this number
MIRRORS = _counter(9, 1)
CARRIED = _counter(10)  # a colour's 1s that are kept to follow a 13
MIRRORS_DUE = _counter(11)  # frozen Ms whose run has yet to begin in this colour
RARE_RUNS = [_counter(row) for row in range(12, 33)]  # the kinds of open run that only jokers make

# Bookkeeping, which is never compared.
STAGE = _counter(0)  # the stage that comes next; a whole row wide
PLEDGED = _counter(1, 3)  # `SPENT` and all that is `OWED`
TILES = _counter(9, 2)  # tiles that runs take from one face, while its moves are worked out
OWED = _counter(33)  # jokers that a colour's open runs are sure to need
RANK = _counter(34)  # how soon the state is looked at; it is on top, so it orders the integers
BOUND = _counter(36)  # only with prices: the least waste that the state can end with, in `PARTS`

PARTS = 1 << 20
"""A price is a whole number of these parts of one unit of waste."""


def every_colour(counters: int) -> int:
    return counters * _EACH_COLOUR


def read(state: int, counter: int) -> int:
    return state >> counter.bit_length() - 1 & FULL


def total(state: int, counter: int) -> int:
    """The sum of the four colours' counters, since digits in base 32 add up to the number modulo 31."""
    return (state >> counter.bit_length() - 1 & _EACH_COLOUR * FULL) % ((1 << LANE) - 1)


def waste_of(state: int) -> int:
    return (state & WASTE_BITS) // WASTE


def least_waste(state: int) -> int:
    """The bound of a state with prices. Waste is a whole number, so it is rounded up."""
    return -(-(state // BOUND) // PARTS)


def above_waste(waste: int) -> int:
    """The states with prices that must waste more than this are those from here up."""
    return (waste * PARTS + 1) * BOUND


def waste_allowance(waste: int) -> int:
    """The counter of a state that may waste this much."""
    return (_MOST_WASTE - waste) * WASTE


NO_RUNS = (LACK_WHOLE + LACK_NEARLY_WHOLE + LACK_ANY) * FULL

# Masks.
STAGE_BITS = _counter(1) - 1
RUN_BITS = (NEED_TWO + NEED_SOME + sum(RARE_RUNS)) * FULL + NO_RUNS
OWN_BITS = RUN_BITS + (OWED + GROUPED + CARRIED + MIRRORS_DUE) * FULL
WASTE_BITS = WASTE * _MOST_WASTE
TALLY_BITS = every_colour(GROUPED) * FULL
JOKER_BITS = (SPENT + JOKERS + DOUBLES + CHANGES) * FULL
ALIKE_BITS = OWED - GROUPED

_SHARED_GUARDS = (SPENT + JOKERS + DOUBLES + CHANGES) * _GUARD + WASTE * (_MOST_WASTE + 1)
_RED_RUN_COUNTERS = NEED_TWO + NEED_SOME + LACK_WHOLE + LACK_NEARLY_WHOLE + LACK_ANY
_RUN_COUNTERS = every_colour(_RED_RUN_COUNTERS)
_BUCKET_BITS = (_RED_RUN_COUNTERS + (_RED_RUN_COUNTERS << LANE)) * FULL
OVERSPENT = _SHARED_GUARDS + (PLEDGED + TILES + MIRRORS) * _GUARD
COMPARED_GUARDS = _SHARED_GUARDS + _RUN_COUNTERS * _GUARD
COMPARED_BITS = JOKER_BITS + WASTE_BITS + _RUN_COUNTERS * FULL


class JokerCounters(NamedTuple):
    """A count of each kind of joker."""

    plain: int = 0
    double: int = 0
    change: int = 0
    mirror: int = 0

    def plus(self, other: "JokerCounters") -> "JokerCounters":
        return JokerCounters(*[own + more for own, more in zip(self, other, strict=True)])

    @property
    def cost(self) -> int:
        """What is added to a state when these jokers are used."""
        plain, double, change, mirror = self
        kinds = plain * JOKERS + double * DOUBLES + change * CHANGES + mirror * MIRRORS
        return kinds + (plain + double + change) * (SPENT + PLEDGED)

    @property
    def allowance(self) -> int:
        """The counters of a state that may use these jokers and no more."""
        return JOKER_BITS + (PLEDGED + MIRRORS) * FULL - self.cost


def jokers_left(state: int) -> JokerCounters:
    return JokerCounters(*[FULL - read(state, counter) for counter in (JOKERS, DOUBLES, CHANGES, MIRRORS)])


class Rivals(dict[int, dict[int, list[int]]]):
    """States of one stage, none of which an earlier one equals or betters in every counter.

    They are kept in buckets by their red and yellow runs, so that one test can rule out a whole bucket.
    """

    def admit(self, state: int, strict: bool) -> bool:
        """Add the state, unless it is beaten. If `strict`, a joker saved is no gain: it must be placed."""
        buckets = self.setdefault(state & (ALIKE_BITS | JOKER_BITS if strict else ALIKE_BITS), {})
        counters = state & COMPARED_BITS
        guards = COMPARED_GUARDS
        guarded = counters | guards
        for label, rivals in buckets.items():
            # A guard survives the subtraction where the other's counter is no higher.
            if (guarded - label) & guards == guards:
                for rival in reversed(rivals):
                    if (guarded - rival) & guards == guards:
                        return False
        buckets.setdefault(counters & _BUCKET_BITS, []).append(counters)
        return True


def unbeaten(states: list[int], strict: bool) -> list[int]:
    if len(states) < 2:
        return states
    rivals = Rivals()
    return [state for state in sorted(states, key=COMPARED_BITS.__and__) if rivals.admit(state, strict)]
