"""`romi serve` with many tables of four browser guests, whose pages are stand-ins on real sockets."""

import asyncio
import gc
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from romi_engine.games import GAMES
from romi_engine.games.rummy.solver import solve
from romi_engine.net.messages import PROTOCOL
from tests.benchmarks import page_guests
from tests.benchmarks.network import cpu_ms, megabytes, p99, played, running_server, store_table
from tests.pages import SocketPage
from tests.tables import setup_of

DEALS = 4
GAP, PATIENCE = 0.5, 20
BYSTANDERS = 0.2
"""The share of gestures that come from a guest who is waiting for their turn."""
QUIET_TABLES, TWIST_DEALS = 20, 3
SEARCHES = {"hint": "message", "arrange": "rack"}
"""The buttons that start a search, and the part of the picture that its end renews."""
SEARCH_SECONDS = 5
NEXT_GAME = "evening start"


def ticket(code, seat):
    return {"type": "return", "protocol": PROTOCOL, "code": code, "token": str(seat)}


@cache
def game_of(number):
    setup = setup_of(list(GAMES)[number % len(GAMES)], seats=4, hints=True)
    return setup, played(setup, number)


@cache
def slowest_twist():
    """The turn that takes the solver longest, in a few games with Twist jokers."""
    setup, turns = setup_of(seats=4, hints=True, options={"jokers": "twist", "wrap": True}), []
    for record in (played(setup, deal) for deal in range(TWIST_DEALS)):
        for moves, host in zip(range(len(record.moves)), record.steps(), strict=False):
            start = process_time()
            solve(host.view(host.due).position)
            turns.append((process_time() - start, record, moves))
    return setup, *max(turns, key=lambda turn: turn[0])[1:]


class Table:
    """Four pages that make a gesture every `gap` seconds between them, from the middle of a game on."""

    gap, plan = GAP, staticmethod(page_guests.turn)

    def __init__(self, number, folder):
        self.code, self.source, self.random = f"{number:06}", f"127.1.{number}.1", Random(number)
        self.pages, self.times, self.made = [], defaultdict(list), Counter()
        self._mover, self._turn, self._searches = None, iter(()), []
        store_table(folder / f"{self.code}.table", *self._start(number))

    def _start(self, number):
        setup, record = game_of(number % (DEALS * len(GAMES)))
        return setup, record, self.random.randrange(len(record.moves) * 3 // 4)

    async def sit_down(self, port):
        for seat in range(4):
            stored = {"preferences": {}, "tickets": {self.code: ticket(self.code, seat)}}
            page = await SocketPage.opened(port, self.code, stored, local_addr=(self.source, 0))
            await page.wait(lambda page=page: page.table)
            await page.gesture("fit", columns=11)
            await page.answer()
            self.pages.append(page)

    async def play(self, start, seconds):
        due = start + self.gap * self.random.random()
        while due < start + seconds and perf_counter() < start + seconds + PATIENCE:
            await asyncio.sleep(due - perf_counter())
            await self._make(*self._choose())
            due = due + self.gap if self.gap else perf_counter()

    def _choose(self):
        for page in self.pages:
            page.received.clear()
            for button in NEXT_GAME, "answer-0":
                if button in page.buttons:
                    return page, page_guests.press(button)
        mover = next((page for page in self.pages if page.is_turn), None)
        if mover is not self._mover:
            self._mover, self._turn = mover, iter(())
        if mover and (not self.gap or self.random.random() > BYSTANDERS):
            while not (gesture := next(self._turn, None)):
                self._turn = self.plan(mover, self.random)
            return mover, gesture
        page = self.random.choice([page for page in self.pages if page is not mover and any(page.slots)])
        return page, page_guests.tidy(page, self.random)

    async def _make(self, page, gesture):
        name = gesture.get("id", gesture["type"])
        before, sent = page.table.get(part := SEARCHES.get(name)), perf_counter()
        await page.gesture(gesture.pop("type"), **gesture)
        async with asyncio.timeout(PATIENCE):
            await page.wait(lambda: _is_answered(page, name) or page.refusals)
        assert not page.refusals, (page.refusals, name)
        self.times["picture"].append(1000 * (perf_counter() - sent))
        self.made[name] += 1
        if part:
            # A search that changes nothing, as when the rack is arranged already, has no picture to time.
            with suppress(TimeoutError):
                async with asyncio.timeout(SEARCH_SECONDS):
                    await page.wait(lambda: page.table[part] != before and not _is_thinking(page))
                self.times[name].append(1000 * (perf_counter() - sent))


class HintingTable(Table):
    """One guest asks for costly hints, each as soon as the last has come."""

    gap, plan = 0, staticmethod(page_guests.costly_hints)

    def _start(self, number):
        return slowest_twist()

    async def _make(self, page, gesture):
        await asyncio.gather(super()._make(page, gesture), asyncio.sleep(0.05))  # The limit on gestures.


def _is_answered(page, name):
    """The evening's buttons are not the table's, so no picture names their serial."""
    return NEXT_GAME not in page.buttons if name == NEXT_GAME else page.table["answered"] == page.serial


def _is_thinking(page):
    return page.table["message"]["news"] == "Thinking…"


async def _load(server, tables, seconds):
    for table in tables:
        await table.sit_down(server.port)
    gc.disable()  # A pause on this side would be blamed on the server.
    start, cpu = perf_counter() + 1, cpu_ms(server.pid)
    await asyncio.gather(*(table.play(start, seconds) for table in tables))
    gc.enable()
    return (cpu_ms(server.pid) - cpu) / 1000 / (perf_counter() - start), megabytes(server.pid)


def _measure(count, hinting, seconds):
    """The tables once they have played, the share of a core that the server took, and its memory."""
    with TemporaryDirectory() as folder:
        kinds = [Table] * count + [HintingTable] * hinting
        tables = [kind(number, Path(folder)) for number, kind in enumerate(kinds)]
        with running_server(folder) as server:
            return tables, *asyncio.run(_load(server, tables, seconds))


def _report(name, tables, kind):
    times = [time for table in tables for time in table.times[kind]]
    figures = (median(times), p99(times), max(times)) if len(times) > 1 else ()
    print(f"{name:<48}{len(times):>6}" + "".join(f"{ms:>11.1f}" for ms in figures), flush=True)


def _heading(title):
    print(f"\n{title:<48}{'Count':>6}{'Median ms':>11}{'p99 ms':>11}{'Worst ms':>11}")


def many_tables(count, seconds):
    tables, share, memory = _measure(count, 0, seconds)
    _heading(f"{count} tables of four browser guests")
    _report("From a gesture to its picture", tables, "picture")
    _report("From Arrange to the arranged rack", tables, "arrange")
    _report("From Hint to the hint", tables, "hint")
    made = sum((table.made for table in tables), Counter())
    print("Gestures:", ", ".join(f"{name} {times}" for name, times in made.most_common()))
    print(f"The main process took {share:.0%} of a core. With its workers, the server held {memory:.0f} MB.")
    print("Targets: p99 from a gesture to its picture under 50 ms, in under 400 MB.")


def beside_hints(seconds):
    for hinting in 0, 1, 5:
        tables, *_ = _measure(QUIET_TABLES, hinting, seconds)
        _heading(f"{QUIET_TABLES} tables, beside {hinting} with costly hints")
        _report("From a gesture to its picture", tables[:QUIET_TABLES], "picture")
        _report("From Hint to the hint", tables[:QUIET_TABLES], "hint")
        if hinting:
            _report("The costly hints themselves", tables[QUIET_TABLES:], "hint")
    print("Target: a table's costly hints delay no other table.")
