"""A good play for when the budget has run out: the best one that leaves the troublesome jokers alone."""

from contextlib import suppress
from dataclasses import replace

from romi_engine.core.model import Stop
from romi_engine.core.tiles import JOKER, Face, Faces, Tile, faces_of
from romi_engine.games.rummy.melds import readings
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver.budget import Budget, OutOfSteps
from romi_engine.games.rummy.solver.search import Search

_BUDGET = 50_000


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
