"""The Settings dialog. Every change goes to `Preferences` at once."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from romi_engine.storage import Home
from romi_qt.language import tr
from romi_qt.preferences.page import SettingsPage
from romi_qt.preferences.preferences import Preferences
from romi_qt.widgets.dialogs import MARGIN, PagedDialog, Section, button, frame, label, scrolling
from romi_qt.widgets.layouts import Stretched, boxed, column, row
from .appearance_page import AppearancePage
from .layout_page import LayoutPage
from .sound_page import SoundPage


class SettingsDialog(PagedDialog):
    """The settings, a page for each part. `new_game_requested` is sent once the dialog has closed."""

    new_game_requested = Signal()

    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        home: Home,
        game_pages: Sequence[type[SettingsPage]],
        first: str,
    ) -> None:
        super().__init__(parent, first)
        self._pages: Sequence[type[SettingsPage]] = [*game_pages, LayoutPage, AppearancePage, SoundPage]
        self._preferences, self._home = preferences, home
        preferences.changed.connect(self.follow_text_size)
        self.rebuild()

    def title(self) -> str:
        return tr("Settings")

    def sections(self) -> Sequence[Section]:
        return [Section(page.key, page.title(), page.glyph) for page in self._pages]

    def page(self, key: str) -> QWidget:
        kind = next(page for page in self._pages if page.key == key)
        self.current = kind(self._preferences, self._home, self.em)
        layout = column(Stretched(scrolling(self.current)), spacing=0)
        if kind.waits:
            note = label(tr("Rules and players change with the next game."))
            start = button(tr("Start a new game now"), self._start_game)
            layout.addWidget(frame("footer", row(Stretched(note), start, margins=(MARGIN, 8, MARGIN, 8))))
        return boxed(layout)

    def buttons(self) -> Sequence[QPushButton]:
        return [button(tr("Reset this page"), self.current.restore_defaults)]

    def _start_game(self) -> None:
        self.accept()
        self.new_game_requested.emit()
