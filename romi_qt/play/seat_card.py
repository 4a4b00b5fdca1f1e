"""One seat in the panel: its portrait, its name and the backs of its tiles."""

from html import escape

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import Mood, SeatFacts
from romi_engine.core.translation import sentences, signed
from romi_qt.art.canvas import draw_glyph, draw_text, fill_rounded, grown, painting, square, stroke_rounded
from romi_qt.art.furniture import draw_glass, draw_rack
from romi_qt.art.portraits import draw_framed_portrait, draw_note_badge
from romi_qt.art.tiles import ASPECT, Look, margin
from romi_qt.language import tr
from romi_qt.preferences.preferences import Preferences
from romi_qt.scene.tile_layer import Spot
from romi_qt.theme import BAD, GOLD, GOOD, MUTED, ON_GOLD, TEXT, font, shade

PLATE = 5.3
"""In units: the height of what an upright card has under its portrait."""
_LEFT, _RIGHT, _CENTRE = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignRight,
    Qt.AlignmentFlag.AlignHCenter,
)
_ALARM = "#d92b1f"


class SeatCard(QWidget):
    """An upright card has its portrait over the rest, and any other has it at the left."""

    facts: SeatFacts | None = None
    portrait, mood = "", Mood.CALM
    unit, is_upright = 12.0, False

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences

    def show_seat(self, facts: SeatFacts, portrait: str, mood: Mood) -> None:
        if note := facts.note:
            facts = facts._replace(level=note.text)
        if (facts, portrait, mood) == (self.facts, self.portrait, self.mood):
            return
        self.facts, self.portrait, self.mood = facts, portrait, mood
        rating = "" if facts.rating is None else tr("rated {rating}").format(rating=facts.rating)
        who = [facts.name, facts.level, rating]
        parts = [*who, tr.tile_count(facts.tiles), facts.status]
        parts.append(tr("Score {points}").format(points=facts.score))
        parts.append(tr("nearly out") if facts.is_nearly_out else "")
        parts.append(tr("to play") if facts.has_turn else "")
        self.setAccessibleName(", ".join(filter(None, parts)))
        self.setAccessibleDescription(facts.manner)
        # A tooltip guesses whether it is markup, so it is told, and the name is escaped.
        self.setToolTip(f"<qt>{escape(sentences(self.accessibleName() + '.', facts.manner))}</qt>")
        self.update()

    @property
    def spot(self) -> Spot:
        """Where the seat's hidden tiles come from and go to."""
        if self.is_upright:
            return Spot.around(QPointF(self.width() / 2, self.height() - 2.1 * self.unit), 1.2 * self.unit)
        return Spot.around(QPointF(self.width() - 1.5 * self.unit, self.height() / 2), 1.7 * self.unit)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.facts:
            with painting(self) as painter:
                (self._paint_upright if self.is_upright else self._paint_row)(painter, self.facts)

    def _paint_upright(self, painter: QPainter, facts: SeatFacts) -> None:
        unit, rect = self.unit, QRectF(self.rect())
        plate = rect.adjusted(0, rect.height() - PLATE * unit, 0, 0)
        side = round(min(0.88 * rect.width(), (plate.top() + 0.3 * unit) / 1.1))
        face = square(QPointF(rect.center().x(), plate.top() + 0.3 * unit - side / 2), side)
        self._paint_plate(painter, plate, facts)
        self._paint_face(painter, face, facts)
        edge = min(0.5 * unit, 0.05 * rect.width())
        line = QRectF(edge, plate.top() + 0.4 * unit, rect.width() - 2 * edge, 1.15 * unit)
        painter.setFont(font(min(0.95 * unit, line.width() / 4.4), bold=True))
        draw_text(painter, line, facts.name, GOLD if facts.has_turn else TEXT, _CENTRE, 0.62)
        second, last = line.translated(0, 1.05 * unit), line.translated(0, 3.65 * unit)
        if facts.note and facts.note.troubled and line.width() < 5 * unit and " " in facts.level:
            # Trouble matters more than the score, whose line it takes.
            for box, words in zip((second, last), facts.level.rsplit(" ", 1), strict=True):
                self._paint_level(painter, box, facts._replace(level=words), _CENTRE)
        else:
            self._paint_level(painter, second, facts, _CENTRE)
            self._paint_standing(painter, last, facts)
        rack = QRectF(edge, plate.top() + 2.65 * unit, line.width(), 1.35 * unit)
        count = square(QPointF(), max(rack.height(), 0.33 * side))
        if side > 3.6 * unit:
            count.moveBottomRight(QPointF(min(face.right() + 0.4 * unit, rect.right()), face.bottom()))
        else:  # On a small portrait it would hide the face.
            count.moveBottomRight(rack.bottomRight())
            rack.setRight(count.left() - 1)
        self._paint_backs(painter, rack, facts.tiles)
        self._paint_count(painter, count, facts)

    def _paint_row(self, painter: QPainter, facts: SeatFacts) -> None:
        unit, rect = self.unit, QRectF(self.rect())
        self._paint_plate(painter, rect, facts)
        side = round(min(3.2 * unit, 0.86 * rect.height()))
        face = square(QPointF(0.3 * unit + side / 2, rect.center().y()), side)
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
            if lines == 2 and facts.note and facts.note.troubled:
                self._paint_level(painter, last, facts, _LEFT)
            else:
                self._paint_backs(painter, last, facts.tiles)
        if lines == 3:
            self._paint_level(painter, line.translated(0, 1.08 * unit), facts, _LEFT)
        painter.setFont(bold)
        draw_text(painter, name, facts.name, GOLD if facts.has_turn else TEXT)

    def _paint_plate(self, painter: QPainter, rect: QRectF, facts: SeatFacts) -> None:
        radius = 0.6 * self.unit
        draw_glass(painter, rect, radius, 0.92)
        if facts.is_nearly_out:
            fill_rounded(painter, rect, radius, shade(_ALARM, 0.42))
        if facts.has_turn:
            stroke_rounded(painter, grown(rect, -1), radius, GOLD, 2)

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
        is_troubled = bool(facts.note and facts.note.troubled)
        if not is_troubled and (shrunk < 9 or (rating and line.width() < 7 * pixels)):
            text = rating
        draw_text(painter, line, text, BAD if is_troubled else MUTED, align, 0.62)

    def _paint_standing(
        self, painter: QPainter, line: QRectF, facts: SeatFacts, is_brief: bool = False
    ) -> float:
        """The score, and whether the seat has opened, as a word or a tick. Gives where they begin."""
        unit = self.unit
        painter.setFont(font(max(10, 0.75 * unit)))
        width = painter.fontMetrics().horizontalAdvance
        score = tr("{points} pts").format(points=signed(facts.score))
        for text in () if is_brief else (score, signed(facts.score)):
            if width(f"{facts.status}  {text}") <= line.width():
                draw_text(painter, line, facts.status, GOOD if facts.is_ready else MUTED)
                draw_text(painter, line, text, TEXT, _RIGHT)
                return line.left()
        if is_brief or width(score) + unit > line.width():
            score = signed(facts.score)
        draw_text(painter, line, score, TEXT, _RIGHT)
        left = (
            max(line.left(), line.right() - max(width(score), unit) - 1.2 * unit) if is_brief else line.left()
        )
        if facts.is_ready:
            draw_glyph(painter, "tick", square(QPointF(left + unit / 2, line.center().y()), unit), GOOD)
        return left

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
