"""`solve`, what it returns, and the play that it falls back on when its budget has run out."""

from contextlib import suppress
from dataclasses import dataclass, replace

from romi_engine.core.arguments import as_choice
from romi_engine.core.model import Stop, never
from romi_engine.core.tiles import JOKER, Face, Faces, Tile, Tiles, faces_of
from ..melds import Table, readings
from ..position import Position
from ..state import rack_value
from .budget import Budget, OutOfSteps
from .goal import Goal
from .search import Search
from .tidy import place_tiles, tidied

BUDGET = 1_000_000
"""The steps that a search may take unless told otherwise."""
_BUDGET = 50_000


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


def fall_back(search: Search, position: Position, stop: Stop) -> None:
    """Offer that play to the search, which has no more steps of its own."""
    stuck = [
        meld
        for meld in position.table
        if any(_is_special(tile) or (position.frozen and tile.is_joker) for tile in meld)
    ]
    table = tuple(meld for meld in position.table if meld not in stuck)
    rack = tuple(tile for tile in position.rack if not _is_special(tile))
    plain = Search(replace(position, rack=rack, table=table), Budget(_BUDGET, stop), goal=search.goal)
    with suppress(OutOfSteps):
        plain.run()
    if plain.melds or position.opened:
        melds = plain.melds or list(map(faces_of, table))
        added = [
            tile for tile in position.rack if _is_special(tile) and _add(tile.face, melds, position.wrap)
        ]
        search.offer([*map(faces_of, stuck), *melds], plain.score + search.goal.score(added))


def _is_special(tile: Tile) -> bool:
    return tile.is_joker and tile.face != JOKER


def _add(joker: Face, melds: list[Faces], wrap: bool) -> bool:
    """Put the joker on an end of the first meld that takes it, and say whether one did."""
    for index, meld in enumerate(melds):
        for longer in (*meld, joker), (joker, *meld):
            if readings(longer, wrap):
                melds[index] = longer
                return True
    return False
