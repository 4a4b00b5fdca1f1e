"""How long a computer seems to think about a turn of Romi, and how the faces take it."""

from romi_engine.core.faces import Moods, one_and_others
from romi_engine.core.picture import Mood
from .view import View

_BIG_PLAY = 5
"""In tiles from the rack."""
_DRAW, _PLAY, _A_TILE, _A_MELD, _LONGEST = 0.8, 1.0, 0.08, 0.35, 2.6
"""Seconds at normal speed."""


def usual_thinking(before: View, after: View) -> float:
    """A play takes longer for each tile that it lays, and for each meld that it takes apart."""
    if not (laid := after.history[-1].laid):
        return _DRAW
    melds = list(map(set, after.table))
    broken = sum(not any(meld.issuperset(old) for meld in melds) for old in before.table)
    return min(_LONGEST, _PLAY + _A_TILE * len(laid) + _A_MELD * broken)


def reactions(view: View) -> Moods:
    """To the turn that has just been made."""
    turn, seats = view.history[-1], len(view.rack_sizes)
    if len(turn.laid) >= _BIG_PLAY:
        return one_and_others(seats, turn.seat, Mood.PLEASED, Mood.SURPRISED)
    return {}


def lasting_moods(view: View) -> Moods:
    """While somebody is down to a last tile."""
    if 1 not in view.rack_sizes:
        return {}
    return {seat: Mood.PLEASED if size == 1 else Mood.WORRIED for seat, size in enumerate(view.rack_sizes)}
