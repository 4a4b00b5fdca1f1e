"""From the path of a sweep to melds."""

from typing import NamedTuple

from romi_engine.core.tiles import CHANGE, COLOURS, DOUBLE, HIGHEST, JOKER, MIRROR, NUMBER_FACES, Face, Faces
from ..melds import SHORTEST, SHORTEST_SIDE, readings, row_length
from .face_stage import FaceStage
from .groups import Group
from .runs import Phase, Run
from .stages import GroupStage
from .sweep import SweepPath


class SolvedTable(NamedTuple):
    """The whole table after a play, and the value of the tiles that it leaves on the rack."""

    melds: list[Faces]
    waste: int


class Line:
    """A meld being built. A mirror has its `facing` side too, in the same order.

    `below` and `above` are the places still free at its ends: numbers for a run, colours for a group.
    """

    __slots__ = ("above", "below", "faces", "facing", "is_run", "run")

    def __init__(self, below: int, is_run: bool) -> None:
        self.faces: list[Face] = []
        self.facing: list[Face] = []
        self.below, self.above, self.is_run = below, 0, is_run
        self.run: Run | None = None

    def attach(self, joker: Face) -> bool:
        """Add the joker at an end, the higher if it can, and say whether there was room."""
        width = 2 if joker == DOUBLE else 1
        if self.facing or (joker == CHANGE and not self.is_run) or max(self.above, self.below) < width:
            return False
        if self.above >= width:
            self.faces.append(joker)
            self.above -= width
        else:
            self.faces.insert(0, joker)
            self.below -= width
        return True


def melds_of(path: SweepPath) -> tuple[list[Faces], list[Face]]:
    """The melds that the path makes, and the jokers that it counted on but that found no place."""
    plan, lines = path.plan, _follow(path)
    spare: list[Face] = []
    if not plan.strict and any(plan.task.jokers):
        placed = [face for line in lines for face in line.faces + line.facing if not face.number]
        frozen = [post.joker for post, _ in plan.task.posts]
        # The jokers that fit in the fewest places go first.
        for joker in DOUBLE, CHANGE, JOKER:
            spare += [joker] * (plan.task.most[joker.suit][0] + frozen.count(joker) - placed.count(joker))
    return finished(lines, spare, plan.task.wrap)


def finished(lines: list[Line], spare: list[Face], wrap: bool) -> tuple[list[Faces], list[Face]]:
    """The melds once the spare jokers have padded the short ones and joined any, and the jokers left."""
    if spare:
        for line in lines:
            while len(line.faces) < SHORTEST and not line.facing:
                line.attach(spare.pop(0))
        spare = [joker for joker in spare if not any(line.attach(joker) for line in lines)]
    melds = [tuple(line.faces) for line in lines if not line.facing]
    for line in lines:
        if line.facing:
            melds += _mirrored(line.faces, line.facing, wrap)
    return melds, spare


def _follow(path: SweepPath) -> list[Line]:
    lines: list[Line] = []
    open_lines: list[list[Line]] = [[], [], [], []]
    last = HIGHEST + path.plan.task.wrap
    for (stage, _, _, place), before, after in zip(
        path.plan.steps, path.states, path.states[1:], strict=False
    ):
        how = stage[before & stage.mask][after - before]
        if not how:
            continue
        if isinstance(stage, FaceStage):
            tile = NUMBER_FACES[stage.colour * HIGHEST + (place - 1) % HIGHEST]
            waiting = open_lines[stage.colour]
            going_on = open_lines[stage.colour] = []
            for old, piece, new in how:
                if old:
                    line = _take(waiting, old)
                else:
                    lines.append(line := Line(place - 1, is_run=True))
                if new:
                    line.run, line.above = new, last - place
                    going_on.append(line)
                if piece:
                    line.faces.append(piece[0] or tile)
                    if new.mirror:
                        line.facing.append(piece[1] or tile)
        elif isinstance(stage, GroupStage):
            lines += [_group_line(group, place) for group in how]
        else:
            for colour, run, onward in how:
                line = _take(open_lines[colour], run)
                line.run = run._replace(phase=Phase.OPEN)
                open_lines[onward].append(line)
    return lines


def _take(lines: list[Line], run: Run) -> Line:
    index = 0
    while lines[index].run != run:
        index += 1
    return lines.pop(index)


def _group_line(group: Group, number: int) -> Line:
    line = Line(0, is_run=False)
    for colour, piece in group:
        tile = NUMBER_FACES[colour * HIGHEST + number - 1]
        line.faces.append(piece[0] or tile)
        if len(piece) > 1:
            line.facing.append(piece[1] or tile)
    line.above = len(COLOURS) - len(group) - line.faces.count(DOUBLE)
    return line


def _mirrored(left: list[Face], right: list[Face], wrap: bool) -> list[Faces]:
    """The mirror of two sides. One that would outgrow a row sheds its highest numbers as two runs."""
    if 2 * len(left) < row_length(wrap):
        return [(*left, MIRROR, *right[::-1])]
    cuts = (
        [(*left[:cut], MIRROR, *right[:cut][::-1]), tuple(left[cut:]), tuple(right[cut:])]
        for cut in range(len(left) - SHORTEST, SHORTEST_SIDE - 1, -1)
    )
    return next(melds for melds in cuts if all(readings(meld, wrap) for meld in melds))
