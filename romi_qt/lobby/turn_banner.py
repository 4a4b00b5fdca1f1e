"""A banner over the demo, a puzzle or a review, when the network table needs the player."""

from romi_engine.core.picture import Cue
from romi_qt.language import later, tr
from romi_qt.play.buttons import Cover
from romi_qt.play.page import place
from romi_qt.play.protocols import Shell
from .table import NetworkTable


class TurnBanner(Cover):
    def __init__(self, shell: Shell, game: NetworkTable) -> None:
        def title() -> str:
            return tr("Your turn at the network table") if game.is_own_turn else tr("The next game has begun")

        super().__init__(shell.widget, "network", title, later("Click here to go back"), shell.back_to_game)
        self._shell, self._game = shell, game
        game.advanced.connect(self._follow_turn)
        game.dealt.connect(self._show_banner)
        shell.table_shown.connect(self._follow_table)

    def _follow_turn(self) -> None:
        if self._game.is_own_turn and self.isHidden():
            self._show_banner()

    def _follow_table(self) -> None:
        if self._shell.table is self._game.table:
            self.hide()

    def _show_banner(self) -> None:
        table = self._shell.table
        if table is not self._game.table and (regions := table.page.regions):
            self.unit = regions.unit
            corner = table.page.mapTo(self._shell.widget, table.page.rect().topLeft())
            place(self, regions.banner.translated(corner))
            self._shell.sounds.play(Cue.TURN)
            self.put_on()
