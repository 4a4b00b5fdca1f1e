"""Puzzles in which the whole rack can be laid: how they are kept, picked and ticked off."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import NamedTuple, Self

from romi_engine.core.errors import require_range
from romi_engine.core.tiles import write_tiles
from romi_resources import FOLDER
from ..position import Position

HARDEST = 5
LEVELS = range(1, HARDEST + 1)
FEWEST_TILES = 3

PICKED_FROM = 200
"""Deal numbers and dates pick among this many puzzles at the head of each level. It must never change."""

# As in a newspaper, the week begins gently.
_LEVEL_OF_WEEKDAY = (1, 2, 2, 3, 3, 4, 5)
BANK = FOLDER / "puzzles"


class PuzzleId(NamedTuple):
    """A puzzle's level, and its number within that level, from 1."""

    level: int
    number: int

    def __str__(self) -> str:
        return f"{self.level}-{self.number}"


def puzzle_of_deal(deal: int, level: int | None = None) -> PuzzleId:
    """The puzzle that a deal number picks, which is the same in every release.

    Deals that follow each other give different puzzles and, with no level given, each level in turn.

    >>> str(puzzle_of_deal(7, level=3)), str(puzzle_of_deal(7))
    ('3-7', '2-2')
    """
    if level is None:
        cycles, rest = divmod(deal - 1, HARDEST)
        return PuzzleId(rest + 1, cycles % PICKED_FROM + 1)
    return PuzzleId(level, (deal - 1) % PICKED_FROM + 1)


def puzzle_of_day(day: date, level: int | None = None) -> PuzzleId:
    """The daily puzzle, which is the same in every release."""
    # Seven has no factor in common with `PICKED_FROM`, so each weekday meets every puzzle of its level.
    return puzzle_of_deal(day.toordinal(), level or _LEVEL_OF_WEEKDAY[day.weekday()])


def write_puzzle(deal: int, position: Position) -> str:
    """A line of the bank: the deal of the game that it arose in, the rack and the table."""
    return f"{deal} | {write_tiles(position.rack)} | {', '.join(map(write_tiles, position.table))}"


def read_puzzle(line: str) -> tuple[int, Position]:
    deal, rack, table = line.split("|")
    return int(deal), Position.read(rack, table)


@dataclass(frozen=True, slots=True)
class Progress:
    """The puzzles solved `alone` and those solved `helped` by hints, and the `days` whose puzzle was solved.

    It also keeps whether the tutorial has been offered.
    """

    alone: tuple[PuzzleId, ...] = ()
    helped: tuple[PuzzleId, ...] = ()
    days: tuple[date, ...] = ()
    tutorial_offered: bool = False

    def solving(self, puzzle: PuzzleId, *, hinted: bool, day: date | None = None) -> Self:
        """With the puzzle ticked off. Solving it alone outranks solving it with hints."""
        alone = {*self.alone} if hinted else {*self.alone, puzzle}
        helped = {*self.helped, puzzle} - alone
        days = {*self.days, day} if day else {*self.days}
        return type(self)(
            tuple(sorted(alone)), tuple(sorted(helped)), tuple(sorted(days)), self.tutorial_offered
        )

    def solved(self, level: int) -> set[int]:
        return {puzzle.number for puzzle in self.alone + self.helped if puzzle.level == level}

    def next_puzzle(self, level: int, size: int, after: int = 0) -> PuzzleId:
        """The first unsolved of the level's `size` puzzles after that number, or else simply the next."""
        numbers = [(after + step) % size + 1 for step in range(size)]
        solved = self.solved(level)
        return PuzzleId(level, next((number for number in numbers if number not in solved), numbers[0]))

    def streak(self, today: date) -> int:
        """The daily puzzles solved in a row. Today's may still be waiting."""
        days = {day.toordinal() for day in self.days}
        last = day = today.toordinal() - (today not in self.days)
        while day in days:
            day -= 1
        return last - day


def bank_size(level: int) -> int:
    return len(_lines(level))


def load_puzzle(puzzle: PuzzleId) -> Position:
    lines = _lines(puzzle.level)
    require_range("puzzle", puzzle.number, 1, len(lines))
    return read_puzzle(lines[puzzle.number - 1])[1]


@cache
def _lines(level: int) -> tuple[str, ...]:
    require_range("level", level, 1, HARDEST)
    return tuple((BANK / f"level-{level}.txt").read_text(encoding="utf-8").splitlines())
