"""What the Game and Help menus do. Large dialogs are imported when first opened, to keep the launch quick."""

from collections.abc import Callable, Sequence
from pathlib import Path

from romi_engine.core.picture import Answer
from romi_engine.games import find_game
from romi_engine.record import Record
from romi_engine.statistics import Statistics
from romi_engine.version import __version__
from romi_qt.language import tr
from romi_qt.play import files
from romi_qt.play.autosave import Autosave
from romi_qt.widgets.question import Question
from .shell import WindowShell


class Actions:
    def __init__(self, shell: WindowShell) -> None:
        self._shell = shell

    def new_game(self) -> None:
        from romi_qt.home.new_game import NewGameDialog

        autosave = self._own_game()
        levels = find_game(self._shell.game).level_names(tr)
        players = ", ".join(
            f"{player.name} ({levels[player.level]})" if player.level else player.name
            for player in autosave.dealt().players
        )

        def start(number: int | None) -> None:
            autosave.start(autosave.dealt(number))

        dialog = NewGameDialog(self._shell.widget, players, autosave.warning, start, self.show_settings)
        self._shell.open_dialog(dialog)

    def deal(self, number: int | None = None) -> None:
        if self._is_seated_elsewhere():
            return
        autosave = self._own_game()
        self._replace_game(tr("New game"), lambda: autosave.dealt(number))

    def replay(self) -> None:
        from romi_qt.home.new_game import ReplayDialog

        autosave = self._own_game()
        number, warning = autosave.record.deal.number, autosave.warning
        self._shell.open_dialog(ReplayDialog(self._shell.widget, number, warning, autosave.replay))

    def resume_previous(self) -> None:
        autosave = self._own_game()
        if previous := autosave.previous():
            self._replace_game(tr("Resume previous"), lambda: previous)
        else:
            autosave.table.presenter.refuse(tr("There is no previous game to resume."))

    def choose_file(self) -> None:
        self._shell.open_dialog(files.choose_game(self._shell.widget, self.take_up))

    def open_file(self, path: Path) -> None:
        files.open_game(self._shell.widget, path, self.take_up)

    def take_up(self, record: Record) -> None:
        if self._is_seated_elsewhere():
            return
        autosave = self._own_game(record.game)
        if record != autosave.record:
            self._replace_game(tr("Open the saved game"), lambda: record)

    def save_file(self) -> None:
        table = self._shell.table

        def saved(path: Path) -> None:
            table.presenter.say(tr("Saved as {file}.").format(file=path.name))

        if record := table.link.record:
            self._shell.open_dialog(files.save_game(self._shell.widget, record, saved))

    def show_settings(self) -> None:
        from romi_qt.settings.dialog import SettingsDialog

        shell = self._shell
        pages = [page for game in shell.games for page in shell.ui(game).settings_pages()]
        first = shell.ui(shell.table.link.game).settings_pages()[0].key
        dialog = SettingsDialog(shell.widget, shell.preferences, shell.home, pages, first)
        dialog.new_game_requested.connect(self.deal)
        shell.open_dialog(dialog)

    def show_statistics(self) -> None:
        from romi_qt.home.statistics import StatisticsDialog

        shell = self._shell
        statistics = shell.home.load("statistics", Statistics) or Statistics()

        def reset() -> None:
            shell.home.update("statistics", Statistics, lambda _: Statistics())

        def reset_totals() -> None:
            shell.autosave.reset_totals()

        game = shell.table.link.game
        self._shell.open_dialog(StatisticsDialog(shell.widget, statistics, game, reset, reset_totals))

    def show_help(self, shortcuts: Sequence[tuple[str, str]]) -> None:
        from romi_qt.help.dialog import HelpDialog

        shell = self._shell
        games, game = list(map(shell.ui, shell.games)), shell.ui(shell.table.link.game)
        shell.open_dialog(HelpDialog(shell.widget, shell.preferences.art, shortcuts, games, game))

    def show_about(self) -> None:
        text = tr("Tile rummy, with an exact solver for an opponent. It is built with Qt for Python.")
        self._shell.open_dialog(Question(self._shell.widget, f"Romi {__version__}", text))

    def _is_seated_elsewhere(self) -> bool:
        if self._shell.network_table:
            self._shell.table.presenter.refuse(tr("Leave the network table first."))
        return self._shell.network_table is not None

    def _own_game(self, game: str | None = None) -> Autosave:
        self._shell.choose_game(game or self._shell.game)
        return self._shell.autosave

    def _replace_game(self, title: str, record: Callable[[], Record]) -> None:
        """An unfinished game is never replaced unasked."""
        autosave = self._shell.autosave
        if not autosave.is_at_stake:
            autosave.start(record())
            return
        answers = [Answer(title, lambda: autosave.start(record())), Answer(tr("Keep playing"))]
        self._shell.open_dialog(Question(autosave.table.page, title, autosave.warning, answers))
