"""Worker processes that end with their parent, even if their work hangs."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor, wait
from itertools import islice
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from multiprocessing.reduction import ForkingPickler
from pickle import PicklingError
from typing import Any, TypeVar

from .arguments import wrong_type

T = TypeVar("T")

_QUEUED_A_JOB = 8
_POLL_SECONDS = 0.2


class _Spawner(SpawnContext):
    """Starts a pool's processes and remembers them, since a pool cannot kill its own before Python 3.14.

    Forking is unsafe beside a progress bar's thread, and spawning is the same on every system.
    """

    def __init__(self) -> None:
        self._processes: list[SpawnProcess] = []

    def Process(self, *arguments: Any, **keywords: Any) -> SpawnProcess:  # type: ignore[override]
        self._processes.append(SpawnProcess(*arguments, **keywords))
        return self._processes[-1]

    def kill_all(self) -> None:
        for process in self._processes:
            if process.is_alive():
                process.kill()


def require_sendable(name: str, value: object) -> None:
    try:
        ForkingPickler.dumps(value)
    except (PicklingError, AttributeError, TypeError) as error:
        wanted = "picklable for several jobs, as a function at the top of a module is"
        raise wrong_type(name, wanted, value) from error


def map_in_processes(work: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """Yield `work(0)` to `work(count - 1)` in order. Ctrl-C, an error or closing this kills the workers."""
    spawner = _Spawner()
    pool = ProcessPoolExecutor(min(jobs, count), spawner, follow_parent)
    try:
        to_come = (pool.submit(work, number) for number in range(count))
        queued = deque(islice(to_come, jobs * _QUEUED_A_JOB))
        while queued:
            # On Windows, Ctrl-C does not interrupt a wait that has no timeout.
            if wait([queued[0]], _POLL_SECONDS).done:
                yield queued.popleft().result()
                queued.extend(islice(to_come, 1))
        pool.shutdown()
    except BaseException:
        spawner.kill_all()
        if sys.version_info < (3, 11, 5) and (unsent := getattr(pool, "_call_queue", None)):
            # These Pythons would wait for ever to send a large job to a dead worker. Later ones close this.
            unsent._reader.close()
        pool.shutdown(cancel_futures=True)
        raise


def follow_parent() -> None:
    """Make this worker leave Ctrl-C to its parent, and end when the parent does, even if that is killed."""

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    # A program that a bot starts would inherit `SIG_IGN`, and so outlive Ctrl-C. A handler is not inherited.
    signal.signal(signal.SIGINT, lambda *_: None)
    threading.Thread(target=end_with_parent, daemon=True).start()
