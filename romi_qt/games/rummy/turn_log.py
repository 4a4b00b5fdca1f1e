"""The last turns, in the panel."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from romi_engine.games.rummy.view import Turn
from romi_qt.art.canvas import draw_text, painting
from romi_qt.art.furniture import draw_glass
from romi_qt.art.tiles import ASPECT, Look, margin
from romi_qt.language import tr
from romi_qt.play.buttons import ButtonStyle, CommandButton
from romi_qt.play.commands import Command
from romi_qt.play.page import place
from romi_qt.preferences.preferences import Preferences
from romi_qt.theme import MUTED, TEXT, font

_ROW, _FOOT = 1.55, 1.8
"""In units: the heights of a turn, and of Show again."""
_RIGHT = Qt.AlignmentFlag.AlignRight


def log_height(turns: int, is_replayable: bool) -> float:
    """The units that so many turns need."""
    return (turns + 0.25) * _ROW + _FOOT * is_replayable


class TurnLog(QWidget):
    """The last turns, newest first, over the button that shows them again."""

    def __init__(self, parent: QWidget, preferences: Preferences, show_again: Command) -> None:
        super().__init__(parent)
        self._preferences, self.unit = preferences, 12.0
        self._laid_out: object = None
        self.turns: Sequence[tuple[str, Turn]] = ()
        self.shown_turns: Sequence[tuple[str, Turn]] = ()
        self.again = CommandButton(self, show_again, ButtonStyle.FLAT)
        self.again.pane = "log"

    def fit(self, turns: Sequence[tuple[str, Turn]], room: QRectF, unit: float, is_replayable: bool) -> None:
        """Show as many of the turns, each with its player's name, as there is room for."""
        self.again.setVisible(is_replayable)
        if self._laid_out == (turns, room, unit, is_replayable):
            return
        self._laid_out = turns, room, unit, is_replayable
        self.turns, self.unit, self.again.unit = turns, unit, unit
        rows = (room.height() / unit - log_height(0, is_replayable)) / _ROW
        shown = self.shown_turns = turns[: max(0, int(rows + 0.01))]
        you, height = tr("You"), log_height(len(shown), is_replayable) * unit
        self.setAccessibleName(tr("Last turns"))
        self.setAccessibleDescription(
            "; ".join(f"{name or you}: {_summary(name, turn)}" for name, turn in shown)
        )
        self.setVisible(bool(shown))
        place(self, QRectF(room.left(), room.top(), room.width(), height))
        place(self.again, QRectF(0, height - _FOOT * unit, room.width(), _FOOT * unit))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.unit
        with painting(self) as painter:
            draw_glass(painter, QRectF(self.rect()), 0.6 * unit)
            painter.setFont(font(max(10, 0.8 * unit)))
            for index, (name, turn) in enumerate(self.shown_turns):
                row = QRectF(0.7 * unit, (index + 0.15) * _ROW * unit, self.width() - 1.4 * unit, _ROW * unit)
                label = name or tr("You")
                width = min(0.46 * row.width(), painter.fontMetrics().horizontalAdvance(label) + 1)
                draw_text(
                    painter, row.adjusted(0, 0, width - row.width(), 0), label, MUTED if index else TEXT
                )
                self._paint_turn(painter, row.adjusted(width + 0.4 * unit, 0, 0, 0), name, turn)

    def _paint_turn(self, painter: QPainter, row: QRectF, name: str, turn: Turn) -> None:
        """A play that is too long for its row gives its first tiles, and then how many there are in all."""
        if not turn.laid:
            draw_text(painter, row, _summary(name, turn), MUTED, _RIGHT)
            return
        width, tiles = round(1.08 * self.unit), turn.laid
        if len(tiles) * (width + 1) > row.width():
            text = f"… {tr.tile_count(len(tiles))}"
            draw_text(painter, row, text, TEXT, _RIGHT)
            row.setRight(row.right() - painter.fontMetrics().horizontalAdvance(text) - 1)
            tiles = tiles[: max(0, int(row.width() / (width + 1)))]
        left = row.right() - len(tiles) * (width + 1) - margin(width)
        top = row.center().y() - width * ASPECT / 2 - margin(width)
        for index, tile in enumerate(tiles):
            pixmap = self._preferences.art.pixmap(Look(tile.face), width, self.devicePixelRatioF())
            painter.drawPixmap(round(left + index * (width + 1)), round(top), pixmap)


def _summary(name: str, turn: Turn) -> str:
    if turn.laid:
        return tr.tiles(turn.laid)
    if not name:
        return (
            tr("timed out", "you")
            if turn.timed_out
            else tr("drew", "you")
            if turn.drew
            else tr("passed", "you")
        )
    return tr("timed out") if turn.timed_out else tr("drew") if turn.drew else tr("passed")
