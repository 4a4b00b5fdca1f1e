"""Opening and saving `.romi` files, and telling the player what went wrong with any file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from romi_engine.core.notices import Notice
from romi_engine.core.translation import sentences
from romi_engine.record import Record
from romi_engine.storage import FileError, FileProblem, read_game, write_game
from romi_qt.language import tr
from romi_qt.widgets.question import Question


def trouble_text(notice: Notice) -> str:
    if notice.code is FileProblem.DAMAGED_SET_ASIDE and "limit" in notice.values:
        sentence = tr("{file} is larger than the limit of {limit} MB. It has been set aside as {kept}.")
        return sentence.format(**notice.values)
    return tr.notice(notice)


def warning_text(notice: Notice) -> str:
    """Trouble with a file that Romi keeps by itself, and what it means for the player."""
    if notice.code is FileProblem.CANNOT_READ:
        advice = tr("Romi will read it once it is free. You can play on meanwhile.")
        return sentences(trouble_text(notice), advice)
    return sentences(trouble_text(notice), tr("You can play on."))


def open_game(parent: QWidget, path: Path, opened: Callable[[Record], object]) -> None:
    try:
        record = read_game(path)
    except FileError as error:
        Question(parent, tr("The game cannot be opened"), trouble_text(error.notices[0]))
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
            Question(parent, tr("The game cannot be saved"), text)
        else:
            saved(Path(name))

    dialog = _dialog(parent, tr("Save the game"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("romi")
    number = record.deal.number
    dialog.selectFile(f"{record.game}-{record.id[:8] if number is None else number}.romi")
    dialog.fileSelected.connect(save)
    return dialog


def _dialog(parent: QWidget, title: str) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    start = folder if Path(folder).is_dir() else str(Path.home())
    dialog = QFileDialog(parent, title, start, tr("Romi games") + " (*.romi);;" + tr("All files") + " (*)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog
