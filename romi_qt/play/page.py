"""The widget of one table: its scene, with the panel, the buttons and the covers on top."""

from PySide6.QtCore import QRectF, QSizeF, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from romi_qt.play.buttons import ButtonPad
from romi_qt.play.message_line import MessageLine
from romi_qt.play.regions import Regions, share_out
from romi_qt.preferences.parts import Layout
from romi_qt.preferences.preferences import Preferences
from romi_qt.scene.view import SceneView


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
