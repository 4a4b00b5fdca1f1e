"""Where a server's computers think: in other processes, so that no table waits for another's."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

_FEWEST, _MOST = 4, 8


def process_pool() -> ProcessPoolExecutor:
    """Processes start only as they are needed. With more than cores, a long thought blocks no queue."""
    workers = min(_MOST, max(_FEWEST, 2 * (os.cpu_count() or 1)))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, but is the server's.
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(19)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A server that is killed cannot stop its workers, so they watch it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
