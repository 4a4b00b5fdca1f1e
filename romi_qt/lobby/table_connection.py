"""The window's connection to one network table."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import Future
from pathlib import Path
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, Signal

from romi_engine.core.errors import RomiError
from romi_engine.core.notices import Notice
from romi_engine.net import messages
from romi_engine.net.address import Address, join_host_and_port, read_address
from romi_engine.net.client import Client, Event, Lost
from romi_engine.net.guest import Refusal, SeatUpdate
from romi_engine.net.interfaces import LOOPBACK, own_addresses
from romi_engine.net.messages import PROTOCOL, Request, Return, TableNews
from romi_engine.net.server import Server
from romi_qt.macos import without_app_nap
from .hosting import announce, interface, own_server
from .network_thread import NetworkThread
from .tickets import Ticket


class TableConnection(QObject):
    """A connection to a table, which passes the host's messages on as signals in the window's thread.

    It begins with `connect_to`, `host` or `return_to`. `news` is the table's latest state.
    """

    seated = Signal()
    """The host has given us the seat, or given it back. `ticket` is set."""

    changed = Signal()
    """The news or the connection has changed."""

    updated = Signal(object)
    previewed = Signal(object)
    refused = Signal(object)
    troubled = Signal(object)
    """The hosted table cannot be saved."""

    ended = Signal(object)
    """There is no way back to the table, for the reason in this notice."""

    def __init__(self, thread: NetworkThread, folder: Path) -> None:
        super().__init__(thread)
        self._thread, self._folder = thread, folder
        self.ticket: Ticket | None = None
        self.news: TableNews | None = None
        self.connected = self.is_over = False
        self.seat = 0
        self.trouble: Notice | None = None
        """Why there is no connection."""
        self._welcome: tuple[messages.Welcome, Address] | None = None
        self._news_time = 0.0
        self._job: Future[None] | None = None
        # These two belong to the network's thread.
        self._client: Client | None = None
        self._server: Server | None = None

    @property
    def is_host(self) -> bool:
        """Whether this player has the host's controls."""
        return self.connected and self.news is not None and self.news.host == self.seat

    @property
    def is_own(self) -> bool:
        """Whether this window runs the table's server."""
        return self.ticket is not None and self.ticket.port is not None

    @property
    def is_stalled(self) -> bool:
        """Whether play has stopped, because the host is away or cannot be reached."""
        return not self.connected or self.news is None or self.news.host is None

    @property
    def may_play(self) -> bool:
        """Whether the host would accept a move now."""
        paused = self.news is None or self.news.paused
        return not (self.is_stalled or paused) and self.presence(self.seat) is messages.Presence.PRESENT

    @property
    def addresses(self) -> list[str]:
        """What a friend would type to get here."""
        assert self.ticket is not None
        if self.ticket.port is None:
            return [self.ticket.address.removeprefix("ws://")]
        return [join_host_and_port(each, self.ticket.port) for each in own_addresses(interface())]

    def presence(self, seat: int) -> messages.Presence:
        assert self.news is not None
        return self.news.seats[seat].presence

    def wait_left(self, seat: int) -> float:
        """How much longer the table waits for that seat."""
        assert self.news is not None
        passed = 0 if self.is_stalled or self.news.paused else monotonic() - self._news_time
        return max(0, self.news.seats[seat].seconds - passed)

    def connect_to(self, address: Address, hello: messages.Hello) -> None:
        self._begin(self._run_client(address, hello))

    def host(self, setup: messages.Setup, name: str) -> None:
        self._begin(self._open_table(setup, name))

    def return_to(self, ticket: Ticket) -> None:
        self.ticket = ticket
        self._begin(self._return(ticket))

    def send(self, request: Request) -> None:
        self._thread.call(self._send, request)

    def close(self, *requests: Request) -> None:
        """Send the requests and disconnect. With none, the host takes it for a dropped connection."""
        if self._job:
            for request in requests:
                self.send(request)
            self._job.cancel()
            self._job, self.connected = None, False

    def _begin(self, job: Coroutine[Any, Any, None]) -> None:
        self._job = self._thread.start(self._reporting(job))

    def _handle(self, event: Event, address: Address | None = None) -> None:
        if self._job is None:
            return
        match event:
            case messages.Welcome():
                assert address is not None
                self._welcome = event, address
            case TableNews():
                self._take_news(event)
            case SeatUpdate():
                self.updated.emit(event)
            case messages.Preview():
                self.previewed.emit(event)
            case Refusal():
                self.refused.emit(event.notices[0])
            case Lost(final=True):
                self.close()
                self.is_over = True
                self.ended.emit(event.notice)
            case Lost():
                self.connected, self.trouble = False, event.notice
                self.changed.emit()

    def _take_news(self, news: TableNews) -> None:
        self.news, self._news_time = news, monotonic()
        if self._welcome:
            (welcome, address), self._welcome = self._welcome, None
            port = address.port if self._server else None
            self.ticket = Ticket(welcome.code, welcome.token, news.setup.game, str(address), port)
            self.seat, self.connected, self.trouble = welcome.seat, True, None
            self.seated.emit()
        self.changed.emit()

    def _report_trouble(self, notice: Notice) -> None:
        self._thread.post(self.troubled.emit, notice)

    # The rest runs on the network's thread.

    def _send(self, request: Request) -> None:
        if isinstance(request, messages.End) and self._server and self.ticket:
            # The server stops next, so a request sent by socket would arrive too late.
            if table := self._server.registry.tables.get(self.ticket.code):
                table.end()
        elif self._client:
            self._client.send(request)

    async def _reporting(self, job: Coroutine[Any, Any, None]) -> None:
        try:
            with without_app_nap():  # App Nap would stall a hosted table, and make a guest miss pings.
                await job
        except RomiError as error:
            self._thread.post(self._handle, Lost(error.notices[0], final=True))

    async def _run_client(self, address: Address, hello: messages.Hello) -> None:
        client = self._client = Client(
            address, hello, lambda event: self._thread.post(self._handle, event, client.address)
        )
        await client.run()

    async def _open_table(self, setup: messages.Setup, name: str) -> None:
        async with self._thread.hosting, own_server(self._folder, None, self._report_trouble) as server:
            table, token = server.registry.open(setup, name, server.now())
            await self._run_own_client(server, Return(PROTOCOL, table.code, token))

    async def _return(self, ticket: Ticket) -> None:
        hello = Return(PROTOCOL, ticket.code, ticket.token)
        if ticket.port is None:
            await self._run_client(read_address(ticket.address), hello)
            return
        async with (
            self._thread.hosting,
            own_server(self._folder, ticket.port, self._report_trouble) as server,
        ):
            await self._run_own_client(server, hello)

    async def _run_own_client(self, server: Server, hello: Return) -> None:
        self._server = server
        announcing = asyncio.create_task(announce(server.registry.tables.get(hello.code), server.port))
        try:
            await self._run_client(Address(interface() or LOOPBACK, server.port, secure=False), hello)
        finally:
            announcing.cancel()
