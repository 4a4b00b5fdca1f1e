"""Hints and other long jobs of browser guests. They have workers of their own, so no computer waits."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, TypeVar

from romi_engine.core.model import Stop
from ..bot_pool import Pool
from ..limits import LONGEST_JOB

_log = logging.getLogger(__package__)

T = TypeVar("T")


class Workers:
    """A table has one job at a time with the workers, which take jobs in order. So tables take turns."""

    def __init__(self, new_pool: Callable[[], Executor]) -> None:
        self._pool = Pool(new_pool)
        self._lines: defaultdict[str, dict[Runner, None]] = defaultdict(dict)
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def add(self, runner: "Runner") -> None:
        self._lines[runner.code][runner] = None
        if runner.code not in self._tasks:
            self._tasks[runner.code] = asyncio.create_task(self._work_for(runner.code))

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self._pool.close()

    async def _work_for(self, code: str) -> None:
        line = self._lines[code]
        while line:
            del line[runner := next(iter(line))]
            if job := runner.job:
                try:
                    runner.answer(job, await self._pool.run(_Limited(job)))
                except Exception as error:
                    _log.error("table %s: a guest's job failed: %r", code, error)
                    runner.fail(job)
        del self._lines[code], self._tasks[code]


class _Limited:
    """A job that stops by itself, since nothing can tell another process that it is no longer wanted."""

    def __init__(self, job: Callable[[Stop], Any]) -> None:
        self._job = job

    def __call__(self) -> Any:
        end = time.monotonic() + LONGEST_JOB
        return self._job(lambda: time.monotonic() > end)


class Runner:
    """One guest's `JobRunner`, at the table with that `code`. Answers are given through `guard`."""

    def __init__(
        self,
        add: Callable[["Runner"], None],
        code: str,
        guard: Callable[[Callable[[], object]], None],
        on_failure: Callable[[], object],
    ) -> None:
        self._add, self.code, self._guard, self._on_failure = add, code, guard, on_failure
        self.job: Callable[[Stop], Any] | None = None
        self._answer: Callable[[Any], object] = repr

    @property
    def busy(self) -> bool:
        return self.job is not None

    def ask(self, job: Callable[[Stop], T], answer: Callable[[T], object]) -> None:
        self.job, self._answer = job, answer
        self._add(self)

    def cancel(self) -> None:
        self.job = None

    close = cancel

    def answer(self, job: object, result: object) -> None:
        if job is self.job:
            self.job = None
            self._guard(lambda: self._answer(result))

    def fail(self, job: object) -> None:
        if job is self.job:
            self.job = None
            self._guard(self._on_failure)
