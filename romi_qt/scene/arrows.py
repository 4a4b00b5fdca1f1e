"""A hint's arrows, from where tiles lie to where they go."""

from collections.abc import Sequence
from math import hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPainterPathStroker, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsScene

from romi_qt.art.canvas import grown
from romi_qt.theme import NIGHT, shade
from .marks import Outline
from .tile_layer import Depth, wipe

_COLOUR = "#19e3ff"
_SAMPLES = 60


class Arrows:
    """Curved arrows from the `sources` to one `goal`, which is outlined."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._outline = Outline(scene, 0.2, Qt.PenStyle.DashLine)
        self._item = scene.addPath(QPainterPath(), QPen(shade(NIGHT, 0.9), 1.5), shade(QColor(_COLOUR), 0.92))
        self._item.setZValue(Depth.MARKS + 0.7)
        self.sources: Sequence[QRectF] = ()
        self.goal = QRectF()

    def show(self, sources: Sequence[QRectF], goal: QRectF, tile_width: float) -> None:
        """Tiles that lie side by side share an arrow."""
        sources = _joined(sources, 0.3 * tile_width)
        if (sources, goal) == (self.sources, self.goal):
            return
        self.sources, self.goal = sources, goal
        wipe(self._item)
        shape, room = QPainterPath(), self._item.scene().sceneRect()
        for source in sources:
            shape |= _arrow(source, goal, max(4, 0.15 * tile_width), room)
        self._item.setPath(shape)
        self._outline.show([goal] if sources else [], _COLOUR)

    def hide(self) -> None:
        if self.sources:
            self.show((), QRectF(), 0)


def _joined(rects: Sequence[QRectF], reach: float) -> list[QRectF]:
    rows: list[QRectF] = []
    for rect in sorted(rects, key=lambda rect: (rect.top(), rect.left())):
        if rows and rows[-1].top() == rect.top() and rect.left() - rows[-1].right() < reach:
            rows[-1] |= rect
        else:
            rows.append(QRectF(rect))
    return rows


def _arrow(source: QRectF, goal: QRectF, thickness: float, room: QRectF) -> QPainterPath:
    """It leaves the source at its edge, so as to hide no number, and ends just inside the goal."""
    start, end = source.center(), goal.center()
    length = hypot((end - start).x(), (end - start).y()) or 1
    aside = QPointF((end - start).y(), (start - end).x()) / length
    # Along a row the curve must rise clear of the tiles in between. It bends down only for want of room.
    bend = aside * max(0.18 * length, 2 * source.height() * aside.y() ** 2) * (1 if aside.y() < 0 else -1)
    middle = (start + end) / 2
    curve = QPainterPath(start)
    curve.quadTo(middle + (bend if room.contains(middle + bend * 0.6) else -bend), end)
    inner = grown(goal, -0.25 * min(goal.width(), goal.height()))
    points = [curve.pointAtPercent(step / _SAMPLES) for step in range(_SAMPLES + 1)]
    points = [point for point in points if not (source.contains(point) or inner.contains(point))] or [
        start,
        end,
    ]
    tip, head = points[-1], 3 * thickness
    shaft = [point for point in points if hypot((tip - point).x(), (tip - point).y()) > 0.8 * head] or [start]
    along = (tip - shaft[-1]) / (hypot((tip - shaft[-1]).x(), (tip - shaft[-1]).y()) or 1) * head
    across = QPointF(along.y(), -along.x()) * 0.55
    line, point = QPainterPath(), QPainterPath()
    line.addPolygon(QPolygonF([*shaft, tip - along * 0.6]))
    point.addPolygon(QPolygonF([tip, tip - along + across, tip - along - across, tip]))
    stroker = QPainterPathStroker()
    stroker.setWidth(thickness)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    return stroker.createStroke(line) | point
