"""How long a computer seems to think about a move of 101 Okey, and how the faces take it."""

from collections.abc import Iterable

from romi_engine.core.faces import Moods, one_and_others
from romi_engine.core.picture import Mood
from romi_engine.okey_common.dealing import SEATS
from ..moves import Discard, Draw
from ..view import Penalty, View


def usual_thinking(view: View) -> float:
    """Seconds at normal speed."""
    move = view.history[-1].move
    return 0.4 if isinstance(move, Draw) else 1.5 if isinstance(move, Discard) and move.laying else 0.9


def to_laying(seat: int, is_opening: bool) -> Moods:
    return one_and_others(SEATS, seat, Mood.PLEASED, Mood.SURPRISED) if is_opening else {seat: Mood.PLEASED}


def to_penalties(penalties: Iterable[Penalty]) -> Moods:
    return {penalty.seat: Mood.SAD for penalty in penalties}
