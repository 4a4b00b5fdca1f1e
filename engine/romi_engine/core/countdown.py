"""The turn's clock as a table shows it, in whole seconds."""

from collections.abc import Callable
from math import ceil

from .game_link import GameLink
from .script import Timer

LOW_SECONDS = 10
_TICK_MS = 200


def whole_seconds(link: GameLink) -> int | None:
    left = link.seconds_left
    return None if left is None else ceil(left)


class Countdown:
    """Watches a link's clock. `tick` is given the seconds that are left, and whether that is a new number."""

    _link: GameLink

    def __init__(
        self, new_timer: Callable[[Callable[[], None]], Timer], tick: Callable[[int, bool], None]
    ) -> None:
        self._timer, self._tick = new_timer(self.look), tick
        self._last: int | None = None

    def follow(self, link: GameLink) -> None:
        self._link = link
        link.clock_started.connect(self._start)
        self._start()

    def clear(self) -> None:
        self._timer.stop()

    def look(self) -> None:
        if (left := whole_seconds(self._link)) is None:
            return
        if left:
            self._start()
        last, self._last = self._last, left
        self._tick(left, left != last)

    def _start(self) -> None:
        if self._link.is_clock_running:
            self._timer.start(_TICK_MS)
