"""A game of Romi under review."""

from collections.abc import Sequence
from functools import partial

from romi_engine.core.game import Stop
from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tiles
from romi_engine.games.rummy.coach.review import Oversight, find_oversight
from romi_engine.games.rummy.editing import Grid, place_table
from romi_engine.games.rummy.editing.layout import unchanged_strips
from romi_engine.games.rummy.editing.steps import match_twins
from romi_engine.games.rummy.moves import Play
from romi_engine.games.rummy.solver import solve
from romi_qt.coach.review.history import Moment
from romi_qt.coach.review.reviewer import Finding
from romi_qt.games.rummy.table import RummyTable
from romi_qt.games.rummy.words import turn_text
from romi_qt.language import tr
from romi_qt.words import tile_count, tile_names


class RummyReviewer:
    def __init__(self, table: RummyTable, moments: Sequence[Moment]) -> None:
        self._table, self._moments = table, moments
        # Each layout grows from the last, so that melds stay where they were.
        self._grids, grid = [], Grid.empty(moments[0].view.options.wrap)
        for moment in moments:
            if set(grid.table) != set(moment.view.table):
                grid = place_table(grid, moment.view.table, moment.view.cells)
            self._grids.append(grid)

    def show(self, index: int, lit: Tiles) -> None:
        table, moment = self._table, self._moments[index]
        table.seen, table.grid, table.frame = moment.view, self._grids[index], None
        table.racks = dict(enumerate(map(Rack.of, moment.racks)))
        before = self._moments[max(0, index - 1)]
        table.drawn, table.lit = {before.seat: frozenset(before.gains(moment))}, frozenset(lit)
        table.redraw(source=table.panel.pool_spot())

    def measure(self, moment: Moment) -> tuple[int, ...]:
        return tuple(map(len, moment.racks))

    def find(self, moment: Moment, stop: Stop) -> Finding | None:
        found = find_oversight(moment.view, moment.move, stop)
        return found and Finding(found.way_out, found.possible, partial(_verdict, found), found.exact)

    def better_moves(self, moment: Moment, stop: Stop) -> Sequence[object]:
        position = moment.view.position
        return [Play(match_twins(position, solve(position, stop=stop).table))]

    def pool_size(self) -> int:
        return int(self._moments[0].view.pool_size)

    def chart_title(self) -> str:
        return tr("Tiles on the rack")

    def place_text(self, index: int) -> str:
        return tr("Turn {number} of {count}").format(number=index + 1, count=len(self._moments) - 1)

    def move_text(self, index: int) -> str:
        now, after = self._moments[index : index + 2]
        name, turn = self._table.name(now.seat), after.view.history[-1]
        if turn.drew and not turn.timed_out:
            return tr("{name} drew {tiles}.").format(name=name, tiles=tile_names(now.gains(after)))
        rebuilt = len(now.view.table) - len(unchanged_strips(self._grids[index + 1], now.view.table))
        return turn_text(name, turn, after.view.table, rebuilt, opens=now.view.opened != after.view.opened)


def _verdict(found: Oversight, name: str | None) -> str:
    """To draw by choice can be good play, so only a way out is called missed."""
    if found.way_out:
        text = tr("{name} missed a way out.") if name else tr("You missed a way out.")
    else:
        text = tr("{name} could have laid {tiles}.") if name else tr("You could have laid {tiles}.")
    return text.format(name=name, tiles=tile_count(len(found.possible)))
