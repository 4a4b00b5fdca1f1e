"""Guests who pass a limit, over real sockets."""

import asyncio
import socket
import sys

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from romi_engine.core.net_problems import NetProblem
from romi_engine.net import messages, wire
from romi_engine.net.limits import LARGEST_BACKLOG, LARGEST_GUEST_MESSAGE, Allowance
from romi_engine.net.messages import PROTOCOL, Presence
from tests.sockets import CREATE, JOIN, LOOPBACK, failure, in_a_loop, seated, serving, until
from tests.tables import setup_of


def bare(server, **options):
    return connect(str(server.address), proxy=None, **options)


async def last_words(connection):
    """The close code, and the reason for it."""
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            await connection.recv()
    return closed.value.rcvd.code, closed.value.rcvd.reason


@pytest.mark.parametrize(
    ("offence", "verdict"),
    [
        (lambda guest: guest.send("x" * (LARGEST_GUEST_MESSAGE + 1)), 1009),
        (lambda guest: guest.send("[" * 1000), (1008, "too_deep")),
        (
            lambda guest: asyncio.gather(*(guest.send('{"type":"back"}') for _ in range(300))),
            (1008, "too_fast"),
        ),
        (lambda guest: asyncio.gather(*(guest.pong() for _ in range(300))), (1008, "too_fast")),
    ],
)
@in_a_loop
async def test_a_guest_past_a_limit_is_closed_with_the_reason_and_others_play_on(offence, verdict, tmp_path):
    async with serving(tmp_path) as server, bare(server) as guest:
        others = await seated(server.address, setup_of())
        await guest.send(wire.encode(CREATE))
        await guest.recv()
        await offence(guest)
        said = await last_words(guest)
        assert verdict in (said, said[0])
        await next(each for each in others if each.is_due).move()
        assert not any(each.lost for each in others)
        guest.transport.abort()


@in_a_loop
async def test_a_guest_must_say_hello_in_time(tmp_path):
    async with serving(tmp_path, hello=0.5) as server, bare(server) as guest:
        assert await last_words(guest) == (1008, "no_hello")


@pytest.mark.parametrize("limit", ["connections", "connections_an_address", "arrivals_a_minute"])
@in_a_loop
async def test_connections_are_limited(limit, tmp_path):
    async with serving(tmp_path, **{limit: 2}) as server:
        await seated(server.address, setup_of())
        assert await failure(server.address) is NetProblem.TOO_MANY_CONNECTIONS


@pytest.mark.parametrize(("behind_proxy", "second"), [(True, "wrong_code"), (False, "too_many_wrong_codes")])
@in_a_loop
async def test_only_behind_a_proxy_is_a_forwarded_address_believed(behind_proxy, second, tmp_path):
    async with serving(tmp_path, behind_proxy=behind_proxy, wrong_codes_a_minute=1) as server:
        for last, reason in (1, "wrong_code"), (2, second):
            headers = {"X-Forwarded-For": f"192.0.2.9, 192.0.2.{last}"}
            async with bare(server, additional_headers=headers) as guest:
                await guest.send(wire.encode(JOIN))
                assert await last_words(guest) == (1008, reason)


@in_a_loop
async def test_a_guest_that_stops_reading_is_dropped_and_stalls_nobody(tmp_path):
    async with serving(tmp_path, message_burst=10**6) as server:
        reads, stalled = await seated(server.address, setup_of())
        stalled.client._connection.transport.pause_reading()
        channel = server.registry.tables[reads.welcome.code].seats[1].channel
        for _ in range(1000):
            channel.send(b" " * 50_000)
        await until(lambda: reads.table.seats[1].presence is Presence.WAITING)
        stalled.client._connection.transport.abort()


@in_a_loop
async def test_a_guest_with_news_piling_up_still_has_to_answer_pings(tmp_path):
    async with serving(tmp_path, ping=0.1, silence=0.5) as server:
        reads, stalled = await seated(server.address, setup_of())
        channel = server.registry.tables[reads.welcome.code].seats[1].channel
        stalled.client._connection.transport.pause_reading()
        transport = channel._connection.transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        while transport.get_write_buffer_size() < LARGEST_BACKLOG * 3 // 4:
            channel.send(b" " * 10_000)
        await until(lambda: reads.table.seats[1].presence is Presence.WAITING)
        stalled.client._connection.transport.abort()


@in_a_loop
async def test_a_guest_hears_that_its_message_was_too_large(tmp_path):
    async with serving(tmp_path) as server:
        hello = messages.Join(PROTOCOL, "x" * LARGEST_GUEST_MESSAGE, "BCDFGH")
        assert await failure(server.address, hello) is NetProblem.TOO_LARGE


@pytest.mark.parametrize(
    "noise",
    [b"\0\r\n" * 1000, b"GET / HTTP/1.1\r\n" + b"A: %s\r\n" % (b"a" * 999) * 99],
    ids=["noise", "headers"],
)
@in_a_loop
async def test_a_caller_that_pours_in_no_handshake_is_dropped_long_before_its_time_is_up(noise, tmp_path):
    async with serving(tmp_path, hello=600) as server:
        _, writer = await asyncio.open_connection(LOOPBACK, server.port)
        writer.write(noise)
        await until(lambda: server._sockets._total)
        await until(lambda: not server._sockets._total)
        writer.close()


@pytest.mark.skipif(sys.platform == "win32", reason="its event loop accepts callers by itself")
@in_a_loop
async def test_one_who_keeps_offending_is_refused_before_the_handshake(tmp_path):
    async with serving(tmp_path, wrong_codes_a_minute=1, arrivals_a_minute=16) as server:
        others = await seated(server.address, setup_of())
        answers = [await failure(server.address) for _ in range(7)]
        assert answers[:5] == [NetProblem.WRONG_CODE] + [NetProblem.TOO_MANY_WRONG_CODES] * 4
        assert NetProblem.NOT_A_HOST in answers[5:]
        await next(each for each in others if each.is_due).move()


def test_a_fine_leaves_a_debt_of_at_most_one_burst():
    allowance = Allowance(10, 1)
    allowance.fine(1000, now=0)
    assert [allowance.spend(now) for now in (0, 10, 11, 11)] == [False, False, True, False]
