"""Puzzles at the table: one after another, each ticked off when its rack is clear."""

from datetime import date
from typing import Self

from PySide6.QtCore import QDate, QLocale

from romi_engine.core.picture import Cue, Tone
from romi_engine.core.translation import sentences
from romi_engine.games.rummy.coach.puzzles import (
    HARDEST,
    Progress,
    PuzzleId,
    bank_size,
    load_puzzle,
    puzzle_of_day,
)
from romi_engine.games.rummy.editing.draft import Draft
from romi_engine.games.rummy.presenter import Exercise
from romi_engine.storage import Home
from romi_qt.coach.card import CardLine, note, title
from romi_qt.language import later, tr
from romi_qt.play.commands import Command
from romi_qt.play.protocols import Shell, SideTable
from romi_qt.theme import GOOD
from .practice import PracticeTable

PROGRESS = "progress"


def load_progress(home: Home) -> Progress:
    return home.load(PROGRESS, Progress) or Progress()


def level_text(level: int) -> str:
    if level == 1:
        return tr("You need to use only one meld on the table.")
    if level == HARDEST:
        return tr.plural(
            "It takes {count} meld of the table, or more.",
            "It takes {count} melds of the table, or more.",
            level,
        )
    return tr.plural(
        "You need to use {count} meld on the table.", "You need to use {count} melds on the table.", level
    )


def day_text(day: date) -> str:
    return QLocale(tr.language).toString(QDate(day.year, day.month, day.day), "d MMMM")


def solved_text(progress: Progress, level: int) -> str:
    return tr("{solved} of {count} solved").format(solved=len(progress.solved(level)), count=bank_size(level))


def streak_text(progress: Progress, today: date) -> str:
    return tr("Days in a row: {count}").format(count=progress.streak(today))


class Puzzles(SideTable):
    """The side table of puzzles. `day` is set while the puzzle on the table is that day's."""

    table: PracticeTable

    def __init__(self, shell: Shell, puzzle: PuzzleId, day: date | None = None) -> None:
        self._home, self._progress = shell.home, load_progress(shell.home)
        self.puzzle, self._day, self.solved = puzzle, day, False
        self.table = table = PracticeTable(shell, Exercise(self._advise, is_puzzle=True))
        self.next = Command(table, self._next_text, self._go_on, ["Ctrl+Right"], "next")
        self.commands = [self.next]
        self.table.detail = later("Puzzles")
        controls = table.controls
        controls.restore.reword("restore")
        *_, self._next_button = table.use_buttons(
            [controls.validate, controls.clean, controls.sort],
            [controls.undo, controls.redo, controls.restore],
            [shell.commands.hint, self.next],
        )
        table.changed.connect(self._judge)
        table.redrawn.connect(self._tell)
        table.set_position(load_puzzle(puzzle))

    @classmethod
    def daily(cls, shell: Shell) -> Self:
        today = date.today()
        return cls(shell, puzzle_of_day(today), today)

    def _go_on(self) -> None:
        level, number = self.puzzle
        self.puzzle = self._progress.next_puzzle(level, bank_size(level), 0 if self._day else number)
        self._day, self.solved = None, False
        self.table.set_position(load_puzzle(self.puzzle))

    def _judge(self) -> None:
        table, draft = self.table.presenter, self.table.presenter.draft
        if self.solved or draft is None or draft.rack.tiles or draft.faults():
            return
        puzzle, hinted, day = self.puzzle, table.link.hinted, self._day
        self.solved, self._progress = True, self._progress.solving(puzzle, hinted=hinted, day=day)
        self._home.update(PROGRESS, Progress, lambda old: old.solving(puzzle, hinted=hinted, day=day))
        table.say(tr("Your rack is clear!"), Tone.GLAD)
        table.sound(Cue.WIN)
        if table.pace:
            self.table.celebrate()
        self._next_button.guard.raise_()
        self._next_button.setFocus()
        self._tell()

    def _tell(self) -> None:
        (level, number), progress = self.puzzle, self._progress
        name = tr("Level {level}, puzzle {number}").format(level=level, number=number)
        if self._day:
            name = tr("Daily puzzle, {day}").format(day=day_text(self._day))
            tally = note(streak_text(progress, self._day))
        else:
            tally = note(solved_text(progress, level), len(progress.solved(level)) / bank_size(level))
        if self.solved:
            alone = self.puzzle in progress.alone
            lines = (
                title(tr("Solved!"), GOOD),
                CardLine(tr("All by yourself.") if alone else tr("With hints.")),
            )
        else:
            count = len(self.table.presenter.seen.rack)
            task = tr.plural("Lay {count} tile in one turn.", "Lay all {count} tiles in one turn.", count)
            lines = title(tr("Clear your rack")), CardLine(sentences(task, level_text(level)))
        self.table.card.tell(note(name), *lines, tally)
        self.next.reword()
        self._next_button.set_advised(self.solved)

    def _next_text(self) -> str:
        return tr("Next puzzle") if self.solved else tr("Skip")

    def _advise(self, draft: Draft) -> str:
        if not draft.rack.tiles:
            return tr("Make every meld whole.") if draft.faults() else tr("Press Next puzzle for another.")
        return tr.plural("Left to lay: {count} tile.", "Left to lay: {count} tiles.", len(draft.rack.tiles))
