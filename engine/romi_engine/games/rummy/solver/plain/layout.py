"""From a plain task, by way of its best path, to melds."""

from collections import defaultdict

from romi_engine.core.tiles import COLOURS, HIGHEST, JOKER, NUMBER_FACES, Face, Faces, Suit
from romi_engine.games.rummy.solver.budget import Budget
from romi_engine.games.rummy.solver.flipping import flipped, starts_dense
from romi_engine.games.rummy.solver.lines import Line, SolvedTable, finished
from romi_engine.games.rummy.solver.plain import moves as m
from romi_engine.games.rummy.solver.plain.sweep import best_path
from romi_engine.games.rummy.solver.task import Task

_OWN_MOVE = m.KEPT - m.GROUPED
_PARTS = {
    own: (own // m.GROUPED & 3, own // m.COVER & 3, own // m.BRIDGES) for own in range(0, m.KEPT, m.GROUPED)
}
_FACES_BY_PLACE = [NUMBER_FACES[colour * HIGHEST :][:HIGHEST] * 2 for colour in COLOURS]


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
