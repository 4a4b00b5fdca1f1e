"""Plays that an opponent could not have made without the tiles that a player had just laid."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from romi_engine.core.coaching import Moment
from romi_engine.core.model import Stop, never
from romi_engine.core.tiles import Tiles, count_faces, faces_of
from ..position import Position
from ..solver import solve
from ..solver.budget import Budget, OutOfSteps
from ..solver.search import Search

_BUDGET = 30_000
"""Enough for nearly every case. A search that runs out proves nothing, and then nothing is said."""


class OpenedWay(NamedTuple):
    """These `tiles` of the player's let that `seat` lay what it `laid`, and none of them could be spared.

    `gained` is about how many of those would have stayed on its rack.
    """

    tiles: Tiles
    seat: int
    laid: Tiles
    gained: int
    went_out: bool


def find_opened_way(moments: Sequence[Moment], index: int, stop: Stop = never) -> OpenedWay | None:
    """The most that the turn at that moment gave to any opponent, before the player's next turn."""
    round_ = moments[index : index + len(moments[index].racks) + 1]
    return max(_opened_ways(round_, stop), key=lambda way: (way.went_out, way.gained), default=None)


def _opened_ways(round_: Sequence[Moment], stop: Stop) -> Iterator[OpenedWay]:
    table, own = round_[0].view.table, round_[1].view.history[-1].laid
    between: Tiles = ()
    for now, after in pairwise(round_[1:]) if own else ():
        laid = after.view.history[-1].laid
        # What others laid in between may be used at will, so that the blame is never the player's by mistake.
        free = Position(laid + between, table, wrap=now.view.options.wrap)
        without = free if between else replace(now.view.position, rack=laid, table=table)
        if laid and (needed := _needed(without, laid, _by_distance(own, laid, now, after), stop)):
            rest = solve(without, tidy=False, stop=stop, budget=_BUDGET).laid
            gained = max(1, len(laid) - (count_faces(rest) & count_faces(laid)).total())
            yield OpenedWay(needed, now.seat, laid, gained, not after.racks[now.seat])
        between += laid


def _by_distance(own: Tiles, laid: Tiles, now: Moment, after: Moment) -> Tiles:
    """First the tiles whose melds the opponent left alone, and last those beside the tiles that it laid."""
    untouched = set(map(frozenset, now.view.table))
    changed = [meld for meld in after.view.table if frozenset(meld) not in untouched]
    used = {tile for meld in changed for tile in meld}
    beside = {tile for meld in changed if not set(meld).isdisjoint(laid) for tile in meld}
    return tuple(sorted(own, key=lambda tile: (tile in used, tile in beside)))


def _needed(without: Position, laid: Tiles, own: Tiles, stop: Stop) -> Tiles:
    """Enough of the `own` tiles to make the play possible, or none. The earlier ones are dropped first."""

    def is_possible(tiles: Tiles) -> bool:
        position = replace(without, rack=without.rack + tiles)
        search = Search(position, Budget(_BUDGET, stop), len(laid), len(laid))
        search.run(faces_of(laid))
        return search.melds is not None

    try:
        if is_possible(()) or not is_possible(own):
            return ()
        needed = own
        for tile in own:
            rest = tuple(it for it in needed if it != tile)
            if rest and is_possible(rest):
                needed = rest
    except OutOfSteps:
        return ()
    return needed
