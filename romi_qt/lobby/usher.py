"""Leads the player to a network table and away from it: the dialogs, the lobby, the game, the goodbye."""

from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog

from romi_engine.core.notices import Notice
from romi_engine.net.address import Address
from romi_engine.net.guest import Sight
from romi_engine.net.messages import PROTOCOL, Create, Hello, Join, Leave, Request, Return, Setup
from romi_engine.net.problems import NetProblem
from romi_qt.language import tr
from romi_qt.lobby.farewell import ways_to_go
from romi_qt.lobby.host_dialog import HostDialog
from romi_qt.lobby.join_dialog import JoinDialog
from romi_qt.lobby.lobby_dialog import LobbyDialog
from romi_qt.lobby.party import Party
from romi_qt.lobby.runner import Runner
from romi_qt.lobby.summons import Summons
from romi_qt.lobby.table import NetworkTable
from romi_qt.lobby.tickets import Ticket
from romi_qt.lobby.words import problem_text
from romi_qt.widgets.question import Answer, Question

if TYPE_CHECKING:
    from romi_qt.window.main_window import MainWindow

_FOLDER = "hosted"
_SEAT_IS_GONE = (
    NetProblem.WRONG_CODE,
    NetProblem.WRONG_TOKEN,
    NetProblem.TABLE_ENDED,
    NetProblem.REMOVED,
    NetProblem.TOO_MANY_MOVES,
)


class Usher(QObject):
    """`party` is there from the first knock, and `game` from the first deal."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._tickets = window, window.network.tickets
        self._runner = Runner(self)
        self.party: Party | None = None
        self.game: NetworkTable | None = None
        self._door: HostDialog | JoinDialog | None = None
        self._lobby: LobbyDialog | None = None
        self._question: Question | None = None
        self._summons: Summons | None = None
        self._knocked: tuple[Address, Hello] | None = None

    def offer_hosting(self) -> None:
        window = self._window
        dialog = HostDialog(window, window.preferences, window.home, window.game)
        dialog.asked.connect(self._host)
        self._open_door(dialog)

    def offer_joining(self) -> None:
        dialog = JoinDialog(self._window, self._window.preferences, self._runner, self._tickets.held)
        dialog.asked.connect(self._join)
        self._open_door(dialog)

    def return_to(self, ticket: Ticket) -> None:
        self._new_party().return_to(ticket)
        self._close_door()
        self.show_lobby()

    def show_lobby(self) -> None:
        if self.party and self._lobby is None:
            self._lobby = LobbyDialog(self._window, self.party, self.ask_to_leave)
            self._lobby.finished.connect(self._forget_lobby)
            self._open(self._lobby)

    def ask_to_leave(self) -> None:
        if self.party and self.party.is_over:
            self._part(keep=False)
        else:
            self._ask_to_go(tr("Leave the table?"), quitting=False)

    def ask_before_quitting(self) -> bool:
        """A guest just goes. Only a host's going decides anything for the others."""
        party = self.party
        if party is None or party.is_over or self.game is None or not (party.is_own or party.is_host):
            return False
        self._ask_to_go(tr("Quit Romi?"), quitting=True)
        return True

    def close(self) -> None:
        """Romi is stopping. The next start comes back to the seat, unless the game is over."""
        if party := self.party:
            is_over = self.game is not None and self.game.is_finished
            last_words = [Leave()] if self.game and not party.is_own else []
            self._part(*last_words, keep=not party.is_over, by_itself=not is_over, closing=True)
        self._close_door()
        self._runner.close()

    # Getting a seat.

    @property
    def _name(self) -> str:
        return self._window.preferences.settings.network.name.strip() or tr("Player")

    def _host(self, setup: Setup, server: Address | None) -> None:
        if server:
            self._knock(server, Create(PROTOCOL, self._name, setup))
        elif self.party is None:
            self._new_party().host(setup, self._name)

    def _join(self, address: Address, code: str) -> None:
        ticket = next((ticket for ticket in self._tickets.held if ticket.code == code), None)
        if ticket is None:
            self._knock(address, Join(PROTOCOL, self._name, code))
        elif ticket.port or ticket.address in map(str, address.candidates()):
            self.return_to(ticket)
        else:  # The host may have moved. The ticket stays as it is until the new address has worked.
            self._knock(address, Return(PROTOCOL, code, ticket.token))

    def _knock(self, address: Address, hello: Hello) -> None:
        """A second press waits for the first, which may already have taken a seat."""
        if self.party is None or self._knocked != (address, hello):
            self._knocked = address, hello
            self._new_party().knock(address, hello)

    def _new_party(self) -> Party:
        self._drop_party(Leave())
        party = self.party = Party(self._runner, self._window.home.path(_FOLDER))
        party.seated.connect(self._take_seat)
        party.sighted.connect(self._begin_game)
        party.changed.connect(self._follow_party)
        party.troubled.connect(self._window.report)
        party.ended.connect(self._report_end)
        if self._door:
            self._door.show_progress(tr("Connecting…"), "muted")
        self._window.menus.refresh()
        return party

    def _follow_party(self) -> None:
        if self._door and self.party and self.party.trouble:
            self._report_end(self.party.trouble)  # Whoever is at the door is told, and not kept waiting.
        self._window.menus.refresh()

    def _take_seat(self) -> None:
        assert self.party is not None
        assert self.party.ticket is not None
        self._tickets.keep(self.party.ticket)
        if self._door:
            self._close_door()
            self.show_lobby()

    def _begin_game(self, sight: Sight) -> None:
        window = self._window
        if self.game is None and self.party:
            self.game = NetworkTable(self.party, sight, window.shell, window.home, window.network.leave)
            self.game.table.corner.bind(window.network.players)
            self.game.table.finished.connect(window.menus.refresh)
            self.game.dealt.connect(self._close_dialogs)
            self.game.dealt.connect(window.menus.refresh)
            self._summons = Summons(window, self.game)
            self._close_dialogs()
            window.go_home(deal=self.game.is_fresh)

    # Giving it up.

    def _ask_to_go(self, title: str, quitting: bool) -> None:
        party = self.party
        if party is None or self._question:
            return

        def go(*last_words: Request, keep: bool) -> None:
            if last_words and not (party.connected or party.is_own):
                # The line has dropped since the question, so the choices are others.
                self._ask_to_go(title, quitting)
                return
            self._part(*last_words, keep=keep, by_itself=quitting, closing=quitting)
            if quitting:
                self._window.close()

        text, answers = ways_to_go(party, go)
        self._question = Question(self._lobby or self._window, title, text, [*answers, Answer(tr("Stay"))])
        self._question.finished.connect(self._forget_question)

    def _part(self, *last_words: Request, keep: bool, by_itself: bool = False, closing: bool = False) -> None:
        """With `keep` the ticket is kept, for the seat is still the player's."""
        if self.party and (ticket := self.party.ticket):
            if keep:
                self._tickets.keep(replace(ticket, by_itself=by_itself))
            else:
                self._tickets.forget(ticket)
        self._close_dialogs()
        self._drop_party(*last_words)
        game, self.game = self.game, None
        if game and self._summons:
            self._summons.hide()
            self._summons.deleteLater()
            game.close()
            if not closing:
                self._window.put_away(game.table)
        if not closing:
            self._window.menus.refresh()

    def _drop_party(self, *last_words: Request) -> None:
        if party := self.party:
            party.close(*last_words)
            self.party = None

    def _report_end(self, notice: Notice) -> None:
        if self.game and self.game.is_finished and self.party and self.party.ticket:
            self._close_dialogs()
            self._tickets.forget(self.party.ticket)
            self.game.outlast(problem_text(notice))
            self.game.table.corner.bind(self._window.network.leave)
            self._window.menus.refresh()
            return
        self._part(keep=notice.code not in _SEAT_IS_GONE)
        if self._door:
            self._door.show_progress(problem_text(notice), "warning")
        else:
            self._window.hold_clock_for(
                Question(self._window, tr("Network game"), problem_text(notice), [Answer(tr("Close"))])
            )

    # The dialogs.

    def _open_door(self, dialog: HostDialog | JoinDialog) -> None:
        self._door = dialog
        dialog.rejected.connect(self._give_up_knocking)
        self._open(dialog)

    def _close_door(self) -> None:
        door, self._door = self._door, None
        if door:
            door.accept()

    def _give_up_knocking(self) -> None:
        self._door = None
        self._part(Leave(), keep=False)

    def _open(self, dialog: QDialog) -> None:
        self._window.hold_clock_for(dialog)
        dialog.open()

    def _close_dialogs(self) -> None:
        for dialog in self._question, self._lobby:
            if dialog:
                dialog.accept()

    def _forget_lobby(self) -> None:
        self._lobby = None

    def _forget_question(self) -> None:
        self._question = None
