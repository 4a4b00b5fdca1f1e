"""A hint's arrows, from where tiles lie to where they go."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPainterPathStroker, QPen, QPolygonF, QRegion
from PySide6.QtWidgets import QGraphicsScene

from romi_engine.core.game_link import Callbacks
from romi_qt.art.canvas import grown
from romi_qt.theme import NIGHT, shade
from .marks import Outline
from .tile_layer import Depth, wipe

ARROW_COLOUR = "#19e3ff"
_SAMPLES = 60
_BENDS = 0.16, 0.3, 0.45
"""How far a curve may be pulled aside, as shares of its length."""


class Arrows:
    """Curved arrows from the `sources` to one `goal`, which is outlined. `drawn` gives their new shape."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._outline = Outline(scene, 0.2, Qt.PenStyle.DashLine)
        self._item = scene.addPath(
            QPainterPath(), QPen(shade(NIGHT, 0.9), 1.5), shade(QColor(ARROW_COLOUR), 0.92)
        )
        self._item.setZValue(Depth.MARKS + 0.7)
        self.sources: Sequence[QRectF] = ()
        self.goal = QRectF()
        self.drawn = Callbacks[[QPainterPath]]()

    def show(
        self,
        sources: Sequence[QRectF],
        goal: QRectF,
        tile_width: float,
        tiles: Iterable[QRectF],
        *,
        is_goal_in_view: bool = True,
    ) -> None:
        """Tiles that lie side by side share an arrow, which bends so as to cross few of the other `tiles`."""
        sources = _joined(sources, 0.3 * tile_width)
        if (sources, goal) == (self.sources, self.goal):
            return
        self.sources, self.goal = sources, goal
        wipe(self._item)
        shape, room, covered = QPainterPath(), self._item.scene().sceneRect(), QRegion()
        for tile in tiles:
            covered += tile.toRect()

        def cost(curve: list[QPointF]) -> tuple[bool, float]:
            length = sum(_length(after - before) for before, after in pairwise(curve))
            over_tiles = sum(covered.contains(point.toPoint()) for point in curve) / len(curve)
            return not all(map(room.contains, curve)), length * (1 + 2 * over_tiles)

        for source in sources:
            shape |= _arrow(min(_curves(source, goal), key=cost), max(4, 0.13 * tile_width))
        self._item.setPath(shape)
        self.drawn.emit(shape)
        self._outline.show([goal] if sources and is_goal_in_view else [], ARROW_COLOUR)

    def hide(self) -> None:
        if self.sources:
            self.show((), QRectF(), 0, ())


def _joined(rects: Sequence[QRectF], reach: float) -> list[QRectF]:
    rows: list[QRectF] = []
    for rect in sorted(rects, key=lambda rect: (rect.top(), rect.left())):
        if rows and rows[-1].top() == rect.top() and rect.left() - rows[-1].right() < reach:
            rows[-1] |= rect
        else:
            rows.append(QRectF(rect))
    return rows


def _curves(source: QRectF, goal: QRectF) -> Iterator[list[QPointF]]:
    """Each leaves the source at its edge, so as to hide no number, and ends just inside the goal."""
    start, end = source.center(), goal.center()
    length = _length(end - start)
    aside = QPointF((end - start).y(), (start - end).x()) / length
    upward = aside if aside.y() < 0 else -aside
    inner = grown(goal, -0.25 * min(goal.width(), goal.height()))
    for share, side in product(_BENDS, (upward, -upward)):
        # Along a row the curve must rise clear of the tiles in between.
        bend = side * max(share * length, 2 * source.height() * side.y() ** 2)
        curve = QPainterPath(start)
        curve.quadTo((start + end) / 2 + bend, end)
        points = (curve.pointAtPercent(step / _SAMPLES) for step in range(_SAMPLES + 1))
        yield [point for point in points if not (source.contains(point) or inner.contains(point))] or [
            start,
            end,
        ]


def _length(vector: QPointF) -> float:
    return hypot(vector.x(), vector.y()) or 1


def _arrow(points: Sequence[QPointF], thickness: float) -> QPainterPath:
    tip, head = points[-1], 3.4 * thickness
    shaft = [point for point in points if _length(tip - point) > 0.8 * head] or points[:1]
    along = (tip - shaft[-1]) / _length(tip - shaft[-1]) * head
    across = QPointF(along.y(), -along.x()) * 0.55
    line, point = QPainterPath(), QPainterPath()
    line.addPolygon(QPolygonF([*shaft, tip - along * 0.6]))
    point.addPolygon(QPolygonF([tip, tip - along + across, tip - along - across, tip]))
    stroker = QPainterPathStroker()
    stroker.setWidth(thickness)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    return stroker.createStroke(line) | point
