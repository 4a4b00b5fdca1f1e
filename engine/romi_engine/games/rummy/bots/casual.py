"""Beginner and Intermediate, who see one meld at a time."""

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from ..moves import Move
from ..view import View
from .piecemeal import Piecemeal


def beginner(view: View, chance: Chance, stop: Stop) -> Move:
    """Lays melds from its rack, and adds to the ends of table melds."""
    turn = Piecemeal(view.position, stop)
    turn.rebuild([], turn.rack)
    while turn.may_use_table:
        # Even a beginner keeps a joker for a meld, until it is the last tile or the pool is empty.
        if not turn.extend(turn.numbers if turn.numbers and view.pool_size else turn.rack):
            break
    return turn.move


def intermediate(view: View, chance: Chance, stop: Stop) -> Move:
    """Also makes the most of each table meld in turn: splits it, borrows from it, or takes its joker."""
    turn = Piecemeal(view.position, stop)
    turn.rebuild([], turn.rack)
    while turn.may_use_table:
        if not any(turn.rebuild([meld], turn.rack) for meld in turn.table):
            break
    return turn.move
