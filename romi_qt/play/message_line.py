"""The line of text that says what has happened and what to do next."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import Tone
from romi_qt.art.canvas import painting
from romi_qt.art.furniture import draw_glass
from romi_qt.scene.spoken import announce
from romi_qt.theme import BAD, GOOD, TEXT, font

_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_COLOURS = {Tone.PLAIN: TEXT, Tone.GLAD: GOOD, Tone.WARNING: BAD}


class MessageLine(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.text, self.tone = "", Tone.PLAIN

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        if text and (text != self.text or tone is not Tone.PLAIN):
            announce(self, text)
        self.text, self.tone = text, tone
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text:
            return
        height = self.height()
        room = QRectF(self.rect()).adjusted(height / 2, 0, -height / 2, 0)
        with painting(self) as painter:
            for pixels in range(max(13, round(0.44 * height)), 8, -1):
                painter.setFont(font(pixels))
                needed = painter.fontMetrics().boundingRect(room.toRect(), _WRAPPED, self.text)
                if needed.height() <= height:
                    break
            pane = QRectF(needed.left() - height / 2, 0, needed.width() + height, height)
            draw_glass(painter, pane, height / 2)
            painter.setPen(QColor(_COLOURS[self.tone]))
            painter.drawText(room, _WRAPPED, self.text)
