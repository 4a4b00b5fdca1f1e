"""What the Game and Help menus do. Large dialogs are imported when first opened, to keep the launch quick."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog

from romi_engine.record import Record
from romi_engine.statistics import Statistics
from romi_engine.version import __version__
from romi_qt.language import tr
from romi_qt.play import files
from romi_qt.play.autosave import Autosave
from romi_qt.widgets.question import Answer, Question
from romi_qt.words import level_name

if TYPE_CHECKING:
    from romi_qt.window.main_window import MainWindow


class Actions:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window

    def new_game(self) -> None:
        from romi_qt.home.new_game import NewGameDialog

        autosave = self._own_game()
        players = ", ".join(
            f"{player.name} ({level_name(player.level)})" if player.level else player.name
            for player in autosave.dealt().players
        )

        def start(number: int | None) -> None:
            autosave.start(autosave.dealt(number))

        self._open(NewGameDialog(self._window, players, autosave.is_at_stake, start, self.show_settings))

    def deal(self, number: int | None = None) -> None:
        if self._is_seated_elsewhere():
            return
        autosave = self._own_game()
        self._hold(autosave.confirm(tr("New game"), lambda: autosave.start(autosave.dealt(number))))

    def replay(self) -> None:
        from romi_qt.home.new_game import ReplayDialog

        autosave = self._own_game()
        number = autosave.record.deal.number
        self._open(
            ReplayDialog(
                self._window,
                number,
                autosave.is_at_stake,
                lambda swap: autosave.start(autosave.replayed(swap)),
            )
        )

    def resume_previous(self) -> None:
        autosave = self._own_game()
        if previous := autosave.previous():
            self._hold(autosave.confirm(tr("Resume previous"), lambda: autosave.start(previous)))
        else:
            autosave.table.refuse(tr("There is no previous game to resume."))

    def choose_file(self) -> None:
        self._open(files.choose_game(self._window, self.take_up))

    def open_file(self, path: Path) -> None:
        files.open_game(self._window, path, self.take_up)

    def take_up(self, record: Record) -> None:
        if self._is_seated_elsewhere():
            return
        autosave = self._window.choose_game(record.game)
        if record != autosave.record:
            self._hold(autosave.confirm(tr("Open the saved game"), lambda: autosave.start(record)))

    def save_file(self) -> None:
        table = self._window.table

        def saved(path: Path) -> None:
            table.say(tr("Saved as {file}.").format(file=path.name))

        self._open(files.save_game(self._window, table.link.record, saved))

    def show_settings(self) -> None:
        from romi_qt.settings.dialog import SettingsDialog

        window = self._window
        dialog = SettingsDialog(
            window, window.preferences, window.home, "okey" if self._shows_okey else "game"
        )
        dialog.new_game_requested.connect(self.deal)
        self._open(dialog)

    def show_statistics(self) -> None:
        from romi_qt.home.statistics import StatisticsDialog

        window = self._window
        statistics = window.home.load("statistics", Statistics) or Statistics()

        def reset() -> None:
            window.home.update("statistics", Statistics, lambda _: Statistics())

        def reset_totals() -> None:
            window.autosave.reset_totals()

        game = window.table.link.record.game
        self._open(StatisticsDialog(window, statistics, game, reset, reset_totals))

    def show_help(self) -> None:
        from romi_qt.help.dialog import HelpDialog

        window = self._window
        topic = "okey" if self._shows_okey else "rules"
        self._open(HelpDialog(window, window.preferences.art, window.menus.shortcuts(), topic))

    def show_about(self) -> None:
        text = tr("Tile rummy, with an exact solver for an opponent. It is built with Qt for Python.")
        self._hold(Question(self._window, f"Romi {__version__}", text, [Answer(tr("Close"))]))

    def _is_seated_elsewhere(self) -> bool:
        if self._window.network.table:
            self._window.table.refuse(tr("Leave the network table first."))
        return self._window.network.table is not None

    @property
    def _shows_okey(self) -> bool:
        return self._window.table.link.record.game == "okey"

    def _own_game(self) -> Autosave:
        return self._window.choose_game(self._window.game)

    def _open(self, dialog: QDialog) -> None:
        self._hold(dialog)
        dialog.open()

    def _hold(self, dialog: QDialog | None) -> None:
        """The clock stops for as long as the dialog is open."""
        if dialog:
            self._window.hold_clock_for(dialog)
