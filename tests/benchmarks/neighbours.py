"""The bad neighbours of the network benchmark's tables. Each comes from a loopback address of its own."""

import asyncio
import os
from collections import Counter
from contextlib import asynccontextmanager, suppress
from itertools import count
from random import Random

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException
from websockets.frames import Frame, Opcode

from romi_engine.net import messages, wire
from romi_engine.net.limits import LARGEST_GUEST_MESSAGE, Limits
from romi_engine.net.messages import PROTOCOL, Setup
from tests.sockets import LOOPBACK
from tests.tables import mutations

OF_EACH_KIND = 5
PLAIN = Setup(game="romi", seats=2, level="expert")
DRAW = msgspec.Raw(b'{"move":"draw"}')
HARDEST = Setup(game="romi", seats=4, level="master", options={"jokers": "twist"})

done = Counter()


async def call(port, source, hello):
    options = {"proxy": None, "compression": None, "local_addr": (source, 0), "close_timeout": 0}
    guest = await connect(f"ws://{LOOPBACK}:{port}", ping_interval=Limits().ping, **options)
    await guest.send(wire.encode(hello), text=True)
    return guest


@asynccontextmanager
async def calling(port, source, hello):
    guest = await call(port, source, hello)
    try:
        yield guest
    finally:
        guest.transport.abort()


async def next_of(guest, kind):
    while (news := msgspec.json.decode(await guest.recv(decode=False)))["type"] != kind:
        pass
    return news


@asynccontextmanager
async def own_table(port, source, setup=PLAIN):
    """Two guests in a game, of whom the first has the controls. The table is ended afterwards."""
    async with calling(port, source, messages.Create(PROTOCOL, "Host", setup)) as host:
        code = (await next_of(host, "welcome"))["code"]
        try:
            async with calling(port, source, messages.Join(PROTOCOL, "Guest", code)) as guest:
                await next_of(guest, "welcome")
                await host.send(wire.encode(messages.Start()))
                await next_of(guest, "position")
                yield host, guest
        finally:
            await host.send(wire.encode(messages.End()))


async def pour(writer, data):
    """Write as fast as the server reads, until it hangs up."""
    while not writer.is_closing():
        if writer.get_write_buffer_size() < len(data):
            writer.write(data)
        await asyncio.sleep(0.001)


async def floods_a_table(port, source, random):
    frame = random.choice([Frame(Opcode.TEXT, b'{"type":"back"}'), Frame(Opcode.PING, b"")])
    async with own_table(port, source) as (_, guest):
        await pour(guest.transport, frame.serialize(mask=True) * 10_000)


async def floods_the_port(port, source, random):
    """No WebSocket at all: noise, or headers without end."""
    loop, headers = asyncio.get_running_loop(), b"GET / HTTP/1.1\r\n" + b"A: %s\r\n" % (b"a" * 8000) * 30
    writer, _ = await loop.create_connection(asyncio.Protocol, LOOPBACK, port, local_addr=(source, 0))
    await pour(writer, random.choice([random.randbytes(250_000), headers]))


async def guesses_codes(port, source, random):
    async with calling(port, source, messages.Join(PROTOCOL, "Guess", f"A{random.random()}")) as guest:
        await next_of(guest, "refused")


async def stalls(port, source, random):
    """One guest stops reading, while the other shows it as many previews as it may."""
    async with own_table(port, source) as (host, guest):
        view = (await next_of(host, "position"))["view"]
        if view["turn"] != 0:
            await guest.send(wire.encode(messages.MoveRequest(0, DRAW)))
        guest.transport.pause_reading()
        preview = wire.encode(messages.Preview(view["turn"], (view["rack"],), ((0, 0),)))
        for _ in range(500):
            await asyncio.sleep(0.04)
            await host.send(preview)


async def sends_rubbish(port, source, random):
    """Damaged moves and the largest ones, just slowly enough to be read, and then one too large."""
    huge = msgspec.json.encode({"move": "play", "table": ["J " * 95] * 40})
    move = wire.encode(messages.MoveRequest(0, msgspec.Raw(huge)))
    async with own_table(port, source) as (_, guest):
        for damaged in mutations(move, random, 100):
            await guest.send(random.choice([damaged, move]))
            await next_of(guest, "refused")
            await asyncio.sleep(0.04)
        await guest.send(b" " * (LARGEST_GUEST_MESSAGE + 1))
        await guest.wait_closed()


async def watches_masters(port, source, random):
    """Three computers think without a pause, at the hardest game. The one person only draws."""
    async with own_table(port, source, HARDEST) as (host, guest):
        await guest.send(wire.encode(messages.Leave()))
        while not (position := await next_of(host, "position"))["record"]:
            done["moves at their tables"] += 1
            if position["view"]["turn"] == 0:
                await asyncio.sleep(0.04)
                await host.send(wire.encode(messages.MoveRequest(position["number"], DRAW)))


vandals = floods_a_table, floods_the_port, guesses_codes, stalls, sends_rubbish
computers = (watches_masters,)


def run(kinds, port, seconds):
    """Each neighbour begins again a hundredth of a second after it is thrown out."""

    async def persist(kind, number):
        random = Random(number)
        while True:
            done[kind.__name__.replace("_", " ")] += 1
            with suppress(OSError, EOFError, WebSocketException):
                await kind(port, f"127.2.{number}.1", random)
            await asyncio.sleep(0.01)

    async def together():
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*map(persist, kinds * OF_EACH_KIND, count())), seconds)

    os.nice(19 - os.nice(0))  # Real ones have processors of their own.
    asyncio.run(together())
    if done:
        print(
            "  tries in the next row:",
            ", ".join(f"{name} {times}" for name, times in done.items()),
            flush=True,
        )
