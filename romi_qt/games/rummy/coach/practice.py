"""The Romi table with a single position on it, for puzzles, set-up positions and the tutorial."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal

from romi_engine.core.game import Deal, Player
from romi_engine.core.host import Host
from romi_engine.core.tiles import Tiles
from romi_engine.games.rummy.bots import bot_for
from romi_engine.games.rummy.coach.staging import stage
from romi_engine.games.rummy.editing import Draft
from romi_engine.games.rummy.moves import Move
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import Goal
from romi_engine.games.rummy.state import State
from romi_engine.record import Record
from romi_qt.coach.card import Card
from romi_qt.games.rummy.table import RummyTable
from romi_qt.language import tr
from romi_qt.play.buttons import CommandButton
from romi_qt.play.commands import Command
from romi_qt.play.local_link import LocalLink
from romi_qt.scene.tile_layer import GLIDE, Spot

if TYPE_CHECKING:
    from romi_qt.window.main_window import MainWindow


@dataclass(frozen=True, kw_only=True)
class _Staged(Record):
    """A game that begins at `start`, and is never saved."""

    start: State

    def steps(self) -> Iterator[Host[Any, Any]]:
        host: Host[Any, Any] = Host(self.start, self.players)
        yield host
        for move in self.moves:
            host.submit(0, move)
            yield host


class PracticeTable(RummyTable):
    """Its owner says what to do next through `advise`, and which moves may end the turn through `admit`."""

    redrawn = Signal()

    is_puzzle = False
    goal = Goal.TILES

    def __init__(self, window: "MainWindow", advise: Callable[[Draft], str]) -> None:
        super().__init__(window.shell, window.coach.back)
        self._advise = advise
        self.admit: Callable[[Move], bool] = lambda move: False
        self.card = Card(self.page)
        self.panel.hide()
        self.corner.bind(window.coach.back)

    def set_position(self, position: Position, pool: Tiles = ()) -> None:
        start = stage(position, pool)
        record = _Staged("romi", "", start.options, (Player(tr("Player")),), Deal((), 0), start=start)
        self.sit(LocalLink(record, bot_for))

    def use_buttons(self, *rows: Sequence[Command]) -> list[CommandButton]:
        """Show these in place of a game's buttons. The turn then has no end."""
        self.demo_buttons = [[CommandButton(self.page.pad, command) for command in row] for row in rows]
        for command in self.controls.draw, self.controls.end_turn:
            command.setVisible(False)
        return [button for row in self.demo_buttons for button in row]

    def advice(self, draft: Draft) -> str:
        return self._advise(draft)

    def begin_turn(self) -> None:
        super().begin_turn()
        if self.draft:
            self.say(self.advice(self.draft))

    def submit(self, move: Move) -> None:
        if self.admit(move):
            super().submit(move)

    def show_result(self) -> None:
        """The card tells how it went."""

    def rearrange(self) -> None:
        if regions := self.page.regions:
            self.card.fit(regions.panel, regions.unit)
        super().rearrange()

    def redraw(self, seconds: float = GLIDE, source: Spot | None = None, stagger: float = 0) -> None:
        super().redraw(seconds, source, stagger)
        self.redrawn.emit()
