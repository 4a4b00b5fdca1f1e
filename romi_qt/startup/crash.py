"""An unexpected error, on any thread: write it to a log, save the game, and tell the player once."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Self

from PySide6.QtCore import QObject, Qt, QUrl, Signal, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget

from romi_engine.core.picture import Answer
from romi_engine.storage.home import home_folder
from romi_engine.version import __version__
from romi_qt.language import tr
from romi_qt.widgets.question import Question
from romi_qt.window.main_window import MainWindow

FAILED = 1
MOST_ERRORS = 20
LOGS_KEPT = 20


class ErrorLog:
    """One file for a run of Romi, made at its first error. An error that recurs is written once."""

    def __init__(self) -> None:
        self.path: Path | None = None
        self._seen: set[object] = set()
        self._lock = threading.RLock()

    def add(self, error: BaseException) -> bool:
        """Log the error, and say whether it was new."""
        import traceback

        place = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)][-1:]
        key = type(error), *place
        with self._lock:
            if key in self._seen or len(self._seen) >= MOST_ERRORS:
                return False
            self._seen.add(key)
            text = "".join(traceback.format_exception(error))
            with suppress(OSError, ValueError):
                print(text, end="", file=sys.stderr, flush=True)
            self._write(f"\n{time.strftime('%H:%M:%S')}, in {threading.current_thread().name}\n{text}")
        return True

    def _write(self, text: str) -> None:
        import tempfile

        if self.path:
            with suppress(OSError):
                _append(self.path, text)
            return
        name = f"romi-error-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.log"
        heading = f"Romi {__version__}, Qt {qVersion()}, Python {sys.version} on {sys.platform}\n"
        for find_folder in _log_folder, lambda: Path(tempfile.gettempdir()):
            with suppress(OSError):
                _append(path := find_folder() / name, heading + text)
                self.path = path
                return


class CrashHandler(QObject):
    """Catches what nothing else does, within a `with` block. Outside it, errors go where they did before.

    Unless the run is `watched` by a person, an error ends the program rather than wait for an answer.
    """

    _caught = Signal()

    def __init__(self, *, watched: bool = True) -> None:
        super().__init__()
        self.window: MainWindow | None = None
        self.log = ErrorLog()
        self._watched, self._told = watched, False
        # Queued, since the error may be on another thread, or in the middle of painting.
        self._caught.connect(self._rescue, Qt.ConnectionType.QueuedConnection)

    def __enter__(self) -> Self:
        self._hooks = sys.excepthook, threading.excepthook
        sys.excepthook = lambda kind, error, trace: self._catch(error)
        threading.excepthook = lambda thread: self._catch(thread.exc_value)
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        """An error that gets this far has stopped Romi, so the player is told before it exits."""
        try:
            if isinstance(error, Exception):
                self.log.add(error)
                self._told = True
                self._end()
                raise SystemExit(FAILED)
        finally:
            sys.excepthook, threading.excepthook = self._hooks

    def _catch(self, error: BaseException | None) -> None:
        if error is not None and not isinstance(error, SystemExit) and self.log.add(error):
            self._caught.emit()

    def _rescue(self) -> None:
        saved = self._save()
        if self._told:
            return
        self._told = True
        if self.window and self._watched:
            advice = tr("If the game does not go on, quit and start Romi again.")
            answers = [Answer(tr("Play on")), Answer(tr("Quit"), self.window.ask_to_quit)]
            self.window.shell.open_dialog(self._tell(self.window, [saved, advice], answers))
        else:
            self._end()
            QApplication.exit(FAILED)

    def _end(self) -> None:
        saved = self._save()
        if self.window:
            self._attempt(self.window.close)
        if self.log.path:
            print(f"romi: an unexpected error; the log is {self.log.path}", file=sys.stderr)
        if self._watched and QApplication.platformName() != "offscreen":
            # The window itself may be what failed, so the question gets a bare one of its own.
            placeholder = QWidget()
            placeholder.setWindowTitle("Romi")
            placeholder.resize(640, 360)
            placeholder.show()
            question = self._tell(placeholder, [saved, tr("Romi has to close.")], [Answer(tr("Quit"))])
            question.finished.connect(QApplication.quit)
            QApplication.exec()

    def _save(self) -> str:
        """Save the player's own game, if one is open, and return what there is to say of that."""
        if self.window is None or not self.window.shell.autosaves:
            return ""
        if self._attempt(self.window.shell.save):
            return tr("Your game is saved.")
        return tr("The last moves of your game could not be saved.")

    def _attempt(self, action: Callable[[], bool]) -> bool:
        try:
            return action()
        except Exception as error:
            self.log.add(error)
            return False

    def _tell(self, parent: QWidget, sentences: list[str], answers: list[Answer]) -> Question:
        where = tr("No log could be written.")
        if path := self.log.path:
            where = tr("The details are in this file:\n{file}").format(file=path)
            url = QUrl.fromLocalFile(path.parent)
            answers.insert(1, Answer(tr("Show the log"), lambda: QDesktopServices.openUrl(url)))
        text = f"{' '.join(filter(None, sentences))}\n\n{where}"
        question = Question(parent, tr("Romi ran into an unexpected error"), text, answers)
        question.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return question


def _log_folder() -> Path:
    """The folder for logs, with room made for one more."""
    folder = home_folder() / "logs"
    folder.mkdir(parents=True, exist_ok=True)
    for old in sorted(folder.glob("romi-error-*.log"), reverse=True)[LOGS_KEPT - 1 :]:
        with suppress(OSError):
            old.unlink()
    return folder


def _append(path: Path, text: str) -> None:
    with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(text)
