"""Stand-ins for the page, without a browser: over a socket, or inside a host whose time a test sets."""

import asyncio
import heapq
import json
from contextlib import suppress
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from romi_engine.core.model import never
from romi_engine.net import messages, wire
from romi_engine.net.address import Address
from romi_engine.net.web.messages import PageHello
from romi_engine.net.web.page_guest import PageGuest
from romi_engine.net.web.page_host import PageHost
from tests.sockets import LOOPBACK, until
from tests.tables import Evening


class Page:
    """What a page shows and stores. `table` has the latest of each part of the picture."""

    def __init__(self, code="", languages=("en",), stored=None):
        self.code, self.languages = code, languages
        self.stored = stored or {"preferences": {}, "tickets": {}}
        self.frame, self.card, self.table = None, None, {}
        self.received, self.refusals, self.bubbles = [], [], []
        self.is_released, self.closed, self.serial = False, False, 0

    def hello(self, **more):
        preferences, tickets = self.stored["preferences"], list(self.stored["tickets"].values())
        own = {"code": self.code, "languages": self.languages, "yields": self.is_released}
        return {"type": "page", "preferences": preferences, "tickets": tickets} | own | more

    def hear(self, data):
        self.received.append(data)
        match message := json.loads(data):
            case {"type": "frame"}:
                self.frame, self.code = message, message["code"]
            case {"type": "card", "card": card}:
                self.card = card
            case {"type": "picture"}:
                self.table |= message
            case {"type": "preferences", "preferences": preferences}:
                self.stored["preferences"] = preferences
            case {"type": "ticket", "code": code, "ticket": None}:
                self.stored["tickets"].pop(code, None)
            case {"type": "ticket", "code": code, "ticket": ticket}:
                self.stored["tickets"][code], self.is_released = ticket, False
            case {"type": "released"}:
                self.is_released = True
            case {"type": "bubble"}:
                self.bubbles.append(message)
            case {"type": "refused", "reasons": reasons}:
                self.refusals.append(reasons[0]["code"])

    def say(self, message):
        """Send a message, or bytes."""
        raise NotImplementedError

    def act(self, control, value=None, **entries):
        return self.say({"type": "act", "id": control, "value": value, "entries": entries})

    def gesture(self, kind, **keys):
        self.serial += 1
        return self.say({"type": kind, "serial": self.serial, **keys})

    def press(self, button):
        return self.gesture("press", id=button)

    def drag(self, source, goal):
        return self.gesture("drag", source=source, goal=goal)

    def slot(self, index):
        """The place of one of the rack's slots."""
        return {"area": "rack", "index": index, "tile": self.slots[index]}

    def tile(self, number):
        """The place of the rack's first tile, its second, and so on."""
        return self.slot([index for index, tile in enumerate(self.slots) if tile][number])

    @property
    def slots(self):
        return self.table["rack"]["slots"]

    @property
    def melds(self):
        return [meld["tiles"] for band in self.table["felt"]["bands"] for meld in band["melds"]]

    @property
    def buttons(self):
        """The table's buttons that can be pressed, by their ids."""
        rows = [*self.table["buttons"].values(), (self.table.get("sheet") or {}).get("buttons", ())]
        return {each["id"]: each for row in rows for each in row if each.get("enabled", True)}

    @property
    def controls(self):
        """Those of the card and the banner, by their ids."""
        parts = [self.card or {}, *(self.card or {}).get("items", ()), self.frame["banner"] or {}]
        buttons = [each for part in parts for key in ("buttons", "tools") for each in part.get(key, ())]
        return {each["id"]: each for each in (*parts[1:], *buttons) if "id" in each}

    @property
    def card_id(self):
        return self.card and self.card["id"]

    @property
    def is_turn(self):
        return self.frame["is_turn"]


class SocketPage(Page):
    """A page on a real WebSocket. Its gestures are awaited."""

    @classmethod
    async def opened(cls, port, code="", stored=None, languages=("en",), hello=(), **options):
        """`options` are those of `websockets.connect`."""
        page = cls(code, languages, stored)
        options.setdefault("origin", f"http://{LOOPBACK}:{port}")
        page.socket = await connect(f"ws://{LOOPBACK}:{port}/", proxy=None, ping_interval=None, **options)
        page.heard, page.task = asyncio.Event(), asyncio.create_task(page._listen())
        with suppress(ConnectionClosed):
            await page.say(page.hello(**dict(hello)))
        await until(lambda: page.closed or any('"card"' in each for each in page.received))
        return page

    @classmethod
    async def joined(cls, port, code, name, **options):
        page = await cls.opened(port, code, **options)
        await page.act("join", name=name)
        await page.wait(lambda: page.card_id != "join")
        return page

    async def say(self, message):
        await self.socket.send(message if isinstance(message, bytes) else json.dumps(message), text=True)

    async def wait(self, condition):
        """Unlike `until`, it ends the moment that the message has come, so a benchmark can time it."""
        while not condition():
            assert not self.closed, "the host has hung up"
            self.heard.clear()
            await self.heard.wait()

    async def answer(self):
        """Wait for the picture that answers the last gesture."""
        await self.wait(lambda: self.table.get("answered") == self.serial)

    async def close(self):
        await self.socket.close()
        await self.task

    async def _listen(self):
        with suppress(ConnectionClosed):
            async for data in self.socket:
                self.hear(data)
                self.heard.set()
        self.closed = True
        self.heard.set()


class InnerPage(Page):
    """A page, and the host's channel to it. The host has done all that is due when `say` returns."""

    address = "here"

    def __init__(self, evening, code="", languages=("en",), stored=None, said=None, **hello):
        """Its hello is the bytes that it `said`, or else the usual one with the keys in `hello`."""
        super().__init__(code, languages, stored)
        self.evening = evening
        hello = wire.decode(said or json.dumps(self.hello(**hello)).encode(), PageHello)
        self.guest = PageGuest(evening.page_host, self, hello, Address("192.0.2.7", 7664, secure=False))
        evening.settle()

    def send(self, data):
        self.hear(data)

    def close(self, error=None):
        if error:
            self.hear(wire.refusal(error, final=True))
        self.closed = True

    def say(self, message):
        """Returns the codes of the refusals that it met."""
        before = len(self.refusals)
        self.guest.receive(message if isinstance(message, bytes) else json.dumps(message).encode())
        self.evening.settle()
        return self.refusals[before:]

    def drop(self):
        self.guest.close()
        self.evening.settle()

    def again(self, **hello):
        """The same browser, with the page loaded anew."""
        return InnerPage(self.evening, self.code, self.languages, self.stored, **hello)

    @property
    def seat(self):
        return self.guest.visitor.connection.seat


class _Call:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class PageEvening(Evening):
    """An evening to which pages can come. Their jobs are done at once, unless `holds_jobs`."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.holds_jobs, self._numbers = False, count()
        self._start_page_host()

    def page(self, name, control="join", **options):
        page = InnerPage(self, self.code, **options)
        page.act(control, name=name)
        return page

    def settle(self, seconds=0):
        """Let that much time pass, with every timer called at its own moment."""
        end = self.now + seconds
        while True:
            if self.jobs and not self.holds_jobs:
                runner = self.jobs.pop(0)
                if job := runner.job:
                    runner.answer(job, job(never))
            elif self._calls and self._calls[0][0] <= end:
                when, _, call = heapq.heappop(self._calls)
                self.now = max(self.now, when)
                if call.callback:
                    call.callback()
            else:
                self.now = end
                return

    def wait(self, seconds):
        self.settle(seconds)
        super().wait(0)
        self.settle()

    def restart(self, idle=0):
        super().restart(idle)
        self._start_page_host()

    def _start_page_host(self):
        self.jobs, self._calls = [], []
        self.page_host = PageHost(
            registry=self.registry,
            limits=self.limits,
            is_server=not self.config.private,
            now=lambda: self.now,
            call_later=self._call_later,
            think_for=lambda _: None,
            may_arrive=lambda _: True,
            add_job=self.jobs.append,
        )

    def _call_later(self, seconds, callback):
        heapq.heappush(self._calls, (self.now + seconds, next(self._numbers), call := _Call(callback)))
        return call


def at_own_turn(setup=None, **options):
    """An evening, and a page in seat 1 that is due."""
    evening = PageEvening(setup, people=1, start=False, **options)
    page = evening.page("Bo")
    assert evening.people[0].say(messages.Start()) == []
    evening.play_until(page.seat)
    evening.settle(30)
    assert page.is_turn
    return evening, page
