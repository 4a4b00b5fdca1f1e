"""Shows what has happened one frame at a time, so that a person can follow it."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol


class Timer(Protocol):
    """Calls back once, some time after each `start`."""

    def start(self, milliseconds: int, /) -> None: ...
    def stop(self) -> None: ...


class Frame(NamedTuple):
    """Something to show, and the seconds to leave it in view."""

    show: Callable[[], object]
    seconds: float = 0


class Script:
    def __init__(self, new_timer: Callable[[Callable[[], None]], Timer]) -> None:
        self._frames: deque[Frame] = deque()
        self._timer, self._is_waiting = new_timer(self._wake), False

    @property
    def playing(self) -> bool:
        return bool(self._frames)

    @property
    def is_waiting(self) -> bool:
        """Whether a frame is being left in view. None is while the rest is skipped."""
        return self._is_waiting

    def play(self, frames: Iterable[Frame]) -> None:
        self._frames.extend(frames)
        while self._frames and not self._is_waiting:
            frame = self._frames.popleft()
            if frame.seconds > 0:
                self._is_waiting = True
                self._timer.start(round(frame.seconds * 1000))
            frame.show()

    def skip(self) -> None:
        """Show the rest at once."""
        self._stop_waiting()
        while self._frames:
            self._frames.popleft().show()

    def hurry(self) -> None:
        """Go on to the next frame now."""
        self._timer.stop()
        self._wake()

    def put_first(self, frames: Sequence[Frame]) -> None:
        """Go on to these frames now, and then to the rest."""
        self._frames.extendleft(reversed(frames))
        self.hurry()

    def clear(self) -> None:
        self._stop_waiting()
        self._frames.clear()

    def _stop_waiting(self) -> None:
        self._timer.stop()
        self._is_waiting = False

    def _wake(self) -> None:
        self._is_waiting = False
        self.play(())
