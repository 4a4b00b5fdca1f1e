"""The offer of the tutorial, made once. It blocks nothing, and goes when the player starts to play."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF

from romi_engine.games.rummy.coach.puzzles import Progress
from romi_qt.coach.card import Card, CardLine, title
from romi_qt.games.rummy.table import RummyTable
from romi_qt.language import tr
from romi_qt.play.buttons import ButtonStyle, CommandButton
from romi_qt.play.commands import Command

if TYPE_CHECKING:
    from romi_qt.window.main_window import MainWindow

_WIDTH, _HEIGHT = 27, 11.5


class OfferWatch(QObject):
    """Waits for the player's own Romi table to be shown."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        if not (window.home.load("progress", Progress) or Progress()).tutorial_offered:
            window.table_shown.connect(self._look)
            self._look()

    def _look(self) -> None:
        window = self._window
        table = getattr(window, "table", None)
        if isinstance(table, RummyTable) and not (window.demo or window.side_table or table.link.is_remote):
            window.table_shown.disconnect(self._look)
            Offer(window, table)


class Offer(Card):
    def __init__(self, window: "MainWindow", table: RummyTable) -> None:
        super().__init__(table.page)
        self._window, self._table = window, table
        decline = Command(self, lambda: tr("Not now"), self._decline, glyph="wrong")
        learn = window.coach.learn
        self.buttons = [CommandButton(self, decline), CommandButton(self, learn, ButtonStyle.GOLDEN)]
        learn.triggered.connect(self._withdraw)
        table.changed.connect(self._withdraw_if_playing)
        table.page.arranged.connect(self._arrange)
        self._arrange()
        self.show()

    def _arrange(self) -> None:
        if regions := self._table.page.regions:
            area = QRectF(0, 0, _WIDTH * regions.unit, _HEIGHT * regions.unit)
            area.moveCenter(regions.table.center())
            self.fit(area, regions.unit)
            text = tr("Learn the game in five minutes, here on the table. Or just start playing.")
            self.tell(title(tr("New to Romi?")), CardLine(text))

    def _decline(self) -> None:
        self._table.say(tr("The tutorial is in the Coach menu whenever you want it."))
        self._table.page.setFocus()
        self._withdraw()

    def _withdraw_if_playing(self) -> None:
        if self._table.is_touched or self._table.link.record.person_has_moved:
            self._withdraw()

    def _withdraw(self) -> None:
        self._window.home.update("progress", Progress, lambda old: replace(old, tutorial_offered=True))
        self.hide()
        self.deleteLater()
