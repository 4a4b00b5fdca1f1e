"""Outlines over the tiles: where a drop would land, the keyboard's cursor, the rubber band."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsScene

from romi_qt.scene.tile_layer import Depth, wipe
from romi_qt.theme import shade


class Outline:
    """Rounded rectangles drawn light over dark, so that they show on any surface."""

    def __init__(self, scene: QGraphicsScene, fill: float) -> None:
        self._fill = fill
        self._under, self._over = scene.addPath(QPainterPath()), scene.addPath(QPainterPath())
        self._under.setZValue(Depth.MARKS)
        self._over.setZValue(Depth.MARKS)
        self.rects: list[QRectF] = []

    def show(self, rects: Iterable[QRectF], colour: str = "white", thickness: float = 2) -> None:
        wipe(self._under)
        self.rects = list(rects)
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        for rect in self.rects:
            radius = min(3 * thickness, 0.15 * rect.width())
            path.addRoundedRect(rect, radius, radius)
        self._under.setPen(QPen(shade("black", 0.45), thickness + 2))
        self._over.setPen(QPen(QColor(colour), thickness))
        self._over.setBrush(shade(colour, self._fill))
        self._under.setPath(path)
        self._over.setPath(path)

    def hide(self) -> None:
        if self.rects:
            self.show(())
