"""Rung 10, who holds back the tiles that would help the others, and still keeps laying.

It weighs a draw, each small play and the full play by what each would leave behind.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from ...moves import Draw, Move, Play
from ...solver import solve
from ...view import View
from .choices import Choice, choices_in
from .network import Network
from .weights import WEIGHTS

_HOARD = 17


def master(view: View, chance: Chance, stop: Stop, *, tidy: bool) -> Move:
    return move_by(partial(_best_first, Network(WEIGHTS[kind_of_game(view)])), view, stop, tidy=tidy)


def kind_of_game(view: View) -> str:
    """The three kinds call for such different play that each has weights of its own."""
    if len(view.rack_sizes) > 2:
        return "crowd"
    rival = 1 - view.seat
    return "hoard" if view.opened[rival] and view.rack_sizes[rival] >= _HOARD else "duel"


def _best_first(network: Network, choices: list[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda choice: -network.worth(choice.traits))


def move_by(rank: Callable[[list[Choice]], list[Choice]], view: View, stop: Stop, *, tidy: bool) -> Move:
    """The first of the choices, as `rank` orders them, that the rules allow."""
    position = view.position
    best = solve(position, tidy=False, stop=stop)
    if not best.laid:
        return Draw()
    wanted = [best.laid]
    if best.tiles < len(view.rack) and view.pool_size:
        wanted = [choice.tiles for choice in rank(choices_in(view, best, stop))]
    for tiles in wanted:
        if not tiles:
            return Draw()
        if tiles == best.laid and not tidy:
            break
        # Small plays are found with no regard to the options, so the solver has the last word.
        play = solve(replace(position, rack=tiles), tidy=tidy, stop=stop)
        if play.tiles == len(tiles):
            return Play(play.table)
    return Play(best.table)
