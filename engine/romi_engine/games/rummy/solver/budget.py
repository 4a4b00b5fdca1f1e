"""What a search may spend. It counts steps and not seconds, so a result never depends on the machine."""

from romi_engine.core.errors import Cancelled
from romi_engine.core.model import Stop


class OutOfSteps(Exception):
    """The budget is spent. Whoever set it catches this, and keeps the best that was found."""


class Budget:
    def __init__(self, steps: int, stop: Stop) -> None:
        self.steps = steps
        self._stop = stop

    def spend(self, steps: int) -> None:
        if self._stop():
            raise Cancelled
        self.steps -= steps
        if self.steps < 0:
            raise OutOfSteps
