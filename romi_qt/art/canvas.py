"""Pixmaps that are sharp at the screen's pixel ratio, and the shapes that pictures are made of."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
)

Paint = str | QColor | QGradient | QBrush


def blank(width: float, height: float, ratio: float) -> QPixmap:
    """A transparent pixmap of that size in logical pixels."""
    pixmap = QPixmap(max(1, ceil(width * ratio)), max(1, ceil(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    """A smooth painter with no pen."""
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield painter
    finally:
        painter.end()


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def downward(rect: QRectF, *colours: QColor | str) -> QLinearGradient:
    """A gradient through the colours, from the rectangle's top to its bottom."""
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    return gradient


def fill_rounded(painter: QPainter, rect: QRectF, radius: float, paint: Paint) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_brush(paint))
    painter.drawRoundedRect(rect, radius, radius)


def fill_circle(painter: QPainter, rect: QRectF, paint: Paint) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_brush(paint))
    painter.drawEllipse(rect)


def stroke_rounded(painter: QPainter, rect: QRectF, radius: float, paint: Paint, width: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(_brush(paint), width))
    painter.drawRoundedRect(rect, radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)


def _brush(paint: Paint) -> QBrush:
    return QBrush(QColor(paint) if isinstance(paint, str) else paint)


def halo(painter: QPainter, rect: QRectF, radius: float, spread: float, colour: QColor) -> None:
    """A soft shadow or glow: thin layers that add up to the colour's opacity at the rectangle's edge."""
    layers = max(2, min(8, round(spread)))
    thin = QColor(colour)
    thin.setAlphaF(1 - (1 - min(0.98, colour.alphaF())) ** (1 / layers))
    for layer in range(layers):
        reach = spread * ((layer + 1) / layers) ** 1.5
        fill_rounded(painter, grown(rect, reach), radius + reach, thin)


def noise(width: int, height: int, seed: int) -> QImage:
    """Grey speckles, the same each time, from which felt and wood get their grain."""
    speckles = Random(seed).randbytes(width * height)
    image = QImage(speckles, width, height, width, QImage.Format.Format_Grayscale8)
    return image.convertToFormat(QImage.Format.Format_RGB32)
