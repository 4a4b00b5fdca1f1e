"""A line chart of one figure, game by game, with the dates beneath."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from romi_qt.art.canvas import downward, draw_text, fill_circle, fill_rounded, painting, square
from romi_qt.language import tr
from romi_qt.theme import GOLD, LINE, MUTED, NIGHT, TEXT, font, shade
from .controls import outline

_MOST_DOTS, _MOST_POINTS = 30, 200


class ChartPoint(NamedTuple):
    """One point of the line. `date` may stand beneath it, and `caption` shows when it is pointed at."""

    value: float
    date: str
    caption: str


def percent(share: float) -> str:
    return tr("{percent}%").format(percent=round(share))


def thinned(numbers: Sequence[int]) -> list[int]:
    """As many of the games' numbers as a chart can show, evenly spaced up to the last."""
    shown = min(_MOST_POINTS, len(numbers))
    return [numbers[len(numbers) * step // shown - 1] for step in range(1, shown + 1)]


def ticks(low: float, high: float) -> list[int]:
    """A few round whole numbers that take in both values."""
    rough = max(1, (high - low) / 4)
    unit = 10 ** floor(log10(rough))
    step = next(
        int(size * unit) for size in (1, 2, 2.5, 5, 10) if size * unit >= rough and size * unit % 1 == 0
    )
    first = floor(low / step)
    return [step * index for index in range(first, max(first + 1, ceil(high / step)) + 1)]


class Chart(QWidget):
    """A line chart. Games are spaced evenly, not by date, since people play many on a single day.

    The pointer or the arrow keys pick out one game.
    """

    def __init__(self, em: int) -> None:
        super().__init__()
        self.readings: Sequence[ChartPoint] = ()
        self.picked: int | None = None
        self._em = em
        self._ticks = ticks(0, 0)
        self._tick_text: Callable[[int], str] = str
        self.setMinimumHeight(9 * em)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_readings(
        self,
        readings: Sequence[ChartPoint],
        tick_text: Callable[[int], str],
        reach: float = 0,
        from_zero: bool = True,
    ) -> None:
        """`tick_text` labels the scale. If that is `from_zero`, it also goes up to `reach` at least."""
        values = [reading.value for reading in readings]
        values += [0, reach] if from_zero else [min(values) - 10, max(values) + 10]
        self.readings, self._tick_text, self._ticks = readings, tick_text, ticks(min(values), max(values))
        self._pick(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        games, x = range(len(self.readings)), event.position().x()
        self._pick(min(games, key=lambda game: abs(self._point(game).x() - x), default=None))

    mousePressEvent = mouseMoveEvent

    def leaveEvent(self, event: QEvent) -> None:
        self._pick(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right) or not self.readings:
            super().keyPressEvent(event)
            return
        last, step = len(self.readings) - 1, 1 if event.key() == Qt.Key.Key_Right else -1
        self._pick(last if self.picked is None else max(0, min(last, self.picked + step)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setFont(font(0.85 * self._em))
            self._draw_scale(painter)
            if self.readings:
                self._draw_line(painter)
                self._draw_dates(painter)
            if self.picked is not None:
                self._draw_caption(painter, self.picked)
            if self.hasFocus():
                outline(painter, QRectF(self.rect()), 8, TEXT)

    def _pick(self, index: int | None) -> None:
        self.picked = index
        caption = self.readings[-1 if index is None else index].caption if self.readings else ""
        self.setAccessibleDescription(caption)
        self.update()

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(4 * self._em, 0.8 * self._em, -self._em, -1.9 * self._em)

    def _height_of(self, value: float) -> float:
        plot, low, high = self._plot(), self._ticks[0], self._ticks[-1]
        return plot.bottom() - plot.height() * (value - low) / (high - low)

    def _point(self, index: int) -> QPointF:
        plot, last = self._plot(), len(self.readings) - 1
        along = index / last if last else 0.5
        return QPointF(plot.left() + along * plot.width(), self._height_of(self.readings[index].value))

    def _draw_scale(self, painter: QPainter) -> None:
        plot, em = self._plot(), self._em
        for tick in self._ticks:
            y = round(self._height_of(tick))
            colour = shade(LINE, 0.5) if tick else QColor(MUTED)
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), colour)
            box = QRectF(0, y - em, plot.left() - 0.6 * em, 2 * em)
            draw_text(painter, box, self._tick_text(tick), MUTED, Qt.AlignmentFlag.AlignRight)

    def _draw_line(self, painter: QPainter) -> None:
        points = [self._point(index) for index in range(len(self.readings))]
        zero = self._height_of(max(0, self._ticks[0]))
        painter.setBrush(downward(self._plot(), shade(GOLD, 0.34), shade(GOLD, 0.08)))
        painter.drawPolygon([QPointF(points[0].x(), zero), *points, QPointF(points[-1].x(), zero)])
        painter.setPen(QPen(QColor(GOLD), self._em / 6, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(points)
        for point in points if len(points) <= _MOST_DOTS else points[-1:]:
            fill_circle(painter, square(point, 0.55 * self._em), GOLD)

    def _draw_dates(self, painter: QPainter) -> None:
        last, previous = len(self.readings) - 1, ""
        for index in sorted({0, last // 2, last} if last > 3 else {0, last}):
            date = self.readings[index].date
            if date != previous:
                box = self._box_for(painter, date, self._point(index).x(), self.height() - 1.7 * self._em)
                draw_text(painter, box, date, MUTED, Qt.AlignmentFlag.AlignHCenter)
            previous = date

    def _draw_caption(self, painter: QPainter, index: int) -> None:
        point, caption, em = self._point(index), self.readings[index].caption, self._em
        fill_circle(painter, square(point, 0.8 * em), TEXT)
        top = point.y() + (-2.4 * em if point.y() > 3 * em else 0.8 * em)
        box = self._box_for(painter, caption, point.x(), top)
        fill_rounded(painter, box, 6, NIGHT)
        draw_text(painter, box, caption, TEXT, Qt.AlignmentFlag.AlignHCenter)

    def _box_for(self, painter: QPainter, text: str, centre: float, top: float) -> QRectF:
        width = min(self.width(), painter.fontMetrics().horizontalAdvance(text) + self._em)
        return QRectF(max(0, min(centre - width / 2, self.width() - width)), top, width, 1.6 * self._em)
