"""The offer of the tutorial, made once. It blocks nothing, and goes when the player starts to play."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from romi_engine.games.rummy.coach.puzzles import Progress
from romi_qt.coach.card import Card, CardLine, title
from romi_qt.language import later, tr
from romi_qt.play.buttons import ButtonStyle, CommandButton
from romi_qt.play.commands import Command
from romi_qt.play.protocols import Shell
from romi_qt.play.table import TableUi

_WIDTH, _HEIGHT = 27, 11.5


def offer_once(shell: Shell) -> None:
    if not (shell.home.load("progress", Progress) or Progress()).tutorial_offered:
        Offer(shell, shell.table)


class Offer(Card):
    def __init__(self, shell: Shell, table: TableUi) -> None:
        super().__init__(table.page)
        self._shell, self._table = shell, table
        decline = Command(self, later("Not now"), self._decline, glyph="wrong")
        learn = shell.commands.learn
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
        self._table.presenter.say(tr("The tutorial is in the Coach menu whenever you want it."))
        self._table.page.setFocus()
        self._withdraw()

    def _withdraw_if_playing(self) -> None:
        record = self._table.link.record
        if self._table.presenter.is_touched or (record and record.person_has_moved):
            self._withdraw()

    def _withdraw(self) -> None:
        self._shell.home.update("progress", Progress, lambda old: replace(old, tutorial_offered=True))
        self.hide()
        self.deleteLater()
