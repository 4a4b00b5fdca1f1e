"""The words that 101 Okey adds to the room: each owner's band, and the counts of the player's rack."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from romi_engine.games.okey101.table.picture import Owner, Tally
from romi_qt.art.canvas import draw_name, draw_text, fill_rounded, grown, stroke_rounded
from romi_qt.art.furniture import draw_glass
from romi_qt.art.tiles import ASPECT, Look, TileArt
from romi_qt.theme import BAD, GOLD, GOOD, NIGHT, ON_GOLD, TEXT, font, shade

_CENTRE = Qt.AlignmentFlag.AlignHCenter


class OwnerTag(NamedTuple):
    """The head of a seat's band: its name over its opening and its penalties. `line` is a line's height."""

    name: str
    owner: Owner
    line: float

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        opening, penalties = self.owner
        line = QRectF(0, 0, rect.width() - 0.7 * self.line, min(self.line, rect.height() / 2.1))
        line.moveCenter(rect.center() - QPointF(0, line.height() / 2 if opening or penalties else 0))
        draw_glass(painter, rect, 0.35 * self.line, 0.8 if opening or penalties else 0.45)
        painter.setFont(font(0.74 * line.height(), bold=bool(opening)))
        draw_name(painter, line, self.name, TEXT)
        line.translate(0, line.height())
        painter.setFont(font(0.74 * line.height(), bold=True))
        if penalties:
            chip = grown(line, -1).translated(0.2 * self.line, 0)
            chip.setLeft(chip.right() - painter.fontMetrics().horizontalAdvance(str(penalties)) - 4)
            fill_rounded(painter, chip, 3, BAD)
            draw_text(painter, chip, str(penalties), NIGHT, _CENTRE)
            line.setRight(chip.left() - 2)
        draw_text(painter, line, opening, GOLD)


class Standing(NamedTuple):
    """Beside a portrait at a watched table: the `tiles` on the rack, the opening, and the penalties."""

    art: TileArt
    tiles: int
    owner: Owner

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        height, (opening, penalties) = rect.height(), self.owner
        draw_glass(painter, rect, height / 2, 0.85)
        line = rect.adjusted(0.32 * height, 0.14 * height, -0.2 * height, -0.14 * height)
        back = QRectF(line.left(), line.top(), line.height() / ASPECT, line.height())
        self.art.draw(painter, Look(None), back)
        painter.setFont(font(0.6 * height, bold=True))
        width = painter.fontMetrics().horizontalAdvance
        line.setLeft(back.right() + 0.12 * height)
        draw_text(painter, line, str(self.tiles), TEXT)
        line.setLeft(line.left() + width(str(self.tiles)) + 0.15 * height)
        if penalties:
            painter.setFont(font(0.5 * height, bold=True))
            chip = QRectF(line)
            chip.setLeft(chip.right() - 0.92 * width(str(penalties)) - 0.1 * height)
            fill_rounded(painter, chip, 0.3 * height, BAD)
            draw_text(painter, chip, str(penalties), NIGHT, _CENTRE)
            line.setRight(chip.left() - 0.1 * height)
        draw_text(painter, line, opening, GOLD, _CENTRE, 0.5)


class TallyBar(NamedTuple):
    """A count that fills up, and turns golden when it is enough."""

    tally: Tally

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        radius, progress = rect.height() / 2, self.tally.progress or 0
        draw_glass(painter, rect, radius, 0.88)
        painter.save()
        painter.setClipRect(rect.adjusted(0, 0, (progress - 1) * rect.width(), 0))
        fill_rounded(painter, rect, radius, GOLD if progress == 1 else shade(GOLD, 0.36))
        painter.restore()
        painter.setFont(font(0.56 * rect.height(), bold=True))
        box = rect.adjusted(0.5 * radius, 0, -0.5 * radius, 0)
        draw_text(painter, box, self.tally.text, ON_GOLD if progress == 1 else TEXT, _CENTRE, 0.6)


class MeldNote(NamedTuple):
    """A line under a meld or a pair of the rack, with a meld's points on it. It has so many `tiles`."""

    points: int | None
    tiles: int

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        height, colour = rect.height(), GOLD if self.points is not None else GOOD
        line = rect.adjusted(2, 0.4 * height, -2, -0.4 * height)
        fill_rounded(painter, grown(line, 1), line.height(), NIGHT)
        fill_rounded(painter, line, line.height() / 2, colour)
        if self.points is not None:
            chip = QRectF(0, 0, 1.65 * height, height)
            # Between two tiles, it hides neither their symbols nor a badge of the row below.
            chip.moveCenter(QPointF(rect.right() - rect.width() / self.tiles, rect.center().y()))
            fill_rounded(painter, chip, height / 2, NIGHT)
            stroke_rounded(painter, chip, height / 2, colour, 1.2)
            painter.setFont(font(0.74 * height, bold=True))
            draw_text(painter, chip, str(self.points), colour, _CENTRE)
