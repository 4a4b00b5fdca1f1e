"""What pictures are made of: sharp pixmaps, shapes, text, and one-colour drawings from the resources."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from math import ceil
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetrics,
    QGradient,
    QIcon,
    QImage,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
)
from PySide6.QtSvg import QSvgRenderer

from romi_qt.theme import TEXT
from romi_resources import FOLDER

Paint = str | QColor | QGradient | QBrush

_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform

LEGIBLE = 9
"""In pixels: the smallest type that can be read with ease."""
_NARROWINGS = 88, 78
"""In percent of the letters' usual width."""
_LEAST_NAME = 0.65
"""The share of its usual size that a name may shrink to."""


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
    painter.setRenderHints(_SMOOTH)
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


@cache
def _source(name: str) -> bytes:
    return (FOLDER / "glyphs" / f"{name}.svg").read_bytes()


@lru_cache(maxsize=128)  # A table shows about 90.
def _renderer(name: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(_source(name).replace(b"currentColor", colour.encode()))


def forget_glyphs() -> None:
    _renderer.cache_clear()


@cache
def glyph_aspect(name: str) -> float:
    box = _renderer(name, TEXT).viewBoxF()
    return box.width() / box.height()


def draw_glyph(painter: QPainter, name: str, rect: QRectF, colour: QColor | str) -> None:
    _renderer(name, QColor(colour).name()).render(painter, rect)


def draw_on_disc(painter: QPainter, name: str, rect: QRectF, disc: str, ink: str, inset: float) -> None:
    """A glyph on a round ground. `inset` is the margin round the glyph, as a share of the disc's width."""
    fill_circle(painter, rect, disc)
    draw_glyph(painter, name, grown(rect, -inset * rect.width()), ink)


def icon(name: str, colour: str = TEXT) -> QIcon:
    pixmap = blank(64, 64, 1)
    with painting(pixmap) as painter:
        draw_glyph(painter, name, QRectF(0, 0, 64, 64), colour)
    return QIcon(pixmap)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: QColor | str,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    smallest: float = 0.74,
) -> None:
    """One line of plain text. It shrinks to fit, as far as the share `smallest`, and is then cut short.

    Letters get narrower before they get too low to read.
    """
    painter.save()
    font, room = painter.font(), rect.width()
    font.setPixelSize(usual := max(1, font.pixelSize(), min(LEGIBLE, int(rect.height()))))
    painter.setFont(font)
    if (width := painter.fontMetrics().horizontalAdvance(text)) > room > 0:
        fitting = usual * (room / width - 0.02)
        legible = min(usual, LEGIBLE, 100 * fitting / _NARROWINGS[-1])
        font.setPixelSize(max(1, int(max(smallest * usual, fitting, legible))))
        for stretch in font.stretch(), *_NARROWINGS:
            font.setStretch(stretch)
            painter.setFont(font)
            if painter.fontMetrics().horizontalAdvance(text) <= room:
                break
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room) + 1)
    painter.setPen(QColor(colour))
    flags = align | Qt.AlignmentFlag.AlignVCenter
    painter.drawText(rect, flags | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, text)
    painter.restore()


def draw_name(
    painter: QPainter,
    rect: QRectF,
    name: str,
    colour: QColor | str,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    """A player's name, in type that can be read. If it is too long for that, its last words are initials."""
    font, words = painter.font(), name.split(" ")
    usual = max(LEGIBLE, font.pixelSize())
    font.setPixelSize(least := max(LEGIBLE, int(_LEAST_NAME * usual)))
    font.setStretch(_NARROWINGS[-1])
    for at in reversed(range(1, len(words))):
        if words[at][2:] and QFontMetrics(font).horizontalAdvance(" ".join(words)) > rect.width():
            words[at] = f"{words[at][0]}."
    draw_text(painter, rect, " ".join(words), colour, align, least / usual)


def draw_wrapped(
    painter: QPainter, rect: QRectF, text: str, colour: QColor | str, align: Qt.AlignmentFlag
) -> None:
    """Plain text on as many lines as it needs, in the painter's type or the largest smaller one that fits."""
    painter.save()
    painter.setPen(QColor(colour))  # Without a pen, Qt measures every text as empty.
    font, flags = painter.font(), align | Qt.TextFlag.TextWordWrap
    for pixels in range(max(LEGIBLE, font.pixelSize()), LEGIBLE - 2, -1):
        font.setPixelSize(pixels)
        painter.setFont(font)
        needed = painter.boundingRect(rect, flags, text)
        if needed.height() <= rect.height() and needed.width() <= rect.width():
            break
    painter.drawText(rect, flags, text)
    painter.restore()


def halves(text: str) -> list[str]:
    """The text on two lines of much the same length."""
    words = text.split(" ")  # A bare split() would also break at a no-break space.
    ways = [[" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words))]
    return min(ways, key=lambda lines: max(map(len, lines)), default=[text])
