"""`romi solve`: find the play that lays the most tiles, or the most points."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import NamedTuple

from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.hooks import Solver
from romi_engine.core.terminal.output import Pen
from romi_engine.core.tiles import Faces, Supply, faces_of, write_tiles
from ..melds import Table, meld_key
from ..position import Position, typed_melds
from ..position_fields import read_position
from ..solver import Goal, Solution, solve
from .flags import POSITION_KEYS, RULE_KEYS, add_position_arguments, why_idle_in_turn

_EXAMPLES = (
    'romi solve --rack "r7 k2" --table "r4 r5 r6, b1 y1 k1"',
    'romi solve --rack "k10 k11 J r1" --unopened --goal points',
    'romi solve --rack "red 7, black 2" --heap "r6 y1 r4 b1 r5 k1"',
)


class BestPlay(NamedTuple):
    position: Position
    solution: Solution
    table: Table
    from_heap: bool
    goal: Goal

    def for_programs(self) -> dict[str, object]:
        table = [write_tiles(meld) for meld in self.table]
        best = self.solution
        return {"tiles": best.tiles, "table": table, "exact": best.exact, "points": best.points}

    def for_people(self, pen: Pen) -> Iterator[str]:
        if self.solution.tiles:
            yield from self._play(pen)
        else:
            yield "No tile can be laid." if self.solution.exact else "No play was found."
            if self.from_heap:
                yield f"The table can be arranged as {pen.melds(self.table)}"
        if not self.solution.exact:
            yield "The search ran out of steps, so a better play may exist."

    def _play(self, pen: Pen) -> Iterator[str]:
        # Only people get the steps, so programs need not wait for these imports.
        from ..editing.step import describe_step
        from ..editing.steps import explain

        count, laid = self.solution.tiles, pen.tiles(sorted(self.solution.laid))
        ending = f" for {self.solution.points} point" + "s" * (self.solution.points > 1)
        ending = ending * (self.goal is Goal.POINTS) + " and go out" * (count == len(self.position.rack))
        yield f"{pen.good(f'Lay {count} tile' + 's' * (count > 1) + ending)}: {laid}"
        if self.from_heap:
            yield f"First arrange the table as {pen.melds(self.position.table)}"
        steps = explain(self.position, self.solution.table)
        for number, step in enumerate(steps, start=1):
            yield f"{number:>{len(str(len(steps)))}}. {describe_step(step, pen.tiles)}"
        yield "The table afterwards (* is new or changed):"
        old = [meld_key(faces_of(meld), self.position.wrap) for meld in self.position.table]
        for meld in self.table:
            key = meld_key(faces_of(meld), self.position.wrap)
            yield f"{' ' if key in old else '*'} {pen.tiles(meld)}"
            if key in old:
                old.remove(key)


def _add_arguments(parser: ArgumentParser) -> None:
    add_position_arguments(parser)
    purpose = "take any best play, not one that disturbs the table little"
    parser.add_argument("--any", action="store_true", default=None, help=purpose)
    purpose = f"what to lay the most of; a joker is 30 points (default: {Goal.TILES})"
    parser.add_argument("--goal", type=str.lower, choices=[goal.value for goal in Goal], help=purpose)


def _best_play(fields: Fields, arguments: Namespace) -> BestPlay:
    position = read_position(fields)
    goal = Goal(fields.choice("goal", list(Goal)))
    solution = solve(position, goal=goal, tidy=not arguments.any)
    typed = typed_melds(fields.melds("table"), position.wrap, position.frozen)
    from_heap = sum(map(len, typed)) < len(position.table_tiles)
    table = solution.table if solution.tiles or from_heap else _as_typed(position.table, typed)
    return BestPlay(position, solution, table, from_heap, goal)


def _as_typed(table: Table, typed: list[Faces]) -> Table:
    """The table with each group back in the order that it came in, which reading had sorted."""
    melds = zip(table, map(Supply().take, typed), strict=True)
    return tuple(given if read[0].number == read[1].number else read for read, given in melds)


SOLVER = Solver(
    _add_arguments, _best_play, POSITION_KEYS, (*RULE_KEYS, "goal", "any"), why_idle_in_turn, _EXAMPLES
)
