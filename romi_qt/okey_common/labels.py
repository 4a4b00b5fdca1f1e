"""The words in the room: each seat's portrait and name, the captions, the note of the okey, and the piles."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from romi_engine.core.picture import Mood, SeatNote
from romi_engine.core.tiles import Face
from romi_engine.core.translation import signed
from romi_qt.art.canvas import (
    LEGIBLE,
    draw_glyph,
    draw_name,
    draw_text,
    fill_circle,
    fill_rounded,
    grown,
    halves,
    square,
    stroke_rounded,
)
from romi_qt.art.furniture import draw_glass
from romi_qt.art.portraits import draw_framed_portrait, draw_note_badge
from romi_qt.art.tiles import ASPECT, Look, TileArt
from romi_qt.theme import BAD, GOLD, NIGHT, ON_GOLD, TEXT, font, shade

_CENTRE = Qt.AlignmentFlag.AlignHCenter
_TRAY_COLUMNS = 7
_SIDES = ("symbol-star", "#1f7fd1"), ("symbol-moon", "#c2410c")


class SeatLabel(NamedTuple):
    """What is shown of one seat. `points` is None outside a match. Partners have the same `side`."""

    name: str
    portrait: str
    points: int | None
    has_turn: bool
    note: SeatNote | None = None
    mood: Mood = Mood.CALM
    side: int | None = None
    text_scale: float = 1
    plate_height: float = 0
    heads_row: bool = False
    """If so, the plate fills the width, and the portrait leaves room beside it."""

    def places(self, rect: QRectF) -> tuple[QRectF, QRectF, float]:
        """Where the portrait and the name's plate lie, and how much of the plate's width the points take."""
        low = rect.width() > 2.2 * rect.height()
        # The near seat's plate shares its width with the portrait, so it cannot grow as far.
        height = self.plate_height or max(15, 0.14 * rect.width()) * min(
            1.25 if low else 1.5, self.text_scale
        )
        side = 0.9 * rect.height() if low else rect.height() - 0.95 * height
        width = QFontMetrics(font(0.6 * height, bold=True)).horizontalAdvance
        score = 0 if self.points is None else max(1.5 * height, width(str(self.points)) + 0.55 * height)
        plate = QRectF(0, 0, min(width(self.name) + height + score, rect.width() - side * low), height)
        if self.heads_row:
            plate = rect.adjusted(0, rect.height() - height, 0, 0)
            side = rect.height() - 0.85 * height
            face = QRectF(rect.left() + 0.25 * height, rect.top(), side, side)
        elif low:
            left = rect.center().x() - (plate.width() + 0.9 * side) / 2
            face = square(QPointF(left + side / 2, rect.center().y()), side)
            plate.moveCenter(QPointF(left + 0.9 * side + plate.width() / 2, rect.center().y()))
        else:
            face = square(QPointF(rect.center().x(), rect.top() + side / 2 + 0.2 * height), side)
            plate.moveCenter(QPointF(rect.center().x(), rect.bottom() - height / 2))
        return face, plate, score

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        face, plate, score = self.places(rect)
        painter.setFont(font(0.6 * plate.height(), bold=True))
        draw_framed_portrait(painter, face, self.portrait, self.mood, self.has_turn)
        self._draw_plate(painter, plate, score)
        if self.side is not None:
            _draw_side(painter, self.side, face, min(plate.height(), 0.42 * face.width()))
        if self.note:
            room = rect.adjusted(face.right() - rect.left(), 0, 0, 0) if self.heads_row else rect
            _draw_note(painter, self.note, face, plate, room, 0.3 if self.heads_row else 0.45)

    def _draw_plate(self, painter: QPainter, plate: QRectF, score: float) -> None:
        radius = plate.height() / 2
        painter.setPen(Qt.PenStyle.NoPen)
        draw_glass(painter, plate, radius, 0.92)
        if self.has_turn:
            fill_rounded(painter, plate, radius, GOLD)
        name = plate.adjusted(0.8 * radius, 0, -0.8 * radius - score, 0)
        draw_name(painter, name, self.name, ON_GOLD if self.has_turn else TEXT, _CENTRE)
        if self.points is not None:
            chip = grown(plate.adjusted(plate.width() - score - 0.3 * radius, 0, 0, 0), -0.2 * radius)
            fill_rounded(painter, chip, 0.8 * radius, TEXT)
            draw_text(painter, chip, signed(self.points).lstrip("+"), ON_GOLD, _CENTRE)


def _draw_side(painter: QPainter, side: int, face: QRectF, size: float) -> None:
    """Partners wear the same badge. The other corner is for the connection."""
    glyph, colour = _SIDES[side]
    badge = square(face.topRight() + QPointF(-0.35, 0.45) * size, size)
    fill_circle(painter, badge, "white")
    fill_circle(painter, grown(badge, -1.2), colour)
    draw_glyph(painter, glyph, grown(badge, -0.22 * size), "white")


def _draw_note(
    painter: QPainter, note: SeatNote, face: QRectF, plate: QRectF, rect: QRectF, share: float
) -> None:
    """A badge on the portrait says how a seat is connected. Trouble is spelt out over the name."""
    draw_note_badge(painter, face, note, min(plate.height(), share * face.width()))
    if note.troubled:
        line = QRectF(0, 0, rect.width(), 0.85 * plate.height())
        line.moveCenter(QPointF(rect.center().x(), plate.center().y() - 0.92 * plate.height()))
        Caption(note.text, BAD, 0.92).draw(painter, line)


class Caption(NamedTuple):
    text: str
    colour: str = TEXT
    opacity: float = 0.62

    def width(self, height: float) -> float:
        return QFontMetrics(font(0.62 * height)).horizontalAdvance(self.text) + height

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self.text:
            return
        painter.setFont(font(0.62 * rect.height()))
        pane = QRectF(rect)
        pane.setWidth(min(rect.width(), self.width(rect.height())))
        pane.moveCenter(rect.center())
        draw_glass(painter, pane, rect.height() / 2, self.opacity)
        lines, box = [self.text], pane.adjusted(2, 0, -2, 0)
        if self.width(rect.height()) > 1.6 * rect.width() and rect.height() >= 2 * LEGIBLE:
            lines = halves(self.text)
            box.setHeight(rect.height() / len(lines))
            painter.setFont(font(0.85 * box.height()))
        for index, line in enumerate(lines):
            draw_text(painter, box.translated(0, index * box.height()), line, self.colour, _CENTRE)


class OkeyNote(NamedTuple):
    """A slip of paper that names the okey. It is flat and askew, so that nobody tries to take it."""

    art: TileArt
    okey: Face

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        side, paper = rect.width(), QColor(self.art.palette.face)
        is_light = paper.valueF() > 0.5
        painter.translate(rect.center())
        painter.rotate(6)
        slip = square(QPointF(), side)
        painter.fillRect(slip.translated(0.02 * side, 0.03 * side), shade("black", 0.25))
        painter.fillRect(slip, QColor("#fff6bf") if is_light else paper)
        painter.fillRect(QRectF(-0.2 * side, -0.58 * side, 0.4 * side, 0.15 * side), shade("#d9c9a0", 0.75))
        lettering = font(max(LEGIBLE, 0.25 * side), bold=True)
        lettering.setItalic(True)
        painter.setFont(lettering)
        heading = QRectF(slip.left(), -0.42 * side, side, 0.3 * side)
        draw_text(painter, heading, "Okey", ON_GOLD if is_light else TEXT, _CENTRE)
        self.art.draw_in_line(
            painter, QRectF(-0.42 * side, -0.03 * side, 0.84 * side, 0.38 * side), self.okey
        )


class PileBadge(NamedTuple):
    """How many tiles a pile has. It is golden while the pile is spread out."""

    tiles: int
    is_open: bool

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        fill_circle(painter, rect, GOLD)
        fill_circle(painter, grown(rect, -1.5), GOLD if self.is_open else NIGHT)
        painter.setFont(font(0.52 * rect.height(), bold=True))
        draw_text(painter, rect, str(self.tiles), ON_GOLD if self.is_open else TEXT, _CENTRE)


class SpreadPile(NamedTuple):
    """A pile's tiles side by side, the oldest first."""

    art: TileArt
    title: str
    looks: Sequence[Look]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        pitch, columns = rect.width() / (_TRAY_COLUMNS + 0.4), _TRAY_COLUMNS
        draw_glass(painter, rect, 0.25 * pitch, opacity=1)
        stroke_rounded(painter, grown(rect, -1), 0.25 * pitch, GOLD, 1.5)
        painter.setFont(font(max(12, 0.36 * pitch), bold=True))
        heading = QRectF(rect.left() + 0.2 * pitch, rect.top(), columns * pitch, 0.85 * pitch)
        draw_text(painter, heading, self.title, GOLD, _CENTRE)
        area = QRectF(heading.bottomLeft(), rect.bottomRight() - QPointF(0.2, 0.1) * pitch)
        # A pile that is too long for the tray gets smaller tiles.
        while ceil(len(self.looks) / columns) * ASPECT * area.width() / columns > area.height() + 1:
            columns += 1
        pitch = area.width() / columns
        left = area.center().x() - min(columns, len(self.looks)) * pitch / 2
        for index, look in enumerate(self.looks):
            row, column = divmod(index, columns)
            corner = QPointF(left + (column + 0.05) * pitch, area.top() + row * ASPECT * pitch)
            self.art.draw(painter, look, QRectF(corner, QSizeF(1, ASPECT) * 0.9 * pitch))


def tray_height(width: float, tiles: int) -> float:
    return width / (_TRAY_COLUMNS + 0.4) * (0.95 + ASPECT * ceil(tiles / _TRAY_COLUMNS))
