"""Opening and saving `.romi` files, and telling the player what went wrong with any file."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from romi_engine.core.notices import Notice
from romi_engine.record import Record
from romi_engine.storage import FileError, FileProblem, read_game, write_game
from romi_qt.language import tr
from romi_qt.widgets.question import Answer, Question

_RETRY_MS = 500


def trouble_text(notice: Notice) -> str:
    sentences: dict[StrEnum, str] = {
        FileProblem.NO_FILE: tr("{file} does not exist."),
        FileProblem.CANNOT_READ: tr("{file} cannot be read ({cause})."),
        FileProblem.EMPTY_FILE: tr("{file} is empty."),
        FileProblem.FILE_TOO_LARGE: tr("{file} is larger than the limit of {limit} MB."),
        FileProblem.NOT_TEXT: tr("{file} is not a text file, so it is not a saved game."),
        FileProblem.CUT_SHORT: tr("{file} is cut short."),
        FileProblem.NESTED_TOO_DEEPLY: tr("{file} is nested too deeply to be a saved game."),
        FileProblem.NOT_FROM_ROMI: tr("{file} is not a file that Romi saved."),
        FileProblem.FROM_NEWER_ROMI: tr("{file} comes from a newer Romi. Update Romi to open it."),
        FileProblem.DAMAGED: tr("{file} is damaged ({cause})."),
        FileProblem.FALSE_DEAL: tr("{file} is damaged: its tiles do not match its rules and deal number."),
        FileProblem.ILLEGAL_MOVE: tr("{file} is damaged: move {number} is illegal."),
        FileProblem.DAMAGED_SET_ASIDE: tr("{file} is damaged. It has been set aside as {kept}."),
        FileProblem.NEWER_SET_ASIDE: tr("{file} comes from a newer Romi. It has been set aside as {kept}."),
        FileProblem.DISK_FULL: tr("Nothing can be saved to {file}, because the disk is full."),
        FileProblem.READ_ONLY: tr("Nothing can be saved to {file}, because it is read-only."),
        FileProblem.CANNOT_WRITE: tr("Nothing can be saved to {file} ({cause})."),
    }
    if notice.code is FileProblem.DAMAGED_SET_ASIDE and "limit" in notice.values:
        sentence = tr("{file} is larger than the limit of {limit} MB. It has been set aside as {kept}.")
        return sentence.format(**notice.values)
    return sentences[notice.code].format(**notice.values)


def warning_text(notice: Notice) -> str:
    """Trouble with a file that Romi keeps by itself, and what it means for the player."""
    if notice.code is FileProblem.CANNOT_READ:
        return f"{trouble_text(notice)} {tr('Romi will read it once it is free. You can play on meanwhile.')}"
    return f"{trouble_text(notice)} {tr('You can play on.')}"


def retry_while(parent: QObject, is_held: Callable[[], bool], read_again: Callable[[], object]) -> QTimer:
    """Keep reading a file that another program holds, until it is free."""
    timer = QTimer(parent, interval=_RETRY_MS)
    timer.timeout.connect(lambda: read_again() if is_held() else timer.stop())
    if is_held():
        timer.start()
    return timer


def open_game(parent: QWidget, path: Path, opened: Callable[[Record], object]) -> None:
    try:
        record = read_game(path)
    except FileError as error:
        Question(
            parent, tr("The game cannot be opened"), trouble_text(error.notices[0]), [Answer(tr("Close"))]
        )
    else:
        opened(record)


def choose_game(parent: QWidget, opened: Callable[[Record], object]) -> QFileDialog:
    dialog = _dialog(parent, tr("Open a game"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: open_game(parent, Path(name), opened))
    return dialog


def save_game(parent: QWidget, record: Record, saved: Callable[[Path], object]) -> QFileDialog:
    def save(name: str) -> None:
        try:
            write_game(Path(name), record)
        except FileError as error:
            text = trouble_text(error.notices[0])
            Question(parent, tr("The game cannot be saved"), text, [Answer(tr("Close"))])
        else:
            saved(Path(name))

    dialog = _dialog(parent, tr("Save the game"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("romi")
    dialog.selectFile(
        f"{record.game}-{record.id[:8] if record.deal.number is None else record.deal.number}.romi"
    )
    dialog.fileSelected.connect(save)
    return dialog


def _dialog(parent: QWidget, title: str) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    start = folder if Path(folder).is_dir() else str(Path.home())
    dialog = QFileDialog(parent, title, start, f"{tr('Romi games')} (*.romi);;{tr('All files')} (*)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog
