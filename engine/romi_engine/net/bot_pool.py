"""Where a server's computers think: in other processes, so that no table waits for another's."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import TypeVar

from romi_engine.core.workers import follow_parent

T = TypeVar("T")

_FEWEST, _MOST = 4, 8
_LOWEST_PRIORITY = 19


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
    return ProcessPoolExecutor(workers, _WorkerContext(), follow_parent)


class _Worker(SpawnProcess):
    def start(self) -> None:
        """It gets the lowest priority from here, so that not even its imports take time from the tables."""
        super().start()
        if sys.platform != "win32" and self.pid:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.pid, _LOWEST_PRIORITY)


class _WorkerContext(SpawnContext):
    Process = _Worker
