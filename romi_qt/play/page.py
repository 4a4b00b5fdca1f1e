"""The widget of one table: its scene, with the prompt, the buttons and the covers on top."""

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import Tone
from romi_qt.art.canvas import painting
from romi_qt.art.furniture import draw_glass
from romi_qt.preferences.parts import Layout
from romi_qt.preferences.preferences import Preferences
from romi_qt.scene.spoken import announce
from romi_qt.scene.view import SceneView
from romi_qt.theme import BAD, GOOD, TEXT, font
from .buttons import ButtonPad
from .regions import Regions, share_out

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


class TablePage(QWidget):
    arranged = Signal()

    left = Signal()
    """Another table has taken its place, so its large pictures can go until it is arranged again."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.view = SceneView(self)
        self.message = MessageLine(self)
        self.pad = ButtonPad(self)
        self.regions: Regions | None = None
        self.setFocusProxy(self.view)
        self.view.reshaped.connect(self.arrange)
        self.pad.rows_changed.connect(self.arrange)
        preferences.changed.connect(self.arrange)

    def rack_height(self, area: QSizeF) -> float:
        """How much the rack takes of an area that it shares with the table."""
        return 0.3 * area.height()

    def share_out(self, size: QSizeF, panel_left: bool) -> Regions:
        tablet = self.preferences.tablet
        return share_out(size, self.rack_height, self.pad.height_for, panel_left=panel_left, tablet=tablet)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.setGeometry(self.rect())

    def showEvent(self, event: QShowEvent) -> None:
        self.arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.left.emit()

    def arrange(self) -> None:
        if not self.isVisible():
            return
        size, layout = self.contentsRect().size().toSizeF(), self.preferences[Layout]
        left = layout.left_in_portrait if size.height() > size.width() else layout.left_in_landscape
        regions = self.share_out(size, left)
        self.regions, self.pad.unit = regions, regions.unit
        place(self.message, regions.message)
        place(self.pad, regions.buttons)
        self.arranged.emit()


def place(widget: QWidget, rect: QRectF) -> None:
    widget.setGeometry(rect.toRect())
