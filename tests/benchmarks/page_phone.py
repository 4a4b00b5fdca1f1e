"""The page in Chromium, as a phone whose processor is slowed, at a real `romi serve`."""

import asyncio
import json
import threading
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from romi_engine.core.model import Player
from romi_engine.games import GAMES, title_of
from romi_engine.record import Record
from tests.benchmarks.network import p99, running_server, store_table
from tests.benchmarks.page_load import game_of, ticket
from tests.benchmarks.window import full_table
from tests.browser.phones import Phone, launch, link
from tests.programs import find_chromium
from tests.sockets import LOOPBACK
from tests.tables import setup_of

SLOWED, PIXEL_RATIO, ROUND_TRIP = 4, 2, 0.1
LOADS, DRAGS, PIXELS_A_SECOND = 7, 20, 300
PROBE = Path(__file__).with_name("page_probe.js")


class Relay:
    """Passes each byte on after `delay` seconds, and counts those that come `down` from the host."""

    def __init__(self, host_port, delay):
        self._host_port, self._delay, self.down = host_port, delay, 0
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._join, LOOPBACK, 0)
        self._server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.port = self._server.sockets[0].getsockname()[1]

    async def _join(self, from_page, to_page):
        from_host, to_host = await asyncio.open_connection(LOOPBACK, self._host_port)
        await asyncio.gather(self._pass(from_page, to_host, False), self._pass(from_host, to_page, True))

    async def _pass(self, reader, writer, is_down):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                self.down += len(data) * is_down
                self._loop.call_later(self._delay, writer.write, data)
        self._loop.call_later(self._delay, writer.close)


def crowded_romi():
    record = full_table()
    people = [Player(f"Guest {seat}") for seat in range(4)]
    fresh = Record.new("romi", record.options, people, record.deal)
    return setup_of(seats=4), fresh.with_moves(record.moves), len(record.moves), 0


def store_tables(folder):
    """Returns each game's code and the phone's seat, late in a game."""
    seats = {}
    for number, game in enumerate(GAMES):
        setup, record = game_of(number)
        *table, seat = crowded_romi() if game == "romi" else (setup, record, len(record.moves) - 2, 0)
        store_table(folder / f"{number:06}.table", *table)
        seats[game] = f"{number:06}", seat
    return seats


@contextmanager
def slow_phone(browser, port, code, seat=None):
    """A browser that has never seen the page, but may hold the ticket of a seat."""
    with closing(Phone(browser, device_scale_factor=PIXEL_RATIO)) as phone:
        phone.context.add_init_script(path=PROBE)
        if seat is not None:
            tickets = json.dumps([ticket(code, seat)])
            phone.context.add_init_script(f"localStorage['romi / tickets'] = '{tickets}'")
        phone.pause(0.5)  # The browser is still starting this phone's processes, and ending the last one's.
        phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        phone.page.goto(link(port, f"/#{code}"), wait_until="commit")
        phone.ready = phone.evaluate("probe.ready")
        yield phone
        assert phone.errors == []


def scan_to_seat(browser, port):
    """Returns the code of a table in its lobby."""
    with slow_phone(browser, port, "") as host:
        host.page.fill("[name=name]", "Ada")
        for control in "create", "open":
            host.page.tap(f"[data-id={control}]")
        code = host.wait("location.hash")[1:]
        with slow_phone(browser, port, code) as guest:
            fields = guest.page.locator("#card input").count()
            guest.page.keyboard.type("Bo")
            guest.tap("[data-id=join]")
            host.page.locator("#card .person b").nth(1).get_by_text("Bo").wait_for()
            taps = guest.evaluate("probe.touches")
    print(f"From the scan to a seat: {fields} field to fill in, and {taps} tap. Target: a name and one tap.")
    return code


def first_loads(browser, port, places):
    print(
        f"\n{'A first load, slowed ' + str(SLOWED) + ' times':<40}{'kB':>6}{'Median ms':>11}{'Worst ms':>10}"
    )
    for name, place in places.items():
        times, relay = [], Relay(port, 0)
        with slow_phone(browser, relay.port, *place) as phone:
            phone.page.wait_for_load_state("networkidle")
        for _ in range(LOADS):
            with slow_phone(browser, port, *place) as phone:
                times.append(phone.ready)
        print(f"{name:<40}{relay.down / 1000:>6.0f}{median(times):>11.0f}{max(times):>10.0f}", flush=True)
    print("Targets: under 300 kB, and playable within 1,500 ms.")


def drag_to_the_table(phone):
    """The browser makes the finger's steps itself, one at each refresh of the screen."""
    phone.evaluate("document.querySelector('.scroller').scrollTop = 0")
    (x, y), (to_x, to_y) = (
        phone.point(f"{area} .tile >> nth={n}") for area, n in ((".rack", 0), (".meld", 13))
    )
    stroke = {"x": x, "y": y, "xDistance": to_x - x, "yDistance": to_y - y, "speed": PIXELS_A_SECOND}
    phone.devtools.send("Input.synthesizeScrollGesture", stroke | {"gestureSourceType": "touch"})
    seen = phone.evaluate("probe.drag")
    phone.pause(0.5)
    assert phone.page.locator(".copy").count() == 0
    phone.page.tap('[data-button="undo"]')
    phone.pause(0.7)
    return seen


def dragging(browser, port, place):
    with slow_phone(browser, Relay(port, ROUND_TRIP / 2).port, *place) as phone:
        tiles = phone.page.locator(".meld .tile").count()
        drags = [drag_to_the_table(phone) for _ in range(DRAGS)]
    gaps = [later - sooner for drag in drags for sooner, later in pairwise(drag["frames"])]
    print(
        f"\nDragging over {tiles} tiles, slowed {SLOWED} times, at a round trip of {1000 * ROUND_TRIP:.0f} ms"
    )
    print(f"{1000 * len(gaps) / sum(gaps):.1f} frames a second, in {len(gaps)} frames.")
    print(f"The held tile was at most {max(drag['behind'] for drag in drags):.1f} pixels from the finger.")
    print(f"{'':<48}{'Median ms':>11}{'p99 ms':>8}{'Worst ms':>10}")
    for name, times in {
        "Between two frames": gaps,
        "From a finger's move to its frame": [time for drag in drags for time in drag["follows"]],
        "From the release until it sinks where it fell": [drag["settling"] for drag in drags],
        "From the release to the host's answer": [drag["answered"] for drag in drags],
        "From the release to that answer's first frame": [drag["started"] for drag in drags],
    }.items():
        print(f"{name:<48}{median(times):>11.1f}{p99(times):>8.1f}{max(times):>10.1f}")
    print(f"Targets: 60 frames a second, and a released tile starts within {1000 * ROUND_TRIP + 50:.0f} ms.")


def measure():
    program = find_chromium()
    assert program, "this part needs Chromium"
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        seats = store_tables(folder)
        port = stack.enter_context(running_server(folder)).port
        browser = stack.enter_context(closing(launch(stack.enter_context(sync_playwright()), program)))
        code = scan_to_seat(browser, port)
        tables = {f"Late in a game of {title_of(game)}": seat for game, seat in seats.items()}
        first_loads(browser, port, {"The card that asks for a name": (code,)} | tables)
        dragging(browser, port, seats["romi"])
