"""Romi's icon: a seven and a joker on green felt."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from romi_engine.core.tiles import JOKER, Face, Suit
from .canvas import blank, downward, fill_rounded, halo, painting
from .tiles import ASPECT, Look, TileArt

_SMALL = 32


def icon_picture(side: int) -> QPixmap:
    """A small icon has room for the joker alone."""
    pixmap = blank(side, side, 1)
    with painting(pixmap) as painter:
        painter.translate(side / 2, side / 2)
        if side <= _SMALL:
            _draw_felt(painter, side)
            _draw_tile(painter, JOKER, 0.62 * side)
        else:
            # The margin is what macOS leaves round its own icons.
            _draw_felt(painter, 0.82 * side)
            _draw_tile(painter, Face(Suit.RED, 7), 0.35 * side, -0.145 * side, -11)
            _draw_tile(painter, JOKER, 0.37 * side, 0.125 * side, 9)
    return pixmap


def _draw_felt(painter: QPainter, side: float) -> None:
    rect, radius = QRectF(-side / 2, -side / 2, side, side), 0.22 * side
    if side > _SMALL:
        halo(painter, rect.translated(0, 0.012 * side), radius, 0.025 * side, QColor(0, 0, 0, 70))
    fill_rounded(painter, rect, radius, downward(rect, "#2f9668", "#12503a"))


def _draw_tile(painter: QPainter, face: Face, width: float, across: float = 0, degrees: float = 0) -> None:
    painter.save()
    painter.translate(across, 0)
    painter.rotate(degrees)
    TileArt().draw(painter, Look(face), QRectF(-width / 2, -width * ASPECT / 2, width, width * ASPECT))
    painter.restore()
