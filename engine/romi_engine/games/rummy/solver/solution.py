"""`solve`, and what it returns."""

from dataclasses import dataclass, replace

from romi_engine.core.arguments import as_choice
from romi_engine.core.model import Stop, never
from romi_engine.core.tiles import Tiles
from romi_engine.games.rummy.melds import Table
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver.budget import Budget, OutOfSteps
from romi_engine.games.rummy.solver.fallback import fall_back
from romi_engine.games.rummy.solver.goal import Goal
from romi_engine.games.rummy.solver.placing import place_tiles
from romi_engine.games.rummy.solver.search import Search
from romi_engine.games.rummy.solver.tidy import tidied
from romi_engine.games.rummy.state import rack_value

BUDGET = 1_000_000
"""The steps that a search may take unless told otherwise."""


@dataclass(frozen=True, slots=True)
class Solution:
    """The whole `table` after a play, and the rack tiles `laid`. It is `exact` if no play is better.

    The table is made of the position's own tiles. Melds that the play leaves alone are the very
    same tuples, in their old order.
    """

    table: Table
    laid: Tiles
    exact: bool

    @property
    def tiles(self) -> int:
        return len(self.laid)

    @property
    def points(self) -> int:
        """What the tiles laid would have cost on the rack: their numbers, and 30 for any joker."""
        return rack_value(self.laid)


def solve(
    position: Position,
    *,
    goal: Goal | str = Goal.TILES,
    tidy: bool = True,
    stop: Stop = never,
    budget: int = BUDGET,
) -> Solution:
    """The legal play that lays the most of the `goal`, or the unchanged table if there is no play.

    With `tidy` it is one that disturbs the table little. If `budget` steps do not prove a play the
    best, the best one found is returned, and is not `exact`. The same position always gives the
    same solution. Raises `InputError` for a position that cannot exist, and `Cancelled` soon after
    `stop` returns True.

    >>> best = solve(Position.read("r9 y3 k3 b9", "r3 r4 r5 r6 r7 r8"))
    >>> best.laid, sorted(best.table)
    ((r9, y3, k3), [(r3, y3, k3), (r4, r5, r6, r7, r8, r9)])
    """
    goal = as_choice("goal", goal, Goal)
    position.require_sound_tiles()
    untouchable: Table = ()
    if position.wait and not position.opened:
        untouchable, position = position.table, replace(position, table=())
    search = Search(position, Budget(budget, stop), goal=goal)
    exact = True
    try:
        search.run()
    except OutOfSteps:
        fall_back(search, position, stop)
        exact = False
    melds = search.melds
    if melds is None:
        return Solution(untouchable or position.table, (), exact)
    if tidy:
        melds = tidied(position, melds, goal, search.score, stop)
    table, laid = place_tiles(position, melds)
    return Solution(untouchable + table, laid, exact)
