"""The Network menu. Nothing of the network is loaded, and no socket opened, until it is used."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from romi_qt.language import later, tr
from romi_qt.play.commands import Command
from romi_qt.play.protocols import Shell
from romi_qt.play.table import MenuItems
from .commands import TableCommands
from .tickets import Tickets

if TYPE_CHECKING:
    from .join_controller import JoinController


class NetworkMenu:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._joiner: JoinController | None = None
        make = partial(Command, shell.widget)
        self.host = make(later("Host a table…"), self._host, ["F9"], "crown")
        self.join = make(later("Join a table…"), self._join, ["Shift+F9"], "network")
        self.return_ = make(self._return_text, self._return, ["Ctrl+Shift+J"], "back")
        tip = later("The QR code, who sits where, the rules, and leaving")
        self.players = make(self._table_text, self._show_lobby, ["Ctrl+J"], "network", tip)
        self.leave = make(later("Leave the table"), self._leave, ["Ctrl+Shift+L"], "back")
        self.say = make(later("Say something"), self._say, ["Ctrl+Shift+K"], "speech")
        self.sheet = make(later("The evening's score sheet"), self._show_sheet, ["Ctrl+Shift+E"], "trophy")
        at_table = self.players, self.say, self.sheet, self.leave
        self.items: MenuItems = [self.host, self.join, self.return_, None, *at_table]

    @cached_property
    def tickets(self) -> Tickets:
        return Tickets(self._shell.home)

    @property
    def joiner(self) -> "JoinController":
        if self._joiner is None:
            from .join_controller import JoinController

            commands = TableCommands(self.players, self.say, self.leave)
            self._joiner = JoinController(self._shell, self.tickets, commands)
        return self._joiner

    def refresh(self) -> None:
        connection = self._joiner.connection if self._joiner else None
        seated = connection is not None
        self.say.setEnabled(bool(connection and connection.connected and connection.has_evening))
        self.sheet.setEnabled(bool(connection and connection.news and connection.news.sheet))
        for command in self.host, self.join:
            command.setEnabled(not seated)
        for command in self.players, self.leave:
            command.setEnabled(seated)
        shell = self._shell
        is_elsewhere = shell.network_table not in (None, shell.table if shell.has_table else None)
        self.return_.setEnabled(is_elsewhere if seated else bool(self.tickets.held))
        self.return_.reword()
        self.players.reword()

    def return_by_itself(self) -> None:
        """Go back to the table at which the player sat when Romi last stopped."""
        if self.tickets.held and self.tickets.held[0].by_itself:
            self._return()

    def ask_before_quitting(self) -> bool:
        """Whether the player is being asked what is to become of their table."""
        return self._joiner is not None and self._joiner.ask_before_quitting()

    def close(self) -> None:
        if joiner := self._joiner:
            joiner.close()
            self._joiner = None

    def _host(self) -> None:
        self.joiner.offer_hosting()

    def _join(self) -> None:
        self.joiner.offer_joining()

    def _show_lobby(self) -> None:
        if evening := self.joiner.evening:
            evening.show_lobby()

    def _say(self) -> None:
        if evening := self.joiner.evening:
            evening.offer_phrases()

    def _show_sheet(self) -> None:
        if evening := self.joiner.evening:
            evening.show_sheet()

    def _leave(self) -> None:
        self.joiner.ask_to_leave()

    def _return(self) -> None:
        if self._shell.network_table:
            self._shell.back_to_game()
        else:
            self.joiner.return_to(self.tickets.held[0])

    def _return_text(self) -> str:
        if not self.tickets.held:
            return tr("Return to the table")
        return tr("Return to table {code}").format(code=self.tickets.held[0].code)

    def _table_text(self) -> str:
        ticket = self._joiner and self._joiner.connection and self._joiner.connection.ticket
        return tr("Table {code}").format(code=ticket.code) if ticket else tr("Lobby")
