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

_ROW, _FOOT = 1.8, 2.0
"""In units: the heights of a turn, and of Show again."""
_MOST_TILES = 5
_RIGHT = Qt.AlignmentFlag.AlignRight


def log_height(turns: int) -> float:
    """The units that so many turns need."""
    return (turns + 0.15) * _ROW + _FOOT


class TurnLog(QWidget):
    """The last turns, newest first, over the button that shows them again."""

    def __init__(self, parent: QWidget, preferences: Preferences, show_again: Command) -> None:
        super().__init__(parent)
        self._preferences, self._unit, self._room = preferences, 12.0, QRectF()
        self.turns: Sequence[tuple[str, Turn]] = ()
        self.again = CommandButton(self, show_again, ButtonStyle.FLAT)
        self.again.pane = "log"

    @property
    def shown_turns(self) -> Sequence[tuple[str, Turn]]:
        return self.turns[: max(0, int((self._room.height() / self._unit - log_height(0)) / _ROW + 0.01))]

    def fit(self, turns: Sequence[tuple[str, Turn]], room: QRectF, unit: float, is_replayable: bool) -> None:
        """Show as many of the turns, each with its player's name, as there is room for."""
        self.again.setVisible(is_replayable)
        if (turns, room, unit) == (self.turns, self._room, self._unit):
            return
        self.turns, self._room, self._unit, self.again.unit = turns, room, unit, unit
        shown, you = self.shown_turns, tr("You")
        height = (log_height(len(shown)) - _FOOT * (not is_replayable)) * unit
        self.setAccessibleName(tr("Last turns"))
        self.setAccessibleDescription(
            "; ".join(f"{name or you}: {_summary(name, turn)}" for name, turn in shown)
        )
        self.setVisible(bool(shown))
        place(self, QRectF(room.left(), room.top(), room.width(), height))
        place(self.again, QRectF(0, height - _FOOT * unit, room.width(), _FOOT * unit))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self._unit
        with painting(self) as painter:
            draw_glass(painter, QRectF(self.rect()), 0.6 * unit)
            painter.setFont(font(max(10, 0.8 * unit)))
            for index, (name, turn) in enumerate(self.shown_turns):
                row = QRectF(0.7 * unit, (index + 0.15) * _ROW * unit, self.width() - 1.4 * unit, _ROW * unit)
                draw_text(
                    painter,
                    row.adjusted(0, 0, -0.54 * row.width(), 0),
                    name or tr("You"),
                    MUTED if index else TEXT,
                )
                self._paint_turn(painter, row.adjusted(0.47 * row.width(), 0, 0, 0), name, turn)

    def _paint_turn(self, painter: QPainter, row: QRectF, name: str, turn: Turn) -> None:
        if not turn.laid:
            draw_text(painter, row, _summary(name, turn), MUTED, _RIGHT)
            return
        width = round(1.25 * self._unit)
        most = max(2, min(_MOST_TILES, int(row.width() / (width + 1))))
        tiles = turn.laid if len(turn.laid) <= most else turn.laid[: most - 1]
        if more := len(turn.laid) - len(tiles):
            draw_text(painter, row, f"+{more}", TEXT, _RIGHT)
        left = row.right() - (len(tiles) + 1.7 * bool(more)) * (width + 1) - margin(width)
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
