"""Easy opens when it can and lays what fits. Until then it keeps the tiles that have the most neighbours."""

from collections.abc import Sequence

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from romi_engine.core.tiles import Tile, by_number
from romi_engine.okey_common.neighbours import closeness
from ..laying import Laying
from ..moves import Discard, Draw, GiveBack, Move
from ..solver.best import most_points
from ..solver.openings import opened
from ..solver.plans import Costs, Plan, cheapest
from ..view import View
from .habits import Computer, least_bad


def easy(view: View, chance: Chance, stop: Stop) -> Move:
    return Easy(view, chance).move()


def absent(view: View) -> Move:
    """For a player who is away: give a discard back, draw, and discard what costs least. It lays nothing."""
    if view.must_take:
        return Draw()
    if view.taken:
        return GiveBack(excused=True)
    laying = Laying.of(view)
    return Discard(_least_useful(laying, sorted(least_bad(laying), key=by_number)))


class Easy(Computer):
    def __init__(self, view: View, chance: Chance) -> None:
        super().__init__(view)
        self._chance = chance

    def laying_plan(self, laying: Laying) -> Plan | None:
        """It opens with all its melds, or else with its pairs, and only then looks at the table."""
        if laying.opening:
            return cheapest(laying, Costs())
        starts = filter(None, (opened(laying, in_pairs) for in_pairs in (False, True)))
        plans = (cheapest(self.for_partner(start), Costs()) for start in starts)
        return next(filter(None, plans), None)

    def spare(self, laying: Laying, tiles: Sequence[Tile]) -> Tile:
        return _least_useful(laying, self._chance.shuffled(tiles))


def _least_useful(laying: Laying, tiles: Sequence[Tile]) -> Tile:
    """A tile in no meld: the highest once the seat is open, and until then the first of the loneliest."""
    rules = laying.view.rules
    loose = {tile: rules.face_of(tile) for tile in most_points(laying.rack, rules).left}

    def use(tile: Tile) -> tuple[bool, int]:
        face = rules.face_of(tile)
        company = sum(closeness(face, other) for other in set(loose.values()) - {face})
        return tile not in loose, -face.number if laying.opening else company

    return min(tiles, key=use)
