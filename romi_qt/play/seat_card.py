"""One seat in the panel: its portrait, its name and the backs of its tiles."""

from enum import Enum, auto
from html import escape

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import Mood, SeatFacts
from romi_engine.core.spoken import seat_text
from romi_engine.core.translation import sentences, signed
from romi_qt.art.canvas import (
    draw_glyph,
    draw_name,
    draw_text,
    fill_rounded,
    grown,
    painting,
    square,
    stroke_rounded,
)
from romi_qt.art.furniture import draw_glass, draw_rack
from romi_qt.art.portraits import draw_framed_portrait, draw_note_badge
from romi_qt.art.tiles import ASPECT, Look, margin
from romi_qt.language import tr
from romi_qt.preferences.preferences import Preferences
from romi_qt.scene.tile_layer import Spot
from romi_qt.theme import BAD, GOLD, GOOD, MUTED, ON_GOLD, TEXT, font, shade

PLATE, BOX = 5.3, 4.35
"""In units: the heights of what an upright card has under its portrait, and of a box."""
_EDGE = 0.4
"""In units: the margin inside a card."""
_LEFT, _RIGHT, _CENTRE = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignRight,
    Qt.AlignmentFlag.AlignHCenter,
)
_ALARM = "#d92b1f"


class Shape(Enum):
    UPRIGHT = auto()  # The portrait is over the rest.
    BOX = auto()  # It is beside the words, and the tiles are under both.
    ROW = auto()  # It is at the left of the rest.


class SeatCard(QWidget):
    facts: SeatFacts | None = None
    portrait, mood = "", Mood.CALM
    unit, shape = 12.0, Shape.ROW

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences

    def show_seat(self, facts: SeatFacts, portrait: str, mood: Mood) -> None:
        if note := facts.note:
            facts = facts._replace(level=note.text)
        if (facts, portrait, mood) == (self.facts, self.portrait, self.mood):
            return
        self.facts, self.portrait, self.mood = facts, portrait, mood
        self.setAccessibleName(seat_text(tr, facts))
        self.setAccessibleDescription(facts.manner)
        # A tooltip guesses whether it is markup, so it is told, and the name is escaped.
        self.setToolTip(f"<qt>{escape(sentences(self.accessibleName() + '.', facts.manner))}</qt>")
        self.update()

    @property
    def spot(self) -> Spot:
        """Where the seat's hidden tiles come from and go to."""
        if self.shape is Shape.UPRIGHT:
            return Spot.around(QPointF(self.width() / 2, self.height() - 2.1 * self.unit), 1.2 * self.unit)
        if self.shape is Shape.BOX:
            return Spot.around(QPointF(0.4 * self.width(), self.height() - self.unit), 1.2 * self.unit)
        return Spot.around(QPointF(self.width() - 1.5 * self.unit, self.height() / 2), 1.7 * self.unit)

    @property
    def face(self) -> QRectF:
        unit, rect = self.unit, QRectF(self.rect())
        if self.shape is Shape.UPRIGHT:
            bottom = rect.height() - (PLATE - 0.3) * unit
            side = round(min(0.88 * rect.width(), bottom / 1.1))
            return square(QPointF(rect.center().x(), bottom - side / 2), side)
        if self.shape is Shape.BOX:
            return QRectF(_EDGE * unit, 0.3 * unit, round(2.45 * unit), round(2.45 * unit))
        side = round(min(3.2 * unit, 0.86 * rect.height()))
        return square(QPointF(0.3 * unit + side / 2, rect.center().y()), side)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.facts:
            ways = {
                Shape.UPRIGHT: self._paint_upright,
                Shape.BOX: self._paint_box,
                Shape.ROW: self._paint_row,
            }
            with painting(self) as painter:
                ways[self.shape](painter, self.facts)

    def _paint_upright(self, painter: QPainter, facts: SeatFacts) -> None:
        unit, rect = self.unit, QRectF(self.rect())
        plate = rect.adjusted(0, rect.height() - PLATE * unit, 0, 0)
        face = self.face
        self._paint_plate(painter, plate, facts)
        self._paint_face(painter, face, facts)
        edge = _EDGE * unit
        line = QRectF(edge, plate.top() + 0.4 * unit, rect.width() - 2 * edge, 1.15 * unit)
        painter.setFont(font(min(0.95 * unit, line.width() / 4.4), bold=True))
        draw_name(painter, line, facts.name, GOLD if facts.has_turn else TEXT, _CENTRE)
        second = line.translated(0, 1.05 * unit)
        rack = QRectF(edge, plate.top() + 2.65 * unit, line.width(), 1.25 * unit)
        if _is_troubled(facts) and line.width() < 5 * unit and " " in facts.level:
            # Trouble matters more than the tiles' backs, whose place it takes.
            for box, words in zip((second, rack), facts.level.rsplit(" ", 1), strict=True):
                self._paint_level(painter, box, facts._replace(level=words), _CENTRE)
        else:
            self._paint_level(painter, second, facts, _CENTRE)
            self._paint_backs(painter, rack, facts.tiles)
        self._paint_standing(painter, line.translated(0, 3.55 * unit), facts)
        count = square(QPointF(), max(1.35 * unit, 0.33 * face.width()))
        count.moveBottomRight(QPointF(min(face.right() + edge, line.right()), face.bottom()))
        self._paint_count(painter, count, facts)

    def _paint_box(self, painter: QPainter, facts: SeatFacts) -> None:
        unit, inside = self.unit, grown(QRectF(self.rect()), -_EDGE * self.unit)
        self._paint_plate(painter, QRectF(self.rect()), facts)
        face = self.face
        self._paint_face(painter, face, facts)
        line = QRectF(inside.left(), 0.3 * unit, inside.width(), 0.9 * unit)
        line.setLeft(face.right() + 0.25 * unit)
        bold = font(max(10, 0.85 * unit), bold=True)
        is_long = QFontMetrics(bold).horizontalAdvance(facts.name) > 1.3 * line.width()
        painter.setFont(font(bold.pixelSize()) if is_long else bold)  # Plain letters are narrower.
        draw_name(painter, line, facts.name, GOLD if facts.has_turn else TEXT, _RIGHT)
        self._paint_standing(painter, line.translated(0, 1.68 * unit), facts)
        count = QRectF(0, 0, 1.5 * unit, 1.1 * unit)
        count.moveBottomRight(inside.bottomRight() + QPointF(0, 0.1 * unit))
        self._paint_count(painter, count, facts)
        rack = QRectF(inside.left(), count.top(), inside.width() - 1.7 * unit, count.height())
        if _is_troubled(facts):
            self._paint_level(painter, rack, facts, _LEFT)
        else:
            self._paint_level(painter, line.translated(0, 0.87 * unit), facts, _RIGHT)
            self._paint_backs(painter, rack, facts.tiles)

    def _paint_row(self, painter: QPainter, facts: SeatFacts) -> None:
        unit, rect = self.unit, QRectF(self.rect())
        self._paint_plate(painter, rect, facts)
        face = self.face
        self._paint_face(painter, face, facts)
        count = square(rect.center(), min(2.2 * unit, 0.8 * rect.height()))
        count.setWidth(max(0.84 * count.height(), 1.5 * unit))
        count.moveRight(rect.right() - 0.4 * unit)
        self._paint_count(painter, count, facts)
        line = QRectF(face.right() + 0.4 * unit, 0, count.left() - face.right() - 0.8 * unit, 1.1 * unit)
        lines = 3 if rect.height() > 3.5 * unit else 2 if rect.height() > 2.4 * unit else 1
        line.moveTop(rect.center().y() - 0.56 * lines * unit)
        name, bold = QRectF(line), font(max(10, 0.95 * unit), bold=True)
        if lines == 1:
            name.setRight(self._paint_standing(painter, line, facts, is_brief=True) - 0.3 * unit)
            rack = name.adjusted(4.4 * unit, 0, 0, 0)
            if rack.width() > 2.5 * unit and QFontMetrics(bold).horizontalAdvance(facts.name) < 4.3 * unit:
                self._paint_backs(painter, rack, facts.tiles)
        else:
            last = line.translated(0, 1.12 * (lines - 1) * unit)
            last.setRight(self._paint_standing(painter, last, facts, is_brief=True) - 0.3 * unit)
            if lines == 2 and _is_troubled(facts):
                self._paint_level(painter, last, facts, _LEFT)
            else:
                self._paint_backs(painter, last, facts.tiles)
        if lines == 3:
            self._paint_level(painter, line.translated(0, 1.08 * unit), facts, _LEFT)
        painter.setFont(bold)
        draw_name(painter, name, facts.name, GOLD if facts.has_turn else TEXT)

    def _paint_plate(self, painter: QPainter, rect: QRectF, facts: SeatFacts) -> None:
        radius = 0.6 * self.unit
        draw_glass(painter, rect, radius, 0.92)
        if facts.is_nearly_out:
            fill_rounded(painter, rect, radius, shade(_ALARM, 0.42))
        if facts.has_turn:
            thickness = max(2, self.unit / 8)
            stroke_rounded(painter, grown(rect, -thickness / 2), radius, GOLD, thickness)

    def _paint_face(self, painter: QPainter, rect: QRectF, facts: SeatFacts) -> None:
        draw_framed_portrait(painter, rect, self.portrait, self.mood, facts.has_turn)
        if facts.note:
            draw_note_badge(painter, rect, facts.note, min(1.4 * self.unit, 0.5 * rect.width()))

    def _paint_level(
        self, painter: QPainter, line: QRectF, facts: SeatFacts, align: Qt.AlignmentFlag
    ) -> None:
        """Where they do not fit, the rating stands for the level, and the badge for a sound connection."""
        painter.setFont(font(max(10, 0.75 * self.unit)))
        rating = "" if facts.rating is None else str(facts.rating)
        text = " · ".join(filter(None, (facts.level, rating)))
        pixels = painter.font().pixelSize()
        shrunk = pixels * line.width() / max(1, painter.fontMetrics().horizontalAdvance(text))
        is_troubled = _is_troubled(facts)
        if not is_troubled and (shrunk < 9 or (rating and line.width() < 7 * pixels)):
            text = rating
        draw_text(painter, line, text, BAD if is_troubled else MUTED, align, 0.62)

    def _paint_standing(
        self, painter: QPainter, line: QRectF, facts: SeatFacts, is_brief: bool = False
    ) -> float:
        """The score, and whether the seat has opened, in words or as a sign. Gives where they begin."""
        unit = self.unit
        painter.setFont(font(max(10, 0.75 * unit)))
        width = painter.fontMetrics().horizontalAdvance
        score = tr("{points} pts").format(points=signed(facts.score))
        for text in () if is_brief else (score, signed(facts.score)):
            if width(f"{facts.status}  {text}") <= line.width():
                draw_text(painter, line, facts.status, GOOD if facts.is_ready else MUTED)
                draw_text(painter, line, text, TEXT, _RIGHT)
                return line.left()
        if is_brief or width(score) + 1.2 * unit > line.width():
            score = signed(facts.score)
        left = line.right() - max(width(score), unit) - 1.2 * unit if is_brief else line.left()
        sign = square(QPointF(max(left, line.left()) + 0.45 * unit, line.center().y()), 0.9 * unit)
        draw_glyph(painter, "tick" if facts.is_ready else "lock", sign, GOOD if facts.is_ready else MUTED)
        draw_text(painter, line.adjusted(sign.right() - line.left(), 0, 0, 0), score, TEXT, _RIGHT, 0.5)
        return sign.left()

    def _paint_count(self, painter: QPainter, rect: QRectF, facts: SeatFacts) -> None:
        fill_rounded(painter, rect, 0.14 * rect.height(), BAD if facts.is_nearly_out else TEXT)
        painter.setFont(font(max(0.5 * rect.height(), 0.88 * self.unit), bold=True))
        draw_text(painter, rect, str(facts.tiles), ON_GOLD, _CENTRE)

    def _paint_backs(self, painter: QPainter, rack: QRectF, tiles: int) -> None:
        """A small rack. Its tiles overlap when it is full, and those that would be a blur are left out."""
        shelf = grown(rack, -0.09 * rack.height())
        draw_rack(painter, rack, [shelf])
        width = max(4, int(0.95 * shelf.height() / ASPECT))
        room = max(0, shelf.width() - width)
        tiles = min(tiles, 1 + int(room / 2))
        pitch = min(width + 1, room / max(1, tiles - 1))
        back = self._preferences.art.pixmap(Look(None), width, self.devicePixelRatioF())
        for index in range(tiles):
            corner = shelf.topLeft() + QPointF(index * pitch - margin(width), -margin(width))
            painter.drawPixmap(corner.toPoint(), back)


def _is_troubled(facts: SeatFacts) -> bool:
    return bool(facts.note and facts.note.troubled)
