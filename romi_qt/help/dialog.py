"""The Help dialog."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from romi_qt.art.tiles import TileArt
from romi_qt.help.pictures import draw_example
from romi_qt.help.reader import Reader
from romi_qt.help.topics import SHARED_TOPICS, source_of, topic_title
from romi_qt.language import tr
from romi_qt.play.protocols import GameUi
from romi_qt.widgets.dialogs import PagedDialog, Section


class HelpDialog(PagedDialog):
    """The help, opened on the `game` being played. `commands` has each menu command's name and shortcut."""

    def __init__(
        self,
        parent: QWidget,
        art: TileArt,
        commands: Sequence[tuple[str, str]],
        games: Sequence[GameUi],
        game: GameUi,
    ) -> None:
        super().__init__(parent, next(iter(game.help_topics)))
        self._art, self._commands, self._ui = art, commands, game
        self._owners = {topic: ui for ui in games for topic in ui.help_topics}
        self.contents.setWordWrap(True)
        self.rebuild()

    def title(self) -> str:
        return tr("Help")

    def entries(self) -> Sequence[Section]:
        topics = {topic: ui.help_topics[topic] for topic, ui in self._owners.items()} | SHARED_TOPICS
        return [Section(topic, topic_title(topic, tr.language), glyph) for topic, glyph in topics.items()]

    def page(self, key: str) -> QWidget:
        draw = partial(draw_example, self._art, self._owners.get(key, self._ui).joker_meanings)
        reader = Reader(source_of(key, tr.language), draw, self._commands, self.em)
        reader.setAccessibleName(self.heading.text())
        reader.anchorClicked.connect(lambda link: self._follow(link.toString()))
        return reader

    def _follow(self, topic: str) -> None:
        self.show_page(topic)
        self.body.setFocus()
