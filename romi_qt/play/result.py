"""The end of a game: who won, every rack, the scores and their totals."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import Badge, GameResult, ResultRow
from romi_engine.core.tiles import Tiles
from romi_engine.core.translation import signed
from romi_qt.art.canvas import downward, draw_glyph, draw_text, fill_rounded, grown, painting, square
from romi_qt.art.tiles import ASPECT, Look
from romi_qt.language import later, tr
from romi_qt.preferences.preferences import Preferences
from romi_qt.scene.spoken import announce
from romi_qt.theme import BAD, CARD, GOLD, GOOD, MUTED, NIGHT, TEXT, font, shade
from .buttons import ButtonStyle, CommandButton
from .commands import Command

_HEAD, _ROW, _FOOT, _WIDTH = 8.2, 4.4, 5.0, 50.0
_GAP = 0.3
"""Between groups of tiles, as a share of a tile's width."""
_RIGHT = Qt.AlignmentFlag.AlignRight


class ResultCard(QWidget):
    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        next_game: Command,
        review: Command,
        put_away: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self._preferences, self._on_put_away = preferences, put_away
        self._area, self._unit = QRectF(), 12.0
        self.result = GameResult("", "", ())
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        look = Command(self, later("See the table"), self._put_away, glyph="played")
        self.look_button = CommandButton(self, look)
        self.next_button = CommandButton(self, next_game, ButtonStyle.GOLDEN)
        self._buttons = [self.look_button, CommandButton(self, review), self.next_button]
        self.hide()

    def present(self, result: GameResult) -> None:
        self.result = result
        self.setAccessibleName(f"{result.title} {result.reason}")
        self.setAccessibleDescription(". ".join(map(_spoken, result.standings)))
        self.place(self._area, self._unit)
        if self.isHidden():
            announce(self, f"{self.accessibleName()} {self.accessibleDescription()}")
            self.next_button.guard.raise_()
            self.show()
            self.raise_()
            self.take_keys()
        self.update()

    def take_keys(self) -> None:
        """At a network table only the host can start the next game."""
        (self.next_button if self.next_button.isEnabled() else self.look_button).setFocus()

    def place(self, area: QRectF, unit: float) -> None:
        self._area, self._unit = area, unit
        width = min(area.width(), _WIDTH * unit)
        rect = QRectF(0, 0, width, (_HEAD + _FOOT + _ROW * len(self.result.standings)) * unit)
        rect.moveCenter(area.center())
        self.setGeometry(rect.toRect())
        pitch = min(13.8 * unit, (width - 1.2 * unit) / len(self._buttons))
        for index, button in enumerate(self._buttons):
            button.unit = unit
            left = width / 2 + (index - len(self._buttons) / 2) * pitch + 0.4 * unit
            box = QRectF(left, rect.height() - 4.1 * unit, pitch - 0.8 * unit, 3 * unit)
            button.setGeometry(box.toRect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._put_away()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            next((button for button in self._buttons if button.hasFocus()), self.next_button).click()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, unit = grown(QRectF(self.rect()), -1), self._unit
        centre = Qt.AlignmentFlag.AlignHCenter
        with painting(self) as painter:
            painter.setBrush(downward(rect, CARD, NIGHT))
            painter.setPen(QPen(QColor(GOLD), 2))
            painter.drawRoundedRect(rect, unit, unit)
            draw_glyph(painter, "trophy", square(QPointF(rect.center().x(), 2 * unit), 2.4 * unit), GOLD)
            line = QRectF(unit, 3.3 * unit, rect.width() - 2 * unit, 2.4 * unit)
            painter.setFont(font(1.8 * unit, bold=True))
            draw_text(painter, line, self.result.title, GOLD, centre)
            painter.setFont(font(0.95 * unit))
            draw_text(painter, line.translated(0, 1.8 * unit), self.result.reason, MUTED, centre)
            row = QRectF(unit, _HEAD * unit, line.width(), (_ROW - 0.3) * unit)
            if any(standing.score is not None for standing in self.result.standings):
                for column, heading in enumerate((tr("Total"), tr("Score"))):
                    box = self._column(row, column).translated(0, -2.8 * unit)
                    draw_text(painter, box, heading, MUTED, _RIGHT)
            for index, standing in enumerate(self.result.standings):
                self._paint_row(painter, row.translated(0, index * _ROW * unit), standing)

    def _put_away(self) -> None:
        """The keys go back to the table, and not to whichever button comes next."""
        if page := self.parentWidget():
            page.setFocus()
        self._on_put_away()

    def _column(self, row: QRectF, from_right: int) -> QRectF:
        left = row.right() - (4.9 + 4.4 * from_right) * self._unit
        return QRectF(left, row.top(), 4.2 * self._unit, row.height())

    def _paint_row(self, painter: QPainter, row: QRectF, standing: ResultRow) -> None:
        unit = self._unit
        fill_rounded(painter, row, unit / 2, shade(GOLD, 0.14) if standing.won else shade("white", 0.05))
        painter.setFont(font(1.1 * unit, bold=True))
        name = QRectF(row.left() + 0.7 * unit, row.top(), 8 * unit, row.height())
        draw_text(painter, name, standing.name, GOLD if standing.won else TEXT)
        if standing.score is not None:
            colour = GOOD if standing.score > 0 else BAD if standing.score else TEXT
            draw_text(painter, self._column(row, 1), signed(standing.score), colour, _RIGHT)
        if standing.total is not None:
            draw_text(painter, self._column(row, 0), signed(standing.total).lstrip("+"), TEXT, _RIGHT)
        scores_width = (0.5 if standing.score is None else 9.4) * unit
        rack = row.adjusted(9.2 * unit, 0.25 * unit, -scores_width, -0.25 * unit)
        painter.setFont(font(unit))
        draw_text(painter, rack, standing.remark, MUTED)
        self._paint_tiles(painter, rack, standing.tiles)

    def _paint_tiles(self, painter: QPainter, area: QRectF, groups: Sequence[Tiles]) -> None:
        places = [(tile, index) for index, group in enumerate(groups) for tile in group]
        if not places:
            return

        def pitch(lines: int) -> float:
            across = -(-len(places) // lines) + _GAP * (len(groups) - 1)
            return min(area.height() / lines / (ASPECT + 0.04), area.width() / across)

        lines = max(1, 2, 3, key=pitch)
        per_line, width = -(-len(places) // lines), min(pitch(lines), 2.3 * self._unit)
        top = area.center().y() - lines * width * ASPECT / 2
        for index, (tile, group) in enumerate(places):
            line, column = divmod(index, per_line)
            left = area.left() + (column + _GAP * (group - places[line * per_line][1])) * width
            box = QRectF(left, top + line * width * ASPECT, width, width * ASPECT)
            look = Look(tile.face, badge=Badge.WILD if tile.face == self.result.wild else None)
            self._preferences.art.draw(painter, look, grown(box, -0.02 * width))


def _spoken(standing: ResultRow) -> str:
    parts = [standing.name, standing.remark, *map(tr.tiles, standing.tiles)]
    for text, points in (tr("Score {points}"), standing.score), (tr("Total {points}"), standing.total):
        parts.append("" if points is None else text.format(points=points))
    return ", ".join(filter(None, parts))
