"""Strips of tiles that flow like words, as large as their box allows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from romi_qt.art.canvas import painting
from romi_qt.art.tiles import ASPECT, Look, TileArt, margin

_BETWEEN_STRIPS, _LINE, _LINE_WITH_BARS = 0.45, ASPECT + 0.16, ASPECT + 0.5
"""In widths of a tile."""

_NARROWEST = 8


class TrayTile(NamedTuple):
    """A tile, with a bar of that `colour` under it if there is one."""

    look: Look
    colour: str = ""
    faint: bool = False


def draw_tray_tile(widget: QWidget, painter: QPainter, art: TileArt, tile: TrayTile, rect: QRectF) -> None:
    width = round(rect.width())
    painter.setOpacity(0.35 if tile.faint else 1)
    corner = rect.topLeft() - QPointF(margin(width), margin(width))
    painter.drawPixmap(corner.toPoint(), art.pixmap(tile.look, width, widget.devicePixelRatioF()))
    if tile.colour:
        painter.fillRect(QRectF(rect.left(), rect.bottom() + 2, width, 0.13 * width), QColor(tile.colour))
    painter.setOpacity(1)


class Tray(QWidget):
    """A box that shows strips of tiles, wrapped into lines like words."""

    picked = Signal(int, int)
    """A tile has been clicked: its strip, and its place in that."""

    def __init__(self, art: TileArt, widest: float, strips: Sequence[Sequence[TrayTile]] = ()) -> None:
        super().__init__()
        self._art, self._widest, self.strips = art, round(widest), strips

    def show_strips(self, strips: Sequence[Sequence[TrayTile]]) -> None:
        self.strips = strips
        self.update()

    def rects(self) -> dict[tuple[int, int], QRectF]:
        rects = {}
        for width in range(max(self._widest, _NARROWEST), _NARROWEST - 1, -1):
            rects = dict(self._flow(width))
            if all(rect.top() + self._line * width <= self.height() + 2 for rect in rects.values()):
                break
        return rects

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            for place in [place for place, rect in self.rects().items() if rect.contains(event.position())]:
                self.picked.emit(*place)
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for (strip, index), rect in self.rects().items():
                draw_tray_tile(self, painter, self._art, self.strips[strip][index], rect)

    @property
    def _line(self) -> float:
        return _LINE_WITH_BARS if any(strip and strip[0].colour for strip in self.strips) else _LINE

    def _flow(self, width: int) -> Iterator[tuple[tuple[int, int], QRectF]]:
        """A strip is broken only if it is longer than a line."""
        x = y = edge = 3.0
        for number, strip in enumerate(self.strips):
            for index in range(len(strip)):
                needed = (1 if index else len(strip)) * (width + 1)
                if x > edge and x + needed > self.width() - edge:
                    x, y = edge, y + self._line * width
                yield (number, index), QRectF(round(x), round(y), width, width * ASPECT)
                x += width + 1
            x += _BETWEEN_STRIPS * width
