"""The window's connection to one network table."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

from romi_engine.core.errors import RomiError
from romi_engine.core.game_link import Callbacks
from romi_engine.core.notices import Notice
from romi_engine.net import messages
from romi_engine.net.address import Address, read_address
from romi_engine.net.client import Client, Event, Lost
from romi_engine.net.guest_side.connection_state import ConnectionState
from romi_engine.net.guest_side.invitation import Invitation
from romi_engine.net.interfaces import LOOPBACK, own_addresses
from romi_engine.net.messages import PROTOCOL, Request, Return
from romi_engine.net.server import Server
from romi_qt.macos import without_app_nap
from .hosting import announce, interface, own_server
from .network_thread import NetworkThread
from .tickets import Ticket

_LOOK_AGAIN_SECONDS = 2.0


class TableConnection(ConnectionState):
    """A connection to a table, whose callbacks all come in the window's thread.

    It begins with `connect_to`, `host` or `return_to`. `ticket` is set by the time that it is `seated`.
    """

    def __init__(self, thread: NetworkThread, folder: Path, known_portrait: Callable[[str], str]) -> None:
        super().__init__(partial(thread.call, self._send), known_portrait)
        self._thread, self._folder = thread, folder
        self.ticket: Ticket | None = None
        self.is_over = False
        self.troubled = Callbacks[Notice]()
        """The hosted table cannot be saved."""
        self.ended = Callbacks[Notice]()
        """There is no way back to the table, for the reason in this notice."""
        self._address: Address | None = None
        self._own_hosts: list[str] = []
        self._chosen: Invitation | None = None
        self._job: Future[None] | None = None
        # These two belong to the network's thread.
        self._client: Client | None = None
        self._server: Server | None = None
        self.seated.connect(self._write_ticket)

    @property
    def is_own(self) -> bool:
        """Whether this window runs the table's server."""
        return self.ticket is not None and self.ticket.port is not None

    @property
    def invitations(self) -> list[Invitation]:
        """One for each address at which a friend may get here, the likeliest first."""
        ticket = self.ticket
        assert ticket is not None
        if ticket.port is None:
            return [Invitation(read_address(ticket.address), ticket.code)]
        self._own_hosts = self._own_hosts or own_addresses(interface())
        return [Invitation(Address(host, ticket.port, secure=False), ticket.code) for host in self._own_hosts]

    @property
    def invitation(self) -> Invitation:
        return next((each for each in self.invitations if each == self._chosen), self.invitations[0])

    def invite_by(self, invitation: Invitation) -> None:
        self._chosen = invitation
        self.changed.emit()

    def connect_to(self, address: Address, hello: messages.Hello) -> None:
        self._begin(self._run_client(address, hello))

    def host(self, hello: messages.Create) -> None:
        self._begin(self._open_table(hello))

    def return_to(self, ticket: Ticket) -> None:
        self.ticket = ticket
        self._begin(self._return(ticket))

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
            case Lost(final=True):
                self.close()
                self.is_over = True
                self.ended.emit(event.notice)
            case Lost():
                self.lose(event.notice, event.cause)
            case _:
                self._address = address
                self.take(event)

    def _write_ticket(self) -> None:
        welcome, news, address = self.welcome, self.news, self._address
        if welcome and news and address:
            port = address.port if self._server else None
            self.ticket = Ticket(welcome.code, welcome.token, news.setup.game, str(address), port)

    def _take_own_hosts(self, hosts: list[str]) -> None:
        if self._job and self._own_hosts and hosts != self._own_hosts:
            self._own_hosts = hosts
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

    async def _open_table(self, hello: messages.Create) -> None:
        async with self._thread.hosting, own_server(self._folder, None, self._report_trouble) as server:
            table, token = server.registry.open(
                hello.setup, hello.name, server.now(), role=hello.role, portrait=hello.portrait
            )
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
        following = asyncio.create_task(self._follow_own_hosts())
        try:
            await self._run_client(Address(interface() or LOOPBACK, server.port, secure=False), hello)
        finally:
            announcing.cancel()
            following.cancel()

    async def _follow_own_hosts(self) -> None:
        """A laptop may join the Wi-Fi, or change network, after its table was opened."""
        while True:
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)
            self._thread.post(self._take_own_hosts, await asyncio.to_thread(own_addresses, interface()))
