"""Thinking off the window's thread."""

from collections.abc import Callable
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QThread, Slot

from romi_engine.core.errors import Cancelled
from romi_engine.core.model import Stop

T = TypeVar("T")


class _Job(QThread):
    def __init__(self, job: Callable[[Stop], Any], answer: Callable[[Any], object]) -> None:
        super().__init__()
        self._job = job
        self.answer = answer
        self.cancelled = Event()
        self.result: Any = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            self.result = self._job(self.cancelled.is_set)
        except Cancelled:
            pass
        except Exception as error:
            self.error = error


class BotThread(QObject):
    """Runs one job at a time in a `QThread`. The answer to a cancelled job is never delivered."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._jobs: list[_Job] = []

    @property
    def busy(self) -> bool:
        return any(not running.cancelled.is_set() for running in self._jobs)

    def ask(self, job: Callable[[Stop], T], answer: Callable[[T], object]) -> None:
        """Start the job, in place of any other, and call `answer` on this thread when it is done."""
        self.cancel()
        running = _Job(job, answer)
        running.finished.connect(self._deliver)
        self._jobs.append(running)
        running.start(QThread.Priority.LowPriority)

    def cancel(self) -> None:
        for running in self._jobs:
            running.cancelled.set()

    def close(self) -> None:
        """Cancel and wait, because Qt aborts if a running thread is destroyed."""
        self.cancel()
        while self._jobs:
            self._jobs.pop().wait()

    @Slot()
    def _deliver(self) -> None:
        running = next((running for running in self._jobs if running is self.sender()), None)
        if running is None:
            return
        running.wait()
        self._jobs.remove(running)
        if running.error:
            raise running.error
        if not running.cancelled.is_set():
            running.answer(running.result)
