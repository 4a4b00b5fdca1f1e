"""The puzzles that ship with Romi: a file for each level, and a line for each puzzle."""

from functools import cache

from romi_engine.core.errors import require_range
from romi_engine.games.rummy.coach.puzzles import HARDEST, PuzzleId, read_puzzle
from romi_engine.games.rummy.position import Position
from romi_resources import FOLDER

BANK = FOLDER / "puzzles"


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
