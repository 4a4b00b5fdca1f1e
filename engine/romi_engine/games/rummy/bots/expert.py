"""Expert lays the most tiles that any rearrangement allows."""

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from romi_engine.games.rummy.moves import Draw, Move, Play
from romi_engine.games.rummy.solver import solve
from romi_engine.games.rummy.view import View


def expert(view: View, chance: Chance, stop: Stop) -> Move:
    best = solve(view.position, stop=stop)
    return Play(best.table) if best.laid else Draw()
