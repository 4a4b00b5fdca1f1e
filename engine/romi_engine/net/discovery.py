"""Finding tables on the local network, by mDNS. Without `zeroconf`, tables are joined by address."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, NamedTuple

from romi_engine.core.versions import FIRST
from .address import Address
from .interfaces import nearest, own_addresses
from .limits import LONGEST_NAME
from .messages import Place, Presence
from .seats import plain

if TYPE_CHECKING:
    from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

    from .table import HostedTable

SERVICE = "_romi._tcp.local."
_LOOKUP_MS = 3000
_MOST_TABLES = 50
_RECORD_LIFE, _LOOK_AGAIN = 15, 5
_FOLLOW_SECONDS = 1.0


class NearbyTable(NamedTuple):
    """What a host announces. It `needs` a guest of that protocol. The table's code is never part of it."""

    name: str
    game: str
    address: Address
    needs: int = FIRST


def can_discover() -> bool:
    return find_spec("zeroconf") is not None


async def announce(name: str, game: str, port: int, interface: str = "", needs: int = FIRST) -> None:
    """Announce a table until cancelled. A network without multicast is no error."""
    if not (zeroconf := _start(interface)):
        return
    from zeroconf import ServiceInfo

    label = f"romi-{secrets.token_hex(4)}"
    info = ServiceInfo(
        SERVICE,
        f"{label}.{SERVICE}",
        port,
        properties={"name": name, "game": game, "needs": str(needs)},
        server=f"{label}.local.",
        parsed_addresses=own_addresses(interface),
        host_ttl=_RECORD_LIFE,
        other_ttl=_RECORD_LIFE,
    )
    async with zeroconf:
        # The label is random, so we skip the check for a clash, which takes a second.
        await zeroconf.async_register_service(info, cooperating_responders=True)
        await asyncio.Future()


async def announce_table(table: "HostedTable", port: int, interface: str = "") -> None:
    """Announce a table as it changes, whenever someone new could join it or watch, until cancelled."""

    async def state() -> tuple[tuple[str, str, int] | None, list[str]]:
        """A laptop may move to another network, where it must announce itself anew."""
        addresses = await asyncio.to_thread(own_addresses, interface)
        return _announcement(table), addresses

    while True:
        told, _ = now = await state()
        async with asyncio.TaskGroup() as tasks:
            task = told and tasks.create_task(announce(*told[:2], port, interface, told[2]))
            while await state() == now:
                await asyncio.sleep(_FOLLOW_SECONDS)
            if task:
                task.cancel()


def _announcement(table: "HostedTable") -> tuple[str, str, int] | None:
    """The host's name, the game and the protocol needed. Protocol 1 joins only a lobby with an empty seat."""
    state, host = table.state, table.people.creator
    if table.ended or host is None or not state.has_room:
        return None
    has_seat = state.hosted is None and state.seats.having(Presence.EMPTY)
    return host.name, state.setup.game, max(state.protocol_needed(), FIRST if has_seat else Place.since)


async def browse(on_change: Callable[[Sequence[NearbyTable]], object], interface: str = "") -> None:
    """Tell `on_change` all the tables nearby, whenever they change, until cancelled."""
    if not (zeroconf := _start(interface)):
        return
    from zeroconf import ServiceStateChange
    from zeroconf.asyncio import AsyncServiceBrowser

    tables: dict[str, NearbyTable] = {}
    watchers: dict[str, asyncio.Task[None]] = {}

    def show(label: str, table: NearbyTable | None) -> None:
        before = tables.pop(label, None)
        if table:
            tables[label] = table
        if table != before:
            on_change(sorted(tables.values()))

    async def watch(label: str) -> None:
        """`zeroconf` lists a host that vanished for 19 minutes, but soon finds no address for it."""
        while True:
            show(label, await _look_up(zeroconf, label, interface))
            await asyncio.sleep(_LOOK_AGAIN)

    def note(name: str, state_change: ServiceStateChange, **_: Any) -> None:
        if state_change is ServiceStateChange.Removed:
            if watcher := watchers.pop(name, None):
                watcher.cancel()
            show(name, None)
        elif name not in watchers and len(watchers) < _MOST_TABLES:
            watchers[name] = asyncio.create_task(watch(name))

    async with zeroconf:
        try:
            async with AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[note]):
                await asyncio.Future()
        finally:
            for watcher in watchers.values():
                watcher.cancel()


def _start(interface: str) -> "AsyncZeroconf | None":
    if not can_discover():
        return None
    from zeroconf import InterfaceChoice, IPVersion
    from zeroconf.asyncio import AsyncZeroconf

    try:
        return AsyncZeroconf([interface] if interface else InterfaceChoice.All, ip_version=IPVersion.V4Only)
    except (OSError, RuntimeError, ValueError):
        return None


async def _look_up(zeroconf: "AsyncZeroconf", label: str, interface: str) -> NearbyTable | None:
    from zeroconf import Error, IPVersion

    info: AsyncServiceInfo | None = None
    with suppress(Error):
        info = await zeroconf.async_get_service_info(SERVICE, label, _LOOKUP_MS)
    if info is None or not info.port or not (addresses := info.parsed_addresses(IPVersion.V4Only)):
        return None
    told = info.decoded_properties
    name, game, needs = (plain(told.get(key) or "")[:LONGEST_NAME] for key in ("name", "game", "needs"))
    address = Address(nearest(addresses, interface), info.port, secure=False)
    return NearbyTable(name, game, address, int(needs) if needs.isdecimal() else FIRST)
