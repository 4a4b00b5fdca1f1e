"""How the long searches of one table take turns on one job runner."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from .game_link import JobRunner
from .model import Stop, never

T = TypeVar("T")


def to_the_end(work: Callable[..., T], *arguments: object) -> Callable[[Stop], T]:
    """A job for a module's function that takes no `Stop`, since it never runs for very long."""
    return partial(_call, work, arguments)


def _call(work: Callable[..., T], arguments: tuple[object, ...], stop: Stop) -> T:
    return work(*arguments)


class JobQueue:
    """A table's jobs. Each is a `partial` of plain data, so that the `runner` may be another process.

    With no runner, a job is done and answered before `ask` returns.
    """

    def __init__(self) -> None:
        self.runner: JobRunner | None = None
        self._waiting: dict[Lane, tuple[Callable[[Stop], Any], Callable[[Any], object]]] = {}
        self._running: Lane | None = None

    @property
    def busy(self) -> bool:
        return self.runner is not None and self.runner.busy

    def lane(self) -> "Lane":
        return Lane(self)

    def has(self, lane: "Lane") -> bool:
        return lane in self._waiting or (lane is self._running and self.busy)

    def add(self, lane: "Lane", job: Callable[[Stop], T], answer: Callable[[T], object]) -> None:
        if self.runner is None:
            answer(job(never))
            return
        self.remove(lane)
        self._waiting[lane] = job, answer
        self._go_on()

    def remove(self, lane: "Lane") -> None:
        self._waiting.pop(lane, None)
        if self.runner and lane is self._running:
            self._running = None
            self.runner.cancel()
            self._go_on()

    def clear(self) -> None:
        self._waiting.clear()
        if self._running:
            self.remove(self._running)

    def close(self) -> None:
        self.clear()
        if self.runner:
            self.runner.close()

    def _go_on(self) -> None:
        # A job that failed is never answered, so only the runner knows whether one is under way.
        if self.runner is None or not self._waiting or (self._running and self.busy):
            return
        self._running = next(iter(self._waiting))
        job, answer = self._waiting.pop(self._running)

        def done(result: object) -> None:
            self._running = None
            answer(result)
            self._go_on()

        self.runner.ask(job, done)


class Lane:
    """A `JobRunner` for one kind of job. A new job takes the place only of the last of its kind."""

    def __init__(self, queue: JobQueue) -> None:
        self._queue = queue

    @property
    def busy(self) -> bool:
        return self._queue.has(self)

    def ask(self, job: Callable[[Stop], T], answer: Callable[[T], object]) -> None:
        self._queue.add(self, job, answer)

    def cancel(self) -> None:
        self._queue.remove(self)

    close = cancel


class GestureJobs:
    """The search that a gesture needs. Gestures that come meanwhile wait for it, and so keep their order."""

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._waiting: list[Callable[[], object]] = []

    def ask(self, job: Callable[[Stop], T], answer: Callable[[T], object]) -> None:
        def done(result: T) -> None:
            waiting, self._waiting = self._waiting, []
            answer(result)
            for gesture in waiting:
                gesture()

        self._waiting = []
        self._lane.ask(job, done)

    def puts_off(self, gesture: Callable[..., object], *arguments: object) -> bool:
        """Whether a search is under way. If so, the gesture is made again after it."""
        if self._lane.busy:
            self._waiting.append(partial(gesture, *arguments))
        return self._lane.busy
