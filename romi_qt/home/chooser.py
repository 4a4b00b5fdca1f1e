"""The first thing that a new player sees: both games, side by side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from romi_engine.core.notation import read_faces
from romi_qt.art.canvas import downward, grown, painting, square
from romi_qt.art.furniture import draw_rack
from romi_qt.art.glyphs import draw_text
from romi_qt.art.surface import Surface, draw_surface
from romi_qt.art.tiles import ASPECT, Look, TileArt
from romi_qt.games.okey.drawings import draw_close_up, draw_portrait
from romi_qt.language import tr
from romi_qt.play.regions import unit_for
from romi_qt.settings.model import Scene
from romi_qt.theme import CARD, GOLD, LINE, MUTED, NIGHT, TEXT, font

_CENTRE = Qt.AlignmentFlag.AlignHCenter

_Draw = Callable[[QPainter, QRectF], None]


class Chooser(QWidget):
    chosen = Signal(str)

    def __init__(self, art: TileArt) -> None:
        super().__init__()
        romi = tr(
            "Lay runs and groups on the table, rebuild it as you like, and be first to empty your rack."
        )
        okey = tr("The tea-house classic for four. Take a tile, throw a tile, and complete your hand.")
        self.cards = {
            "romi": _Card(self, "Romi", romi, partial(_draw_romi, art)),
            "okey": _Card(self, "Okey", okey, partial(_draw_okey, art)),
        }
        for game, card in self.cards.items():
            card.clicked.connect(partial(self._choose, game))
        self.setAccessibleName(tr("Which game shall we play?"))
        self.setFocusProxy(self.cards["romi"])

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = unit_for(self.size().toSizeF())
        width = min(27 * unit, (self.width() - 5 * unit) / 2)
        for card, left in zip(self.cards.values(), (-width - 0.8 * unit, 0.8 * unit), strict=True):
            box = QRectF(self.width() / 2 + left, self.height() / 2 - 13.5 * unit, width, 29 * unit)
            card.setGeometry(box.toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, unit = QRectF(self.rect()), unit_for(self.size().toSizeF())
        line = QRectF(unit, rect.center().y() - 19.5 * unit, rect.width() - 2 * unit, 4 * unit)
        with painting(self) as painter:
            painter.fillRect(rect, downward(rect, CARD, NIGHT))
            painter.setFont(font(2.3 * unit, bold=True))
            draw_text(painter, line, self.accessibleName(), TEXT, _CENTRE)
            painter.setFont(font(1.05 * unit))
            text = tr("One click at the top right switches at any time, and each game is kept.")
            draw_text(painter, line.translated(0, 35.7 * unit), text, MUTED, _CENTRE)

    def _choose(self, game: str, checked: bool = False) -> None:
        self.chosen.emit(game)


class _Card(QAbstractButton):
    def __init__(self, parent: QWidget, title: str, about: str, draw: _Draw) -> None:
        super().__init__(parent)
        self._draw = draw
        self.setText(title)
        self.setAccessibleDescription(about)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setFocus()  # So that only one card is lit.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, unit = grown(QRectF(self.rect()), -2), self.height() / 29
        lit = self.underMouse() or self.hasFocus()
        with painting(self) as painter:
            painter.setBrush(QColor(NIGHT))
            painter.setPen(QPen(QColor(GOLD if lit else LINE), 3 if lit else 1.5))
            painter.drawRoundedRect(rect, unit, unit)
            picture = grown(rect, -0.8 * unit)
            picture.setHeight(18 * unit)
            self._draw(painter, picture)
            line = QRectF(picture.left(), picture.bottom() + 0.5 * unit, picture.width(), 3.4 * unit)
            painter.setFont(font(2.3 * unit, bold=True))
            draw_text(painter, line, self.text(), GOLD, _CENTRE)
            painter.setFont(font(1.08 * unit))
            painter.setPen(QColor(TEXT))
            about = QRectF(line.bottomLeft(), QPointF(line.right(), rect.bottom()))
            painter.drawText(about, _CENTRE | Qt.TextFlag.TextWordWrap, self.accessibleDescription())


def _draw_row(art: TileArt, painter: QPainter, corner: QPointF, width: float, text: str) -> None:
    for index, face in enumerate(read_faces(text)):
        art.draw(
            painter, Look(face), QRectF(corner.x() + 1.04 * width * index, corner.y(), width, ASPECT * width)
        )


def _draw_romi(art: TileArt, painter: QPainter, rect: QRectF) -> None:
    draw_surface(painter, rect, Surface())
    width = rect.width() / 9
    for row, (indent, text) in enumerate(
        [(0.8, "r7 r8 r9 r10"), (4.9, "y4 b4 k4"), (1.8, "b9 b10 J b12 b13")]
    ):
        top = rect.center().y() + (1.7 * (row - 1) - ASPECT / 2) * width
        _draw_row(art, painter, QPointF(rect.left() + indent * width, top), width, text)


def _draw_okey(art: TileArt, painter: QPainter, rect: QRectF) -> None:
    felt, width = rect.adjusted(0, 0.56 * rect.height(), 0, 0), rect.width() / 9
    draw_close_up(painter, rect.adjusted(0, 0, 0, -felt.height()), Scene.TEA_GARDEN)
    draw_surface(painter, felt, Surface())
    for number in 1, 2, 3:
        centre = QPointF(rect.center().x() + (2 - number) * 2.8 * width, felt.top() - 0.1 * width)
        draw_portrait(painter, square(centre, 1.9 * width), number)
    rack = QRectF(rect.left() + 0.4 * width, rect.bottom() - 1.7 * width, 8.2 * width, 1.5 * width)
    draw_rack(painter, rack, [grown(rack, -0.12 * width)])
    for indent, text in (0.35, "y11 y12 y13"), (3.6, "r5 b5 k5"), (6.95, "F"):
        _draw_row(art, painter, rack.topLeft() + QPointF(indent, 0.15) * width, 0.88 * width, text)
