"""Calls the player back to the network table from the demo, a puzzle or a review."""

from typing import TYPE_CHECKING

from romi_qt.language import tr
from romi_qt.lobby.table import NetworkTable
from romi_qt.play.cover import Cover
from romi_qt.play.page import place
from romi_qt.sound import Cue

if TYPE_CHECKING:
    from romi_qt.window.main_window import MainWindow


class TurnBanner(Cover):
    def __init__(self, window: "MainWindow", game: NetworkTable) -> None:
        super().__init__(
            window,
            "network",
            lambda: (
                tr("Your turn at the network table") if game.is_own_turn else tr("The next game has begun")
            ),
            lambda: tr("Click here to go back"),
            window.back_to_game,
        )
        self._window, self._game = window, game
        game.advanced.connect(self._follow_turn)
        game.dealt.connect(self._call)
        window.table_shown.connect(self._follow_table)

    def _follow_turn(self) -> None:
        if self._game.is_own_turn and self.isHidden():
            self._call()

    def _follow_table(self) -> None:
        if self._window.table is self._game.table:
            self.hide()

    def _call(self) -> None:
        table = self._window.table
        if table is not self._game.table and (regions := table.page.regions):
            self.unit = regions.unit
            place(
                self, regions.banner.translated(table.page.mapTo(self._window, table.page.rect().topLeft()))
            )
            self._window.sounds.play(Cue.TURN)
            self.put_on()
