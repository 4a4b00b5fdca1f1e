"""The network game on screen: an ordinary table, with the host's controls and the state of the connection."""

from typing import Any

from PySide6.QtCore import QObject

from romi_engine.core.presenter import Mode
from romi_engine.net.guest import SeatUpdate
from romi_engine.net.guest_side.guest_table import GuestTable, NetworkWorkspace
from romi_engine.net.messages import Back, Pause, Start
from romi_engine.record import Record
from romi_qt.language import later, tr
from romi_qt.play.buttons import Cover
from romi_qt.play.commands import Command
from romi_qt.play.page import place
from romi_qt.play.protocols import Shell
from romi_qt.timers import single_shot
from .table_connection import TableConnection

_WORKSPACE = "network-workspace"
_SAVE_WITHIN_MS = 200
_BRIEF_LOSS_MS = 1200
"""A connection that is back this soon is not worth a notice."""


class NetworkTable(QObject):
    def __init__(self, connection: TableConnection, update: SeatUpdate, shell: Shell, leave: Command) -> None:
        super().__init__()
        assert connection.ticket is not None
        self._connection, self._shell = connection, shell
        self._next_game = Command(self, later("Next game"), lambda: connection.send(Start()), glyph="play")
        table = self.table = shell.ui(connection.ticket.game).new_table(Mode.NETWORK, self._next_game)
        self._was_paused = False
        self.setParent(table)
        table.ask_to_pause = lambda on: connection.send(Pause(on))
        table.curtain.hint = self._pause_hint
        hint = later("The game waits too. Click here to leave it.")
        self.stalled = Cover(table.page, "unplugged", later("Waiting for the host…"), hint, leave.trigger)
        title, hint = later("You are marked as absent"), later("Click here to play on")
        self.absent = Cover(table.page, "person", title, hint, lambda: connection.send(Back()))
        self._stall_timer = single_shot(self, self.stalled.put_on, _BRIEF_LOSS_MS)
        self._saver = single_shot(self, self._save, _SAVE_WITHIN_MS)
        self.guest = guest = GuestTable(connection, table.presenter, table.sit)
        table.page.arranged.connect(self._arrange)
        table.changed.connect(self._save_soon)
        guest.changed.connect(self._show_state)
        guest.match_changed.connect(self._show_match)
        guest.ended.connect(self._count)
        guest.begin(update, shell.home.load(_WORKSPACE, NetworkWorkspace))

    def close(self) -> None:
        self._save()
        self._stall_timer.stop()
        self.guest.close()
        self.table.close()

    def _show_match(self, is_news: bool) -> None:
        self.table.show_match(self.guest.match, is_news)
        if is_news:
            self._save_soon()

    def _count(self, record: Record, view: Any) -> None:
        self._shell.results.count(record, view.outcome, [view.seat], self.guest.match, is_network=True)

    def _show_state(self) -> None:
        connection, table = self._connection, self.table
        self._next_game.setEnabled(connection.is_host)
        table.may_pause = connection.is_host
        if self._was_paused != table.presenter.paused:
            self._was_paused = table.presenter.paused
            table.take_keys()
            self._shell.refresh_menus()
        table.curtain.update()
        if not self.guest.is_stalled:
            self._stall_timer.stop()
            self._take_off(self.stalled)
        elif self.stalled.isHidden() and not self._stall_timer.isActive():
            self._stall_timer.start()
        if not self.guest.is_absent:
            self._take_off(self.absent)
        elif self.absent.isHidden():
            self.absent.put_on()

    def _take_off(self, notice: Cover) -> None:
        if not notice.isHidden():
            notice.hide()
            self.table.take_keys()

    def _pause_hint(self) -> str:
        return tr("Click here to go on") if self._connection.is_host else tr("The host has paused the game")

    def _arrange(self) -> None:
        if regions := self.table.page.regions:
            for notice in self.stalled, self.absent:
                notice.unit = regions.unit
                place(notice, regions.banner)

    def _save_soon(self) -> None:
        if not self._saver.isActive():
            self._saver.start()

    def _save(self) -> None:
        self._saver.stop()
        self._shell.home.save(_WORKSPACE, self.guest.workspace())
