"""Small things beside the tiles: the melds' handles, and the names on open racks."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from romi_qt.art.canvas import blank, painting
from romi_qt.art.furniture import draw_glass
from romi_qt.art.glyphs import draw_text
from romi_qt.scene.tile_layer import Depth
from romi_qt.theme import TEXT, font, shade


class Handles:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: list[QGraphicsPathItem] = []

    def show(self, handles: Sequence[QRectF]) -> None:
        while len(self._items) < len(handles):
            item = self._scene.addPath(QPainterPath(), shade("black", 0.25), shade("white", 0.5))
            item.setZValue(Depth.MAT + 0.5)
            self._items.append(item)
        while len(self._items) > len(handles):
            self._scene.removeItem(self._items.pop())
        for item, rect in zip(self._items, handles, strict=True):
            dots, radius = QPainterPath(), max(1.6, 0.13 * rect.width())
            for step in -1, 0, 1:
                dots.addEllipse(rect.center() + QPointF(0, step * 3.2 * radius), radius, radius)
            item.setPath(dots)


class NamePlates:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: list[QGraphicsPixmapItem] = []
        self._shown: object = None

    def show(self, plates: Sequence[tuple[str, QRectF]], unit: float, ratio: float) -> None:
        if self._shown == (plates, unit, ratio):
            return
        self._shown = plates, unit, ratio
        while self._items:
            self._scene.removeItem(self._items.pop())
        lettering = font(max(10, 0.8 * unit), bold=True)
        for name, rack in plates:
            width = min(QFontMetrics(lettering).horizontalAdvance(name) + 1.6 * unit, rack.width() / 2)
            plate = QRectF(0, 0, width, 1.25 * unit)
            pixmap = blank(plate.width(), plate.height(), ratio)
            with painting(pixmap) as painter:
                draw_glass(painter, plate, plate.height() / 2, opacity=1)
                painter.setFont(lettering)
                draw_text(painter, plate.adjusted(4, 0, -4, 0), name, TEXT, Qt.AlignmentFlag.AlignHCenter)
            self._items.append(self._scene.addPixmap(pixmap))
            self._items[-1].setPos(round(rack.left() + unit), round(rack.top() - 0.95 * unit))
            self._items[-1].setZValue(Depth.MARKS)
