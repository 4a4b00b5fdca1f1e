"""The dialog in which the player picks their own puzzles, the daily puzzle, or a level."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QPushButton

from romi_engine.core.tiles import COLOURS, JOKER, Face
from romi_engine.games.rummy.coach.puzzles import LEVELS, PuzzleId, bank_size, puzzle_of_day
from romi_qt.art.canvas import fill_rounded
from romi_qt.art.tiles import Look
from romi_qt.language import tr
from romi_qt.play.protocols import Shell
from romi_qt.theme import GOLD, NIGHT
from romi_qt.widgets.cards import CardDialog
from romi_qt.widgets.controls import Drawing, draw_tiles
from romi_qt.widgets.dialogs import button, frame, label, named
from romi_qt.widgets.layouts import Stretched, boxed, row
from .own_puzzles import open_own_puzzles, waiting_text, why_none_waits
from .progress import load_progress, waiting_misses
from .puzzle_picker import PuzzlePicker
from .puzzles import Puzzles, day_text, level_text, solved_text, streak_text


class PuzzleList(CardDialog):
    """The dialog with a card each for the player's own puzzles, the daily puzzle and every level."""

    least_size, usual_width = QSize(52, 35), 50

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.widget, tr("Puzzles"))
        self._shell, self._progress = shell, load_progress(shell.home)
        self.column.setSpacing(6)
        self.add(label(tr("Puzzles"), "title"))
        self.own = self._add_own()
        self.daily = self._add_daily(date.today())
        self.lists: dict[int, QPushButton] = {}
        self.levels = {level: self._add_level(level) for level in LEVELS}
        note = label(tr("Each comes from a real game, and is solved in one turn."), "muted")
        self.add(row(Stretched(note), button(tr("Close"), self.reject)))

    def _add_own(self) -> QPushButton:
        shell, count = self._shell, len(waiting_misses(self._shell))
        about = tr("The plays that you missed in your games.") if count else why_none_waits(shell)
        texts = tr("Your own puzzles"), about, waiting_text(count) if count else ""
        go = self._add_row(JOKER, texts, None, partial(open_own_puzzles, shell))
        go.setEnabled(count > 0)
        return go

    def _add_daily(self, today: date) -> QPushButton:
        name = tr("Daily puzzle, {day}").format(day=day_text(today))
        puzzle, solved = puzzle_of_day(today), today in self._progress.days
        texts = (
            name,
            tr("Solved!") if solved else level_text(puzzle.level),
            streak_text(self._progress, today),
        )
        return self._add_row(_face_of(puzzle.level), texts, solved, partial(self._set, puzzle, today))

    def _add_level(self, level: int) -> QPushButton:
        progress, size = self._progress, bank_size(level)
        name, share = tr("Level {level}").format(level=level), len(progress.solved(level)) / size
        pick = button(tr("Pick…"), partial(self._pick, level))
        self.lists[level] = named(tr("Pick a puzzle of level {level}").format(level=level), pick)
        texts = name, level_text(level), solved_text(progress, level)
        return self._add_row(
            _face_of(level), texts, share, partial(self._set, progress.next_puzzle(level, size)), pick
        )

    def _pick(self, level: int) -> None:
        def play(puzzle: PuzzleId) -> None:
            self.accept()
            self._set(puzzle)

        self._shell.open_dialog(PuzzlePicker(self._shell.widget, self._progress, level, play))

    def _set(self, puzzle: PuzzleId, day: date | None = None) -> None:
        self._shell.show_side_table(Puzzles(self._shell, puzzle, day))

    def _add_row(
        self,
        face: Face,
        texts: tuple[str, str, str],
        share: float | None,
        start: Callable[[], None],
        pick: QPushButton | None = None,
    ) -> QPushButton:
        def play() -> None:
            self.accept()
            start()

        (name, about, tally), art = texts, self._shell.preferences.art
        card, go = frame("card"), named(f"{name}. {about} {tally}", button(tr("Play", "take part"), play))
        tile = Drawing(
            "", 3.1 * self.em, lambda it, rect: draw_tiles(it, rect.adjusted(2, 1, -2, -4), art, [Look(face)])
        )
        tile.setFixedWidth(round(2.6 * self.em))
        grid = QGridLayout(card)
        grid.setContentsMargins(10, 5, 12, 5)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(0)
        grid.addWidget(tile, 0, 0, 2, 1)
        grid.addWidget(label(name, "strong"), 0, 1)
        grid.addWidget(label(about, "muted"), 1, 1, 1, 1 if tally else 2)
        if share is not None:
            grid.addWidget(label(tally, "muted"), 0, 2)
            grid.addWidget(Drawing("", 0.45 * self.em, partial(_draw_bar, share)), 1, 2)
        elif tally:
            grid.addWidget(label(tally, "section"), 0, 2, 2, 1)
        buttons = boxed(row(go, *filter(None, [pick]), spacing=8))
        buttons.setMinimumWidth(12 * self.em)
        grid.addWidget(buttons, 0, 3, 2, 1)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(2, 9 * self.em)
        self.add(card)
        return go


def _face_of(level: int) -> Face:
    return Face(COLOURS[(level - 1) % len(COLOURS)], level)


def _draw_bar(share: float, painter: QPainter, rect: QRectF) -> None:
    for width, colour in (rect.width(), NIGHT), (share and max(rect.height(), share * rect.width()), GOLD):
        fill_rounded(painter, QRectF(0, 0, width, rect.height()), rect.height() / 2, colour)
