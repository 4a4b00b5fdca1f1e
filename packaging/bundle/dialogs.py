"""Saves a picture of each page of the large dialogs. The smoke test runs it in the bundle and from source."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from romi_qt.preferences.parts import Sound
from romi_qt.startup.app import start_qt
from romi_qt.widgets.dialogs import PagedDialog
from romi_qt.window.main_window import MainWindow

_WHOLE_PAGE = (800, 1400)


def save_pictures(folder: Path) -> None:
    folder.mkdir()
    app = start_qt()
    # In Turkish, so that a missing translation shows too.
    window = MainWindow("tr")
    window.shell.preferences.change(Sound, muted=True)
    window.show()
    window.shell.choose_game("romi")
    for name, command in {"settings": window.menus.settings, "help": window.menus.help}.items():
        command.trigger()
        [dialog] = [each for each in window.findChildren(PagedDialog) if each.isVisible()]
        dialog.resize(*_WHOLE_PAGE)
        for entry in dialog.sections():
            dialog.show_page(entry.key)
            _lay_out(app)
            dialog.grab().save(str(folder / f"{name}-{entry.key}.png"))
        dialog.close()
    window.close()


def _lay_out(app: QApplication) -> None:
    """Nested layouts take a few rounds of events to settle."""
    for _ in range(5):
        app.processEvents()
