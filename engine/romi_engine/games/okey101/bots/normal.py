"""Normal counts the tiles that it has seen, chooses between melds and pairs, and minds the next seat."""

from collections.abc import Sequence

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from romi_engine.core.tiles import Face, Tile
from ..laying import Laying
from ..melds import Kind
from ..moves import Move
from ..packing import OKEY, Piece
from ..plans import POINT, Costs, Plan, safe_discards
from ..scoring import OKEY_ON_RACK, PENALTY
from ..view import View
from .habits import Computer
from .outlook import Outlook

_WORTH_OF_AN_OKEY = 14
"""What it is worth to keep an okey for a later turn, when it may lay more or finish."""
_WORTH_OF_FINISHING = 40
"""Shared among the tiles of a rack, this is what laying one is worth beyond its number."""
_PREFERS_LOW = 0.02
"""Before the opening, what each point of a tile's number is worth, for melds that are two tiles away."""


def normal(view: View, chance: Chance, stop: Stop) -> Move:
    return Normal(view).move()


class Normal(Computer):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.outlook = Outlook(view)

    def laying_plan(self, laying: Laying) -> Plan | None:
        costs = _Foresight(self.view, self.outlook)
        kinds = [False] if laying.opening else [False, True]
        plans = [plan for in_pairs in kinds if (plan := self.cheapest(laying, costs, in_pairs))]
        if not plans:
            return None
        plan = min(plans, key=self._score)
        if not laying.opening and not plan.laying.may_lay_melds and self._waits_for_melds(laying, plan):
            return None
        return Plan(plan.laying, self.spare(plan.laying, safe_discards(plan.laying)))

    def spare(self, laying: Laying, tiles: Sequence[Tile]) -> Tile:
        harm = self.harm(laying, tiles)
        return min(tiles, key=lambda tile: harm[tile] + self.outlook.cost_of_feeding(tile))

    def harm(self, laying: Laying, tiles: Sequence[Tile]) -> dict[Tile, float]:
        """How much each discard would add to the seat's own score, give or take the same for all."""
        outlook, numbers = self.outlook, {tile: self.view.rules.face_of(tile).number for tile in tiles}
        if not laying.opening:
            scores = outlook.scores_unopened(laying.rack, tiles)
            return {tile: scores[tile] + _PREFERS_LOW * numbers[tile] for tile in tiles}
        times, safety = 1 + laying.opening.in_pairs, 1 - outlook.danger
        for_finishing = _WORTH_OF_FINISHING / len(laying.rack)
        return {
            tile: -(times * number + for_finishing) * (1 - safety * outlook.chance_of_laying(laying, tile))
            for tile, number in numbers.items()
        }

    def _score(self, plan: Plan) -> float:
        rules = self.view.rules
        points = sum(rules.face_of(tile).number for tile in plan.kept if not rules.is_okey(tile))
        return self.outlook.score_when_open(points, in_pairs=not plan.laying.may_lay_melds)

    def _waits_for_melds(self, laying: Laying, in_pairs: Plan) -> bool:
        """Whether to pass up an opening in pairs, after which the rack would count double."""
        if not self.outlook.turns or (self.view.taken and self.view.options.coffee_house):
            return False
        rack = tuple(tile for tile in laying.rack if tile != laying.owed)
        spare = set(safe_discards(laying)).intersection(rack)
        scores = self.outlook.scores_unopened(rack, sorted(spare))
        return any(score < self._score(in_pairs) for score in scores.values())


class _Foresight(Costs):
    """Costs that also count what an okey is worth in later turns, and what follows if it is swapped."""

    def __init__(self, view: View, outlook: Outlook) -> None:
        self._view, self._outlook = view, outlook
        self._worth = _WORTH_OF_AN_OKEY * (1 - outlook.danger)
        self._fine = PENALTY * view.options.coffee_house

    def of_keeping(self, face: Face) -> int:
        return (
            round(POINT * OKEY_ON_RACK * self._outlook.danger) if face == OKEY else super().of_keeping(face)
        )

    def of_laying(self, piece: Piece) -> int:
        if OKEY not in piece.faces:
            return 0
        loss = self._fine + _WORTH_OF_AN_OKEY * self._outlook.rivalry
        in_group = piece.kind is Kind.GROUP and len(piece.faces) == 3
        swaps = sum(self._outlook.chance_of_swap(face, in_group) for face in piece.stand_ins)
        return round(POINT * (self._worth * piece.faces.count(OKEY) + loss * swaps))

    def of_swapping(self, laid_by: int) -> int:
        """An okey of one's own side that is taken back can no longer be swapped at a penalty."""
        is_own_side = laid_by in self._view.options.side_of(self._view.seat)
        return -round(POINT * (self._worth + self._fine * (0.5 if is_own_side else self._outlook.rivalry)))
