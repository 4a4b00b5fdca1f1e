"""Two common uses of a timer."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

_RETRY_MS = 500


def single_shot(parent: QObject | None, callback: Callable[[], object], milliseconds: int = 0) -> QTimer:
    """A timer that calls back once after each `start`."""
    timer = QTimer(parent, singleShot=True, interval=milliseconds)
    timer.timeout.connect(callback)
    return timer


def retry_while(parent: QObject, is_held: Callable[[], bool], read_again: Callable[[], object]) -> QTimer:
    """Keep reading a file that another program holds, until it is free."""
    timer = QTimer(parent, interval=_RETRY_MS)
    timer.timeout.connect(lambda: read_again() if is_held() else timer.stop())
    if is_held():
        timer.start()
    return timer
