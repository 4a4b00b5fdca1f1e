"""The sweep of a plain task, the least wasteful states first, and the melds that its best path makes."""

from collections import defaultdict
from heapq import heappop, heappush
from typing import NamedTuple

from romi_engine.core.tiles import COLOURS, HIGHEST, JOKER, NUMBER_FACES, Face, Faces, Suit
from ..budget import Budget
from ..flipping import flipped, starts_dense
from ..lines import Line, SolvedTable, finished
from ..task import Task
from . import moves as m

_BATCH, _STEPS_A_STRIDE = 32, 64
_SPENT_FLAWS = {jokers * m.SPENT: (1 << jokers) - 1 for jokers in range(m.MOST_JOKERS + 1)}

_NumberMoves = tuple[m.Moves, m.Moves, m.Moves, m.Moves, dict[int, int], dict[int, int]]
"""Each colour's moves at one number, and the forecasts after the second colour and the third."""
_OWN_MOVE = m.KEPT - m.GROUPED
_PARTS = {
    own: (own // m.GROUPED & 3, own // m.COVER & 3, own // m.BRIDGES) for own in range(0, m.KEPT, m.GROUPED)
}
_FACES_BY_PLACE = [NUMBER_FACES[colour * HIGHEST :][:HIGHEST] * 2 for colour in COLOURS]


class PlainPath(NamedTuple):
    """The move at each place from 1 up, and their waste."""

    moves: list[int]
    waste: int


def best_path(task: Task, most_waste: int, budget: Budget) -> PlainPath | None:
    """The path that wastes least, or None if all waste too much. Jokers that it leaves are not waste."""
    start = m.first_state(task.most[Suit.JOKER][0], most_waste)
    trail = _sweep(start, _steps(task), budget)
    if trail is None:
        return None
    end, _, *moves = trail
    return PlainPath(moves[::-1], m.waste_of(end) - m.waste_of(start))


def _steps(task: Task) -> list[_NumberMoves]:
    """A step for each place, and one more with no tiles, which ends every run."""
    rows = [row[1:] for row in task.most[: len(COLOURS)]]
    most_absent = 2 if task.most[Suit.JOKER][0] else 1
    may_group = [tiles.count(0) <= most_absent for tiles in zip(*rows, strict=True)]
    may_keep = [task.wrap, *[False] * (HIGHEST + task.wrap)]
    takes_kept = [*[False] * HIGHEST, task.wrap, False]
    values = *task.values[1:], 0, 0
    moves = []
    for colour, most in enumerate(rows):
        if task.wrap:
            most[HIGHEST] = most[0]
        least = task.least[colour][1:]
        counts = zip(least, most, values, may_group, most[1:], most[2:], may_keep, takes_kept, strict=False)
        moves.append(list(map(m.MOVES_AT[colour].__getitem__, counts)))
    return list(zip(*moves, map(m.forecast, *rows[2:]), map(m.forecast, rows[3]), strict=False))


def _sweep(start: int, steps: list[_NumberMoves], budget: Budget) -> list[int] | None:
    """The last state of the best path, and then its moves, the last first.

    This is the solver's hottest loop, so the four colours are written out.
    """
    red_key, yellow_key, blue_key, black_key = m.MOVE_KEYS
    tally_bits, overspent, group_moves = m.TALLY_BITS, m.OVERSPENT, m.GROUP_MOVES
    admitted: defaultdict[int, list[int]] = defaultdict(list)
    parents: dict[int, int] = {}  # A parent has the move from it in its `MOVE_BITS`.
    queue = [start]
    while True:
        budget.spend(_STEPS_A_STRIDE)
        for _ in range(_BATCH):
            if not queue:
                return None
            state = heappop(queue)
            place = state & m.PLACE_BITS
            if place == len(steps):
                return _trail(state, parents)
            # An earlier state wasted no more. If it has no flaw that this one lacks, it is as good.
            rivals = admitted[state & m.ALIKE_BITS]
            flaws = state & m.FLAW_BITS | _SPENT_FLAWS[state & m.SPENT_BITS]
            for rival in rivals:
                if rival | flaws == flaws:
                    break
            else:
                rivals.append(flaws)
                reds, yellows, blues, blacks, after_yellow, after_blue = steps[place]
                for red in reds[state & red_key]:
                    one = state + red
                    for yellow in yellows[one & yellow_key]:
                        two = one + yellow
                        if (two + after_yellow[two & tally_bits]) & overspent:
                            continue
                        for blue in blues[two & blue_key]:
                            three = two + blue
                            if (three + after_blue[three & tally_bits]) & overspent:
                                continue
                            for black in blacks[three & black_key]:
                                four = three + black
                                four += group_moves[four & tally_bits]
                                if four & overspent:
                                    continue
                                move = four & m.MOVE_BITS
                                if (after := four - move) not in parents:
                                    parents[after] = state + move
                                    heappush(queue, after)


def _trail(state: int, parents: dict[int, int]) -> list[int]:
    trail = [state]
    while state in parents:
        trail.append(parents[state] & m.MOVE_BITS)
        state = parents[state] - trail[-1]
    return trail


class SpareJoker(Exception):
    """A joker that the sweep left over fits nowhere. Only the general sweep can settle such a task."""


def is_plain(task: Task) -> bool:
    return not (task.posts or any(task.jokers[1:]))


def plain_layout(task: Task, most_waste: int, budget: Budget) -> SolvedTable | None:
    """The melds that waste least, or None if all waste too much."""
    flip = starts_dense(task)
    path = best_path(flipped(task) if flip else task, most_waste, budget)
    if path is None:
        return None
    moves = path.moves[::-1] if flip else path.moves
    return SolvedTable(_melds(moves, task.most[Suit.JOKER][0], task.wrap), path.waste)


def _melds(moves: list[int], spare: int, wrap: bool) -> list[Faces]:
    lines: list[Line] = []
    last = len(moves) - 1
    grouped: defaultdict[int, list[Face]] = defaultdict(list)
    for colour in COLOURS:
        runs: list[Line] = []
        shift, own_faces = colour * m.LANE, _FACES_BY_PLACE[colour]
        for below, move in enumerate(moves):
            own = move >> shift & _OWN_MOVE
            if not own:
                runs = []
                continue
            to_groups, cover, bridges = _PARTS[own]
            face = own_faces[below]
            if to_groups:
                grouped[face.number] += [face] * to_groups
            if not cover:
                runs = []
                continue
            # The newest runs go on, since they most need the tiles.
            while len(runs) < cover:
                runs.insert(0, Line(below, is_run=True))
                lines.append(runs[0])
            del runs[cover:]
            for index, line in enumerate(runs):
                line.faces.append(face if index < cover - bridges else JOKER)
                line.above = last - below
            spare -= bridges
    for faces in grouped.values():
        # Twins lie side by side, so dealing the tiles out parts them.
        for share in [faces] if len(set(faces)) == len(faces) else [faces[::2], faces[1::2]]:
            lines.append(line := Line(0, is_run=False))
            line.faces, line.above = share, len(COLOURS) - len(share)
    melds, unplaced = finished(lines, [JOKER] * spare, wrap)
    if unplaced:
        raise SpareJoker
    return melds
