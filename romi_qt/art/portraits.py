"""The portraits of characters and people."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from romi_resources import FOLDER
from .canvas import blank, painting

FOR_PEOPLE = ("deniz", "cat", "bead", "tulip")
"""The portraits that a person can choose from."""


@cache
def _drawing(portrait: str) -> QSvgRenderer:
    path = FOLDER / "portraits" / f"{portrait}.svg"
    return QSvgRenderer((path if path.is_file() else path.with_stem(FOR_PEOPLE[0])).read_bytes())


def draw_portrait(painter: QPainter, rect: QRectF, portrait: str) -> None:
    """Qt's SVG has no clipping, and a painter's clip has a rough edge, so the disc is cut out of a pixmap."""
    ratio = painter.device().devicePixelRatioF()
    face, disc = blank(rect.width(), rect.height(), ratio), blank(rect.width(), rect.height(), ratio)
    box = QRectF(0, 0, rect.width(), rect.height())
    with painting(face) as own:
        _drawing(portrait).render(own, box)
    with painting(disc) as own:
        own.setBrush(Qt.GlobalColor.black)
        own.drawEllipse(box)
        own.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        own.drawPixmap(0, 0, face)
    painter.drawPixmap(rect.topLeft(), disc)
