"""`romi serve` under load from other processes, on Linux's loopback.

python -m tests.benchmarks.network [--seconds N]

Each table replays a part of a real game, half of them Romi and half Okey. A move is timed from its sending
until the last of its four guests has the position.
"""

import asyncio
import gc
import hashlib
import multiprocessing
import re
import resource
import threading
from argparse import ArgumentParser
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed

from romi_engine.core.chance import Chance
from romi_engine.net import messages, wire
from romi_engine.net.guest import move_message
from romi_engine.net.journal import StoredTable, TableInfo, read_table, write_table
from romi_engine.net.messages import PROTOCOL, Presence
from romi_engine.net.seats import StoredSeat
from romi_engine.net.wire import checked
from tests.benchmarks import neighbours
from tests.sockets import serve
from tests.tables import Evening, setup_of

GAMES = 16
SEATS = range(4)
PATIENCE = 5
POSITION = re.compile(rb'\{"type":"position","number":(\d+)')
ROWS = [
    ("20 tables", 20, ()),
    ("200 tables", 200, ()),
    ("200, beside vandals", 200, neighbours.vandals),
    ("200, beside computers", 200, neighbours.computers),
]


class Script(NamedTuple):
    """A whole game: its record, and who sends which message."""

    record: object
    moves: list[tuple[int, bytes]]


def played(setup, deal):
    evening = Evening(setup, people=setup.seats, chance=Chance(deal))
    evening.play_out()
    return evening.table.hosted.record


def store_table(path, setup, record, moves):
    """A table after so many of the record's moves, for a server to resume. A seat's token is its number."""
    keys = (hashlib.sha256(b"%d" % seat).hexdigest() for seat in range(setup.seats))
    seats = tuple(StoredSeat(f"Guest {n}", key, Presence.PRESENT) for n, key in enumerate(keys))
    sheet = TableInfo(code=path.stem, setup=checked(setup), seats=seats)
    path.write_bytes(write_table(StoredTable(sheet, record.with_moves(record.moves[:moves]))))


@contextmanager
def running_server(folder):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with serve(folder, "--pace", "0") as server:
        log = threading.Thread(target=lambda: setattr(server, "log", server.stderr.read()))
        log.start()  # A full pipe would stop the server.
        try:
            yield server
        finally:
            server.terminate()
            log.join()
    assert "Traceback" not in server.log, server.log


def p99(times):
    return quantiles(times, n=100, method="inclusive")[-1]


def script(deal):
    game = ("romi", "okey")[deal % 2]
    record = played(setup_of(game, seats=4), deal)
    steps = enumerate(zip(record.moves, record.steps(), strict=False))
    return Script(record, [(host.due, wire.encode(move_message(game, n, move))) for n, (move, host) in steps])


class LoadTable:
    """Stored part of the way through a game, for the server to resume."""

    def __init__(self, number, script, moves, folder):
        self.code, self.source, self.random = f"{number:06}", f"127.1.{number}.1", Random(number)
        self.script, self.path = script, folder / f"{self.code}.table"
        self.first = self.random.randint(0, len(script.moves) - moves)
        self.last = self.first + moves
        self.guests, self.readers, self.times = [], [], []
        self.heard = [asyncio.Queue() for _ in SEATS]
        store_table(self.path, setup_of(script.record.game, seats=4), script.record, self.first)

    async def sit_down(self, port):
        for seat in SEATS:
            guest = await neighbours.call(port, self.source, messages.Return(PROTOCOL, self.code, str(seat)))
            self.guests.append(guest)
            self.readers.append(asyncio.create_task(self._listen(guest, self.heard[seat])))
        await self._all_hear(self.first)

    async def play(self, start):
        start += self.random.random()
        for second, (seat, message) in enumerate(self.script.moves[self.first : self.last]):
            await asyncio.sleep(start + second - perf_counter())
            sent = perf_counter()
            await self.guests[seat].send(message, text=True)
            self.times.append(1000 * (await self._all_hear(self.first + second + 1) - sent))

    def moves_lost(self):
        """Those that a guest did not hear of, or that the server's file lacks."""
        stored, meant = read_table(self.path.read_bytes(), self.code).record.moves, self.script.record.moves
        assert stored == meant[: len(stored)]
        return self.last - min(len(stored), self.first + len(self.times))

    async def _listen(self, guest, heard):
        with suppress(ConnectionClosed):
            while True:
                if found := POSITION.match(await guest.recv(decode=False)):
                    heard.put_nowait((int(found[1]), perf_counter()))

    async def _all_hear(self, number):
        async with asyncio.timeout(PATIENCE):
            numbers, times = zip(*[await heard.get() for heard in self.heard], strict=True)
        assert set(numbers) == {number}
        return max(times)


def megabytes(pid):
    """The most that a process has held, with its children."""
    own = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return own + sum(map(megabytes, children.split()))


def cpu_ms(pid):
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e6


async def load(server, tables, kinds, seconds):
    """Play every table. Returns the server's processor time meanwhile, and its memory."""
    for table in tables:
        await table.sit_down(server.port)
    spawn = multiprocessing.get_context("spawn")
    beside = spawn.Process(target=neighbours.run, args=(kinds, server.port, seconds + 2), daemon=True)
    beside.start()
    gc.disable()  # A pause on this side would be blamed on the server.
    await asyncio.sleep(2)
    start, cpu = perf_counter(), cpu_ms(server.pid)
    await asyncio.gather(*(table.play(start) for table in tables), return_exceptions=True)
    gc.enable()
    used = cpu_ms(server.pid) - cpu, megabytes(server.pid)
    await asyncio.to_thread(beside.join, 4 * PATIENCE)
    assert beside.exitcode == 0, "the neighbours did not last"
    return used


def measure(scripts, count, kinds, seconds):
    with TemporaryDirectory() as folder:
        tables = [LoadTable(n, scripts[n % len(scripts)], seconds, Path(folder)) for n in range(count)]
        with running_server(folder) as server:
            cpu, memory = asyncio.run(load(server, tables, kinds, seconds))
        times = [time for table in tables for time in table.times]
        return times, sum(table.moves_lost() for table in tables), cpu, memory


def main(words=()):
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=20, choices=range(2, 41), metavar="N", help="a row")
    seconds = parser.parse_args(words).seconds
    scripts = [each for each in map(script, range(GAMES)) if len(each.moves) >= seconds]
    *_, empty = measure(scripts, 0, (), 0)
    print(f"An empty server takes {empty:.0f} MB.")
    row = "{:<23}{:>6}{:>5}{:>11}{:>8}{:>10}{:>15}{:>5}{:>12}".format
    print(
        row("Load", "Moves", "Lost", "Median ms", "p99 ms", "Worst ms", "CPU ms a move", "MB", "kB a table")
    )
    for name, count, kinds in ROWS:
        times, lost, cpu, memory = measure(scripts, count, kinds, seconds)
        figures = median(times), p99(times), max(times), cpu / len(times)
        a_table = "" if kinds else round(1024 * (memory - empty) / count)
        print(
            row(name, len(times), lost, *(f"{ms:.2f}" for ms in figures), round(memory), a_table), flush=True
        )
    print("Targets: p99 under 50 ms, under 300 MB, none lost; 20 and 200 alike; vandals at most double p99.")


if __name__ == "__main__":
    main(None)
