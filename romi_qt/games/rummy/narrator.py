"""Shows the deal and each move: the tiles that travel, and the line that says what happened."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.games.rummy.editing import Draft, Grid, Refused, place_table
from romi_engine.games.rummy.editing.layout import unchanged_strips
from romi_engine.games.rummy.editing.steps import plan_steps
from romi_engine.games.rummy.view import View
from romi_qt.games.rummy import facts
from romi_qt.games.rummy.words import step_text, turn_text
from romi_qt.language import tr
from romi_qt.play.script import Beat
from romi_qt.scene.tile_layer import Spot
from romi_qt.sound import Cue

if TYPE_CHECKING:
    from romi_qt.games.rummy.table import RummyTable

_FLIGHT, _STEP, _LOOK, _BREATH, _DEAL_GAP = 0.45, 0.9, 1.0, 0.55, 0.05
"""Seconds at normal speed."""


class Frame(NamedTuple):
    """How the table and the open racks lie part-way through a move."""

    grid: Grid
    racks: Mapping[int, Rack]


class Narrator:
    def __init__(self, table: "RummyTable") -> None:
        self._table = table
        self._news, self._late = "", False

    def forget(self) -> None:
        self._news, self._late = "", False

    def prompt(self, seat: int) -> str:
        """What a person is told when their turn begins."""
        table = self._table
        assert table.draft is not None
        turn = tr("Your turn, {name}.").format(name=table.name(seat)) if table.is_shared else tr("Your turn.")
        if self._late:
            return f"{tr('Your time ran out, and your turn was taken back.')} {self._news} {turn}"
        if self._news:
            return f"{self._news} {turn}"
        return f"{turn} {facts.advice(table.draft)}"

    def deal(self) -> list[Beat]:
        table, pace = self._table, min(1, self._table.pace)
        if not pace or table.page.regions is None:
            return []

        def show() -> None:
            table.sound(Cue.DEAL)
            table.say(tr("{name} starts.").format(name=table.name(table.seen.turn)))
            pool, gap = table.panel.pool_spot(), _DEAL_GAP * pace
            table.scene.clear()
            table.redraw(_FLIGHT * pace, pool, gap / len(table.racks) if table.is_open else gap)
            for seat, count in enumerate(table.seen.rack_sizes):
                for index in range(0 if self._shows_rack(seat) else count):
                    table.scene.layer.fly_back(pool, table.panel.seat_spot(seat), _FLIGHT * pace, index * gap)

        return [Beat(show, (_FLIGHT + max(table.seen.rack_sizes) * _DEAL_GAP) * pace)]

    def move(self, seat: int, watched: Grid | None) -> list[Beat]:
        """Bring the table's layout up to date at once, and return the beats that show the way there.

        A turn that was `watched` as it was made, up to that grid, is not shown again.
        """
        table = self._table
        before, view = table.seen, table.link.view(table.seen.seat)
        start = Frame(table.grid, dict(table.racks))
        turn, own = view.history[-1], seat in table.link.people
        drawn = self._update_rack(seat)
        steps = self._steps(start, before, view) if turn.laid and table.pace and not (own or watched) else []
        last = steps[-1][1] if steps else start.grid
        table.grid = place_table(last, view.table, view.cells) if turn.laid else start.grid
        table.frame = start._replace(grid=watched or start.grid)
        rebuilt = len(before.table) - len(unchanged_strips(table.grid, before.table))
        news = turn_text(table.name(seat), turn, view.table, rebuilt, opens=view.opened != before.opened)
        told = facts.own_turn_text(turn, view.table, drawn) if own else news
        # The next move may follow at once, so word of a time-out is kept for the player's next turn.
        self._late = (own and turn.timed_out and not table.is_shared) or (self._late and not own)
        self._news = "" if own and not table.is_shared else news
        pace = table.pace
        beats = [Beat(partial(self._show_step, seat, text, grid), _STEP * pace) for text, grid in steps]
        rest = _LOOK if steps or table.is_open else _BREATH
        waits = not own or view.turn not in table.link.people
        return [
            *beats,
            Beat(partial(self._show_end, seat, view, told, drawn), rest * pace if waits else 0),
            Beat(self._dim),
        ]

    def _update_rack(self, seat: int) -> Tiles:
        table = self._table
        if seat not in table.racks:
            return ()
        before, view = table.racks[seat], table.link.view(seat)
        drawn = tuple(tile for tile in view.rack if tile not in before) if view.history[-1].drew else ()
        table.racks[seat] = Rack.of(view.rack) if table.is_open else before.holding(view.rack)
        table.drawn[seat] = frozenset(drawn)
        return drawn

    def _steps(self, start: Frame, before: View, after: View) -> list[tuple[str, Grid]]:
        """The play, remade from what everyone saw of it. An opening shows its own melds first."""
        turn = after.history[-1]
        position = replace(before.position, rack=turn.laid, opened=before.opened[turn.seat], frozen=False)
        draft = Draft(position, start.grid, Rack.of(turn.laid))
        try:
            return [
                (step_text(step), draft.apply(step.gesture).grid) for step in plan_steps(draft, after.table)
            ]
        except Refused:
            return []  # The play is then shown in one go.

    def _show_step(self, seat: int, text: str, grid: Grid) -> None:
        table = self._table
        assert table.frame is not None
        racks = dict(table.frame.racks)
        if table.is_open:
            lifted = [tile for tile in table.frame.grid.cells if tile not in grid]
            racks[seat] = racks[seat].holding([t for t in (*racks[seat].tiles, *lifted) if t not in grid])
        table.lit |= {tile for tile in grid.cells if tile not in table.frame.grid}
        table.frame = Frame(grid, racks)
        table.say(f"{table.name(seat)}: {text}")
        table.sound(Cue.PLACE)
        table.redraw(_FLIGHT * table.pace, table.panel.seat_spot(seat))

    def _show_end(self, seat: int, view: View, text: str, drawn: Tiles) -> None:
        table, turn = self._table, view.history[-1]
        table.seen, table.frame = view, None
        table.lit = frozenset(() if seat in table.link.people else turn.laid)
        table.say(text)
        seconds = _FLIGHT * min(1, table.pace)
        source: Spot = table.panel.pool_spot() if turn.drew else table.panel.seat_spot(seat)
        if turn.drew:
            table.sound(Cue.DRAW)
        for index in range(0 if self._shows_rack(seat) else turn.drew):
            table.scene.layer.fly_back(source, table.panel.seat_spot(seat), seconds, 0.1 * index)
        table.redraw(seconds, source)
        if drawn and table.draft:
            self._reveal(drawn[-1])

    def _reveal(self, tile: Tile) -> None:
        self._table.scene.reveal(self._table.scene.place_of(tile))

    def _dim(self) -> None:
        self._table.lit = frozenset()

    def _shows_rack(self, seat: int) -> bool:
        return self._table.is_open or seat == self._table.viewer
