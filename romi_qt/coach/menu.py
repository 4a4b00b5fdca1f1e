"""The Coach menu. The review is imported when it is first wanted, to keep the launch quick."""

from functools import partial
from pathlib import Path
from weakref import WeakSet

from romi_engine.core.coaching import Hints
from romi_engine.core.presenter import Mode
from romi_engine.record import Record
from romi_qt.bot_thread import BotThread
from romi_qt.language import later, tr
from romi_qt.play import files
from romi_qt.play.commands import Command
from romi_qt.play.protocols import Activity, Shell
from romi_qt.play.table import MenuItems, TableUi


class CoachMenu:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.thread = BotThread(shell.widget)
        self._hints: dict[str, tuple[TableUi, Hints]] = {}
        self._last_games: dict[str, tuple[Record, list[int]]] = {}
        self._followed: WeakSet[TableUi] = WeakSet()
        self._is_newcomer, self._offered = False, set[str]()
        shell.table_shown.connect(self._follow_table)
        make = partial(Command, shell.widget)
        tip = later("A little more help at each press")
        self.hint = make(later("Hint"), self._hint, ["H", "F2"], "hint", tip)
        self.review = make(later("Review"), self._review, ["F3"], "review", later("Step through this game"))
        self.back = make(self._back_text, shell.back_to_game, ["Ctrl+Shift+B"], "back")
        self.puzzles = make(later("Puzzles…"), partial(self._start, Activity.PUZZLES), ["F4"], "puzzle")
        text = later("Set up a position…")
        self.set_up = make(text, partial(self._start, Activity.SET_UP), ["F8"], "tiles")
        text = later("Copy position")
        self.copy = make(text, partial(self._start, Activity.COPY_POSITION), ["Ctrl+Shift+C"])
        self.learn = make(later("Learn to play"), self._learn, ["F7"], "book")
        review_file = make(later("Review a saved game…"), self._choose_file, ["Shift+F3"])
        self.daily = daily = make(
            later("Daily puzzle"), partial(self._start, Activity.DAILY_PUZZLE), ["Shift+F4"]
        )
        text = later("Your own puzzles")
        self.own_puzzles = make(text, partial(self._start, Activity.OWN_PUZZLES), ["Shift+F7"])
        self.items: MenuItems = [
            *(self.hint, None, self.review, review_file, None, self.puzzles, self.own_puzzles, daily, None),
            *(self.set_up, self.copy, None, self.learn, None, self.back),
        ]

    def refresh(self) -> None:
        self.back.reword()
        if not self._shell.has_table:
            for command in self.hint, self.review, self.back, self.copy:
                command.setEnabled(False)
            return
        table = self._shell.table
        self.hint.setEnabled(bool(table.link.people))
        self.review.setEnabled(table.mode not in (Mode.REVIEW, Mode.PRACTICE))
        self.back.setEnabled(table.mode in (Mode.REVIEW, Mode.PRACTICE, Mode.RETRY))
        can_copy = Activity.COPY_POSITION in self._shell.ui(table.link.game).activities()
        self.copy.setEnabled(can_copy and table.link.hints_allowed and not table.link.is_watched)

    def offer_tutorial(self) -> None:
        """From now on, offer each game's lessons once, when the player's own table of it is shown."""
        self._is_newcomer = True
        if self._shell.has_table:
            self._follow_table()

    def teach(self, game: str) -> None:
        self._offered.add(game)
        self._start(Activity.LEARN, game)

    def close(self) -> None:
        self.thread.close()

    def _back_text(self) -> str:
        return tr("Back to Home") if self._shell.leads_home else tr("Back to my game")

    def _learn(self) -> None:
        if self._shell.has_table:
            self.teach(self._shell.game_shown)
        else:
            from .tutorial import ask_which_game

            ask_which_game(self._shell, self.teach)

    def _start(self, activity: Activity, game: str = "") -> None:
        """A game that lacks the activity borrows that of the first game that has it."""
        offers = (
            self._shell.ui(each).activities() for each in (game or self._shell.game_shown, *self._shell.games)
        )
        next(each[activity] for each in offers if activity in each)()

    def _follow_table(self) -> None:
        """Keep the last finished game, so that it can still be reviewed after Next game."""
        table = self._shell.table

        def keep() -> None:
            if table.link.outcome and (record := table.link.record):
                self._last_games[record.game] = record, table.link.people

        if table.mode in (Mode.OWN, Mode.NETWORK) and table not in self._followed:
            self._followed.add(table)
            table.finished.connect(keep)
            keep()
        game, is_playing = table.link.game, table.mode is Mode.OWN and not table.link.outcome
        offer = self._shell.ui(game).activities().get(Activity.OFFER_LESSONS)
        if self._is_newcomer and offer and is_playing and game not in self._offered:
            self._offered.add(game)
            offer()

    def _hint(self) -> None:
        table, game = self._shell.table, self._shell.table.link.game
        if self.thread.busy or not table.presenter.may_hint():
            return
        if (exercise := table.presenter.exercise) and exercise.hint:
            exercise.hint()
            return
        if game not in self._hints or self._hints[game][0] is not table:
            self._hints[game] = table, self._shell.ui(game).hints(table.presenter, self.thread)
        self._hints[game][1].give()

    def _review(self) -> None:
        from .review.opening import review_table

        review_table(self._shell, self._last_games.get(self._shell.table.link.game))

    def _choose_file(self) -> None:
        from .review.opening import review_file

        def opened(record: Record) -> None:
            review_file(self._shell, Path(dialog.selectedFiles()[0]), record)

        dialog = files.choose_game(self._shell.widget, opened)
        self._shell.open_dialog(dialog)
