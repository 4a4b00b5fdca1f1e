"""One timer moves everything, and sleeps when nothing moves.

The clock is `perf_counter`, because on Windows before Python 3.13 `monotonic` ticks only once in 15.6 ms.
"""

from collections.abc import Callable, Hashable
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer

_FRAME_MS = 16


class _Animation(NamedTuple):
    begins: float
    seconds: float
    step: Callable[[float], object]


class Animator(QObject):
    """Runs animations, at most one for each key."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: dict[Hashable, _Animation] = {}
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer, interval=_FRAME_MS)
        self._timer.timeout.connect(self._tick)

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def run(self, key: Hashable, seconds: float, step: Callable[[float], object], delay: float = 0) -> None:
        """Call `step` with a progress that ends at exactly 1. This replaces the key's last animation."""
        self.cancel(key)
        if seconds <= 0:
            step(1)
            return
        self._running[key] = _Animation(perf_counter() + delay, seconds, step)
        if not self._timer.isActive():
            self._timer.start()

    def cancel(self, key: Hashable) -> None:
        self._running.pop(key, None)

    def finish(self) -> None:
        while self._running:
            self._running.popitem()[1].step(1)

    def _tick(self) -> None:
        now = perf_counter()
        for key, animation in list(self._running.items()):
            progress = min(1.0, (now - animation.begins) / animation.seconds)
            if progress == 1:
                self.cancel(key)
            if progress >= 0:
                animation.step(progress)
        if not self._running:
            self._timer.stop()


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3
