"""The Coach menu. Each part is imported when it is first wanted, to keep the launch quick."""

import json
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakSet

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog

from romi_engine.record import Record
from romi_qt.bot_thread import BotThread
from romi_qt.games.rummy.table import RummyTable
from romi_qt.language import tr
from romi_qt.play import files
from romi_qt.play.commands import Command
from romi_qt.play.table import MenuItems, TableUi

if TYPE_CHECKING:
    from romi_engine.games.rummy.coach.typed_position import TypedPosition
    from romi_qt.games.rummy.coach.hints import RomiHints
    from romi_qt.window.main_window import MainWindow


class CoachMenu:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self.thread = BotThread(window)
        self._hints: RomiHints | None = None
        self._entry: TypedPosition | None = None
        self._last_games: dict[str, tuple[Record, list[int]]] = {}
        self._followed: WeakSet[TableUi] = WeakSet()
        window.table_shown.connect(self._follow_table)
        make = partial(Command, window)
        self.hint = make(
            lambda: tr("Hint"),
            self._hint,
            ["H", "F2"],
            "hint",
            lambda: tr("A little more help at each press"),
        )
        self.review = make(
            lambda: tr("Review"), self._review, ["F3"], "review", lambda: tr("Step through this game")
        )
        self.back = make(lambda: tr("Back to my game"), window.back_to_game, ["Ctrl+Shift+B"], "back")
        self.puzzles = make(lambda: tr("Puzzles…"), self._choose_puzzle, ["F4"], "puzzle")
        self.set_up = make(lambda: tr("Set up a position…"), self._enter_position, ["F8"], "tiles")
        self.copy = make(lambda: tr("Copy position"), self._copy_position, ["Ctrl+Shift+C"])
        self.learn = make(lambda: tr("Learn to play"), self._learn, ["F7"], "book")
        review_file = make(lambda: tr("Review a saved game…"), self._choose_file, ["Shift+F3"])
        daily = make(lambda: tr("Daily puzzle"), self._daily_puzzle, ["Shift+F4"])
        self.items: MenuItems = [
            *(self.hint, None, self.review, review_file, None, self.puzzles, daily, None),
            *(self.set_up, self.copy, None, self.learn, None, self.back),
        ]

    def refresh(self) -> None:
        window = self._window
        self.hint.setEnabled(not window.table.is_open)
        # Of the visits, only a game that is tried again has both a deal and a player.
        is_tried = bool(window.table.link.record.deal.order) and not window.table.is_open
        self.review.setEnabled(window.side_table is None or is_tried)
        self.back.setEnabled(window.side_table is not None)
        self.copy.setEnabled(isinstance(window.table, RummyTable) and window.table.link.hints_allowed)

    def offer_tutorial(self) -> None:
        """Offer it once, on the player's own Romi table, now or when that is first shown."""
        from romi_qt.coach.offer import OfferWatch

        OfferWatch(self._window)

    def close(self) -> None:
        self.thread.close()

    def _follow_table(self) -> None:
        """Keep the last finished game, so that it can still be reviewed after Next game."""
        table = self._window.table

        def keep() -> None:
            record = table.link.record
            self._last_games[record.game] = record, table.link.people

        if self._window.side_table is None and table not in self._followed:
            self._followed.add(table)
            table.finished.connect(keep)
            if table.link.outcome:
                keep()

    def _hint(self) -> None:
        from romi_qt.games.rummy.coach.hints import RomiHints, may_hint

        table = self._window.table
        if self.thread.busy or not may_hint(table):
            return
        if isinstance(table, RummyTable):
            self._hints = self._hints or RomiHints(self.thread)
            self._hints.give(table)
            return
        from romi_qt.games.okey.hints import give_hint
        from romi_qt.games.okey.table import OkeyTable

        assert isinstance(table, OkeyTable)
        give_hint(table, self.thread)

    def _review(self) -> None:
        from romi_qt.coach.review.opening import review_table

        review_table(self._window, self._last_games.get(self._window.table.link.record.game))

    def _choose_file(self) -> None:
        from romi_qt.coach.review.opening import review_file

        def opened(record: Record) -> None:
            review_file(self._window, Path(dialog.selectedFiles()[0]), record)

        dialog = files.choose_game(self._window, opened)
        self._open(dialog)

    def _choose_puzzle(self) -> None:
        from romi_qt.games.rummy.coach.puzzle_list import PuzzleList

        self._open(PuzzleList(self._window))

    def _daily_puzzle(self) -> None:
        from romi_qt.games.rummy.coach.puzzles import Puzzles

        self._window.show_side_table(Puzzles.daily(self._window))

    def _enter_position(self) -> None:
        from romi_engine.games.rummy.coach.typed_position import TypedPosition
        from romi_qt.games.rummy.coach.set_up.best_play import BestPlayWalkthrough
        from romi_qt.games.rummy.coach.set_up.dialog import SetUpDialog

        def remember() -> None:
            self._entry = dialog.entry

        window = self._window
        options = window.preferences.settings.game.options
        entry = self._entry or TypedPosition(
            opening=options.opening, wait=options.wait, wrap=options.wrap, frozen=options.frozen_people
        )
        dialog = SetUpDialog(
            window,
            window.preferences.art,
            entry,
            lambda position: window.show_side_table(BestPlayWalkthrough(window, position, dialog.entry.goal)),
        )
        dialog.finished.connect(remember)
        self._open(dialog)

    def _copy_position(self) -> None:
        """The position at the start of the turn, from the seat whose rack is on screen."""
        from romi_engine.games.rummy.coach.staging import position_keys

        table = self._window.table
        seat = table.link.due or 0 if table.is_open else table.viewer
        if seat is None or table.paused:
            table.refuse(tr("Uncover your tiles first."))
            return
        QGuiApplication.clipboard().setText(json.dumps(position_keys(table.link.view(seat).position)))
        table.say(tr("The position is copied, as text for Set up a position or romi solve."))

    def _learn(self) -> None:
        from romi_qt.games.rummy.coach.tutorial import Tutorial

        self._window.show_side_table(Tutorial(self._window))

    def _open(self, dialog: QDialog) -> None:
        self._window.hold_clock_for(dialog)
        dialog.open()
