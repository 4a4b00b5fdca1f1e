"""The chart of a game: a line for each seat, a mark on each turn that could have done more, and a cursor."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from romi_engine.core.coaching import Finding
from romi_qt.art.canvas import draw_glyph, draw_text, fill_circle, fill_rounded, painting, square
from romi_qt.art.furniture import draw_glass
from romi_qt.theme import BAD, CURSOR, GOLD, LINE, MUTED, TEXT, font, shade

SEAT_COLOURS = ("#6fd3ff", "#d7a5ff", "#8fe0a4", "#f5f0e4")
# Each seat has its own dashes too, for players who cannot tell the colours apart.
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
# A longer game is painted in this many stretches, so that painting it costs no more.
_MOST_STRETCHES = 600


class Timeline(QWidget):
    """A game's chart. `heights` has each seat's figure at each of the `length` moments, once known."""

    picked = Signal(int)

    def __init__(self, parent: QWidget, names: Sequence[str], length: int) -> None:
        super().__init__(parent)
        self._names, self._length = names, length
        self.heights = ()
        self.findings: Mapping[int, Finding] = {}
        self.opened_ways: Collection[int] = ()
        self.index, self.unit = 0, 12.0
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def heights(self) -> Sequence[Sequence[int]]:
        return self._heights

    @heights.setter
    def heights(self, heights: Sequence[Sequence[int]]) -> None:
        self._heights = heights
        self._lines = [_thinned(line) for line in zip(*heights, strict=True)]

    def x_of(self, index: int) -> float:
        return self._plot.left() + self._plot.width() * index / max(1, self._length - 1)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot, last = self._plot, self._length - 1
        moments_a_pixel = max(1, last) / plot.width()
        place = (event.position().x() - plot.left()) * moments_a_pixel
        index = max(0, min(round(place), last))
        if (marks := (*self.findings, *self.opened_ways)) and event.position().y() > plot.bottom():
            # In a long game a turn is narrower than its mark.
            mark = min(marks, key=lambda each: abs(each - place))
            if abs(mark - place) < 0.4 * self.unit * moments_a_pixel:
                index = mark
        if index != self.index:
            self.picked.emit(index)

    mousePressEvent = mouseMoveEvent

    def paintEvent(self, event: QPaintEvent) -> None:
        plot, unit = self._plot, self.unit
        with painting(self) as painter:
            draw_glass(painter, QRectF(self.rect()), 0.6 * unit, 0.88)
            painter.setFont(font(max(10, 0.75 * unit)))
            self._draw_legend(painter)
            cursor = QRectF(self.x_of(self.index) - 0.45 * unit, plot.top() - 0.25 * unit, 0.9 * unit, 0)
            cursor.setBottom(self.height() - 0.2 * unit)
            fill_rounded(painter, cursor, 0.3 * unit, shade(TEXT, 0.22))
            if self.heights:
                self._draw_lines(painter)
            star = max(0.8 * unit, min(1.1 * unit, len(self._names) * plot.width() / self._length))
            for index in self.opened_ways:
                # Triangles have a row of their own, since a turn may have another mark too.
                centre = QPointF(self.x_of(index), plot.bottom() + 1.35 * unit)
                draw_glyph(painter, "symbol-triangle", square(centre, 0.7 * star), CURSOR)
            for index, way_out in self._marks():
                centre = QPointF(self.x_of(index), plot.bottom() + 0.6 * unit)
                if way_out:
                    draw_glyph(painter, "symbol-star", square(centre, star), BAD)
                else:
                    fill_circle(painter, square(centre, 0.48 * star), GOLD)

    @property
    def _plot(self) -> QRectF:
        unit = self.unit
        return QRectF(self.rect()).adjusted(2.4 * unit, 1.9 * unit, -unit, -1.9 * unit)

    def _marks(self) -> list[tuple[int, bool]]:
        """Each mark's moment, and whether the player could have gone out. Overlapping marks count once."""
        stretch = _stretch(self._length)
        marks = {(found.way_out, index // stretch): index for index, found in self.findings.items()}
        return [(index, way_out) for (way_out, _), index in sorted(marks.items())]

    def _pen(self, seat: int) -> QPen:
        pen = QPen(QColor(SEAT_COLOURS[seat]), max(1.5, self.unit / 8), _DASHES[seat])
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return pen

    def _draw_legend(self, painter: QPainter) -> None:
        unit, right = self.unit, self._plot.right()
        share = (right - 0.3 * unit) / len(self._names) - 2.2 * unit
        for seat, name in reversed(list(enumerate(self._names))):
            width = min(share, painter.fontMetrics().horizontalAdvance(name))
            box = QRectF(right - width, 0.25 * unit, width, 1.3 * unit)
            draw_text(painter, box, name, SEAT_COLOURS[seat])
            painter.setPen(self._pen(seat))
            y = box.center().y()
            painter.drawLine(QPointF(box.left() - 1.5 * unit, y), QPointF(box.left() - 0.4 * unit, y))
            right = box.left() - 2.2 * unit
        title = QRectF(0.7 * unit, 0.25 * unit, right - 0.7 * unit, 1.3 * unit)
        if title.width() >= 0.75 * painter.fontMetrics().horizontalAdvance(self.accessibleName()):
            draw_text(painter, title, self.accessibleName(), MUTED)

    def _draw_lines(self, painter: QPainter) -> None:
        plot, unit = self._plot, self.unit
        most = max(1, *(height for line in self._lines for _, height in line))

        def y_of(height: int) -> float:
            return plot.bottom() - plot.height() * height / most

        for height in 0, most:
            painter.fillRect(QRectF(plot.left(), round(y_of(height)), plot.width(), 1), QColor(LINE))
            box = QRectF(0, y_of(height) - unit, plot.left() - 0.65 * unit, 2 * unit)
            draw_text(painter, box, str(height), MUTED, Qt.AlignmentFlag.AlignRight)
        for seat in reversed(range(len(self._names))):
            points = [QPointF(self.x_of(index), y_of(height)) for index, height in self._lines[seat]]
            painter.setPen(self._pen(seat))
            painter.drawPolyline(points)
            present = QPointF(self.x_of(self.index), y_of(self.heights[self.index][seat]))
            fill_circle(painter, square(present, 0.5 * unit), SEAT_COLOURS[seat])


def _stretch(length: int) -> int:
    """How many moments are painted as one."""
    return ceil(length / _MOST_STRETCHES)


def _thinned(heights: Sequence[int]) -> list[tuple[int, int]]:
    """The moments and heights that give a line its shape: its ends, and each stretch's lowest and highest."""
    moments, stretch = range(len(heights)), _stretch(len(heights))
    kept = {0, moments[-1]}
    for start in moments[::stretch]:
        kept |= {pick(moments[start : start + stretch], key=heights.__getitem__) for pick in (min, max)}
    return [(index, heights[index]) for index in sorted(kept)]
