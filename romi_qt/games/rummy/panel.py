"""The panel: the seats, the pool, the clock, the opening, the rules in force and the last turns."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import POOL, SeatFacts
from romi_engine.core.presenter import LOW_SECONDS
from romi_engine.core.translation import clock_text
from romi_engine.games.rummy.picture import GameFacts
from romi_engine.games.rummy.view import Turn
from romi_qt.art.canvas import draw_glyph, draw_text, fill_rounded, painting, square
from romi_qt.art.furniture import draw_glass
from romi_qt.art.tiles import ASPECT, Look, margin
from romi_qt.language import tr
from romi_qt.play.page import place
from romi_qt.play.seat_card import SeatCard
from romi_qt.preferences.preferences import Preferences
from romi_qt.scene.tile_layer import Spot
from romi_qt.theme import BAD, GOLD, GOOD, MUTED, RAISED, TEXT, font

_ROW = 2.2
"""A row's height, in the panel's units."""

_MOST_TILES = 5
_RIGHT = Qt.AlignmentFlag.AlignRight
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
_UNBROKEN = str.maketrans({" ": "\u00a0", "-": "-\u2060"})
"""Keeps a rule on one line."""


class TurnLog(QWidget):
    unit = 12.0

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.turns: Sequence[tuple[str, Turn]] = ()

    def show_turns(self, turns: Sequence[tuple[str, Turn]]) -> None:
        """Each turn with its player's name, newest first."""
        if turns != self.turns:
            self.turns = turns
            self.setAccessibleName(tr("Last turns"))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.unit
        shown = self.turns[: int(self.height() / (_ROW * unit) - 0.2)]
        if not shown:
            return
        with painting(self) as painter:
            draw_glass(painter, QRectF(0, 0, self.width(), (len(shown) + 0.2) * _ROW * unit), 0.6 * unit)
            painter.setFont(font(max(10, 0.78 * unit)))
            for index, (name, turn) in enumerate(shown):
                row = QRectF(0.7 * unit, (index + 0.1) * _ROW * unit, self.width() - 1.4 * unit, _ROW * unit)
                draw_text(painter, row.adjusted(0, 0, -0.56 * row.width(), 0), name, MUTED if index else TEXT)
                self._paint_turn(painter, row, turn)

    def _paint_turn(self, painter: QPainter, row: QRectF, turn: Turn) -> None:
        right = Qt.AlignmentFlag.AlignRight
        if not turn.laid:
            what = tr("timed out") if turn.timed_out else tr("drew") if turn.drew else tr("passed")
            draw_text(painter, row, what, MUTED, right)
            return
        tiles = turn.laid if len(turn.laid) <= _MOST_TILES else turn.laid[: _MOST_TILES - 1]
        width, more = round(1.3 * self.unit), len(turn.laid) - len(tiles)
        if more:
            draw_text(painter, row, f"+{more}", TEXT, right)
        left = row.right() - (len(tiles) + 1.3 * bool(more)) * (width + 1) - margin(width)
        top = row.center().y() - width * ASPECT / 2 - margin(width)
        for index, tile in enumerate(tiles):
            pixmap = self._preferences.art.pixmap(Look(tile.face), width, self.devicePixelRatioF())
            painter.drawPixmap(round(left + index * (width + 1)), round(top), pixmap)


def _opening_text(points: int, minimum: int) -> str:
    if not minimum:
        return tr("Done") if points else tr("Any meld")
    return tr("{points} of {minimum}").format(points=points, minimum=minimum)


def _time_text(seconds: int | None) -> str:
    return "" if seconds is None else clock_text(seconds) if seconds else tr("Time is up")


class GameCard(QWidget):
    facts = GameFacts()
    unit = 12.0

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences

    def show_facts(self, facts: GameFacts) -> None:
        self.facts = facts
        opening = tr("Opening {points}").format(points=_opening_text(*facts.opening)) if facts.opening else ""
        parts = [
            tr("Pool {count}").format(count=facts.pool),
            _time_text(facts.seconds),
            opening,
            *facts.rules,
        ]
        self.setAccessibleName(", ".join(filter(None, parts)))
        self.setToolTip("\n".join(facts.rules))
        self.update()

    @property
    def _head(self) -> float:
        return 3.6 * self.unit

    @property
    def pool_spot(self) -> Spot:
        return Spot.around(QPointF(0.55 * self._head, 0.5 * self._head), 0.48 * self._head)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, facts = self.unit, self.facts
        area = QRectF(self.rect()).adjusted(0.7 * unit, self._head, -0.7 * unit, -0.3 * unit)
        with painting(self) as painter:
            draw_glass(painter, QRectF(self.rect()), 0.6 * unit)
            self._paint_pool_and_clock(painter)
            if facts.opening:
                self._paint_opening(painter, QRectF(area.left(), area.top(), area.width(), 1.1 * unit))
                area.setTop(area.top() + 1.9 * unit)
            rules = "  ".join(f"• {rule}".translate(_UNBROKEN) for rule in facts.rules)
            for pixels in range(max(10, round(0.8 * unit)), 6, -1):
                painter.setFont(font(pixels))
                needed = painter.fontMetrics().boundingRect(area.toRect(), _WRAPPED, rules)
                if needed.height() <= area.height() and needed.width() <= area.width():
                    break
            painter.setPen(QColor(MUTED))
            painter.drawText(area, _WRAPPED, rules)

    def _paint_pool_and_clock(self, painter: QPainter) -> None:
        facts, head, pile = self.facts, self._head, self.pool_spot.rect
        if not facts.pool:
            fill_rounded(painter, pile, 0.08 * head, RAISED)
        for layer in range(min(3, facts.pool), 0, -1):
            shift = (layer - 2) * 0.06 * head
            self._preferences.art.draw(painter, Look(None), pile.translated(-shift, shift / 2))
        label = QRectF(1.05 * head, 0.14 * head, 0.25 * self.width(), 0.3 * head)
        painter.setFont(font(max(10, 0.21 * head)))
        draw_text(painter, label, tr("Pool"), MUTED)
        painter.setFont(font(0.38 * head, bold=True))
        draw_text(painter, label.translated(0, 0.36 * head), str(facts.pool), TEXT)
        if facts.seconds is not None:
            colour = BAD if facts.seconds <= LOW_SECONDS else TEXT
            line = QRectF(0.5 * self.width(), 0, 0.5 * self.width() - 0.7 * self.unit, head)
            if facts.seconds:
                side = 0.3 * head
                left = line.right() - painter.fontMetrics().horizontalAdvance("0:00") - 0.8 * side
                draw_glyph(painter, "clock", square(QPointF(left, head / 2), side), colour)
            else:
                painter.setFont(font(0.26 * head, bold=True))
            draw_text(painter, line, _time_text(facts.seconds), colour, _RIGHT)

    def _paint_opening(self, painter: QPainter, line: QRectF) -> None:
        points, minimum = self.facts.opening or (0, 0)
        share, unit = min(1, points / max(1, minimum)), self.unit
        painter.setFont(font(max(10, 0.82 * unit)))
        draw_text(painter, line, tr("Opening"), MUTED)
        painter.setFont(font(max(10, 0.82 * unit), bold=True))
        draw_text(painter, line, _opening_text(points, minimum), GOOD if share == 1 else TEXT, _RIGHT)
        for length, colour in (1, RAISED), (share, GOOD if share == 1 else GOLD):
            painter.setBrush(QColor(colour))
            bar = QRectF(line.left(), line.bottom() + 0.2 * unit, length * line.width(), 0.36 * unit)
            painter.drawRoundedRect(bar, 0.18 * unit, 0.18 * unit)


class Panel(QWidget):
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self.seats: list[SeatCard] = []
        self.game = GameCard(self, preferences)
        self.log = TurnLog(self, preferences)
        self.unit = 12.0

    def show_facts(self, seats: Sequence[SeatFacts], game: GameFacts) -> None:
        while len(self.seats) < len(seats):
            self.seats.append(SeatCard(self))
            self.seats[-1].show()
        while len(self.seats) > len(seats):
            self.seats.pop().setParent(None)
        for card, facts in zip(self.seats, seats, strict=True):
            card.show_facts(facts)
        self.game.show_facts(game)
        self._place()

    def spot_of(self, seat: int) -> Spot:
        """Where the hidden tiles of a seat, or of the `POOL`, come from and go to on the page."""
        if seat == POOL:
            x, y, width = self.game.pool_spot
            return Spot(x + self.x() + self.game.x(), y + self.y() + self.game.y(), width)
        card = self.seats[seat].geometry().translated(self.pos())
        return Spot.around(QPointF(card.right() - 1.5 * self.unit, card.center().y()), 1.7 * self.unit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        unit, gap, facts = self.unit, 0.25 * self.unit, self.game.facts
        lines, seats = 1 + sum(map(len, facts.rules)) // 22, max(1, len(self.seats))
        game = (4.3 + lines + (1.9 if facts.opening else 0)) * unit
        # The seats give way first, down to one line each.
        pitch = max(1.7 * unit, min(4.3 * unit, (self.height() - game) / seats))
        for index, card in enumerate(self.seats):
            card.unit = unit
            place(card, QRectF(0, index * pitch, self.width(), pitch - gap))
        squeeze = min(1, (self.height() - seats * pitch) / game)
        self.game.unit = unit * squeeze
        place(self.game, QRectF(0, seats * pitch, self.width(), game * squeeze))
        self.log.unit, top = unit, self.game.geometry().bottom() + 1 + gap
        place(self.log, QRectF(0, top, self.width(), max(0, self.height() - top)))
