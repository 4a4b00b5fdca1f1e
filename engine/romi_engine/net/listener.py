"""The socket that a host listens on."""

import errno
import os
import socket
import sys
from collections.abc import Callable
from typing import Any

from romi_engine.core.net_problems import NetError, NetProblem
from .address import join_host_and_port
from .interfaces import LOOPBACK, own_addresses

_MOST_TURNED_AWAY = 16
EVERY_ADDRESS = "0.0.0.0", "::"
_SHARES_PORTS = sys.platform != "linux"


class Listener(socket.socket):
    """A listening socket that drops a caller whom `lets_in` refuses, before any costly handshake.

    Windows' event loop never calls `accept`, so there callers are only counted once they are connected.
    """

    def __init__(self, listening: socket.socket, lets_in: Callable[[str], bool]) -> None:
        super().__init__(listening.family, listening.type, listening.proto, listening.detach())
        self._lets_in = lets_in

    def accept(self) -> tuple[socket.socket, Any]:
        for _ in range(_MOST_TURNED_AWAY):
            caller, address = super().accept()
            if self._lets_in(address[0]):
                return caller, address
            caller.close()
        raise BlockingIOError  # Let the tables run; the event loop will call again.


def bind(host: str, port: int) -> socket.socket:
    """An empty `host` means every address, and port 0 any free port. Failure raises `NetError`."""
    try:
        if host in ("", "::") and socket.has_dualstack_ipv6():
            _require_own_port("::", port)
            return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
        found = socket.getaddrinfo(host or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        _require_own_port(str(address[0]), port)
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0].lower()
        where = join_host_and_port(host or "*", port)
        raise NetError.of(NetProblem.CANNOT_LISTEN, address=where, cause=cause) from None


def _require_own_port(host: str, port: int) -> None:
    """Raise `OSError` if another listener would take some of our callers, or we some of its.

    Windows and macOS let a listener on every address share its port with one on a single address, which then
    gets that address's callers. They do refuse the very same address twice, so each rival is tried in turn.
    """
    if not (_SHARES_PORTS and port):
        return
    for rival in (LOOPBACK, "::1", *own_addresses()) if host in EVERY_ADDRESS else EVERY_ADDRESS:
        try:
            _try_binding(rival, port)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise


def _try_binding(host: str, port: int) -> None:
    """Bind a socket without listening on it, so that no caller gets in and no firewall asks a question."""
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        if os.name == "posix":  # Otherwise the closed connections of the last run would count as a listener.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((host, port))
