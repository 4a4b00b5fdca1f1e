"""A match's score sheet: a column for each seat, a row for each game and, at the end, the champion."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy

from romi_engine.core.translation import signed
from romi_engine.results.match import Match
from romi_engine.results.match_words import length_name, match_line
from romi_qt.art.canvas import draw_on_disc, fill_circle, grown, square
from romi_qt.art.portraits import draw_portrait
from romi_qt.language import tr
from romi_qt.theme import GOLD, ON_GOLD
from romi_qt.widgets.cards import CardDialog
from romi_qt.widgets.controls import Drawing
from romi_qt.widgets.dialogs import button, frame, label
from romi_qt.widgets.layouts import SPACE, row
from .commands import Command
from .table import TableUi


class ScoreSheet(CardDialog):
    def __init__(self, table: TableUi, match: Match) -> None:
        super().__init__(table.page, tr("Score sheet"))
        link, portraits = table.link, table.portraits
        self._match, self._names = match, [player.name for player in link.players]
        self.usual_width = 16 + 6 * len(self._names)
        self.setAccessibleDescription(line := match_line(tr, match, link))
        if match.champion is None:
            self.add(_centred(tr("Score sheet"), "title"), _centred(line, "muted"))
        else:
            crowned = Drawing("", 7 * self.em, partial(_draw_champion, portrait=portraits[match.champion]))
            self.add(crowned, _centred(line, "figure"))
        self.grid = QGridLayout()
        self.grid.setContentsMargins(12, 10, 12, 10)
        self.grid.setVerticalSpacing(5)
        self._add_heads(portraits)
        self._add_games()
        self.add(frame("card", self.grid))
        self._add_buttons(table.next_game if link.outcome and table.next_game.isEnabled() else None)

    def _add_heads(self, portraits: Sequence[str]) -> None:
        if self._match.length:
            self.grid.addWidget(label(length_name(tr, self._match.length), "muted"), 1, 0)
        for column, (name, portrait) in enumerate(zip(self._names, portraits, strict=True), start=1):
            self.grid.addWidget(Drawing("", 2.8 * self.em, partial(_draw_face, portrait=portrait)), 0, column)
            self.grid.addWidget(head := _centred(name, "strong"), 1, column)
            head.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self.grid.setColumnStretch(column, 1)

    def _add_games(self) -> None:
        match = self._match
        title = tr("Game {number}") if match.length else tr("Hand {number}")
        self._add_rule()
        if any(match.start):
            self._add_row(tr("At the start"), [(_total(points), "muted") for points in match.start])
        for number, game in enumerate(match.rows, start=1):
            roles = ("section" if seat == game.winner else "" for seat in range(len(game.scores)))
            self._add_row(
                title.format(number=number), list(zip(map(signed, game.scores), roles, strict=True))
            )
        for number in range(len(match.rows) + 1, max(1, match.length.games) + 1):
            self._add_row(title.format(number=number), [("–", "muted")] * len(match.start))
        self._add_rule()
        roles = (
            "figure" if seat in (match.leader, match.champion) else "title"
            for seat in range(len(match.start))
        )
        self._add_row(tr("Total"), list(zip(map(_total, match.totals), roles, strict=True)))

    def _add_row(self, title: str, cells: Sequence[tuple[str, str]]) -> None:
        at = self.grid.rowCount()
        self.grid.addWidget(head := label(title, "muted"), at, 0)
        head.setWordWrap(False)
        for column, (name, (text, role)) in enumerate(zip(self._names, cells, strict=True), start=1):
            self.grid.addWidget(cell := _centred(text, role), at, column)
            cell.setAccessibleName(f"{title}, {name}: {text}")

    def _add_rule(self) -> None:
        rule = frame("rule")
        rule.setFixedHeight(2)
        self.grid.addWidget(rule, self.grid.rowCount(), 0, 1, len(self._names) + 1)

    def _add_buttons(self, next_game: Command | None) -> None:
        def go_on() -> None:
            self.accept()
            if next_game:
                next_game.trigger()

        close = button(tr("Close"), self.reject)
        buttons = [button(next_game.iconText(), go_on), close] if next_game else [close]
        self.add(row(SPACE, *buttons))
        # The sheet opens by itself at the end of a match, so a stray Enter must not deal.
        close.setDefault(True)


def _total(points: int) -> str:
    return signed(points).lstrip("+")


def _centred(text: str, role: str) -> QLabel:
    result = label(text, role)
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


def _draw_face(painter: QPainter, rect: QRectF, portrait: str) -> None:
    draw_portrait(painter, square(rect.center(), rect.height()), portrait)


def _draw_champion(painter: QPainter, rect: QRectF, portrait: str) -> None:
    disc = square(rect.center(), rect.height())
    fill_circle(painter, disc, GOLD)
    draw_portrait(painter, grown(disc, -0.04 * disc.width()), portrait)
    badge = square(disc.bottomRight() - QPointF(0.08, 0.2) * disc.width(), 0.4 * disc.width())
    draw_on_disc(painter, "trophy", badge, GOLD, ON_GOLD, 0.2)
