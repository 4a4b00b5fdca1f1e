"""The end of a game: who won, every rack, the scores and their totals."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import Badge, GameResult, Mood, ResultRow
from romi_engine.core.spoken import groups_text, with_pauses
from romi_engine.core.translation import sentences, signed
from romi_qt.art.canvas import (
    downward,
    draw_glyph,
    draw_name,
    draw_text,
    fill_circle,
    fill_rounded,
    grown,
    painting,
    square,
)
from romi_qt.art.portraits import draw_framed_portrait
from romi_qt.art.tiles import ASPECT, Look, TileArt
from romi_qt.language import later, tr
from romi_qt.scene.spoken import announce
from romi_qt.theme import BAD, CARD, GOLD, GOOD, LINE, MUTED, NIGHT, ON_GOLD, RAISED, TEXT, font, shade
from .buttons import ButtonStyle, CommandButton
from .commands import Command
from .result_layout import lay_out

_LARGE_ENOUGH = 0.8
"""An area will do if its words are this large, against those of the roomiest."""
_DIM = 0.42
_GAP = 0.3
"""Between groups of tiles, as a share of a tile's width."""
_RIGHT, _CENTRE = Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter


class ResultCard(QWidget):
    def __init__(
        self,
        parent: QWidget,
        art: Callable[[], TileArt],
        next_game: Command,
        review: Command,
        put_away: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self._art, self._on_put_away = art, put_away
        self._areas: Sequence[QRectF] = [QRectF()]
        self._page_unit, self.is_in_first_area = 12.0, True
        self.sizes = lay_out(QRectF(), self._page_unit, 0, has_feat=False)
        self.result = GameResult("", "", ())
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        look = Command(self, later("See the table"), self._put_away, glyph="played")
        self.look_button = CommandButton(self, look)
        self.next_button = CommandButton(self, next_game, ButtonStyle.GOLDEN)
        self._review_button, self._extra_button = CommandButton(self, review), CommandButton(self, look)
        self.setTabOrder(self._review_button, self._extra_button)
        self.setTabOrder(self._extra_button, self.next_button)
        self.notes: Sequence[str] = ()
        self._faces: dict[int, tuple[str, Mood]] = {}
        next_game.enabledChanged.connect(self._follow_next_game)
        self.hide()

    def present(self, result: GameResult, notes: Sequence[str] = (), extra: Command | None = None) -> None:
        """The `notes` stand under the standings, and the `extra` command beside the usual ones."""
        self.result, self.notes = result, notes
        self._extra_button.setVisible(extra is not None)
        if extra:
            self._extra_button.bind(extra)
        # It begins as the message line does, which is then not read as well. It has no description,
        # because a newer Orca would read that once more as the focus comes to the card.
        heading = sentences(result.title, result.reason, result.feat)
        self.setAccessibleName(with_pauses(heading, *map(_spoken, result.standings), *self.notes))
        self.place(self._areas, self._page_unit)
        if self.isHidden():
            announce(self, self.accessibleName())
            self.next_button.guard.raise_()
            self.show()
            self.raise_()
            self.take_keys()
        self.update()

    def show_faces(self, portraits: Sequence[str], moods: Sequence[Mood]) -> None:
        """Both are given by seat."""
        self._faces = dict(enumerate(zip(portraits, moods, strict=False)))
        self.update()

    def take_keys(self) -> None:
        (self.look_button if self.next_button.isHidden() else self.next_button).setFocus()

    def place(self, areas: Sequence[QRectF], unit: float) -> None:
        """The card shrinks, rather than reach out of its area. It fills any area but the first."""
        self._areas, self._page_unit = areas, unit
        self.next_button.setVisible(self.next_button.command.isEnabled())
        parts = len(self.result.standings), bool(self.result.feat), len(self.notes)
        has_workings = any(row.working for row in self.result.standings)
        ways = [lay_out(area, unit, *parts, has_workings) for area in areas]
        least = _LARGE_ENOUGH * max(way.unit for way in ways)
        chosen = next(index for index, way in enumerate(ways) if way.unit >= least)
        self.sizes, self.is_in_first_area = ways[chosen], chosen == 0
        rect, unit = areas[chosen] if chosen else self.sizes.rect, self._unit
        self.setGeometry(rect.toRect())
        pitch = min(13.8 * unit, (rect.width() - 1.2 * unit) / len(self._buttons))
        foot = self.sizes.heights.foot * unit
        for index, button in enumerate(self._buttons):
            button.unit, button.peers = unit, self._buttons
            left = rect.width() / 2 + (index - len(self._buttons) / 2) * pitch + 0.3 * unit
            box = QRectF(left, rect.height() - 0.92 * foot, pitch - 0.6 * unit, 0.76 * foot)
            button.setGeometry(box.toRect())
        self.update()

    def _follow_next_game(self) -> None:
        """A guest may have nothing to press, as while the host is away. The keys then stay on the card."""
        if not self.isHidden():
            self.place(self._areas, self._page_unit)
            if not (self._review_button.hasFocus() or self._extra_button.hasFocus()):
                self.take_keys()

    @property
    def _buttons(self) -> list[CommandButton]:
        buttons = self.look_button, self._review_button, self._extra_button, self.next_button
        return [button for button in buttons if not button.isHidden()]

    @property
    def _unit(self) -> float:
        return self.sizes.unit

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._put_away()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            next((button for button in self._buttons if button.hasFocus()), self.next_button).click()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, unit, result = grown(QRectF(self.rect()), -1), self._unit, self.result
        with painting(self) as painter:
            painter.setBrush(downward(rect, CARD, NIGHT))
            painter.setPen(QPen(QColor(GOLD if result.is_victory or result.feat else LINE), 2))
            painter.drawRoundedRect(rect, unit, unit)
            title, feat, reason, pitch, notes, _ = (height * unit for height in self.sizes.heights)
            line = QRectF(unit, title - 2.4 * unit, rect.width() - 2 * unit, 2.4 * unit)
            self._paint_title(painter, line)
            if result.feat:
                self._paint_feat(painter, QRectF(unit, title + 0.08 * feat, line.width(), 0.86 * feat))
            row = QRectF(unit, title + feat + reason, line.width(), pitch - 0.25 * unit)
            painter.setFont(font(unit))
            if reason >= 2.4 * unit:  # The message line gives the reason too.
                box = QRectF(unit, title + feat, line.width(), 1.4 * unit)
                draw_text(painter, box, result.reason, MUTED, _CENTRE)
            if any(standing.score is not None for standing in result.standings):
                painter.setFont(font(0.85 * unit))
                headings = QRectF(unit, row.top() - 1.2 * unit, row.width(), 1.1 * unit)
                for column, heading in enumerate((tr("Total"), tr("Score"))):
                    draw_text(painter, self._column(headings, column), heading, MUTED, _RIGHT)
            for index, standing in enumerate(result.standings):
                self._paint_row(painter, row.translated(0, index * pitch), standing)
            painter.setFont(font(1.05 * unit))
            top = row.top() + len(result.standings) * pitch
            for index, note in enumerate(self.notes):
                height = notes / len(self.notes)
                draw_text(
                    painter, QRectF(unit, top + index * height, row.width(), height), note, GOLD, _CENTRE
                )

    def _paint_title(self, painter: QPainter, line: QRectF) -> None:
        """Only a winner is shown the trophy."""
        unit, text, box = self._unit, self.result.title, QRectF(line)
        painter.setFont(font(1.8 * unit, bold=True))
        if self.result.is_victory:
            box.setLeft(box.left() + 3 * unit)
            left = max(box.left(), box.center().x() - painter.fontMetrics().horizontalAdvance(text) / 2)
            draw_glyph(
                painter, "trophy", square(QPointF(left - 1.7 * unit, box.center().y()), 2.4 * unit), GOLD
            )
        draw_text(painter, box, text, GOLD if self.result.is_victory else TEXT, _CENTRE)

    def _paint_feat(self, painter: QPainter, line: QRectF) -> None:
        """A rare finish gets a golden band between stars."""
        unit = self._unit
        fill_rounded(painter, line, line.height() / 2, downward(line, "#ffe39a", GOLD, "#d49a28"))
        painter.setFont(font(1.2 * unit, bold=True))
        spare = (line.width() - painter.fontMetrics().horizontalAdvance(self.result.feat)) / 2
        for across, side in (1.4, 1.5), (2.9, 1):
            for x in line.left() + across * unit, line.right() - across * unit:
                if (across + side) * unit <= spare:
                    star = square(QPointF(x, line.center().y()), side * unit)
                    draw_glyph(painter, "symbol-star", star, ON_GOLD)
        draw_text(
            painter, line.adjusted(0.5 * unit, 0, -0.5 * unit, 0), self.result.feat, ON_GOLD, _CENTRE, 0.5
        )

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
        side = round(min(3.7 * unit, 0.94 * row.height()))
        medal = square(QPointF(row.left() + 1.1 * unit, row.center().y()), 1.6 * unit)
        fill_circle(painter, medal, GOLD if standing.won else RAISED)
        painter.setFont(font(1.1 * unit, bold=True))
        draw_text(painter, medal, str(standing.rank), ON_GOLD if standing.won else TEXT, _CENTRE)
        face = square(QPointF(medal.right() + 0.3 * unit + side / 2, row.center().y()), side)
        if standing.seat in self._faces:
            draw_framed_portrait(painter, face, *self._faces[standing.seat], standing.won)
        line = QRectF(row)
        line.setLeft(face.right() + 0.5 * unit)
        scores = (0.5 if standing.score is None else 9.4) * unit
        if not self.sizes.has_two_lines:
            name = QRectF(line.left(), line.top(), 6.5 * unit, line.height())
            rack = line.adjusted(6.8 * unit, 0.06 * line.height(), -scores, -0.06 * line.height())
        else:
            rack = line.adjusted(0, 1.5 * unit, -0.4 * unit, -0.1 * unit)
            line.setHeight(1.55 * unit)
            name = line.adjusted(0, 0, -scores, 0)
        if standing.working:
            name.setWidth(min(6.5 * unit, painter.fontMetrics().horizontalAdvance(standing.name) + 1))
        draw_name(painter, name, standing.name, GOLD if standing.won else TEXT)
        if standing.score is not None:
            is_good = (standing.score < 0) == self.result.lowest_wins
            colour = TEXT if not standing.score else GOOD if is_good else BAD
            draw_text(painter, self._column(line, 1), signed(standing.score), colour, _RIGHT)
        if standing.total is not None:
            draw_text(painter, self._column(line, 0), signed(standing.total).lstrip("+"), TEXT, _RIGHT)
        painter.setFont(font(unit))
        draw_text(painter, rack, standing.remark, MUTED)
        beside_name = line.adjusted(name.width() + 0.7 * unit, 0, 0.6 * unit - scores, 0)
        draw_text(painter, beside_name, standing.working, MUTED, smallest=0.5)
        self._paint_tiles(painter, rack, standing)

    def _paint_tiles(self, painter: QPainter, area: QRectF, standing: ResultRow) -> None:
        groups = [*standing.melds, standing.left_over]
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
            self._art().draw(painter, look, box := grown(box, -0.02 * width))
            if tile in standing.left_over:
                fill_rounded(painter, box, 0.14 * width, shade(NIGHT, _DIM))


def _spoken(standing: ResultRow) -> str:
    """The scores come before the tiles, which a listener may not wait for."""
    parts = [f"{standing.rank}. {standing.name}", standing.remark]
    for text, points in (tr("Score {points}"), standing.score), (tr("Total {points}"), standing.total):
        parts.append("" if points is None else text.format(points=points))
    parts += standing.working, groups_text(tr, standing.melds)
    if standing.left_over:
        parts.append(f"{tr('left over')}: {tr.tiles(standing.left_over)}")
    return ", ".join(filter(None, parts))
