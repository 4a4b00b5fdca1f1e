"""The dialog in which the player picks the daily puzzle, or a level."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QPushButton

from romi_engine.core.tiles import COLOURS, Face
from romi_engine.games.rummy.coach.puzzles import LEVELS, bank_size, puzzle_of_day
from romi_qt.art.canvas import fill_rounded
from romi_qt.art.tiles import Look
from romi_qt.language import tr
from romi_qt.play.protocols import Shell
from romi_qt.theme import GOLD, NIGHT
from romi_qt.widgets.cards import CardDialog
from romi_qt.widgets.controls import Drawing, draw_tiles
from romi_qt.widgets.dialogs import button, frame, label, named
from romi_qt.widgets.layouts import Stretched, row
from .puzzles import Puzzles, day_text, level_text, load_progress, solved_text, streak_text


class PuzzleList(CardDialog):
    """The dialog with a card for the daily puzzle and one for each level."""

    least_size, usual_width = QSize(44, 30), 44

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.widget, tr("Puzzles"))
        self._shell, self._progress = shell, load_progress(shell.home)
        self.column.setSpacing(6)
        self.add(label(tr("Clear your rack"), "title"))
        self.daily = self._add_daily(date.today())
        self.levels = {level: self._add_level(level) for level in LEVELS}
        note = label(tr("Each comes from a real game, and is solved in one turn."), "muted")
        self.add(row(Stretched(note), button(tr("Close"), self.reject)))

    def _add_daily(self, today: date) -> QPushButton:
        name = tr("Daily puzzle, {day}").format(day=day_text(today))
        level, solved = puzzle_of_day(today).level, today in self._progress.days
        about = tr("Solved!") if solved else level_text(level)
        tally = streak_text(self._progress, today)
        return self._add_row(level, name, about, tally, solved, lambda: Puzzles.daily(self._shell))

    def _add_level(self, level: int) -> QPushButton:
        progress, size = self._progress, bank_size(level)
        name, share = tr("Level {level}").format(level=level), len(progress.solved(level)) / size
        start = partial(Puzzles, self._shell, progress.next_puzzle(level, size))
        return self._add_row(level, name, level_text(level), solved_text(progress, level), share, start)

    def _add_row(
        self, level: int, name: str, about: str, tally: str, share: float, start: Callable[[], Puzzles]
    ) -> QPushButton:
        def play() -> None:
            self.accept()
            self._shell.show_side_table(start())

        card, go = frame("card"), named(f"{name}. {about} {tally}", button(tr("Play", "take part"), play))
        look = Look(Face(COLOURS[(level - 1) % len(COLOURS)], level))
        art = self._shell.preferences.art
        tile = Drawing(
            "", 3.1 * self.em, lambda it, rect: draw_tiles(it, rect.adjusted(2, 1, -2, -4), art, [look])
        )
        tile.setFixedWidth(round(2.6 * self.em))
        grid = QGridLayout(card)
        grid.setContentsMargins(10, 7, 12, 7)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(0)
        grid.addWidget(tile, 0, 0, 2, 1)
        grid.addWidget(label(name, "strong"), 0, 1)
        grid.addWidget(label(about, "muted"), 1, 1)
        grid.addWidget(label(tally, "muted"), 0, 2)
        grid.addWidget(Drawing("", 0.45 * self.em, partial(_draw_bar, share)), 1, 2)
        grid.addWidget(go, 0, 3, 2, 1)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(2, 10 * self.em)
        self.add(card)
        return go


def _draw_bar(share: float, painter: QPainter, rect: QRectF) -> None:
    for width, colour in (rect.width(), NIGHT), (share and max(rect.height(), share * rect.width()), GOLD):
        fill_rounded(painter, QRectF(0, 0, width, rect.height()), rect.height() / 2, colour)
