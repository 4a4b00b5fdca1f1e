"""What each seat scores when a hand of 101 Okey ends, and how that comes about."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from romi_engine.core.tiles import Tiles
from romi_engine.okey_common.wilds import Wilds
from .moves import Discard, Lay
from .view import View

FINISH, NEVER_OPENED, OKEY_ON_RACK, PENALTY = -101, 202, 101, 101
TIMES_FOR_MELDS, TIMES_FOR_PAIRS = 10, 20
"""Under coffee-house penalties, how many times its number a discard costs if the next seat opens with it."""
_HIGHEST_MULTIPLIER = 4


class Doubling(Enum):
    OKEY = auto()  # The finishing discard is an okey.
    PAIRS = auto()  # The finisher opened with pairs.
    IN_ONE_TURN = auto()  # It opened and finished in one turn, while no other seat had opened.


class Basis(Enum):
    """Which line of the score table a seat is on."""

    FINISHER = auto()
    PARTNER = auto()
    MELDS = auto()
    PAIRS = auto()
    NEVER_OPENED = auto()
    VOID = auto()


class Working(NamedTuple):
    """How a score comes about: so many `points`, times a `factor`, and the `penalties` on top."""

    basis: Basis
    points: int = 0
    factor: int = 1
    penalties: int = 0

    @property
    def score(self) -> int:
        return self.points * self.factor + self.penalties


def rack_points(rack: Tiles, rules: Wilds) -> int:
    return sum([OKEY_ON_RACK if rules.is_okey(tile) else rules.face_of(tile).number for tile in rack])


def doublings(view: View) -> list[Doubling]:
    if (finisher := view.finisher) is None:
        return []
    last, opening = view.history[-1], view.openings[finisher]
    steps = last.move.laying if isinstance(last.move, Discard) else ()
    laid_now = sum(len(step.melds) for step in steps if isinstance(step, Lay))
    reached = {
        Doubling.OKEY: last.tile is not None and view.rules.is_okey(last.tile),
        Doubling.PAIRS: opening is not None and opening.in_pairs,
        Doubling.IN_ONE_TURN: laid_now == len(view.melds),
    }
    return [doubling for doubling, is_reached in reached.items() if is_reached]


def multiplier(view: View) -> int:
    return min(1 << len(doublings(view)), _HIGHEST_MULTIPLIER)


def penalty_points(view: View, seat: int) -> int:
    return sum(penalty.points for penalty in view.penalties if penalty.seat == seat)


def workings(view: View, racks: Sequence[Tiles]) -> list[Working]:
    """Each seat's, from any view of a hand that is over."""
    if view.is_void:
        return [Working(Basis.VOID)] * len(racks)
    times, finisher = multiplier(view), view.finisher

    def working(seat: int) -> Working:
        if seat == finisher:
            return Working(Basis.FINISHER, FINISH, times)
        if finisher in view.options.side_of(seat):
            return Working(Basis.PARTNER)
        if (opening := view.openings[seat]) is None:
            return Working(Basis.NEVER_OPENED, NEVER_OPENED, times)
        points = rack_points(racks[seat], view.rules)
        return (
            Working(Basis.PAIRS, points, 2 * times)
            if opening.in_pairs
            else Working(Basis.MELDS, points, times)
        )

    return [working(seat)._replace(penalties=penalty_points(view, seat)) for seat in range(len(racks))]
