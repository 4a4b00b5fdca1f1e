"""Where a server's computers think: in other processes, so that no table waits for another's."""

import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

from romi_engine.core.workers import follow_parent

_FEWEST, _MOST = 4, 8


def process_pool() -> ProcessPoolExecutor:
    """The pool has more processes than there are cores, so that one long search delays no other table."""
    workers = min(_MOST, max(_FEWEST, 2 * (os.cpu_count() or 1)))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    follow_parent()
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(19)
