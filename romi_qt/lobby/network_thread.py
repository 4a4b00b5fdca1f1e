"""The thread in which all networking runs, so that the window never waits for a socket."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

_CLOSE_SECONDS = 3


class NetworkThread(QObject):
    """An asyncio loop in its own thread, with calls from the window's thread to it and back."""

    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._loop = asyncio.new_event_loop()
        self._closed = False
        self.hosting = asyncio.Lock()
        """Held while a server runs, so that the next one waits until the port and the folder are free."""
        self._thread = threading.Thread(target=self._loop.run_forever, name="romi-network", daemon=True)
        self._thread.start()

    def start(self, job: Coroutine[Any, Any, None]) -> Future[None]:
        """Run the job until it ends or its future is cancelled. Its errors are raised in the window."""
        future = asyncio.run_coroutine_threadsafe(job, self._loop)
        future.add_done_callback(lambda done: None if done.cancelled() else self.post(done.result))
        return future

    def call(self, action: Callable[..., object], *arguments: object) -> None:
        """Call on the network's thread."""
        self._loop.call_soon_threadsafe(action, *arguments)

    def post(self, action: Callable[..., object], *arguments: object) -> None:
        """Call on the window's thread."""
        if not self._closed:
            self._posted.emit(partial(action, *arguments))

    def close(self) -> None:
        """Stop the thread. The jobs, already cancelled, get a moment to close their connections."""
        self._closed = True
        asyncio.run_coroutine_threadsafe(_wind_down(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _deliver(self, action: Callable[[], object]) -> None:
        if not self._closed:
            action()


async def _wind_down() -> None:
    if jobs := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(jobs, timeout=_CLOSE_SECONDS)
