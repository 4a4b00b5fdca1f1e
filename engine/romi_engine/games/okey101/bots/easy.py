"""Easy opens when it can and lays what fits. Until then it keeps the tiles that have the most neighbours."""

from collections.abc import Sequence

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from romi_engine.core.tiles import Tile
from romi_engine.okey_common.neighbours import closeness
from ..best import most_points
from ..laying import Laying
from ..moves import Discard, Draw, GiveBack, Move
from ..openings import opened
from ..plans import Costs, Plan, cheapest
from ..view import View
from .habits import Computer, least_bad


def easy(view: View, chance: Chance, stop: Stop) -> Move:
    return Easy(view).move()


def absent(view: View) -> Move:
    """For a player who is away: give a discard back, draw, and discard what costs least. It lays nothing."""
    if view.must_take:
        return Draw()
    if view.taken:
        return GiveBack(excused=True)
    laying = Laying.of(view)
    return Discard(Easy(view).spare(laying, least_bad(laying)))


class Easy(Computer):
    def laying_plan(self, laying: Laying) -> Plan | None:
        """It opens with all its melds, or else with its pairs, and only then looks at the table."""
        if laying.opening:
            return cheapest(laying, Costs())
        starts = filter(None, (opened(laying, in_pairs) for in_pairs in (False, True)))
        plans = (cheapest(self.for_partner(start), Costs()) for start in starts)
        return next(filter(None, plans), None)

    def spare(self, laying: Laying, tiles: Sequence[Tile]) -> Tile:
        """A tile in no meld: the highest once the seat is open, and until then the loneliest and lowest."""
        rules = self.view.rules
        loose = {tile: rules.face_of(tile) for tile in most_points(laying.rack, rules).left}

        def use(tile: Tile) -> tuple[int, ...]:
            face = rules.face_of(tile)
            if laying.opening:
                return tile not in loose, -face.number
            company = sum(closeness(face, other) for other in set(loose.values()) - {face})
            return tile not in loose, company, face.number

        return min(tiles, key=use)
