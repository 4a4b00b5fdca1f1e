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
    """Without these `tiles` of the player's, that `seat` could not have `laid` what it did.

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
        if laid and _is_impossible(without, laid, stop):
            others = ((tile, tuple(it for it in own if it != tile)) for tile in own)
            needed = (
                it for it, rest in others if _is_impossible(replace(free, rack=free.rack + rest), laid, stop)
            )
            rest = solve(without, tidy=False, stop=stop, budget=_BUDGET).laid
            gained = max(1, len(laid) - (count_faces(rest) & count_faces(laid)).total())
            yield OpenedWay(tuple(needed) or own, now.seat, laid, gained, not after.racks[now.seat])
        between += laid


def _is_impossible(position: Position, tiles: Tiles, stop: Stop) -> bool:
    """Whether it is proved that no play lays all of these tiles."""
    search = Search(position, Budget(_BUDGET, stop), len(tiles), len(tiles))
    try:
        search.run(faces_of(tiles))
    except OutOfSteps:
        return False
    return search.melds is None
