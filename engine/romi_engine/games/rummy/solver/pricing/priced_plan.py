"""A plan whose states carry a bound: the least waste that they can end with.

The bound is the waste so far, plus the price of the tiles that are yet to be placed, less the most that the
open runs can take of that price. Each part is a sum over a state's counters. So a move changes the bound of
every state by the same amount, which is worked out once and added to the move.
"""

from collections.abc import Callable
from typing import Any

from romi_engine.core.tiles import COLOURS, Suit
from .. import state as s
from ..face_stage import FaceStage
from ..plan import Plan, PlanStep
from ..stages import GroupStage, Stage, rank
from .meld_graph import MeldGraph
from .price_list import PriceList
from .prices import Prices

_SHARED_BITS = s.JOKER_BITS + s.WASTE_BITS + (s.MIRRORS + s.CHANGES_HELD) * s.FULL
_OWN_BITS = s.OWN_BITS - s.OWED * s.FULL
_MIRROR_BITS = (s.MIRRORS + s.every_colour(s.MIRRORS_DUE)) * s.FULL

_Bound = Callable[[int], int]
"""The bound of a state that is between two given stages, in parts."""


class PricedPlan:
    """The `start` and `steps` of the `plan`, with the bound in each state and its change in each move."""

    def __init__(self, plan: Plan, graph: MeldGraph, prices: Prices) -> None:
        self.plan = plan
        self._price_list = price_list = PriceList(plan.task, graph, prices)
        next_places, unplaced = [1] * len(COLOURS), price_list.tiles.total()
        before = self._bound(unplaced, next_places, 1)
        self.start = plan.start + before(plan.start) * s.BOUND
        self.steps: list[PlanStep] = []
        for stage, forecast, rivals, place in plan.steps:
            mask = stage.mask
            if isinstance(stage, FaceStage):
                next_places[stage.colour] += 1
                unplaced -= price_list.tiles[place, stage.colour]
                # A mirror's price changes with the place, so a place's first stage must see the mirrors.
                mask |= _MIRROR_BITS if stage.colour is Suit.RED else 0
            elif isinstance(stage, GroupStage):
                unplaced -= price_list.tiles[place, None]
            after = self._bound(unplaced, next_places, place) if place else _final_bound
            self.steps.append((_PricedStage(stage, mask, before, after), forecast, rivals, place))
            before = after

    def kept_cost(self, ones: int) -> int:
        """All that it adds to a state to keep these 1s, which are given as counters."""
        bound, without = self._bound(0, [1] * len(COLOURS), 1), s.every_colour(s.NO_RUNS)
        guess = rank(ones, self.plan.strict) - rank(0, self.plan.strict)
        return ones + guess * s.RANK + (bound(without + ones) - bound(without)) * s.BOUND

    def _bound(self, unplaced: int, next_places: list[int], place: int) -> _Bound:
        shared = self._price_list.shared[place]
        colours = [(self._price_list.own(c, next_places[c], place), c * s.LANE) for c in COLOURS]

        def bound(state: int) -> int:
            total = unplaced + shared[state & _SHARED_BITS]
            for own, shift in colours:
                total += own[state >> shift & _OWN_BITS]
            return total

        return bound


def _final_bound(state: int) -> int:
    return s.waste_of(state) * s.PARTS


class _PricedStage(Stage[None]):
    """A stage's moves, with those that raise the bound least first."""

    __slots__ = ("_after", "_before", "_stage")

    def __init__(self, stage: Stage[Any], mask: int, before: _Bound, after: _Bound) -> None:
        super().__init__(mask, stage.strict)
        self._stage, self._before, self._after = stage, before, after

    def __missing__(self, key: int) -> dict[int, None]:
        state = self.example(key)
        before, moves = self._before(state), self._stage[key & self._stage.mask]
        self[key] = dict.fromkeys(
            sorted([move + (self._after(state + move) - before) * s.BOUND for move in moves])
        )
        return self[key]
