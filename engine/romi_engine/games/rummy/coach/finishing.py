"""The best way on from a half-made turn: every tile laid so far stays, and so do most finished melds."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from romi_engine.core.model import Stop
from romi_engine.core.tiles import Faces, Supply, count_faces, faces_of
from romi_engine.games.rummy.editing.board import Board
from romi_engine.games.rummy.judge import judge, laid_tiles
from romi_engine.games.rummy.melds import Table, is_valid, meld_key
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import BUDGET, Goal, Solution
from romi_engine.games.rummy.solver.budget import Budget, OutOfSteps
from romi_engine.games.rummy.solver.search import Search

_TIDY_BUDGET = 100_000


class Completion(NamedTuple):
    """The `table` after the best play that was found, if any. If `exact`, there is no better one."""

    table: Table | None
    exact: bool


def finish(board: Board, best: Solution, goal: Goal, stop: Stop) -> Completion:
    """The best legal play that keeps the tiles laid so far. `best` is the play from the turn's start."""
    position = board.position
    if best.exact and count_faces(board.laid) <= count_faces(best.laid):
        return Completion(best.table if best.laid else None, exact=True)
    untouchable = position.table if position.wait and not position.opened else ()
    free = replace(position, table=()) if untouchable else position
    at_most = goal.score(best.laid if best.exact else position.rack)
    search = Search(free, Budget(BUDGET, stop), max(1, goal.score(board.laid)), at_most, goal)
    try:
        search.run(faces_of(board.laid))
        exact = True
    except OutOfSteps:
        exact = False
    # A search that was cut short may not have come to the plays that are already known.
    tables = (
        [] if search.melds is None else [_with_tiles(position, [*map(faces_of, untouchable), *search.melds])]
    )
    if best.laid and count_faces(board.laid) <= count_faces(best.laid):
        tables.append(best.table)
    if not board.faults:
        tables.append(board.grid.table)
    return Completion(
        max(tables, key=lambda table: goal.score(laid_tiles(position, table)), default=None), exact
    )


def tidy(board: Board, table: Table, goal: Goal, stop: Stop) -> Table:
    """A play as good as `table` that leaves alone as many as it can of the valid melds now on the board."""
    melds = list(map(faces_of, table))
    to_score = goal.score(laid_tiles(board.position, table)) - goal.score(board.laid)
    strips, wrap, budget = board.grid.table, board.wrap, Budget(_TIDY_BUDGET, stop)
    rack = tuple(tile for tile in board.on_rack if tile not in board.owed)
    whole = [strip for strip in strips if is_valid(strip, wrap)]
    # The searches below ignore posts and openings, so the judge has the last word. Jokers are pinned first.
    whole.sort(key=lambda meld: not any(tile.is_joker for tile in meld))
    kept: Table = ()
    with suppress(OutOfSteps):
        for meld in whole:
            trial = (*kept, meld)
            wanted = Counter(meld_key(faces_of(each), wrap) for each in trial)
            if not wanted <= Counter(meld_key(each, wrap) for each in melds):
                loose = (*(strip for strip in strips if strip not in trial), tuple(board.owed))
                search = Search(Position(rack, loose, wrap=wrap), budget, to_score, to_score, goal)
                search.run()
                if search.melds is None:
                    continue
                tidier = [*map(faces_of, trial), *search.melds]
                if judge(board.position, _with_tiles(board.position, tidier)):
                    continue
                melds = tidier
            kept = trial
    return _with_tiles(board.position, melds)


def _with_tiles(position: Position, melds: list[Faces]) -> Table:
    return tuple(map(Supply(position.table_tiles + position.rack).take, melds))
