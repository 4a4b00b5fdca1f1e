"""Where a server's computers think: in other processes, so that no table waits for another's."""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import suppress
from typing import TypeVar

from romi_engine.core.workers import follow_parent

T = TypeVar("T")

_FEWEST, _MOST = 4, 8


class Pool:
    """An executor that is made when it is first needed, and again if one of its workers is killed."""

    def __init__(self, new_executor: Callable[[], Executor]) -> None:
        self._new_executor = new_executor
        self._executor: Executor | None = None

    async def run(self, job: Callable[[], T]) -> T:
        try:
            return await self._try(job)
        except BrokenExecutor:  # One killed worker breaks the whole pool, so try a new one.
            return await self._try(job)

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)

    async def _try(self, job: Callable[[], T]) -> T:
        executor = self._executor = self._executor or self._new_executor()
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, job)
        except BrokenExecutor:
            if executor is self._executor:
                self._executor = None
            raise


def process_pool() -> ProcessPoolExecutor:
    """The pool has more processes than there are cores, so that one long search delays no other table."""
    workers = min(_MOST, max(_FEWEST, 2 * (os.cpu_count() or 1)))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    follow_parent()
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(19)
