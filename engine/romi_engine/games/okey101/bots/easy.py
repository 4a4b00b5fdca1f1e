"""Easy opens when it can, lays what fits, and keeps the tiles that have the most neighbours."""

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from romi_engine.core.tiles import Tile
from ..best import most_pairs, most_points
from ..laying import Laying
from ..laying_off import lay_off_all
from ..moves import Discard, Draw, GiveBack, Move
from ..view import View


def easy(view: View, chance: Chance, stop: Stop) -> Move:
    if view.must_take:
        return Draw()
    laying = Laying.of(view)
    for most in most_points, most_pairs:
        if laying.fault_of(lay := most(laying.rack, view.rules, laying.owed).lay) is None:
            laying = laying.then(lay)
    laying = laying.after(lay_off_all(laying))
    return GiveBack() if laying.owed else Discard(_cheapest(laying), laying.steps)


def absent(view: View) -> Move:
    """For a player who is away: give a discard back, draw, and discard what costs least. It lays nothing."""
    if view.must_take:
        return Draw()
    return GiveBack(excused=True) if view.taken else Discard(_cheapest(Laying.of(view)))


def _cheapest(laying: Laying) -> Tile:
    left = most_points(laying.rack, laying.view.rules).left
    return min(laying.rack, key=lambda tile: (laying.offence_of(tile) is not None, tile not in left))
