"""The last few turns, in whatever room the panel has left."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from romi_engine.games.rummy.view import Turn
from romi_qt.art.canvas import painting
from romi_qt.art.furniture import draw_glass
from romi_qt.art.glyphs import draw_text
from romi_qt.art.tiles import ASPECT, Look, margin
from romi_qt.language import tr
from romi_qt.preferences.preferences import Preferences
from romi_qt.theme import MUTED, TEXT, font

_ROW = 2.2
"""A row's height, in the panel's units."""

_MOST_TILES = 5


class TurnLog(QWidget):
    unit = 12.0

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.turns: Sequence[tuple[str, Turn]] = ()

    def show_turns(self, turns: Sequence[tuple[str, Turn]]) -> None:
        """Each turn with its player's name, newest first."""
        if turns != self.turns:
            self.turns = turns
            self.setAccessibleName(tr("Last turns"))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.unit
        shown = self.turns[: int(self.height() / (_ROW * unit) - 0.2)]
        if not shown:
            return
        with painting(self) as painter:
            draw_glass(painter, QRectF(0, 0, self.width(), (len(shown) + 0.2) * _ROW * unit), 0.6 * unit)
            painter.setFont(font(max(10, 0.78 * unit)))
            for index, (name, turn) in enumerate(shown):
                row = QRectF(0.7 * unit, (index + 0.1) * _ROW * unit, self.width() - 1.4 * unit, _ROW * unit)
                draw_text(painter, row.adjusted(0, 0, -0.56 * row.width(), 0), name, MUTED if index else TEXT)
                self._paint_turn(painter, row, turn)

    def _paint_turn(self, painter: QPainter, row: QRectF, turn: Turn) -> None:
        right = Qt.AlignmentFlag.AlignRight
        if not turn.laid:
            what = tr("timed out") if turn.timed_out else tr("drew") if turn.drew else tr("passed")
            draw_text(painter, row, what, MUTED, right)
            return
        tiles = turn.laid if len(turn.laid) <= _MOST_TILES else turn.laid[: _MOST_TILES - 1]
        width, more = round(1.3 * self.unit), len(turn.laid) - len(tiles)
        if more:
            draw_text(painter, row, f"+{more}", TEXT, right)
        left = row.right() - (len(tiles) + 1.3 * bool(more)) * (width + 1) - margin(width)
        top = row.center().y() - width * ASPECT / 2 - margin(width)
        for index, tile in enumerate(tiles):
            pixmap = self._preferences.art.pixmap(Look(tile.face), width, self.devicePixelRatioF())
            painter.drawPixmap(round(left + index * (width + 1)), round(top), pixmap)
