"""Tells a click from a drag and from a long press, alike in every game."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF
from PySide6.QtGui import QInputDevice, QMouseEvent

from romi_qt.timers import single_shot

WOBBLE = 12
"""The pixels that an unsteady hand may stray, across and down, in what is still a click."""
LONG_PRESS_MS = 450


class Press:
    """The press that is under way. `held` is called if a finger rests where it came down."""

    def __init__(self, parent: QObject, held: Callable[[], object]) -> None:
        self.point = QPointF()
        self._timer = single_shot(parent, held, LONG_PRESS_MS)

    def begin(self, event: QMouseEvent) -> None:
        self.point = event.position()
        if event.deviceType() is QInputDevice.DeviceType.TouchScreen:
            self._timer.start()

    def end(self) -> None:
        self._timer.stop()

    def is_drag(self, point: QPointF) -> bool:
        """Whether the pointer, now at that point, has gone too far for a click."""
        shift = point - self.point
        return max(abs(shift.x()), abs(shift.y())) > WOBBLE
