"""The demo: computer against computer with open racks, game after game, at a table of its own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from romi_engine.core.game import LAST_DEAL
from romi_engine.record import Record
from romi_engine.statistics import Totals
from romi_qt.language import tr
from romi_qt.play.buttons import CommandButton
from romi_qt.play.commands import Command
from romi_qt.play.kit import Kit, random_deal
from romi_qt.play.local_link import LocalLink
from romi_qt.play.shell import Shell
from romi_qt.settings.model import SPEEDS
from romi_qt.words import level_name, speed_name

_REST_SECONDS = 4.0
_LEAST_REST_SECONDS = 0.3


class DemoCommands(QObject):
    """They stay in the menu, dimmed, while no demo runs."""

    demo: "DemoController | None" = None

    def __init__(self, parent: QObject, leave: Command) -> None:
        super().__init__(parent)
        self.leave = leave
        self.pause = Command(
            self, self._pause_text, self._to_demo(DemoController.toggle_pause), ["Ctrl+Alt+P"], "pause"
        )
        self.step = Command(
            self,
            lambda: tr("Step"),
            self._to_demo(DemoController.step),
            ["Ctrl+."],
            "step",
            lambda: tr("Pause, and show one turn"),
        )
        self.speed = Command(
            self,
            self._speed_text,
            self._to_demo(DemoController.next_speed),
            ["Ctrl+Alt+S"],
            "speed",
            lambda: tr("Change the speed"),
        )
        self.levels = Command(
            self,
            lambda: tr("Levels"),
            self._to_demo(DemoController.choose_levels),
            ["Ctrl+Alt+V"],
            "levels",
            lambda: tr("Choose who plays"),
        )
        self.all = self.pause, self.step, self.speed, self.levels
        self.refresh()

    def refresh(self) -> None:
        self.pause.reword("play" if self.demo and self.demo.paused else "pause")
        self.speed.reword()
        for command in self.all:
            command.setEnabled(self.demo is not None)

    def _to_demo(self, method: "Callable[[DemoController], None]") -> Callable[[], None]:
        return lambda: method(self.demo) if self.demo else None

    def _pause_text(self) -> str:
        return tr("Play") if self.demo and self.demo.paused else tr("Pause")

    def _speed_text(self) -> str:
        return speed_name(self.demo.speed) if self.demo else tr("Speed")


class DemoController(QObject):
    """It stores nothing and counts nothing. With a `deal`, games take that number and those after it."""

    game_over = Signal()

    def __init__(
        self, kit: Kit, shell: Shell, commands: DemoCommands, deal: int | None, speed: float | None
    ) -> None:
        super().__init__()
        self.kit, self._preferences, self._commands = kit, shell.preferences, commands
        self._number = deal
        self.levels = list(kit.demo_levels)
        self.paused = False
        self._totals = Totals()
        self._last: Record | None = None
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self.deal)
        self.table = kit.make_table(shell, Command(self, lambda: tr("Next game"), self.deal))
        self.table.speed = speed
        self.table.corner.bind(commands.leave)
        buttons = [CommandButton(self.table.page.pad, command) for command in commands.all]
        self.table.demo_buttons = [buttons[:2], buttons[2:]]
        self.table.finished.connect(self._finish)
        commands.demo = self
        commands.refresh()
        self.deal()

    @property
    def speed(self) -> float:
        return 1 / self.table.pace if self.table.pace else 0

    def deal(self) -> None:
        self._rest.stop()
        number = random_deal() if self._number is None else self._number
        self._number = None if self._number is None else (number + 1) % (LAST_DEAL + 1)
        record = self.kit.demo_record(self._preferences.settings, number, self.levels, self._last)
        link = self._link = LocalLink(record, self.kit.bot_for)
        link.hold(self.paused)
        self.table.totals = self._totals.scores(record.players, record.game)
        self.table.sit(link, deal=True)

    def close(self) -> None:
        self._rest.stop()
        self.table.close()
        self._commands.demo = None
        self._commands.refresh()

    def toggle_pause(self) -> None:
        self._set_paused(not self.paused)
        if not self.paused and self.table.link.outcome and not self.table.script.playing:
            self.deal()

    def step(self) -> None:
        self._set_paused(True)
        if self.table.script.playing:
            self.table.script.skip()
        elif self.table.link.outcome:
            self.deal()
            return
        self.table.link.step()

    def next_speed(self) -> None:
        self.table.speed = (
            SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)] if self.speed in SPEEDS else 1.0
        )
        self._commands.refresh()

    def choose_levels(self) -> None:
        button = self.table.demo_buttons[-1][-1]
        menu = QMenu(button)
        menu.aboutToHide.connect(menu.deleteLater)
        for seat, player in enumerate(self.table.link.players):
            menu.addSection(player.name)
            group = QActionGroup(menu)
            for level in self.kit.levels:
                action = menu.addAction(level_name(level), partial(self._set_level, seat, level))
                action.setCheckable(True)
                action.setChecked(level == self.levels[seat])
                group.addAction(action)
        button.pop_up(menu)

    def _set_level(self, seat: int, level: str) -> None:
        if level != self.levels[seat]:
            self.levels[seat], self._last = level, None
            self.deal()

    def _set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._rest.stop()
        self._link.hold(paused)
        self._commands.refresh()

    def _finish(self) -> None:
        link = self.table.link
        assert link.outcome is not None
        self._last = link.record
        self._totals = self._totals.adding(self._last, link.outcome)
        self.table.show_totals(self._totals.scores(link.players, self.kit.game))
        if not self.paused:
            self._rest.start(round(1000 * max(_LEAST_REST_SECONDS, _REST_SECONDS * self.table.pace)))
        self.game_over.emit()
