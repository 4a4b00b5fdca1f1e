"""Pictures that lie still in a scene."""

from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from romi_qt.art.canvas import blank, grown, painting
from romi_qt.scene.tile_layer import Depth


class Drawable(Protocol):
    def draw(self, painter: QPainter, rect: QRectF) -> None: ...


def add_picture(scene: QGraphicsScene, depth: float) -> QGraphicsPixmapItem:
    item = scene.addPixmap(QPixmap())
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    item.setZValue(depth)
    return item


class Label:
    """A name or a caption in the scene, which is drawn again only when it changes."""

    def __init__(self, scene: QGraphicsScene, depth: float = Depth.SURROUND) -> None:
        self._item = add_picture(scene, depth)
        self.what: Drawable | None = None
        self._where: tuple[QRectF, float] | None = None

    def show(self, what: Drawable, rect: QRectF, ratio: float) -> None:
        if (self.what, self._where) != (what, (rect, ratio)):
            self.what, self._where = what, (rect, ratio)
            area = grown(rect, 0.12 * rect.width()).toAlignedRect()
            pixmap = blank(area.width(), area.height(), ratio)
            with painting(pixmap) as painter:
                painter.translate(-area.topLeft())
                what.draw(painter, rect)
            self._item.setPixmap(pixmap)
            self._item.setPos(area.topLeft())
