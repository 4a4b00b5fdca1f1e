"""A host's end of one WebSocket, which costs other guests nothing however it behaves."""

import asyncio
import ipaddress
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import CloseCode
from websockets.protocol import State

from romi_engine.core.errors import RomiError
from romi_engine.core.net_problems import NetError, NetProblem
from .limits import LARGEST_BACKLOG, LARGEST_HANDSHAKE, Allowance, Headcount
from .wire import refusal

_log = logging.getLogger(__package__)

_SLICE = 512
_LAST_WORDS_SECONDS = 1
_SUBSCRIBER_BITS = 64
_OFFENCES = NetProblem.TOO_FAST, NetProblem.TOO_DEEP, NetProblem.TOO_MANY_WRONG_CODES


class GuardedConnection(ServerConnection):
    """A WebSocket that counts frames as they are parsed.

    The library parses all that one read brings before any handler runs, which for a flood of tiny frames
    would hold up every table, and it answers pings without telling the handler.
    """

    def __init__(
        self,
        *arguments: Any,
        allowance: Allowance,
        sockets: Headcount,
        on_offence: Callable[[str], None],
        **options: Any,
    ) -> None:
        super().__init__(*arguments, **options)
        self._allowance, self._sockets, self._on_offence = allowance, sockets, on_offence
        self.address = self._peer = ""
        self._handshake = 0
        self.deaf = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # Nagle's algorithm would delay a move's messages. asyncio turns it off only for sockets
        # that name their protocol, which those from `socket.create_server` do not.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.address = self._peer = counted_as((self.remote_address or [""])[0])
        if not self._sockets.enter(self._peer):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._sockets.leave(self._peer)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _SLICE):
            part = data[start : start + _SLICE]
            self._handshake += len(part) if self.request is None else 0
            # Once it has given up on a peer, the library reads whatever else comes only to discard it.
            if self.protocol.eof_sent or self._handshake > LARGEST_HANDSHAKE:
                self._stop_listening()
            if self.deaf:
                self.transport.pause_reading()
                return
            super().data_received(part)
            if self.protocol.parser_exc:  # The library has already said why.
                self._stop_listening()

    def process_event(self, event: Any) -> None:
        if self._allowance.spend(self.loop.time()):
            super().process_event(event)
        elif not self.deaf:
            self.hang_up(NetError.of(NetProblem.TOO_FAST))
            self._stop_listening()

    def trust_proxy(self) -> None:
        """Count the guest under the address that a reverse proxy names."""
        if self.request and (hops := self.request.headers.get_all("X-Forwarded-For")):
            self.address = counted_as(hops[-1].rpartition(",")[2])

    def post(self, data: bytes) -> None:
        """Send without waiting."""
        if self.transport.is_closing():
            return
        broadcast([self], data, text=True)
        if self.transport.get_write_buffer_size() > LARGEST_BACKLOG:
            _log.warning("%s: closed, as it has stopped reading", self.address)
            self.transport.abort()

    def hang_up(self, error: RomiError | None) -> None:
        if self.state is not State.OPEN or self.transport.is_closing():
            return
        if error:
            _log.info("%s: closed: %s", self.address, error)
            if error.code in _OFFENCES:
                self._on_offence(self._peer)
            broadcast([self], refusal(error, final=True), text=True)
            self.protocol.send_close(CloseCode.POLICY_VIOLATION, error.code.value)
        else:
            self.protocol.send_close(CloseCode.NORMAL_CLOSURE)
        self.send_data()
        self.loop.call_later(_LAST_WORDS_SECONDS, self.transport.abort)

    def _stop_listening(self) -> None:
        if not self.deaf:
            self.deaf = True
            self._on_offence(self._peer)
            self.loop.call_later(_LAST_WORDS_SECONDS, self.transport.abort)


class SocketChannel:
    """A `wire.Channel`."""

    def __init__(self, connection: GuardedConnection) -> None:
        self.address = connection.address
        self._connection = connection

    def send(self, data: bytes) -> None:
        self._connection.post(data)

    def close(self, error: RomiError | None = None) -> None:
        self._connection.hang_up(error)


def counted_as(address: str) -> str:
    """The key under which the limits count an address. One IPv6 subscriber has a whole /64.

    >>> counted_as("2001:db8::7"), counted_as("::ffff:192.0.2.7")
    ('2001:db8::/64', '192.0.2.7')
    """
    with suppress(ValueError):
        ip = ipaddress.ip_address(address.strip().partition("%")[0])
        if isinstance(ip, ipaddress.IPv4Address):
            return str(ip)
        return str(ip.ipv4_mapped or ipaddress.ip_network((ip, _SUBSCRIBER_BITS), strict=False))
    return "unknown"
