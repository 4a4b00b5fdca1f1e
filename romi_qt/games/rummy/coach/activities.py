"""What Romi offers in the Coach menu. Each part is imported when it is first wanted."""

import json
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from romi_qt.language import tr
from romi_qt.play.protocols import Activity, Shell
from ..settings import RummySettings

if TYPE_CHECKING:
    from romi_engine.games.rummy.coach.typed_position import TypedPosition


class Activities:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._typed: TypedPosition | None = None
        self.all = {
            Activity.PUZZLES: self._choose_puzzle,
            Activity.DAILY_PUZZLE: self._daily_puzzle,
            Activity.OWN_PUZZLES: self._own_puzzles,
            Activity.SET_UP: self._enter_position,
            Activity.COPY_POSITION: self._copy_position,
            Activity.LEARN: self._learn,
            Activity.OFFER_LESSONS: self._offer_lessons,
        }

    def _choose_puzzle(self) -> None:
        from .puzzle_list import PuzzleList

        self._shell.open_dialog(PuzzleList(self._shell))

    def _daily_puzzle(self) -> None:
        from .puzzles import Puzzles

        self._shell.show_side_table(Puzzles.daily(self._shell))

    def _own_puzzles(self) -> None:
        from .own_puzzles import open_own_puzzles

        open_own_puzzles(self._shell)

    def _enter_position(self) -> None:
        from romi_engine.games.rummy.coach.typed_position import TypedPosition
        from .set_up.best_play import BestPlayWalkthrough
        from .set_up.dialog import SetUpDialog

        def remember() -> None:
            self._typed = dialog.typed

        shell = self._shell
        options = shell.preferences[RummySettings].options
        typed = self._typed or TypedPosition(
            opening=options.opening, wait=options.wait, wrap=options.wrap, frozen=options.frozen_people
        )
        dialog = SetUpDialog(
            shell.widget,
            shell.preferences.art,
            typed,
            lambda position: shell.show_side_table(BestPlayWalkthrough(shell, position, dialog.typed.goal)),
        )
        dialog.finished.connect(remember)
        self._shell.open_dialog(dialog)

    def _copy_position(self) -> None:
        """The position at the start of the turn, from the seat whose rack is on screen."""
        from romi_engine.games.rummy.coach.staging import position_keys

        table = self._shell.table.presenter
        seat = table.link.due or 0 if table.is_open else table.viewer
        if seat is None or table.paused:
            table.refuse(tr("Uncover your tiles first."))
            return
        QGuiApplication.clipboard().setText(json.dumps(position_keys(table.link.view(seat).position)))
        table.say(tr("The position is copied, as text for Set up a position or romi solve."))

    def _learn(self) -> None:
        from .tutorial import RummyTutorial

        self._shell.show_side_table(RummyTutorial(self._shell))

    def _offer_lessons(self) -> None:
        from .tutorial import offer_once

        offer_once(self._shell, self._learn)
