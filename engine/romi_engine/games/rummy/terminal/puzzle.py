"""`romi puzzle`: print puzzles as positions that `romi solve` reads."""

import json
from argparse import ArgumentParser, Namespace
from datetime import date

from romi_engine.core.terminal.flags import add_deal, add_json, number
from romi_engine.core.terminal.output import CommandError, Pen, wants_colour
from ..coach.puzzles import HARDEST, PICKED_FROM, PuzzleId, load_puzzle, puzzle_of_day, puzzle_of_deal
from ..coach.staging import position_keys

_EXAMPLES = """examples:
  romi puzzle
  romi puzzle --difficulty 3 --deal 7
  romi puzzle --difficulty 5 --count 10 --json | romi solve

In each puzzle the whole rack can be laid in one turn, under the default rules.
With no --deal, the first one is today's."""


def add_arguments(parser: ArgumentParser) -> None:
    purpose = f"the fewest table melds that a solution must use; {HARDEST} is that many or more"
    parser.add_argument("--difficulty", type=number(int, 1, HARDEST), metavar=f"1-{HARDEST}", help=purpose)
    add_deal(parser, "the number that picks the first puzzle, the same on every machine")
    purpose = "how many different puzzles to print (default: %(default)s)"
    parser.add_argument(
        "--count", type=number(int, 1, HARDEST * PICKED_FROM), default=1, metavar="N", help=purpose
    )
    add_json(parser)
    parser.epilog = _EXAMPLES


def run(arguments: Namespace) -> int:
    level, deal = arguments.difficulty, arguments.deal
    if level and arguments.count > PICKED_FROM:
        raise CommandError(f"--count must be {PICKED_FROM} or less for one difficulty, not {arguments.count}")
    if deal is None:
        today = puzzle_of_day(date.today(), level)
        deal = today.number if level else (today.number - 1) * HARDEST + today.level
    pen = Pen(wants_colour())
    for index in range(arguments.count):
        puzzle = puzzle_of_deal(deal + index, level)
        print(_for_programs(puzzle) if arguments.json else "\n" * bool(index) + _for_people(puzzle, pen))
    return 0


def _for_programs(puzzle: PuzzleId) -> str:
    return json.dumps({"id": str(puzzle), "difficulty": puzzle.level, **position_keys(load_puzzle(puzzle))})


def _for_people(puzzle: PuzzleId, pen: Pen) -> str:
    """The last line is the command that solves it."""
    position = load_puzzle(puzzle)
    table = ", ".join(map(pen.tiles, position.table))
    heading = pen.strong(f"Puzzle {puzzle}") + f": lay all {len(position.rack)} tiles of the rack."
    return f'{heading}\nromi solve --rack "{pen.tiles(position.rack)}" --table "{table}"'
