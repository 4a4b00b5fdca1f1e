"""Hosting, joining and leaving a network table."""

from msgspec.structs import replace
from PySide6.QtCore import QObject

from romi_engine.core.file_problems import FileProblem
from romi_engine.core.net_problems import NetProblem
from romi_engine.core.notices import Notice
from romi_engine.core.picture import Answer
from romi_engine.net.address import Address
from romi_engine.net.guest_side.words import problem_text
from romi_engine.net.messages import PROTOCOL, Create, Hello, Join, Leave, Request, Return, Role, Setup
from romi_qt.language import tr
from romi_qt.play.files import trouble_text
from romi_qt.play.protocols import Shell
from romi_qt.preferences.parts import Network
from romi_qt.widgets.question import Question
from .commands import TableCommands
from .evening import Evening
from .host_dialog import HostDialog
from .join_dialog import JoinDialog
from .leave_choices import leave_choices
from .network_thread import NetworkThread
from .own_name import own_name
from .table import NetworkTable
from .table_connection import TableConnection
from .tickets import Ticket, Tickets

_FOLDER = "hosted"
_SEAT_IS_GONE = (
    NetProblem.WRONG_CODE,
    NetProblem.WRONG_TOKEN,
    NetProblem.TABLE_ENDED,
    NetProblem.REMOVED,
    NetProblem.TOO_MANY_MOVES,
)


class JoinController(QObject):
    """Opens the dialogs and the connection in turn, and closes them on leaving.

    `connection` and `evening` are set once the player tries to reach a table.
    """

    def __init__(self, shell: Shell, tickets: Tickets, commands: TableCommands) -> None:
        super().__init__(shell.widget)
        self._shell, self._tickets = shell, tickets
        self._commands = commands
        self._thread = NetworkThread(self)
        self.connection: TableConnection | None = None
        self.evening: Evening | None = None
        self._dialog: HostDialog | JoinDialog | None = None
        self._question: Question | None = None
        self._attempted: tuple[Address, Hello] | None = None

    @property
    def game(self) -> NetworkTable | None:
        return self.evening.game if self.evening else None

    def offer_hosting(self) -> None:
        dialog = HostDialog(self._shell)
        dialog.asked.connect(self._host)
        self._open_dialog(dialog)

    def offer_joining(self) -> None:
        dialog = JoinDialog(self._shell, self._thread, self._tickets.held)
        dialog.asked.connect(self._join)
        self._open_dialog(dialog)

    def return_to(self, ticket: Ticket) -> None:
        self._new_connection().return_to(ticket)
        self._enter_lobby()

    def ask_to_leave(self) -> None:
        if self.connection and self.connection.is_over:
            self._leave_table(keep=False)
        else:
            self._ask_how_to_leave(tr("Leave the table?"), quitting=False)

    def ask_before_quitting(self) -> bool:
        """Ask a host, or a player in mid-game, what becomes of the table, and say whether we asked."""
        connection = self.connection
        if connection is None or connection.is_over or self.game is None:
            return False
        is_playing = connection.is_playing and connection.seat is not None
        if not (connection.is_own or connection.is_host or is_playing):
            return False
        self._ask_how_to_leave(tr("Quit Romi?"), quitting=True)
        return True

    def close(self) -> None:
        """Romi is stopping. The next start comes back to the seat, unless the game is over."""
        if connection := self.connection:
            is_over = self.game is not None and self.game.guest.is_finished
            requests = [Leave()] if self.game and not connection.is_own else []
            # A watcher who leaves has no place to come back to.
            is_gone = connection.is_over or (requests and connection.seat is None and not connection.is_host)
            self._leave_table(*requests, keep=not is_gone, by_itself=not is_over, closing=True)
        self._close_dialog()
        self._thread.close()

    # Getting a seat.

    def _introduce(self, is_watching: bool, otherwise: Role) -> tuple[str, Role, str]:
        """The name, the role and the portrait with which the player comes."""
        people = self._shell.people
        name = own_name(self._shell.preferences[Network], people)
        return (
            name,
            Role.WATCH if is_watching else otherwise,
            (people.called(name) or people.current).portrait,
        )

    def _known_portrait(self, name: str) -> str:
        return profile.portrait if (profile := self._shell.people.called(name)) else ""

    def _host(self, setup: Setup, server: Address | None) -> None:
        name, role, portrait = self._introduce(self._shell.preferences[Network].is_shared_table, Role.PLAY)
        hello = Create(PROTOCOL, name, setup, role, portrait)
        if server:
            self._connect(server, hello)
        elif self.connection is None:
            self._new_connection().host(hello)

    def _join(self, address: Address, code: str, is_watching: bool) -> None:
        ticket = next((ticket for ticket in self._tickets.held if ticket.code == code), None)
        if ticket is None:
            name, role, portrait = self._introduce(is_watching, Role.EITHER)
            self._connect(address, Join(PROTOCOL, name, code, role, portrait))
        elif ticket.port or ticket.address in map(str, address.candidates()):
            self.return_to(ticket)
        else:  # The host may have moved. The ticket stays as it is until the new address has worked.
            self._connect(address, Return(PROTOCOL, code, ticket.token))

    def _connect(self, address: Address, hello: Hello) -> None:
        """A repeated request is ignored, since the first may already have taken a seat."""
        if self.connection is None or self._attempted != (address, hello):
            self._attempted = address, hello
            self._new_connection().connect_to(address, hello)

    def _new_connection(self) -> TableConnection:
        self._drop_connection(Leave())
        folder = self._shell.home.path(_FOLDER)
        connection = self.connection = TableConnection(self._thread, folder, self._known_portrait)
        self.evening = Evening(self._shell, connection, self._commands, self.ask_to_leave)
        connection.seated.connect(self._take_seat)
        connection.changed.connect(self._follow_connection)
        connection.troubled.connect(self._shell.report)
        connection.ended.connect(self._report_end)
        if self._dialog:
            self._dialog.show_progress(tr("Connecting…"), "muted")
        self._shell.refresh_menus()
        return connection

    def _follow_connection(self) -> None:
        if self._dialog and self.connection and self.connection.trouble:
            self._report_end(self.connection.trouble)  # A player who is still joining is told at once.
        if self.game and self.connection:
            self.game.table.may_pause = self.connection.is_host
        self._shell.refresh_menus()

    def _take_seat(self) -> None:
        assert self.connection is not None
        assert self.connection.ticket is not None
        self._tickets.keep(self.connection.ticket)
        if self._dialog:
            self._enter_lobby()

    def _enter_lobby(self) -> None:
        self._close_dialog()
        if self.evening:
            self.evening.show_lobby()

    # Leaving.

    def _ask_how_to_leave(self, title: str, quitting: bool) -> None:
        connection = self.connection
        if connection is None or self._question:
            return

        def leave(*requests: Request, keep: bool) -> None:
            if requests and not (connection.connected or connection.is_own):
                # The connection has dropped since the question, so other choices apply now.
                self._ask_how_to_leave(title, quitting)
                return
            self._leave_table(*requests, keep=keep, by_itself=quitting, closing=quitting)
            if quitting:
                self._shell.widget.close()

        text, answers = leave_choices(connection, leave, quitting)
        parent = (self.evening and self.evening.lobby) or self._shell.widget
        self._question = Question(parent, title, text, [*answers, Answer(tr("Stay"))])
        self._question.finished.connect(self._forget_question)

    def _leave_table(
        self, *requests: Request, keep: bool, by_itself: bool = False, closing: bool = False
    ) -> None:
        """Send the requests and disconnect. `keep` keeps the ticket, so that the player can return."""
        if self.connection and (ticket := self.connection.ticket):
            if keep:
                self._tickets.keep(replace(ticket, by_itself=by_itself))
            else:
                self._tickets.forget(ticket)
        self._drop_connection(*requests, closing=closing)
        if not closing:
            self._shell.refresh_menus()

    def _drop_connection(self, *requests: Request, closing: bool = False) -> None:
        connection, evening, self.connection, self.evening = self.connection, self.evening, None, None
        if connection and evening:
            self._close_question()
            connection.close(*requests)
            evening.close(closing)

    def _report_end(self, notice: Notice) -> None:
        text = trouble_text(notice) if isinstance(notice.code, FileProblem) else problem_text(tr, notice)
        if self.game and self.game.guest.is_finished and self.connection and self.connection.ticket:
            assert self.evening is not None
            self._close_question()
            self.evening.close_lobby()
            self._tickets.forget(self.connection.ticket)
            self.game.guest.stay_after_end(text)
            self.game.table.corner.bind(self._commands.leave)
            self._shell.refresh_menus()
            return
        self._leave_table(keep=notice.code not in _SEAT_IS_GONE)
        if self._dialog:
            self._dialog.show_progress(text, "warning")
        else:
            answers = [Answer(tr("Close"))]
            self._shell.open_dialog(Question(self._shell.widget, tr("Network game"), text, answers))

    # The dialogs.

    def _open_dialog(self, dialog: HostDialog | JoinDialog) -> None:
        self._dialog = dialog
        dialog.rejected.connect(self._give_up_connecting)
        self._shell.open_dialog(dialog)

    def _close_dialog(self) -> None:
        dialog, self._dialog = self._dialog, None
        if dialog:
            dialog.accept()

    def _give_up_connecting(self) -> None:
        self._dialog = None
        self._leave_table(Leave(), keep=False)

    def _close_question(self) -> None:
        if self._question:
            self._question.accept()

    def _forget_question(self) -> None:
        self._question = None
