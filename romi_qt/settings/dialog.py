"""The Settings dialog. Every change goes to `Preferences` at once."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from romi_engine.storage import Home
from romi_qt.language import tr
from romi_qt.preferences.page import SettingsPage
from romi_qt.preferences.preferences import Preferences
from romi_qt.settings.appearance_page import AppearancePage
from romi_qt.settings.layout_page import LayoutPage
from romi_qt.settings.sound_page import SoundPage
from romi_qt.widgets.dialogs import MARGIN, PagedDialog, Section, button, frame, label, scrolling


class SettingsDialog(PagedDialog):
    """`new_game_requested` is sent once the dialog has closed."""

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
        self.rebuild()

    def title(self) -> str:
        return tr("Settings")

    def entries(self) -> Sequence[Section]:
        return [Section(page.key, page.title(), page.glyph) for page in self._pages]

    def page(self, key: str) -> QWidget:
        kind = next(page for page in self._pages if page.key == key)
        self.current = kind(self._preferences, self._home, self.em)
        box = QWidget()
        column = QVBoxLayout(box)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(scrolling(self.current), 1)
        if kind.waits:
            column.addWidget(self._offer())
        return box

    def buttons(self) -> Sequence[QPushButton]:
        return [button(tr("Reset this page"), self.current.restore_defaults)]

    def _offer(self) -> QWidget:
        offer = frame("footer")
        row = QHBoxLayout(offer)
        row.setContentsMargins(MARGIN, 8, MARGIN, 8)
        row.addWidget(label(tr("Changes wait for the next game.")), 1)
        row.addWidget(button(tr("Start a new game now"), self._start_game))
        return offer

    def _start_game(self) -> None:
        self.accept()
        self.new_game_requested.emit()
