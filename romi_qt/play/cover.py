"""A cover over hidden tiles, which one click lifts."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from romi_qt.art.canvas import downward, grown, painting, square
from romi_qt.art.glyphs import draw_glyph, draw_text
from romi_qt.play.buttons import ClickGuard, KeyButton
from romi_qt.play.commands import Words
from romi_qt.scene.spoken import announce
from romi_qt.theme import CARD, GOLD, MUTED, NIGHT, TEXT, font


class Cover(KeyButton):
    def __init__(
        self, parent: QWidget, glyph: str, title: Words, hint: Words, lift: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._glyph, self.title, self.hint, self._lift = glyph, title, hint, lift
        self.guard = ClickGuard()
        self.unit = 12.0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._clicked)
        self.hide()

    def put_on(self) -> None:
        self.setAccessibleName(f"{self.title()}. {self.hint()}")
        announce(self, self.accessibleName())
        self.guard.raise_()
        self.show()
        self.raise_()
        self.setFocus()
        self.update()

    def _clicked(self) -> None:
        if not self.guard.is_up:
            self._lift()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, unit = grown(QRectF(self.rect()), -1), self.unit
        centre = Qt.AlignmentFlag.AlignHCenter
        with painting(self) as painter:
            painter.setBrush(downward(rect, CARD, NIGHT))
            painter.setPen(QPen(QColor(GOLD), 2))
            painter.drawRoundedRect(rect, 0.7 * unit, 0.7 * unit)
            line = QRectF(unit, rect.center().y() - 1.7 * unit, rect.width() - 2 * unit, 2 * unit)
            if rect.height() > 7.5 * unit:
                line.translate(0, 1.3 * unit)
                above = QPointF(line.center().x(), line.top() - 1.4 * unit)
                draw_glyph(painter, self._glyph, square(above, 2.3 * unit), GOLD)
            painter.setFont(font(1.45 * unit, bold=True))
            draw_text(painter, line, self.title(), TEXT, centre)
            painter.setFont(font(unit))
            draw_text(painter, line.translated(0, 1.7 * unit), self.hint(), MUTED, centre)
