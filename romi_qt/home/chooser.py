"""The first thing that a new player sees: the games, side by side."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from romi_engine.games import title_of
from romi_qt.art.canvas import downward, draw_text, grown, painting
from romi_qt.language import tr
from romi_qt.play.buttons import KeyButton
from romi_qt.play.protocols import GameUi
from romi_qt.play.regions import unit_for
from romi_qt.theme import CARD, GOLD, LINE, MUTED, NIGHT, TEXT, font

_CENTRE = Qt.AlignmentFlag.AlignHCenter

_Draw = Callable[[QPainter, QRectF], None]


class Chooser(QWidget):
    chosen = Signal(str)

    def __init__(self, games: Sequence[GameUi]) -> None:
        super().__init__()
        self.cards = {ui.name: _Card(self, title_of(ui.name), ui.summary(), ui.draw_picture) for ui in games}
        for game, card in self.cards.items():
            card.clicked.connect(partial(self._choose, game))
        self.setAccessibleName(tr("Which game shall we play?"))
        self.setFocusProxy(self.cards[games[0].name])

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = unit_for(self.size().toSizeF())
        count, gap = len(self.cards), 1.6 * unit
        width = min(27 * unit, (self.width() - 1.8 * unit) / count - gap)
        for index, card in enumerate(self.cards.values()):
            left = (index - count / 2) * (width + gap) + gap / 2
            box = QRectF(self.width() / 2 + left, self.height() / 2 - 13.5 * unit, width, 29 * unit)
            card.setGeometry(box.toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, unit = QRectF(self.rect()), unit_for(self.size().toSizeF())
        line = QRectF(unit, rect.center().y() - 19.5 * unit, rect.width() - 2 * unit, 4 * unit)
        with painting(self) as painter:
            painter.fillRect(rect, downward(rect, CARD, NIGHT))
            painter.setFont(font(2.3 * unit, bold=True))
            draw_text(painter, line, self.accessibleName(), TEXT, _CENTRE)
            painter.setFont(font(1.05 * unit))
            text = tr("One click at the top right switches at any time, and each game is kept.")
            draw_text(painter, line.translated(0, 35.7 * unit), text, MUTED, _CENTRE)

    def _choose(self, game: str, checked: bool = False) -> None:
        self.chosen.emit(game)


class _Card(KeyButton):
    def __init__(self, parent: QWidget, title: str, about: str, draw: _Draw) -> None:
        super().__init__(parent)
        self._draw = draw
        self.setText(title)
        self.setAccessibleDescription(about)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setFocus()  # So that only one card is lit.

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, unit = grown(QRectF(self.rect()), -2), self.height() / 29
        lit = self.underMouse() or self.hasFocus()
        with painting(self) as painter:
            painter.setBrush(QColor(NIGHT))
            painter.setPen(QPen(QColor(GOLD if lit else LINE), 3 if lit else 1.5))
            painter.drawRoundedRect(rect, unit, unit)
            picture = grown(rect, -0.8 * unit)
            picture.setHeight(18 * unit)
            self._draw(painter, picture)
            line = QRectF(picture.left(), picture.bottom() + 0.5 * unit, picture.width(), 3.4 * unit)
            painter.setFont(font(2.3 * unit, bold=True))
            draw_text(painter, line, self.text(), GOLD, _CENTRE)
            painter.setFont(font(1.08 * unit))
            painter.setPen(QColor(TEXT))
            about = QRectF(line.bottomLeft(), QPointF(line.right(), rect.bottom()))
            painter.drawText(about, _CENTRE | Qt.TextFlag.TextWordWrap, self.accessibleDescription())
