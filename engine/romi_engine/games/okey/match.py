"""Points, and how one hand of a match leads to the next."""

from dataclasses import replace

from romi_engine.core.tiles import Tile, Tiles
from romi_engine.okey_common.dealing import SEATS
from .hands import Rules
from .options import Options
from .view import View

WIN_POINTS, SHOW_POINTS = 2, 1


def win_points(put_out: Tile, hand: Tiles, rules: Rules) -> int:
    """What a win costs each other seat. Putting out an okey doubles it, and so do seven pairs."""
    return WIN_POINTS << (rules.is_okey(put_out) + rules.in_pairs(hand))


def match_winner(view: View) -> int | None:
    """Who has won the match with this hand: someone is at 0 or below, and one seat has the most."""
    points = view.points
    decided = view.outcome is not None and min(points) <= 0 and points.count(max(points)) == 1
    return points.index(max(points)) if view.options.match and decided else None


def is_under_way(view: View) -> bool:
    """Whether this hand belongs to a match that has a hand behind it, and no winner yet."""
    begun = view.outcome is not None or min(view.options.points) < view.options.start or view.first != 0
    return view.options.match and begun and match_winner(view) is None


def next_hand(view: View) -> tuple[Options, int] | None:
    """The options and the opening seat of the hand that follows, if this one leaves a match undecided."""
    if not view.options.match or view.outcome is None or match_winner(view) is not None:
        return None
    return replace(view.options, points=view.points), (view.first + 1) % SEATS
