"""The server inside a host's window. Its own player joins it like any guest."""

from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path

from romi_engine.core.net_problems import NetError
from romi_engine.core.notices import Notice
from romi_engine.net.address import PORT
from romi_engine.net.limits import Limits
from romi_engine.net.server import Server
from romi_engine.net.store import Store
from romi_engine.net.table import ServerConfig
from romi_qt.lobby.nearby import interface

PACE = 1.0
"""The least time that a computer takes over a move."""

# The player opens every table from one address, so that address may have as many as the whole server.
_LIMITS = Limits(tables_an_address=Limits().tables)


@asynccontextmanager
async def own_server(
    folder: Path, port: int | None, on_trouble: Callable[[Notice], None]
) -> AsyncIterator[Server]:
    """A resumed table needs the `port` that its guests know. A new one takes any if the usual is busy."""
    store = Store(folder, on_trouble)
    config = ServerConfig(store=store, private=True, pace=PACE)
    server = Server(store, lambda: ThreadPoolExecutor(1, "romi-bot"), _LIMITS, config=config)
    try:
        try:
            await server.listen(interface(), port or PORT)
        except NetError:
            if port:
                raise
            await server.listen(interface(), 0)
        yield server
    finally:
        await server.close()
