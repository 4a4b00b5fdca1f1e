"""The sweep of a priced plan, which takes all the states of one stage before any of the next.

So every state meets all those that could beat it. Under 12-13-1, states that differ only in the 1s that they
keep are carried as one, with a bit for each choice of 1s.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from itertools import islice
from math import inf
from typing import NamedTuple

from romi_engine.core.tiles import COLOURS, HIGHEST
from .. import state as s
from ..plan import PlanStep
from ..runs import run_codes
from ..stages import guess_of
from ..sweep import SweepPath
from .priced_plan import PricedPlan

_BATCH = 256
_GUESSES_A_WASTE = 100
_KEPT_BITS = s.every_colour(s.CARRIED) * s.FULL

Layer = dict[int, int]
"""The states before one stage, each with the bits of its choices of kept 1s."""
# A mirror or a covered run that may end at once does no harm, so in these counters more is better.
_SPARE_RUN_BITS = (
    s.every_colour(sum(code for run, code in run_codes().items() if code > 0 and not run.need)) * s.FULL
)
_LESSER_BITS = s.COMPARED_BITS + _SPARE_RUN_BITS
_GUARDS = s.COMPARED_GUARDS + _SPARE_RUN_BITS // s.FULL * (s.FULL + 1)
_OWN_BITS = [s.RUN_BITS << colour * s.LANE & _LESSER_BITS for colour in COLOURS]
_PARTS = [*_OWN_BITS, _LESSER_BITS - sum(_OWN_BITS)]


class SweepResult(NamedTuple):
    """The best `path` that was found. No path that was passed over wastes less than `passed_over`."""

    path: SweepPath | None
    passed_over: float


class LayeredSweep:
    """A sweep that keeps each stage's `width` most promising states. `most_waste` may fall meanwhile."""

    def __init__(self, priced: PricedPlan, most_waste: Callable[[], int], width: float = inf) -> None:
        self._priced, self._most_waste, self._width = priced, most_waste, width
        self._layers: list[Layer] = []
        self._kept = {1: 0}
        """What each choice of kept 1s adds to a state, by its bit. Lower bits add less."""
        places = [place for *_, place in priced.steps]
        self._merged = (
            range(places.index(2), places.index(HIGHEST + 1)) if priced.plan.task.wrap else range(0)
        )

    def run(self) -> Generator[int, None, SweepResult]:
        """Yields the steps that each batch took."""
        layer, passed_over = {self._priced.start: 1}, inf
        for index, step in enumerate(self._priced.steps):
            if self._merged and index == self._merged.start:
                layer = self._merge(layer)
            elif self._merged and index == self._merged.stop:
                layer = self._part(layer)
            kept = self._kept if index in self._merged else {1: 0}
            if step[2] is not None:
                yield len(layer)
                layer = unbeaten_choices(self._affordable(layer, kept), self._priced.plan.strict)
            if len(layer) > self._width:
                layer, least_dropped = self._narrowed(layer, kept)
                passed_over = min(passed_over, least_dropped)
            self._layers.append(layer)
            layer = yield from self._following(layer, step, kept)
            if not layer:
                return SweepResult(None, passed_over)
        return SweepResult(self._path_to(min(layer)), passed_over)

    def _following(self, layer: Layer, step: PlanStep, kept: dict[int, int]) -> Generator[int, None, Layer]:
        stage, forecast, _, _ = step
        mask, tally_bits, overspent = stage.mask, s.TALLY_BITS, s.OVERSPENT
        following: defaultdict[int, int] = defaultdict(int)
        states = iter(layer.items())
        while batch := list(islice(states, _BATCH)):
            too_high = s.above_waste(self._most_waste())
            for state, bits in batch:
                room = too_high - state - kept[bits & -bits]
                for move in stage[state & mask]:
                    if move >= room:
                        break
                    after = state + move
                    if after & overspent:
                        continue
                    if forecast is None or not (after + forecast[after & tally_bits]) & overspent:
                        following[after] |= bits
            yield len(batch)
        return following

    def _affordable(self, layer: Layer, kept: dict[int, int]) -> Layer:
        """The layer without the choices that must waste too much."""
        too_high, costs = s.above_waste(self._most_waste()), list(kept.values())
        return {
            state: rest
            for state, bits in layer.items()
            if (rest := bits & (1 << bisect_left(costs, too_high - state)) - 1)
        }

    def _narrowed(self, layer: Layer, kept: dict[int, int]) -> tuple[Layer, int]:
        """The most promising states, and the least that any of the others can waste."""
        whole = {state + kept[bits & -bits]: state for state, bits in layer.items()}
        ranked, width = sorted(whole, key=_promise), int(self._width)
        return {whole[best]: layer[whole[best]] for best in ranked[:width]}, s.least_waste(
            min(ranked[width:])
        )

    def _merge(self, layer: Layer) -> Layer:
        costs = {ones: self._priced.kept_cost(ones) for ones in {state & _KEPT_BITS for state in layer}}
        bits = {ones: 1 << index for index, ones in enumerate(sorted(costs, key=costs.__getitem__))}
        self._kept = {bit: costs[ones] for ones, bit in bits.items()}
        merged: defaultdict[int, int] = defaultdict(int)
        for state in layer:
            merged[state - costs[state & _KEPT_BITS]] |= bits[state & _KEPT_BITS]
        return merged

    def _part(self, layer: Layer) -> Layer:
        kept = self._kept.items()
        return {state + cost: 1 for state, bits in layer.items() for bit, cost in kept if bits & bit}

    def _path_to(self, end: int) -> SweepPath:
        states, bit, cost = [end], 1, 0
        for index in reversed(range(len(self._layers))):
            stage = self._priced.steps[index][0]
            if index not in self._merged:
                bit, cost = 1, 0
            elif index == self._merged[-1]:
                ones = states[-1] & _KEPT_BITS
                bit, cost = next(choice for choice in self._kept.items() if choice[1] & _KEPT_BITS == ones)
            after = states[-1] - cost
            layer = self._layers[index].items()
            states.append(
                cost + next(x for x, bits in layer if bits & bit and after - x in stage[x & stage.mask])
            )
        return SweepPath(self._priced.plan, [state % s.BOUND for state in reversed(states)], s.waste_of(end))


def _promise(state: int) -> int:
    """A sort key that puts the likeliest states first: by bound, and among near equals by their guess."""
    return state // s.BOUND * _GUESSES_A_WASTE + guess_of(state) * s.PARTS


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
