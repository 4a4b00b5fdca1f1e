"""One-colour drawings from the resources: icons, suit symbols, jokers and numerals."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter
from PySide6.QtSvg import QSvgRenderer

from romi_qt.art.canvas import blank, fill_circle, grown, painting
from romi_qt.theme import TEXT
from romi_resources import FOLDER


@lru_cache(maxsize=256)
def _renderer(name: str, colour: str) -> QSvgRenderer:
    source = (FOLDER / "glyphs" / f"{name}.svg").read_bytes()
    return QSvgRenderer(source.replace(b"currentColor", colour.encode()))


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
) -> None:
    """One line of plain text. It shrinks a little to fit, and is cut short only after that."""
    painter.save()
    font = painter.font()
    width = painter.fontMetrics().horizontalAdvance(text)
    if width > rect.width() > 0:
        font.setPixelSize(max(1, int(font.pixelSize() * max(0.74, rect.width() / width - 0.02))))
        painter.setFont(font)
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()) + 1)
    painter.setPen(QColor(colour))
    flags = align | Qt.AlignmentFlag.AlignVCenter
    painter.drawText(rect, flags | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, text)
    painter.restore()
