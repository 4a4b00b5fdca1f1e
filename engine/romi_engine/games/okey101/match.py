"""How one hand of a match of 101 Okey leads to the next."""

from dataclasses import replace

from romi_engine.okey_common.dealing import SEATS
from .options import Options
from .view import View


def totals(view: View) -> tuple[int, ...]:
    """Each seat's total, with this hand if it is over."""
    scores = view.outcome.scores if view.outcome else (0,) * SEATS
    return tuple(map(sum, zip(view.options.totals, scores, strict=True)))


def side_totals(view: View) -> tuple[int, ...]:
    """For each seat, the total of its side."""
    each = totals(view)
    return tuple(sum(each[member] for member in view.options.side_of(seat)) for seat in range(SEATS))


def champions(view: View) -> tuple[int, ...]:
    """The seat, or the two partners, that this hand has made the winners of the match."""
    if view.outcome is None or view.is_void or view.options.played + 1 < view.options.hands:
        return ()
    each = side_totals(view)
    lowest = tuple(seat for seat in range(SEATS) if each[seat] == min(each))
    return lowest if lowest == view.options.side_of(lowest[0]) else ()


def is_under_way(view: View) -> bool:
    """Whether the match has a hand behind it, and no winner yet."""
    return (view.options.played > 0 or view.outcome is not None) and not champions(view)


def next_hand(view: View) -> tuple[Options, int] | None:
    """The options and the starter of the hand that follows, if this one leaves the match undecided."""
    if view.outcome is None or champions(view):
        return None
    if view.is_void:
        return view.options, view.first
    options = replace(view.options, played=view.options.played + 1, totals=totals(view))
    return options, (view.first + 1) % SEATS
