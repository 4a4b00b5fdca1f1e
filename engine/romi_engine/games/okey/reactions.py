"""How long a computer seems to think about a move of Okey, and how the faces take it."""

from romi_engine.core.faces import Moods, one_and_others
from romi_engine.core.picture import Mood
from .moves import Discard, Draw, Finish, Show, Take
from .options import SEATS
from .view import View

_THINKING = {Draw: 0.4, Take: 0.9, Discard: 0.8, Finish: 1.8, Show: 0.6}
"""Seconds at normal speed."""


def usual_thinking(view: View) -> float:
    return _THINKING[type(view.history[-1].move)]


def reactions(view: View) -> Moods:
    """To the move that has just been made: a discard that was taken, a twin shown, or an okey thrown away."""
    seat, move, tile = view.history[-1]
    if isinstance(move, Take):
        return {seat: Mood.PLEASED, (seat - 1) % SEATS: Mood.WORRIED}
    if isinstance(move, Show):
        return one_and_others(SEATS, seat, Mood.PLEASED, Mood.SURPRISED)
    if isinstance(move, Discard) and tile and view.rules.is_okey(tile):
        return one_and_others(SEATS, seat, Mood.WORRIED, Mood.SURPRISED)
    return {}


def lasting_moods(view: View) -> Moods:
    """While the deck has a last tile for each seat, or fewer."""
    return dict.fromkeys(range(SEATS), Mood.WORRIED) if view.deck_size <= SEATS else {}
