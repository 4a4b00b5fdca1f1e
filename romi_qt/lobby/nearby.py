"""Which of this machine's networks the window hosts on, announces to and looks in."""

import asyncio
import os
from collections.abc import Callable, Sequence

from romi_engine.net import discovery
from romi_engine.net.table import HostedTable


def interface() -> str:
    """The one address to use. Empty means all of them."""
    return os.environ.get("ROMI_INTERFACE", "").strip()


def can_look() -> bool:
    """Discovery is off when the player asks for loopback, because mDNS listens on every network."""
    return discovery.can_discover() and not interface().startswith("127.")


async def look(on_change: Callable[[Sequence[discovery.NearbyTable]], object]) -> None:
    if can_look():
        await discovery.browse(on_change, interface())


async def announce(table: HostedTable | None, port: int) -> None:
    """Announce the table until its game starts, after which nobody new can join."""
    if table is None or table.hosted or not can_look():
        return
    async with asyncio.TaskGroup() as tasks:
        announcing = tasks.create_task(
            discovery.announce(table.seats[0].name, table.setup.game, port, interface())
        )
        while table.hosted is None:
            await asyncio.sleep(1)
        announcing.cancel()
