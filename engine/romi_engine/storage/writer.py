"""The thread that writes, so that saving never waits for the disk."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic, TypeVar

JobT = TypeVar("JobT")

_RETRY_SECONDS = 1


class Writer(Generic[JobT]):
    """A thread with a queue of jobs for each file. It hands `do` a whole queue, which costs one write.

    `do` says whether it succeeded. What failed is tried again each second, with the next job, and at `flush`.
    Whoever holds `turn` knows that no job is half done.
    """

    def __init__(self, do: Callable[[Sequence[JobT]], bool]) -> None:
        self.turn = threading.RLock()
        self._do = do
        self._undone: dict[Path, list[JobT]] = {}
        self._callbacks: list[Callable[[], object]] = []
        self._lock = threading.Lock()
        self._more = self._closed = False
        self._thread: threading.Thread | None = None
        self._retry: threading.Timer | None = None

    @property
    def is_done(self) -> bool:
        return not self._undone

    def add(self, path: Path, job: JobT, *, replacing: bool) -> None:
        with self._lock:
            earlier = self._undone.pop(path, [])
            self._undone[path] = [job] if replacing else [*earlier, job]
            self._wake()

    def call_after(self, callback: Callable[[], object]) -> None:
        """Call back, on the writing thread, once every job given so far has been tried."""
        with self._lock:
            self._callbacks.append(callback)
            self._wake()

    def undone(self, path: Path) -> Sequence[JobT]:
        with self._lock:
            return self._undone.get(path, [])

    def flush(self) -> None:
        """Return once every job has been tried."""
        with self._lock:
            thread = self._wake() if self._undone and not self._closed else self._thread
        if thread is not None and thread is not threading.current_thread():
            thread.join()

    def close(self) -> None:
        """Flush, and try nothing again after that."""
        with self._lock:
            if self._undone:
                self._wake()
            self._closed = True
        self.flush()

    def _wake(self) -> threading.Thread:
        self._more = True
        if self._thread is None or not self._thread.is_alive():
            # It lives only while there is work, so Python's exit waits for the last save and no longer.
            self._thread = threading.Thread(target=self._run, name="romi-writer", daemon=False)
            self._thread.start()
        return self._thread

    def _run(self) -> None:
        while True:
            with self._lock:
                if not self._more:
                    self._thread = None
                    self._retry_later()
                    return
                paths, callbacks = list(self._undone), self._callbacks
                self._more, self._callbacks = False, []
            try:
                for path in paths:
                    self._try(path)
            finally:
                for callback in callbacks:
                    callback()

    def _try(self, path: Path) -> None:
        with self.turn:
            jobs = self.undone(path)
            done = True  # A job that raises is a bug, and must not block those behind it for good.
            try:
                done = self._do(jobs)
            finally:
                if done:
                    self._forget(path, jobs)

    def _forget(self, path: Path, jobs: Sequence[JobT]) -> None:
        with self._lock:
            done = set(map(id, jobs))
            self._undone[path] = [job for job in self._undone[path] if id(job) not in done]
            if not self._undone[path]:
                del self._undone[path]

    def _retry_later(self) -> None:
        if self._retry:
            self._retry.cancel()
        if self._undone and not self._closed:
            self._retry = threading.Timer(_RETRY_SECONDS, self.flush)
            self._retry.daemon = True
            self._retry.start()
