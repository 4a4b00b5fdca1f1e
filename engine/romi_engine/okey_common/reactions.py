"""How the faces take what happens in either Okey."""

from typing import Any

from romi_engine.core.faces import Moods, one_and_others
from romi_engine.core.picture import Mood
from .dealing import SEATS
from .moves import Discard, Take
from .view import OkeyView


def reactions(view: OkeyView[Any]) -> Moods:
    """To the move that has just been made: a discard that was taken, or an okey thrown away."""
    seat, move, tile = view.history[-1]
    if isinstance(move, Take):
        return {seat: Mood.PLEASED, (seat - 1) % SEATS: Mood.WORRIED}
    if isinstance(move, Discard) and tile and view.rules.is_okey(tile):
        return one_and_others(SEATS, seat, Mood.WORRIED, Mood.SURPRISED)
    return {}


def lasting_moods(view: OkeyView[Any]) -> Moods:
    """While the deck has a last tile for each seat, or fewer."""
    return dict.fromkeys(range(SEATS), Mood.WORRIED) if view.deck_size <= SEATS else {}
