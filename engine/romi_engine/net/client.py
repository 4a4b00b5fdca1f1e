"""A guest's connection to a host, which finds its way back to the seat by itself."""

import asyncio
import errno
import logging
import random
import socket
import ssl
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto

import truststore
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed, InvalidProxy, ProxyError, WebSocketException
from websockets.frames import CloseCode
from websockets.proxy import get_proxy
from websockets.uri import parse_uri

from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.core.notices import Notice
from romi_engine.core.versions import FIRST
from .address import Address
from .guest import Guest, Heard, Refusal
from .limits import LARGEST_HOST_MESSAGE, Allowance, Limits
from .messages import PROTOCOL, Hello, Leave, Request, Return, Welcome
from .wire import encode, for_older_host

_OPEN_SECONDS, _CLOSE_SECONDS = 6, 1
_FIRST_RETRY, _SLOWEST_RETRY = 0.1, 3.0
_NEWS_BURST, _NEWS_A_SECOND = 5000, 200
_IS_MAC = sys.platform == "darwin"

_WORTH_RETRYING = (
    NetProblem.UNKNOWN_NAME,
    NetProblem.NOBODY_THERE,
    NetProblem.NO_ANSWER,
    NetProblem.NOT_A_HOST,  # A reverse proxy answers like this while its server restarts.
    NetProblem.PROXY_FAILED,
    NetProblem.NO_LOCAL_NETWORK,
    NetProblem.CONNECTION_LOST,
    NetProblem.NO_HELLO,
    NetProblem.TOO_FAST,
    NetProblem.TOO_MANY_CONNECTIONS,
    NetProblem.TOO_MANY_WRONG_CODES,
)
_SIGNS_OF_A_STOP = NetProblem.NOBODY_THERE, NetProblem.NOT_A_HOST
"""The host's machine or its proxy answers, so the way there is open."""


class Cause(Enum):
    """Whose trouble a lost connection is."""

    CONNECTION = auto()
    """Nothing gets through, and the host gave no sign of stopping."""
    HOST = auto()
    """The host's window has stopped hosting."""
    SERVER = auto()
    """`romi serve` has stopped."""


@dataclass(frozen=True, slots=True)
class Lost:
    """The event that the connection is gone. Unless that is `final`, the client keeps trying.

    Once a host is known to have stopped, that stays the `cause` until the next welcome.
    """

    notice: Notice
    final: bool
    cause: Cause = Cause.CONNECTION


Event = Heard | Lost


class _ProxyFailure(Exception):
    """The system's proxy is out of reach, or would not connect us."""


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Refuse redirects, so that a token goes only to the address that the player gave."""
        return exc


class Client:
    """A guest's connection, which reports to `on_event`. After a `Welcome`, `address` is the working one."""

    def __init__(
        self,
        address: Address,
        hello: Hello,
        on_event: Callable[[Event], object],
        *,
        tls: ssl.SSLContext | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.address = address
        self._hello, self._on_event, self._tls, self._limits = hello, on_event, tls, limits or Limits()
        self._protocol = hello.protocol
        self._connection: ClientConnection | None = None
        self._retry, self._has_left = _FIRST_RETRY, False
        self._has_stopped, self._host = False, Cause.HOST

    async def run(self) -> None:
        """Stay at the table until cancelled, until `Leave` is sent, or until a `Lost` that is final."""
        while True:
            try:
                await self._visit_in_a_shared_protocol()
            except NetError as error:
                if self._has_left:
                    return
                final = not (isinstance(self._hello, Return) and error.code in _WORTH_RETRYING)
                self._has_stopped |= error.code in _SIGNS_OF_A_STOP
                cause = self._host if self._has_stopped else Cause.CONNECTION
                self._on_event(Lost(error.notices[0], final, cause))
                if final:
                    return
            # Guests of a restarted server should not all reconnect at once.
            await asyncio.sleep(self._retry * random.uniform(0.5, 1))
            self._retry = min(2 * self._retry, _SLOWEST_RETRY)

    def send(self, request: Request) -> None:
        """Send the request if there is a connection. After reconnecting, the position shows what arrived."""
        self._has_left |= isinstance(request, Leave)
        if self._connection:
            broadcast([self._connection], encode(request), text=True)

    async def _visit_in_a_shared_protocol(self) -> None:
        """Every visit begins in our own protocol, since a host that was away may have been updated."""
        try:
            await self._visit(self._hello)
        except NetError as error:
            host = error.notices[0].values.get("host", 0)
            if error.code is not NetProblem.HOST_TOO_OLD or host not in range(FIRST, PROTOCOL):
                raise
            await self._visit(for_older_host(self._hello, int(host)))

    async def _visit(self, hello: Hello) -> None:
        address, connection = await self._connect()
        try:
            broadcast([connection], encode(hello), text=True)
            await self._listen(address, connection)
        except ConnectionClosed as closed:
            self._has_stopped |= closed.rcvd is not None and closed.rcvd.code == CloseCode.GOING_AWAY
            raise _why_closed(closed) from None
        except TimeoutError:
            raise NetError.of(NetProblem.NO_ANSWER, address=address) from None
        finally:
            self._connection = None
            await connection.close()

    async def _listen(self, address: Address, connection: ClientConnection) -> None:
        guest, allowance = Guest(), Allowance(_NEWS_BURST, _NEWS_A_SECOND)
        while True:
            async with asyncio.timeout(None if guest.table else self._limits.hello):
                heard = guest.read(await connection.recv(decode=False))
            if not allowance.spend(connection.loop.time()):
                raise NetError.of(NetProblem.BAD_HOST, cause=NetError.of(NetProblem.TOO_FAST))
            if isinstance(heard, Refusal) and (heard.final or not guest.welcome):
                raise NetError(*heard.notices)
            if isinstance(heard, Welcome):
                self.address, self._hello = address, Return(self._protocol, heard.code, heard.token)
                self._connection, self._retry = connection, _FIRST_RETRY
                self._has_stopped, self._host = False, Cause.SERVER if heard.server else Cause.HOST
            self._on_event(heard)

    async def _connect(self) -> tuple[Address, ClientConnection]:
        failures: dict[int | None, NetError] = {}
        by_proxy: NetError | None = None
        for address in self.address.candidates():
            if address.port in failures and failures[address.port].code is not NetProblem.NOT_A_HOST:
                continue  # A port that did not answer at all will not answer TLS.
            try:
                return address, await self._open(address)
            except _ProxyFailure as error:  # Another scheme or port may be allowed, or have another proxy.
                by_proxy = by_proxy or NetError.of(NetProblem.PROXY_FAILED, address=self.address, cause=error)
            except (OSError, EOFError, ValueError, WebSocketException) as error:
                failure = failures[address.port] = _why_not_open(error, self.address)
                if failure.code is NetProblem.BAD_CERTIFICATE:
                    raise failure from None
        raise by_proxy or next(iter(failures.values()))

    async def _open(self, address: Address) -> ClientConnection:
        if not address.is_local and (proxy := get_proxy(parse_uri(str(address)))):
            # An `ImportError` means that the system names a SOCKS proxy, which needs another library.
            with suppress(ImportError), _blaming_the_proxy():
                return await self._open_by(address, proxy)
        return await self._open_by(address, proxy=None)

    async def _open_by(self, address: Address, proxy: str | None) -> ClientConnection:
        return await _Connect(
            str(address),
            # Python's own defaults find no certificates on macOS, nor in a bundle.
            ssl=(self._tls or truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)) if address.secure else None,
            proxy=proxy,
            compression=None,
            user_agent_header=None,
            open_timeout=_OPEN_SECONDS,
            ping_interval=self._limits.ping,
            ping_timeout=self._limits.silence,
            close_timeout=_CLOSE_SECONDS,
            max_size=LARGEST_HOST_MESSAGE,
            logger=logging.Logger("websockets", logging.CRITICAL),
        )


@contextmanager
def _blaming_the_proxy() -> Iterator[None]:
    try:
        yield
    except InvalidProxy as error:
        raise _ProxyFailure(error.msg) from None  # Its whole text may hold the proxy's password.
    except (ssl.SSLError, ConnectionResetError, TimeoutError):
        raise  # These may come from the host, at the far end of the proxy's tunnel.
    except (ProxyError, OSError) as error:
        raise _ProxyFailure(error) from None


def _may_lack_permission(error: Exception, address: Address) -> bool:
    """Without the Local Network permission, macOS finds no route to a neighbour and no `.local` name."""
    if isinstance(error, socket.gaierror):
        return address.host.rstrip(".").endswith(".local")
    # For a name with several addresses, asyncio keeps only the text of each error.
    return address.is_local and f"[Errno {errno.EHOSTUNREACH}]" in str(error)


def _why_not_open(error: Exception, address: Address) -> NetError:
    match error:
        case OSError() if _IS_MAC and _may_lack_permission(error, address):
            return NetError.of(NetProblem.NO_LOCAL_NETWORK, address=address)
        case ssl.SSLCertVerificationError():
            return NetError.of(NetProblem.BAD_CERTIFICATE, address=address, cause=error.verify_message)
        case socket.gaierror():
            return NetError.of(NetProblem.UNKNOWN_NAME, address=address.host)
        case ssl.SSLError() | ConnectionResetError() | EOFError() | WebSocketException():
            return NetError.of(NetProblem.NOT_A_HOST, address=address)
        case ConnectionRefusedError():
            return NetError.of(NetProblem.NOBODY_THERE, address=address)
        case OSError() if str(error).startswith("Multiple exceptions"):  # A name with several addresses.
            return NetError.of(NetProblem.NOBODY_THERE, address=address)
    return NetError.of(NetProblem.NO_ANSWER, address=address)


def _why_closed(closed: ConnectionClosed) -> NetError:
    if closed.rcvd and closed.rcvd.code == CloseCode.MESSAGE_TOO_BIG and closed.rcvd_then_sent:
        return NetError.of(NetProblem.TOO_LARGE)
    unsound = (CloseCode.MESSAGE_TOO_BIG, CloseCode.PROTOCOL_ERROR, CloseCode.INVALID_DATA)
    if closed.sent and closed.sent.code in unsound and not closed.rcvd_then_sent:
        return NetError.of(NetProblem.BAD_HOST, cause=closed.sent.reason)
    return NetError.of(NetProblem.CONNECTION_LOST)
