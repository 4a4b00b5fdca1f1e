"""Normal counts the tiles that it has seen, chooses between melds and pairs, and minds the next seat."""

from collections.abc import Sequence
from dataclasses import replace

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from romi_engine.core.tiles import Face, Tile, Tiles
from ..laying import Laying
from ..melds import Kind
from ..moves import Lay, LayOff, Move, Step
from ..scoring import PENALTY, rack_points
from ..solver.openings import as_if_open, smaller_openings
from ..solver.packing import OKEY, Piece
from ..solver.plans import POINT, Costs, Plan, cheapest, safe_discards
from ..view import View
from .habits import Computer
from .outlook import Outlook

_WORTH_OF_AN_OKEY = 14
"""What it is worth to keep an okey for a later turn, when it may lay more or finish."""
_FINE_AVOIDED = 20
"""Under coffee-house penalties it is worth this much more, since an okey on the rack cannot be swapped."""
_WORTH_OF_A_TILE = 35
"""What one tile fewer on the rack is worth beyond its number, while there is time to finish."""
_WORTH_OF_A_FUTURE = 8
"""Before the opening, what it is worth that a tile will be laid after it."""
_PREFERS_LOW = 0.02
"""Between tiles of equal use before the opening, the lower goes."""


def normal(view: View, chance: Chance, stop: Stop) -> Move:
    return Normal(view).move()


class Normal(Computer):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.outlook = Outlook(view)
        self._costs = _Foresight(view, self.outlook)

    def laying_plan(self, laying: Laying) -> Plan | None:
        kinds = [False] if laying.opening else [False, True]
        plans = [plan for in_pairs in kinds if (plan := cheapest(laying, self._costs, in_pairs))]
        if not plans:
            return None
        plan = min(plans, key=self._score)
        if not laying.opening:
            if not plan.laying.may_lay_melds and self._waits_for_melds(laying, plan):
                return None
            laying = self._trimmed(laying.then(plan.laying.steps[0]))
            plan = cheapest(laying, self._costs) or plan
        plan = Plan(plan.laying, self.spare(plan.laying, safe_discards(plan.laying)))
        return self._keeping_okeys(laying, plan)

    def plan_for_taking(self) -> Plan | None:
        plan = super().plan_for_taking()
        return None if plan and plan.kept and self.gains_nothing_by_taking(plan) else plan

    def gains_nothing_by_taking(self, plan: Plan) -> bool:
        """Whether the rack does as well without the discard, so that a tile from the deck is worth more."""
        laying = Laying.of(plan.laying.view)
        if not laying.opening and self.view.options.coffee_house:
            return False  # The opening costs the discarder a penalty.
        in_pairs = not plan.laying.may_lay_melds
        with_it = cheapest(laying, self._costs, in_pairs)
        kinds = [False] if laying.opening or not in_pairs else [False, True]
        others = filter(None, (cheapest(Laying.of(self.view), self._costs, kind) for kind in kinds))
        # Both plans discard, but only one has taken a tile, so an equal rack means that one more was laid.
        return with_it is not None and any(len(other.kept) < len(with_it.kept) for other in others)

    def spare(self, laying: Laying, tiles: Sequence[Tile]) -> Tile:
        harm = self.harm(laying, tiles)
        return min(tiles, key=lambda tile: harm[tile] + self.outlook.cost_of_feeding(tile))

    def harm(self, laying: Laying, tiles: Sequence[Tile]) -> dict[Tile, float]:
        """How much each discard would add to the seat's own score, give or take the same for all."""
        outlook, numbers = self.outlook, {tile: self.view.rules.face_of(tile).number for tile in tiles}
        when_open = laying if laying.opening else as_if_open(laying, in_pairs=False)
        is_laid = {tile: outlook.chance_of_laying(when_open, tile) for tile in tiles}
        if not laying.opening:
            scores = outlook.scores_unopened(laying.rack, tiles)
            return {
                it: scores[it] + _PREFERS_LOW * numbers[it] + _WORTH_OF_A_FUTURE * is_laid[it] for it in tiles
            }
        times, safety = 1 + laying.opening.in_pairs, 1 - outlook.danger
        return {
            it: (times * numbers[it] + safety * _WORTH_OF_A_TILE) * (safety * is_laid[it] - 1) for it in tiles
        }

    def _trimmed(self, just_opened: Laying) -> Laying:
        """The opening with no okey that it can do without, unless its height matters."""
        if self.view.options.rising:
            return self.for_partner(just_opened)
        is_okey = self.view.rules.is_okey
        return max(smaller_openings(just_opened), key=lambda each: sum(map(is_okey, each.rack)))

    def _keeping_okeys(self, start: Laying, plan: Plan) -> Plan:
        """The plan without the steps that spend an okey, where those can safely wait for a later turn."""
        after = start
        now: Step
        for step in plan.laying.steps[len(start.steps) :]:
            if isinstance(step, Lay):
                now = replace(step, melds=tuple(it for it in step.melds if not self._can_wait(after, it)))
            elif isinstance(step, LayOff) and self._can_wait(after, (step.tile,)):
                continue
            else:
                now = step
            after = after if after.fault_of(now) else after.then(now)
        kept = Plan(after, plan.discard)
        return kept if after.opening and not after.owed and kept.is_safe else plan

    def _can_wait(self, laying: Laying, tiles: Tiles) -> bool:
        rules = self.view.rules
        at_stake = rack_points(tiles, rules) * (1 if laying.may_lay_melds else 2)
        worth = _WORTH_OF_AN_OKEY + _FINE_AVOIDED * self.view.options.coffee_house
        return laying.owed not in tiles and self.outlook.danger * at_stake < worth * sum(
            map(rules.is_okey, tiles)
        )

    def _score(self, plan: Plan) -> float:
        return self.outlook.score_when_open(plan.points, in_pairs=not plan.laying.may_lay_melds)

    def _waits_for_melds(self, laying: Laying, in_pairs: Plan) -> bool:
        """Whether to pass up an opening in pairs, after which the rack would count double."""
        if not self.outlook.turns or (self.view.taken and self.view.options.coffee_house):
            return False
        rack = tuple(tile for tile in laying.rack if tile != laying.owed)
        spare = set(safe_discards(laying)).intersection(rack)
        scores = self.outlook.scores_unopened(rack, sorted(spare))
        return any(score < self._score(in_pairs) for score in scores.values())


class _Foresight(Costs):
    """Costs that also count each tile that delays a finish, and each okey that may be swapped."""

    def __init__(self, view: View, outlook: Outlook) -> None:
        self._view, self._outlook = view, outlook
        self._a_tile = round(POINT * _WORTH_OF_A_TILE * (1 - outlook.danger))
        self._fine = PENALTY * view.options.coffee_house

    def of_keeping(self, face: Face) -> int:
        return super().of_keeping(face) + self._a_tile

    def of_laying(self, piece: Piece) -> int:
        if OKEY not in piece.faces:
            return 0
        loss = self._fine + _WORTH_OF_AN_OKEY * self._outlook.rivalry
        in_group = piece.kind is Kind.GROUP and len(piece.faces) == 3
        swaps = sum(self._outlook.chance_of_swap(face, in_group) for face in piece.stand_ins)
        return round(POINT * loss * swaps)

    def of_swapping(self, laid_by: int) -> int:
        """An okey of one's own side that is taken back can no longer be swapped at a penalty."""
        is_own_side = laid_by in self._view.options.side_of(self._view.seat)
        return -round(POINT * (1 + self._fine * (0.5 if is_own_side else self._outlook.rivalry)))
