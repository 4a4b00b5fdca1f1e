"""Rungs 1 to 8, who differ in how hard a play they can see.

A play is as hard as the number of table melds that it must rebuild at once. Melds from the rack, and tiles on
the ends of table melds, rebuild none.
"""

from typing import NamedTuple

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from ..moves import Move
from ..view import View
from .noticing import may_hold_a_meld, promising_melds
from .piecemeal import Piecemeal

LATE_POOL = 50
"""As the pool shrinks from this size, a rung looks harder. That keeps the low rungs' games short."""


class Sight(NamedTuple):
    """How many melds a rung can rebuild at once: `early` in a game, and `late`, when the pool is empty.

    A sight of 1.25 finds every play of one meld, and finds a play of two at one look in four.
    """

    early: float
    late: float

    def reach(self, pool_size: int, chance: Chance) -> int:
        """The most melds that one look takes in."""
        lateness = max(0, 1 - pool_size / LATE_POOL)
        return int(self.early + (self.late - self.early) * lateness + chance.below(1000) / 1000)


SIGHTS = (
    Sight(0, 0.15),
    Sight(0.03, 0.37),
    Sight(0.3, 1.22),
    Sight(0.63, 1.44),
    Sight(1, 1.5),
    Sight(1.52, 2.16),
    Sight(2.05, 2.6),
    Sight(3.2, 3.6),
)


def casual(sight: Sight, view: View, chance: Chance, stop: Stop) -> Move:
    """Makes the easiest play that is left, again and again, until a look finds none."""
    turn = Piecemeal(view.position, stop)
    if may_hold_a_meld(view.position):
        turn.rebuild((), turn.rack)
    while turn.may_use_table and turn.rack:
        # Even a beginner keeps a joker for a meld, until it is the last tile or the pool is empty.
        if turn.extend(turn.numbers if turn.numbers and view.pool_size else turn.rack):
            continue
        counts = range(1, sight.reach(view.pool_size, chance) + 1)
        choices = (melds for count in counts for melds in promising_melds(turn.position, count, stop))
        if not any(map(turn.rebuild_thriftily, choices)):
            break
    return turn.move
