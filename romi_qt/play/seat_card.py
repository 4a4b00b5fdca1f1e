"""One seat in the panel."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import SeatFacts
from romi_engine.core.translation import signed
from romi_qt.art.canvas import draw_glyph, draw_text, fill_circle, fill_rounded, grown, painting, square
from romi_qt.art.furniture import draw_glass
from romi_qt.language import tr
from romi_qt.theme import BAD, GOLD, GOOD, MUTED, ON_GOLD, RAISED, TEXT, font, shade

_RIGHT, _CENTRE = Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter
_ALARM = "#d92b1f"


class SeatCard(QWidget):
    facts: SeatFacts | None = None
    unit = 12.0

    def show_facts(self, facts: SeatFacts) -> None:
        if note := facts.note:
            facts = facts._replace(glyph=note.glyph, level=note.text)
        if facts != self.facts:
            self.facts = facts
            parts = [facts.name, facts.level, tr.tile_count(facts.tiles), facts.status]
            parts.append(tr("Score {points}").format(points=facts.score))
            parts.append(tr("nearly out") if facts.is_nearly_out else "")
            parts.append(tr("to play") if facts.has_turn else "")
            self.setAccessibleName(", ".join(filter(None, parts)))
            self.update()

    @property
    def _is_troubled(self) -> bool:
        return bool(self.facts and self.facts.note and self.facts.note.troubled)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.facts is None:
            return
        facts, rect = self.facts, QRectF(self.rect())
        unit = self.unit
        with painting(self) as painter:
            draw_glass(painter, rect, 0.6 * unit)
            if facts.is_nearly_out:
                fill_rounded(painter, rect, 0.6 * unit, shade(_ALARM, 0.42))
                painter.setBrush(Qt.BrushStyle.NoBrush)
            if facts.has_turn:
                painter.setPen(QPen(QColor(GOLD), 2))
                painter.drawRoundedRect(grown(rect, -1), 0.6 * unit, 0.6 * unit)
                painter.setPen(Qt.PenStyle.NoPen)
            side = min(2.4 * unit, 0.8 * rect.height())
            badge = square(QPointF(0.5 * unit + side / 2, rect.center().y()), side)
            fill_circle(painter, badge, BAD if self._is_troubled else GOLD if facts.has_turn else RAISED)
            ink = ON_GOLD if facts.has_turn or self._is_troubled else TEXT
            draw_glyph(painter, facts.glyph, grown(badge, -0.2 * side), ink)
            count = square(QPointF(rect.right() - 0.5 * unit - side / 2, rect.center().y()), side)
            count.setLeft(count.right() - max(0.84 * side, 1.5 * unit))
            fill_rounded(painter, count, 0.14 * side, BAD if facts.is_nearly_out else TEXT)
            painter.setFont(font(max(0.5 * side, 0.85 * unit), bold=True))
            draw_text(painter, count, str(facts.tiles), ON_GOLD, _CENTRE)
            text = rect.adjusted(badge.right() + 0.45 * unit, 0, count.left() - rect.right() - 0.45 * unit, 0)
            paint = self._paint_lines if rect.height() > 2.5 * unit else self._paint_one_line
            paint(painter, text, unit, facts)

    def _paint_one_line(self, painter: QPainter, area: QRectF, unit: float, facts: SeatFacts) -> None:
        """Paint the seat in one line, where a tick stands for its status."""
        painter.setFont(font(max(10, 0.8 * unit)))
        draw_text(painter, area, signed(facts.score), TEXT, _RIGHT)
        score = painter.fontMetrics().horizontalAdvance(signed(facts.score))
        tick = square(QPointF(area.right() - max(score, unit) - 0.8 * unit, area.center().y()), unit)
        if facts.is_ready:
            draw_glyph(painter, "tick", tick, GOOD)
        painter.setFont(font(max(10, 0.92 * unit), bold=True))
        name = QRectF(area.topLeft(), QPointF(tick.left(), area.bottom()))
        draw_text(painter, name, facts.name, GOLD if facts.has_turn else TEXT)

    def _paint_lines(self, painter: QPainter, area: QRectF, unit: float, facts: SeatFacts) -> None:
        roomy = bool(facts.level) and area.height() > 3.5 * unit
        top = area.center().y() - (1.65 if roomy else 1.1) * unit
        line = QRectF(area.left(), top, area.width(), 1.1 * unit)
        painter.setFont(font(0.98 * unit, bold=True))
        draw_text(painter, line, facts.name, GOLD if facts.has_turn else TEXT)
        painter.setFont(font(max(10, 0.78 * unit)))
        if roomy:
            line.translate(0, 1.12 * unit)
            draw_text(painter, line, facts.level, BAD if self._is_troubled else MUTED)
        line.translate(0, 1.08 * unit)
        score = tr("{points} pts").format(points=signed(facts.score))
        draw_text(painter, line, score, TEXT, _RIGHT)
        line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(score) - 0.3 * unit)
        if self._is_troubled and not roomy:
            draw_text(painter, line, facts.level, BAD)
        else:
            draw_text(painter, line, facts.status, GOOD if facts.is_ready else MUTED)
