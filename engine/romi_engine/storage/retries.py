"""Waiting for a file that another program holds, as backup tools and virus scanners do."""

import time
from collections.abc import Callable
from math import inf
from pathlib import Path
from typing import TypeVar

from romi_engine.core.file_problems import FileError, FileProblem

T = TypeVar("T")

WAIT_SECONDS = 5.0

_PAUSE_SECONDS = 0.05
# What Windows answers when a file that is open elsewhere is renamed, replaced or removed.
_ACCESS_DENIED, _SHARING_VIOLATION = 5, 32


def is_held(error: Exception) -> bool:
    """Whether the error says nothing against the file's content, and may pass by itself."""
    if isinstance(error, FileError):
        return error.code is FileProblem.CANNOT_READ
    return getattr(error, "winerror", None) in (_ACCESS_DENIED, _SHARING_VIOLATION)


class Retries:
    """A wait for held files, shared by the whole folder so that ten take no longer than one."""

    def __init__(self) -> None:
        self._gave_up = -inf

    @property
    def is_spent(self) -> bool:
        """Whether a file has just outlasted the wait."""
        return time.monotonic() - self._gave_up < WAIT_SECONDS

    def attempt(self, action: Callable[[], T], *, wait: bool = True) -> T:
        """Do the action, again and again while its file is held, and at last let its error through."""
        deadline = time.monotonic() + (WAIT_SECONDS if wait and not self.is_spent else 0)
        while True:
            try:
                return action()
            except (FileError, OSError) as error:
                if not is_held(error):
                    raise
                if time.monotonic() >= deadline:
                    self._gave_up = time.monotonic()
                    raise
            time.sleep(_PAUSE_SECONDS)


class FailedWrites:
    """The files whose last write failed. One that is held is given time before it counts as trouble.

    No write waits for a held file, since the moves that are to be written after it would wait too.
    """

    def __init__(self) -> None:
        self._trouble_from: dict[Path, float] = {}

    def __contains__(self, path: Path) -> bool:
        return path in self._trouble_from

    def __bool__(self) -> bool:
        return bool(self._trouble_from)

    def add(self, path: Path, may_pass: bool) -> bool:
        """Note a failure, and say whether it is trouble by now."""
        now = time.monotonic()
        if not may_pass:
            self._trouble_from[path] = now
        return now >= self._trouble_from.setdefault(path, now + WAIT_SECONDS)

    def discard(self, path: Path) -> None:
        self._trouble_from.pop(path, None)

    def pause(self) -> bool:
        """Wait a moment if some file may yet come free in time, and say whether one may."""
        may_pass = time.monotonic() < max(self._trouble_from.copy().values(), default=-inf)
        if may_pass:
            time.sleep(_PAUSE_SECONDS)
        return may_pass
