"""What all the browser guests of one host share, and the order in which they are served."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from ..limits import Limits
from ..table import HostedTable
from ..table_registry import TableRegistry
from .jobs import Runner

Callback = Callable[[], object]


class Cancellable(Protocol):
    def cancel(self) -> None: ...


@dataclass(kw_only=True)
class PageHost:
    """The server as its browser guests use it. It does no I/O of its own."""

    registry: TableRegistry
    limits: Limits
    is_server: bool
    now: Callable[[], float]
    call_later: Callable[[float, Callback], Cancellable]
    think_for: Callable[[HostedTable], None]
    """Lets a computer move, if one is due."""
    may_arrive: Callable[[str], bool]
    """Counts a join or a new table against an address, as a new connection would be."""
    add_job: Callable[[Runner], None]
    _waiting: dict[Callback, None] = field(default_factory=dict, init=False)
    _is_serving: bool = field(default=False, init=False)

    def soon(self, update: Callback) -> None:
        """Call it once, however often it is asked for meanwhile."""
        self._waiting[update] = None
        if not self._is_serving:
            self._is_serving = True
            self.call_later(0, self._serve_one)

    def forget(self, update: Callback) -> None:
        self._waiting.pop(update, None)

    def _serve_one(self) -> None:
        """The sockets are read between two guests, so a gesture never waits for a whole queue of pictures."""
        self._is_serving = len(self._waiting) > 1
        if self._is_serving:
            self.call_later(0, self._serve_one)
        if self._waiting:
            del self._waiting[update := next(iter(self._waiting))]
            update()


class Timers:
    """One guest's timers, which all stop together. Each calls back through `guard`."""

    def __init__(self, host: PageHost, guard: Callable[[Callback], None]) -> None:
        self._host, self._guard = host, guard
        self._running: dict[Timer, Cancellable] = {}
        self._due: dict[Timer, None] = {}

    def new(self, callback: Callback) -> "Timer":
        return Timer(self, callback)

    def start(self, timer: "Timer", seconds: float) -> None:
        def ring() -> None:
            self.stop(timer)
            self._guard(timer.callback)

        self.stop(timer)
        self._running[timer] = self._host.call_later(seconds, ring)
        if not seconds:
            self._due[timer] = None

    def stop(self, timer: "Timer") -> None:
        self._due.pop(timer, None)
        if running := self._running.pop(timer, None):
            running.cancel()

    def ring_due(self) -> bool:
        """Call back now those that were started with no delay. Says whether there were any."""
        due = list(self._due)
        for timer in due:
            if timer in self._due:
                self.stop(timer)
                timer.callback()
        return bool(due)

    def stop_all(self) -> None:
        while self._running:
            self.stop(next(iter(self._running)))


class Timer:
    """A `core.script.Timer`."""

    def __init__(self, timers: Timers, callback: Callback) -> None:
        self._timers, self.callback = timers, callback

    def start(self, milliseconds: int, /) -> None:
        self._timers.start(self, milliseconds / 1000)

    def stop(self) -> None:
        self._timers.stop(self)
