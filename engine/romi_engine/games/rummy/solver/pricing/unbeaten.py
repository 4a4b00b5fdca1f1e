"""Which states of a whole layer no other one beats, found with a bit for each state and not pair by pair."""

from collections import defaultdict
from collections.abc import Iterator

from romi_engine.core.tiles import COLOURS
from romi_engine.games.rummy.solver import state as s
from romi_engine.games.rummy.solver.runs import run_codes

# A mirror or a covered run that may end at once does no harm, so in these counters more is better.
_SPARE_RUN_BITS = (
    s.every_colour(sum(code for run, code in run_codes().items() if code > 0 and not run.need)) * s.FULL
)
_LESSER_BITS = s.COMPARED_BITS + _SPARE_RUN_BITS
_GUARDS = s.COMPARED_GUARDS + _SPARE_RUN_BITS // s.FULL * (s.FULL + 1)
_OWN_BITS = [s.RUN_BITS << colour * s.LANE & _LESSER_BITS for colour in COLOURS]
_PARTS = [*_OWN_BITS, _LESSER_BITS - sum(_OWN_BITS)]


def unbeaten_choices(layer: dict[int, int], strict: bool) -> dict[int, int]:
    """Each state with only those choices of kept 1s that no equal or better state has too."""
    alike_bits = s.ALIKE_BITS - _SPARE_RUN_BITS | (s.JOKER_BITS if strict else 0)
    alike: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for state in layer:
        alike[state & alike_bits].append((state & _LESSER_BITS ^ _SPARE_RUN_BITS, state))
    # A state sorts after any that beats it.
    return {state: bits for states in alike.values() for state, bits in _unbeaten(sorted(states), layer)}


def _unbeaten(states: list[tuple[int, int]], layer: dict[int, int]) -> Iterator[tuple[int, int]]:
    rivals = [(1 << index) - 1 for index in range(len(states))]
    for mask in _PARTS if len(states) > 1 else ():
        parts = [counters & mask for counters, _ in states]
        no_worse = _no_worse(parts)
        rivals = [others & no_worse[part] for others, part in zip(rivals, parts, strict=True)]
    holders: defaultdict[int, int] = defaultdict(int)
    for index, (others, (_, state)) in enumerate(zip(rivals, states, strict=True)):
        bits = layer[state]
        for choices, holding in holders.items() if others else ():
            if choices & bits and holding & others and not (bits := bits & ~choices):
                break
        else:
            holders[bits] |= 1 << index
            yield state, bits


def _no_worse(parts: list[int]) -> dict[int, int]:
    """For each part, the bits of the states whose part is no higher in any counter."""
    having: defaultdict[int, int] = defaultdict(int)
    for index, part in enumerate(parts):
        having[part] |= 1 << index
    # A guard survives the subtraction where the other's counter is no higher.
    return {
        part: sum([states for other, states in having.items() if (guarded - other) & _GUARDS == _GUARDS])
        for part in having
        for guarded in [part | _GUARDS]
    }
