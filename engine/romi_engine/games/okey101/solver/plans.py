"""Whole turns: a way to finish, and the laying that leaves the least on the rack."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from romi_engine.core.tiles import Face, Tile, Tiles
from romi_engine.okey_common.wilds import without
from ..laying import Laying
from ..melds import Meld
from ..moves import Discard, Lay
from ..scoring import OKEY_ON_RACK, rack_points
from .laying_off import allowed_pieces, carried_out, room_on, swap_choices
from .openings import as_if_open, best_of, opened, openings_to_finish
from .packing import IMPOSSIBLE, OKEY, Packing, Piece, written

POINT = 100
"""Costs are whole numbers, in hundredths of a point."""
_ENOUGH_TO_CHOOSE_FROM, _MOST_TURNS_TRIED = 100, 1000


class Plan(NamedTuple):
    """A turn: all its laying, and its discard."""

    laying: Laying
    discard: Tile

    @property
    def move(self) -> Discard:
        return Discard(self.discard, self.laying.steps)

    @property
    def kept(self) -> Tiles:
        return without(self.laying.rack, self.discard)

    @property
    def points(self) -> int:
        """What the tiles that are kept count."""
        return rack_points(self.kept, self.laying.view.rules)

    @property
    def is_safe(self) -> bool:
        return self.laying.offence_of(self.discard) is None


class Costs:
    """What a plan is charged. These costs are the points that stay on the rack, and nothing else."""

    def of_keeping(self, face: Face) -> int:
        return POINT * (face.number or OKEY_ON_RACK) + 1

    def of_laying(self, piece: Piece) -> int:
        return 0

    def of_swapping(self, laid_by: int) -> int:
        """Only this cost may be negative."""
        return 0


class _Finishing(Costs):
    def of_keeping(self, face: Face) -> int:
        return IMPOSSIBLE


def finish(laying: Laying) -> Plan | None:
    """A way to finish from here, if there is any. Of several, it is the one that is doubled most often."""
    if laying.opening:
        plans = (_finish(laying, last) for last in (OKEY, None))
    else:
        kinds = [in_pairs for in_pairs in (True, False) if opened(laying, in_pairs)]
        starts = ((openings_to_finish(laying, kind, last), last) for last in (OKEY, None) for kind in kinds)
        plans = (_finish(start, last) for each, last in starts for start in each)
    return next(filter(None, plans), None)


def cheapest(laying: Laying, costs: Costs, in_pairs: bool = False) -> Plan | None:
    """The turn that costs least and pays no penalty. A seat that has not opened opens, `in_pairs` or not."""
    starts = [laying]
    if not laying.opening:
        if not opened(laying, in_pairs):
            return None
        ideal = next(_plans([as_if_open(laying, in_pairs)], costs), None)
        starts = list(_likely_openings(laying, in_pairs, ideal))
    plans = _plans(starts, costs)
    if (first := next(plans, None)) is None:
        return None
    return next((plan for plan in chain([first], plans) if plan.is_safe), None) or _any_safe(starts)


def any_plan(laying: Laying) -> Plan | None:
    """A turn that lays all that it can, whatever its discard costs, unless what is owed cannot be laid."""
    starts = [laying] if laying.opening else filter(None, (opened(laying, kind) for kind in (False, True)))
    return next(_plans(starts, Costs()), None)


def safe_discards(laying: Laying) -> list[Tile]:
    return [tile for tile in laying.rack if laying.offence_of(tile) is None]


def _finish(laying: Laying, last: Face | None) -> Plan | None:
    return next(_plans([laying], _Finishing(), last), None)


def _likely_openings(laying: Laying, in_pairs: bool, ideal: Plan | None) -> Iterator[Laying]:
    """The highest opening, and the one that leaves free what the `ideal` turn lays off or swaps."""
    yield from filter(None, [opened(laying, in_pairs)])
    if ideal:
        melds = chain(*(step.melds for step in ideal.laying.steps if isinstance(step, Lay)))
        tiles = set(laying.rack).intersection(chain(*melds, ideal.laying.rack))
        if not laying.fault_of(lay := best_of(laying, in_pairs, tuple(tiles)).lay):
            yield laying.then(lay)


def _plans(starts: Iterable[Laying], costs: Costs, last: Face | None = None) -> Iterator[Plan]:
    """For an open seat, the best plan for each choice of swaps and of a discard, the cheapest first."""
    found = []
    for laying in chain(*map(swap_choices, starts)):
        rules = laying.view.rules
        if last and all(written(tile, rules) != last for tile in laying.rack):
            continue
        packing = Packing(laying.rack, rules, costs.of_keeping, laying.owed)
        packing.allow(((it, costs.of_laying(it)) for it in allowed_pieces(laying, packing)), room_on(laying))
        for_swaps = sum(map(costs.of_swapping, laying.swapped_from))
        for face in [last] if last else packing.counts:
            if (state := packing.keeping(face)) is not None and packing.cost(state) < IMPOSSIBLE:
                found.append((packing.cost(state) + for_swaps, laying, packing, state, face))
    for _, laying, packing, state, face in sorted(found, key=lambda each: each[0]):
        after = carried_out(laying, packing.pieces(state))
        yield Plan(after, next(tile for tile in after.rack if written(tile, after.view.rules) == face))


def _any_safe(starts: Iterable[Laying]) -> Plan | None:
    """Try the turns piece by piece. A seat that is limited may have to lay less than it could."""
    waiting = deque(starts)
    seen: set[frozenset[Meld]] = set()
    found: list[Plan] = []
    while waiting and (not found or len(seen) < _ENOUGH_TO_CHOOSE_FROM):
        laying = waiting.popleft()
        found += [Plan(laying, tile) for tile in safe_discards(laying) if not laying.owed]
        for after in _one_piece_on(laying):
            if (table := frozenset(after.melds)) not in seen and len(seen) < _MOST_TURNS_TRIED:
                seen.add(table)
                waiting.append(after)
    return min(found, key=lambda plan: plan.points, default=None)


def _one_piece_on(laying: Laying) -> Iterator[Laying]:
    yield from swap_choices(laying)
    packing = Packing(laying.rack, laying.view.rules, Costs().of_keeping, laying.owed)
    for piece in allowed_pieces(laying, packing):
        if len(piece.faces) < len(laying.rack):
            yield carried_out(laying, packing.with_tiles([piece]))
