"""What differs between systems, played here by stand-ins that follow their documented rules."""

import asyncio
import errno
import socket
import time

import pytest

from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.core.notices import describe
from romi_engine.games.rummy.moves import Draw
from romi_engine.net import client, listener
from romi_engine.net.address import Address
from tests.sockets import CREATE, JOIN, LOOPBACK, Caller, failure, in_a_loop, seated, serving, until
from tests.tables import setup_of


@pytest.fixture
def shared_ports(monkeypatch):
    """As on Windows and macOS, a bind fails only if the very same address is taken. None really binds."""
    listening = set()

    class Socket(socket.socket):
        def bind(self, address):
            self.place = address[0] or "::", address[1]
            if self.place in listening:
                raise OSError(errno.EADDRINUSE, "Address already in use")

        def listen(self, *_):
            listening.add(self.place)

    monkeypatch.setattr(socket, "socket", Socket)
    monkeypatch.setattr(listener, "_SHARES_PORTS", True, raising=False)
    monkeypatch.setattr(listener, "own_addresses", lambda: ["192.168.1.20"], raising=False)
    return listening


@pytest.mark.parametrize("every", ["", "0.0.0.0"])
@pytest.mark.parametrize("single", [LOOPBACK, "192.168.1.20"])
@pytest.mark.parametrize("order", [list, reversed])
def test_every_address_and_a_single_one_never_share_a_port(every, single, order, shared_ports):
    first, second = order([single, every])
    with listener.bind(first, 7664), listener.bind(second, 7665):
        with pytest.raises(NetError, match="address already in use"):
            listener.bind(second, 7664).close()
        assert len(shared_ports) == 2


def test_two_single_addresses_may_share_a_port(shared_ports):
    with listener.bind(LOOPBACK, 7664), listener.bind("192.168.1.20", 7664):
        assert len(shared_ports) == 2


@in_a_loop
async def test_a_host_sends_each_message_at_once(tmp_path):
    async with serving(tmp_path) as server:
        creator = await Caller.calling(server.address, CREATE)
        transport = server.registry.tables[creator.welcome.code].seats[0].channel._connection.transport
        assert transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@in_a_loop
async def test_a_host_whose_every_timer_is_late_still_lets_its_computers_move(tmp_path, monkeypatch):
    async with serving(tmp_path, pace=10) as server:
        people = await seated(server.address, setup_of(seats=3))
        monkeypatch.setattr("romi_engine.core.clock.monotonic", lambda: 30 * time.monotonic())
        for person in people[people[0].update.view.turn :]:
            await person.move(Draw())
        await until(lambda: people[0].is_due)


@pytest.mark.parametrize(
    ("host", "error", "elsewhere"),
    [
        ("192.168.1.20", OSError(errno.EHOSTUNREACH, "Connect call failed"), "no_answer"),
        ("den.local", OSError(f"Multiple exceptions: [Errno {errno.EHOSTUNREACH}] failed"), "nobody_there"),
        ("den.local", socket.gaierror(), "unknown_name"),
    ],
)
@pytest.mark.parametrize("is_mac", [True, False])
@in_a_loop
async def test_a_mac_that_finds_no_way_to_a_neighbour_names_the_permission(
    is_mac, host, error, elsewhere, monkeypatch
):
    async def fail(*_, **__):
        raise error

    monkeypatch.setattr(asyncio.get_running_loop(), "create_connection", fail)
    monkeypatch.setattr(client, "_IS_MAC", is_mac, raising=False)
    assert await failure(Address(host)) == ("no_local_network" if is_mac else elsewhere)


@pytest.fixture
def use_proxy(monkeypatch):
    """Makes that the system's proxy, and loopback an address that is far enough to go through it."""

    def use_proxy(url, schemes=("ws", "wss")):
        monkeypatch.setattr("urllib.request.getproxies", lambda: dict.fromkeys(schemes, url))
        monkeypatch.setattr("urllib.request.proxy_bypass", lambda host: False)
        monkeypatch.setattr(Address, "is_local", False)

    return use_proxy


async def start_proxy(answer):
    async def attend(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(answer)
        writer.close()

    return await asyncio.start_server(attend, LOOPBACK, 0)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"HTTP/1.1 403 Forbidden\r\n\r\n", "HTTP 403"),
        (b"HTTP/1.1 407 Who are you\r\n\r\n", "HTTP 407"),
        (b"", "valid HTTP"),
    ],
)
@pytest.mark.parametrize("schemes", [("ws", "wss"), ("http",)])
@in_a_loop
async def test_a_proxy_that_refuses_is_named_and_not_the_host(answer, cause, schemes, use_proxy, tmp_path):
    async with serving(tmp_path) as server, await start_proxy(answer) as proxy:
        use_proxy(f"http://{LOOPBACK}:{proxy.sockets[0].getsockname()[1]}", schemes)
        notice = (await Caller.calling(Address(LOOPBACK, server.port), CREATE)).lost.notice
        assert (notice.code, cause in describe(notice)) == ("proxy_failed", True)


@pytest.mark.parametrize("scheme", ["http", "gopher"])
@in_a_loop
async def test_a_proxy_that_is_not_there_is_named_without_its_password(scheme, use_proxy, tmp_path):
    async with serving(tmp_path) as server:
        with socket.socket() as unused:
            unused.bind((LOOPBACK, 0))
            use_proxy(f"{scheme}://ada:secret@{LOOPBACK}:{unused.getsockname()[1]}")
            notice = (await Caller.calling(server.address, JOIN)).lost.notice
    assert (notice.code, "secret" in describe(notice)) == ("proxy_failed", False)


@in_a_loop
async def test_a_proxy_that_connects_leads_to_the_host(use_proxy, tmp_path):
    async def pour(reader, writer):
        while data := await reader.read(4096):
            writer.write(data)
        writer.close()

    async def tunnel(reader, writer):
        asked.append(await reader.readuntil(b"\r\n\r\n"))
        far_reader, far_writer = await asyncio.open_connection(LOOPBACK, server.port)
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await asyncio.gather(pour(reader, far_writer), pour(far_reader, writer))

    asked = []
    async with serving(tmp_path) as server, await asyncio.start_server(tunnel, LOOPBACK, 0) as proxy:
        use_proxy(f"http://{LOOPBACK}:{proxy.sockets[0].getsockname()[1]}")
        assert (await failure(server.address), len(asked)) == (NetProblem.WRONG_CODE, 1)
