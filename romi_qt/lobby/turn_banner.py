"""A banner over Home, the demo, a puzzle or a review, when the network table needs the player."""

from PySide6.QtCore import QPoint, QRectF

from romi_engine.core.picture import Cue
from romi_engine.net.guest_side.guest_table import GuestTable
from romi_qt.language import later, tr
from romi_qt.play.buttons import Cover
from romi_qt.play.page import place
from romi_qt.play.protocols import Shell
from romi_qt.play.regions import unit_for
from romi_qt.play.table import TableUi


class TurnBanner(Cover):
    def __init__(self, shell: Shell, game: GuestTable, table: TableUi) -> None:
        def title() -> str:
            if game.is_finished:
                return tr("The network game is over")
            return tr("Your turn at the network table") if game.is_own_turn else tr("The next game has begun")

        super().__init__(shell.widget, "network", title, later("Click here to go back"), shell.back_to_game)
        self._shell, self._game, self._table = shell, game, table
        self._told_of_end = self._is_for_turn = False
        game.advanced.connect(self._follow_turn)
        shell.home_shown.connect(self._follow_turn)
        game.dealt.connect(self._show_banner)
        shell.table_shown.connect(self._follow_table)

    def _follow_turn(self) -> None:
        game = self._game
        if game.is_finished and self._told_of_end:
            return
        self._told_of_end = game.is_finished
        if game.is_finished or (game.is_own_turn and self.isHidden()):
            self._show_banner()
        elif not game.is_own_turn and self._is_for_turn:
            self.hide()  # The time ran out.

    def _follow_table(self) -> None:
        if self._shell.table is self._table:
            self.hide()

    def _show_banner(self) -> None:
        shell = self._shell
        if shell.has_table and shell.table is self._table:
            return
        if shell.has_table and (regions := shell.table.page.regions):
            self.unit, corner = regions.unit, shell.table.page.mapTo(shell.widget, QPoint())
            place(self, regions.banner.translated(corner))
        else:
            self.unit = unit_for(shell.widget.size().toSizeF())
            banner = QRectF(0, 0, 30 * self.unit, 5.2 * self.unit)
            banner.moveCenter(QRectF(shell.widget.rect()).center())
            place(self, banner)
        self._is_for_turn = self._game.is_own_turn
        shell.sounds.play(Cue.TURN)
        self.put_on()
