"""The words in the room: each seat's portrait and name, and the captions under the tiles."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from romi_engine.core.picture import SeatNote
from romi_engine.core.translation import signed
from romi_qt.art.canvas import draw_glyph, draw_text, fill_circle, fill_rounded, grown, halo, square
from romi_qt.art.furniture import draw_glass
from romi_qt.theme import BAD, GOLD, GOOD, ON_GOLD, TEXT, font, shade
from .drawings import draw_portrait

_CENTRE = Qt.AlignmentFlag.AlignHCenter


class SeatLabel(NamedTuple):
    """What is shown of one seat. `points` is None outside a match."""

    name: str
    portrait: int
    points: int | None
    has_turn: bool
    note: SeatNote | None = None

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        low = rect.width() > 2 * rect.height()
        height = max(15, 0.14 * rect.width())
        side = 0.9 * rect.height() if low else rect.height() - 0.95 * height
        painter.setFont(font(0.6 * height, bold=True))
        score = 0 if self.points is None else 1.5 * height
        text = painter.fontMetrics().horizontalAdvance(self.name) + height
        plate = QRectF(0, 0, min(text + score, rect.width() - side * low), height)
        if low:
            left = rect.center().x() - (plate.width() + 0.9 * side) / 2
            face = square(QPointF(left + side / 2, rect.center().y()), side)
            plate.moveCenter(QPointF(left + 0.9 * side + plate.width() / 2, rect.center().y()))
        else:
            face = square(QPointF(rect.center().x(), rect.top() + side / 2 + 0.2 * height), side)
            plate.moveCenter(QPointF(rect.center().x(), rect.bottom() - height / 2))
        self._draw_face(painter, face)
        self._draw_plate(painter, plate, score)
        if self.note:
            _draw_note(painter, self.note, face, plate, rect)

    def _draw_face(self, painter: QPainter, face: QRectF) -> None:
        side = face.width()
        halo(painter, face, side / 2, 0.11 * side, shade(GOLD, 0.9) if self.has_turn else shade("black", 0.6))
        draw_portrait(painter, face, self.portrait)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(GOLD if self.has_turn else "#5a3418"), 0.04 * side))
        painter.drawEllipse(face)

    def _draw_plate(self, painter: QPainter, plate: QRectF, score: float) -> None:
        radius = plate.height() / 2
        painter.setPen(Qt.PenStyle.NoPen)
        draw_glass(painter, plate, radius, 0.92)
        if self.has_turn:
            fill_rounded(painter, plate, radius, GOLD)
        name = plate.adjusted(0.8 * radius, 0, -0.8 * radius - score, 0)
        draw_text(painter, name, self.name, ON_GOLD if self.has_turn else TEXT, _CENTRE)
        if self.points is not None:
            chip = grown(plate.adjusted(plate.width() - score - 0.3 * radius, 0, 0, 0), -0.2 * radius)
            fill_rounded(painter, chip, 0.8 * radius, TEXT)
            draw_text(painter, chip, signed(self.points).lstrip("+"), ON_GOLD, _CENTRE)


def _draw_note(painter: QPainter, note: SeatNote, face: QRectF, plate: QRectF, rect: QRectF) -> None:
    """A badge on the portrait says how a seat is connected. Trouble is spelt out over the name."""
    side = min(plate.height(), 0.45 * face.width())
    badge = QRectF(face.left(), face.top(), side, side)
    fill_circle(painter, badge, BAD if note.troubled else GOOD)
    draw_glyph(painter, note.glyph, grown(badge, -0.17 * side), ON_GOLD)
    if note.troubled:
        line = QRectF(0, 0, rect.width(), 0.85 * plate.height())
        line.moveCenter(plate.center() - QPointF(0, 0.92 * plate.height()))
        Caption(note.text, BAD, 0.92).draw(painter, line)


class Caption(NamedTuple):
    text: str
    colour: str = TEXT
    opacity: float = 0.62

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self.text:
            return
        painter.setFont(font(0.62 * rect.height()))
        pane = QRectF(rect)
        pane.setWidth(min(rect.width(), painter.fontMetrics().horizontalAdvance(self.text) + rect.height()))
        pane.moveCenter(rect.center())
        draw_glass(painter, pane, rect.height() / 2, self.opacity)
        draw_text(painter, pane.adjusted(2, 0, -2, 0), self.text, self.colour, _CENTRE)
