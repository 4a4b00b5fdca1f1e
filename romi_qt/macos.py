"""What macOS does in its own way: opening files, the keys that it keeps for itself, and App Nap."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

IS_MAC = sys.platform == "darwin"

# In Qt's words, where Ctrl is the Command key and Meta is Control.
SYSTEM_KEYS = (
    *("Ctrl+Space", "Ctrl+Alt+Space", "Meta+Space", "Ctrl+Meta+Space"),  # Spotlight and input sources
    *("Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Alt+M", "Ctrl+W"),  # Hide, minimise and close
    *("Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+`", "Ctrl+Alt+D", "F11"),  # Other windows, the Dock, the desktop
    *("Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5"),  # Screenshots
    *("Ctrl+Shift+Q", "Ctrl+Meta+Q", "Ctrl+Alt+Esc"),  # Log out, lock and force quit
)


class Application(QApplication):
    """The application, which signals the files that the Finder opens: they come as events, not arguments."""

    file_opened = Signal(Path)

    def __init__(self) -> None:
        # Cocoa takes the command line's words for files to open, and Qt drops only those that it was given.
        files = sys.argv if IS_MAC else []
        # `setStyle` would do too, but makes PySide wrap all of QStyle, which slows the launch.
        super().__init__(["romi", "-style", "Fusion", *files])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def is_free(keys: QKeySequence) -> bool:
    """Whether the system leaves these keys to Romi."""
    return not IS_MAC or keys not in map(QKeySequence, SYSTEM_KEYS)


def add_window_keys(window: QWidget, close: Callable[[], None]) -> None:
    """Every Mac window answers to these, but Qt gives them to none."""
    if IS_MAC:
        QShortcut(QKeySequence("Ctrl+M"), window, window.showMinimized)
        QShortcut(QKeySequence("Ctrl+W"), window, close)


def without_app_nap() -> AbstractContextManager[object]:
    """Within it, macOS does not slow Romi's timers while the window is hidden. The Mac may still sleep.

    Keep it off the window's thread, whose event loop would free the token that `appnope` holds.
    """
    if not IS_MAC:
        return nullcontext()
    import appnope

    scope: AbstractContextManager[object] = appnope.nope_scope(reason="Playing at a network table")
    return scope
