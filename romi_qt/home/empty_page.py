"""What a page shows while it has nothing to list."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from romi_qt.art.canvas import draw_on_disc, square
from romi_qt.theme import GOLD, RAISED
from romi_qt.widgets.controls import Drawing
from romi_qt.widgets.dialogs import label
from romi_qt.widgets.layouts import SPACE, boxed, column


def empty_page(glyph: str, title: str, invitation: str, em: int) -> QWidget:
    def draw(painter: QPainter, rect: QRectF) -> None:
        draw_on_disc(painter, glyph, square(rect.center(), rect.height()), RAISED, GOLD, 0.22)

    lines = label(title, "title"), label(invitation)
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    picture = Drawing("", 8 * em, draw)
    return boxed(column(SPACE, picture, *lines, SPACE, margins=(4 * em, 0, 4 * em, 2 * em), spacing=em))
