"""What the Game and Help menus do. Large dialogs are imported when first opened, to keep the launch quick."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from romi_engine.core.picture import Answer
from romi_engine.record import Record
from romi_engine.version import __version__
from romi_qt.language import tr
from romi_qt.play import files
from romi_qt.play.autosave import Autosave
from romi_qt.preferences.parts import GameSettings
from romi_qt.widgets.question import Question
from .shell import WindowShell


class Actions:
    def __init__(self, shell: WindowShell) -> None:
        self._shell = shell

    def new_game(self, game: str | None = None) -> None:
        from romi_qt.home.new_game import NewGameDialog

        shell = self._shell
        ui = shell.ui(game or shell.game)

        def start(settings: GameSettings, number: int | None) -> None:
            shell.preferences.set(settings)
            shell.people.follow_seats(settings.players())
            shell.autosave_of(ui.name).deal(number)
            shell.choose_game(ui.name)

        warning = shell.autosave_of(ui.name).warning() if shell.own_record(ui.name) else ""
        shell.open_dialog(NewGameDialog(ui, warning, start))

    def deal(self, number: int | None = None) -> None:
        if not self._is_seated_elsewhere():
            self._replace_game(tr("New game"), partial(self._own_game().deal, number))

    def replay(self) -> None:
        from romi_qt.home.replay_dialog import ReplayDialog

        autosave = self._own_game()
        number, warning = autosave.record.deal.number, autosave.warning()
        self._shell.open_dialog(ReplayDialog(self._shell.widget, number, warning, autosave.replay))

    def resume_previous(self) -> None:
        if not self._shell.own_record(self._shell.game):
            self._refuse(tr("There is no previous game to resume."))
            return
        autosave = self._own_game()
        if previous := autosave.previous():
            self._replace_game(tr("Resume previous"), partial(autosave.start, previous), previous)
        else:
            autosave.table.presenter.refuse(tr("There is no previous game to resume."))

    def choose_file(self) -> None:
        self._shell.open_dialog(files.choose_game(self._shell.widget, self.take_up))

    def open_file(self, path: Path) -> None:
        files.open_game(self._shell.widget, path, self.take_up)

    def take_up(self, record: Record) -> None:
        if self._is_seated_elsewhere():
            return
        if not self._shell.own_record(record.game):
            self._shell.autosave_of(record.game).start(record)
        autosave = self._own_game(record.game)
        if record != autosave.record:
            self._replace_game(tr("Open the saved game"), partial(autosave.start, record), record)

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
        first = shell.ui(shell.game_shown).settings_pages()[0].key
        dialog = SettingsDialog(shell.widget, shell.preferences, shell.home, pages, first)
        dialog.new_game_requested.connect(self.deal)
        shell.open_dialog(dialog)

    def show_score_sheet(self) -> None:
        from romi_qt.play.score_sheet import ScoreSheet

        if match := self._shell.table.match:
            self._shell.open_dialog(ScoreSheet(self._shell.table, match))

    def show_profiles(self) -> None:
        from romi_qt.home.profiles_dialog import ProfilesDialog

        def rename(old: str, new: str) -> None:
            for game in filter(shell.own_record, shell.games):
                shell.autosave_of(game).rename(old, new)

        shell = self._shell
        shell.open_dialog(ProfilesDialog(shell, rename))

    def show_history(self) -> None:
        from romi_qt.coach.review.opening import review_finished
        from romi_qt.home.history_dialog import HistoryDialog

        self._shell.open_dialog(HistoryDialog(self._shell, partial(review_finished, self._shell)))

    def show_statistics(self) -> None:
        from romi_qt.home.statistics import StatisticsDialog

        def reset_totals() -> None:
            for game in filter(shell.own_record, shell.games):
                shell.autosave_of(game).reset_totals()

        shell = self._shell
        statistics, reset = shell.results.statistics, shell.results.reset_statistics
        dialog = StatisticsDialog(
            shell.widget, statistics, shell.people, shell.game_shown, reset, reset_totals
        )
        dialog.finished.connect(shell.refresh_menus)
        shell.open_dialog(dialog)

    def show_help(self, shortcuts: Sequence[tuple[str, str]], teach: Callable[[str], object]) -> None:
        from romi_qt.help.dialog import HelpDialog

        shell = self._shell
        games, game = list(map(shell.ui, shell.games)), shell.ui(shell.game_shown)
        dialog = HelpDialog(shell.widget, shell.preferences.art, shortcuts, games, game)
        dialog.lessons_wanted.connect(teach)
        shell.open_dialog(dialog)

    def show_about(self) -> None:
        text = tr("Tile rummy, Okey and 101 Okey, with an exact solver. It is built with Qt for Python.")
        self._shell.open_dialog(Question(self._shell.widget, f"Romi {__version__}", text))

    def _is_seated_elsewhere(self) -> bool:
        if self._shell.network_table:
            self._refuse(tr("Leave the network table first."))
        return self._shell.network_table is not None

    def _refuse(self, reason: str) -> None:
        if self._shell.has_table:
            self._shell.table.presenter.refuse(reason)
        else:
            self._shell.open_dialog(Question(self._shell.widget, "Romi", reason))

    def _own_game(self, game: str | None = None) -> Autosave:
        self._shell.choose_game(game or self._shell.game)
        return self._shell.autosave

    def _replace_game(self, title: str, start: Callable[[], object], incoming: Record | None = None) -> None:
        """An unfinished game is never replaced unasked."""
        autosave = self._shell.autosave
        if not autosave.is_at_stake:
            start()
            return
        answers = [Answer(title, start), Answer(tr("Keep playing"))]
        self._shell.open_dialog(Question(autosave.table.page, title, autosave.warning(incoming), answers))
