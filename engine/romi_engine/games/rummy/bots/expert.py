"""Rung 9, who lays the most tiles that any rearrangement allows."""

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from ..moves import Draw, Move, Play
from ..solver import solve
from ..view import View


def expert(view: View, chance: Chance, stop: Stop, *, tidy: bool) -> Move:
    best = solve(view.position, tidy=tidy, stop=stop)
    return Play(best.table) if best.laid else Draw()
