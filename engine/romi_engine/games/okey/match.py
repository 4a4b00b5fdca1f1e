"""Points, and how one hand of a match leads to the next."""

from dataclasses import replace

from romi_engine.core.tiles import Tile, Tiles
from romi_engine.okey_common.dealing import SEATS
from .hands import Rules
from .options import Options
from .view import View

WIN_POINTS, SHOW_POINTS = 2, 1


def win_points(put_out: Tile, hand: Tiles, rules: Rules) -> int:
    """What a win costs each opponent. Putting out an okey doubles it, and so do seven pairs."""
    return WIN_POINTS << (rules.is_okey(put_out) + rules.in_pairs(hand))


def champions(view: View) -> tuple[int, ...]:
    """The seat, or the two partners, that this hand has made the winners of the match.

    Someone must be at 0 or below, and one side must have the most.
    """
    points = view.points
    if not view.options.match or view.outcome is None or min(points) > 0:
        return ()
    leaders = tuple(seat for seat in range(SEATS) if points[seat] == max(points))
    return leaders if leaders == view.options.side_of(leaders[0]) else ()


def is_under_way(view: View) -> bool:
    """Whether this hand belongs to a match that has a hand behind it, and no winner yet."""
    begun = view.outcome is not None or min(view.options.points) < view.options.start or view.first != 0
    return view.options.match and begun and not champions(view)


def next_hand(view: View) -> tuple[Options, int] | None:
    """The options and the opening seat of the hand that follows, if this one leaves a match undecided."""
    if not view.options.match or view.outcome is None or champions(view):
        return None
    return replace(view.options, points=view.points), (view.first + 1) % SEATS
