"""The turn clock, which is handed the time so that its tests need no sleeps, and a source of that time."""

from time import monotonic

LONGEST_TURN = 300


class Clock:
    """A countdown of a turn's seconds. A `limit` of 0 means that turns are not timed."""

    def __init__(self, limit: float = 0) -> None:
        self.limit = limit
        self._used = 0.0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def start(self, now: float) -> None:
        if self._since is None:
            self._since = now

    def stop(self, now: float) -> None:
        self._used, self._since = self.used(now), None

    def reset(self, used: float = 0) -> None:
        self._used, self._since = used, None

    def used(self, now: float) -> float:
        return self._used + (0 if self._since is None else now - self._since)

    def left(self, now: float) -> float:
        return max(0.0, self.limit - self.used(now))

    def is_up(self, now: float) -> bool:
        return self.limit > 0 and self.used(now) >= self.limit


class AwakeTime:
    """The seconds for which the machine has been awake. It must be read several times a second.

    A long silence between two readings means that the machine slept, and is not counted.
    """

    LONGEST_SILENCE = 2.0

    def __init__(self) -> None:
        self.seconds, self.has_slept, self._last_reading = 0.0, False, monotonic()

    def now(self) -> float:
        reading = monotonic()
        if reading - self._last_reading < self.LONGEST_SILENCE:
            self.seconds += reading - self._last_reading
        else:
            self.has_slept = True
        self._last_reading = reading
        return self.seconds
