"""The Help dialog."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from romi_qt.art.tiles import TileArt
from romi_qt.help.reader import Reader
from romi_qt.help.topics import TOPICS, source_of, title_of
from romi_qt.language import language_code, tr
from romi_qt.widgets.dialogs import PagedDialog, Section


class HelpDialog(PagedDialog):
    """`commands` holds each menu command's name and shortcut, for the page of keys."""

    def __init__(
        self, parent: QWidget, art: TileArt, commands: Sequence[tuple[str, str]], topic: str = "rules"
    ) -> None:
        super().__init__(parent, topic)
        self._art, self._commands = art, commands
        self.contents.setWordWrap(True)
        self.rebuild()

    def title(self) -> str:
        return tr("Help")

    def entries(self) -> Sequence[Section]:
        return [Section(topic, title_of(topic, language_code()), glyph) for topic, glyph in TOPICS.items()]

    def page(self, key: str) -> QWidget:
        reader = Reader(source_of(key, language_code()), self._art, self._commands, self.em)
        reader.setAccessibleName(self.heading.text())
        reader.anchorClicked.connect(lambda link: self._follow(link.toString()))
        return reader

    def _follow(self, topic: str) -> None:
        self.show_page(topic)
        self.body.setFocus()
