"""A play as steps that a person can follow, each of them one allowed gesture.

Candidates are tried on the editing layer itself, and one is kept only if it does what it was meant to.
"""

from collections import Counter
from collections.abc import Iterator

from romi_engine.core.errors import IllegalMoveError
from romi_engine.core.notices import Notice
from romi_engine.core.tiles import Supply, Tiles, count_faces
from ..judge import judge, laid_tiles
from ..melds import Table, meld_points
from ..moves import Cell
from ..opening import find_opening, opening_goal
from ..position import Position
from .board import Board, pick
from .draft import Draft
from .dropping import drop
from .fitting import could_be_group
from .gestures import Drop, Refused, Remark, Restore, ToRack
from .goal import TargetPiece, TargetTable, choose_twins
from .grid import Grid, Strip
from .layout import pleasant_place, roomy_place, unchanged_strips
from .lifting import lift, require_unlocked, selected, take_back
from .step import Step, StepKind
from .step_candidates import Candidate, StepCandidates

__all__ = ["Step", "StepKind", "explain", "match_twins", "plan_steps"]


def plan_steps(draft: Draft, target: Table, *, keep_still: bool = True) -> tuple[Step, ...]:
    """The steps from the draft as it stands to the target, or `IllegalMoveError` if that is no legal play.

    They end with the target's melds, but for the order within a group and which of two twins lies where.
    With `keep_still`, melds that the play does not touch stay where they are, room allowing.
    """
    position, target = draft.position, tuple(map(tuple, target))
    board, guarded = draft.board, not draft.free_placement
    restore = Step(StepKind.RESTORE, Restore())
    if len(target) == len(position.table) == len(unchanged_strips(board.resting, target)):
        return (restore,) if board.table_changed else ()
    if faults := judge(position, target):
        raise IllegalMoveError(*faults)
    try:
        return _Planner(board, guarded, keep_still).plan(target)
    except Refused:
        # The turn cannot be continued, as when a tile that freed a joker is not in the target.
        start = Board(position, board.resting, board.resting)
        return (restore, *_Planner(start, guarded, keep_still).plan(target))


def explain(position: Position, target: Table) -> tuple[Step, ...]:
    """The steps of a play from the turn's start, for a reader who has no table to look at.

    >>> position = Position.read("r7 k2", "r4 r5 r6")
    >>> [(step.kind.name, step.tiles) for step in explain(position, position.read_table("r4 r5 r6 r7"))]
    [('ADD', (r7,))]
    """
    return plan_steps(Draft.fresh(position), target, keep_still=False)


def match_twins(position: Position, target: Table) -> Table:
    """The target with its twins where the steps would leave them, so that none need change places after."""
    return choose_twins(target, position.table, position.rack, position.wrap)


_Attempt = tuple[Board, list[Step]]


class _Planner:
    def __init__(self, board: Board, guarded: bool, keep_still: bool) -> None:
        self._board, self._guarded, self._keep_still = board, guarded, keep_still
        self._steps: list[Step] = []
        self._goal = TargetTable((), board.wrap)

    def plan(self, target: Table) -> tuple[Step, ...]:
        self._return_spare_tiles(target)
        if self._board.locked and not self._board.position.wait:
            self._make(self._opening(target))
        self._make(self._choose_twins(target))
        return tuple(self._steps)

    def _return_spare_tiles(self, target: Table) -> None:
        board = self._board
        spare = count_faces(board.grid.cells) - count_faces(tile for meld in target for tile in meld)
        if tiles := tuple(pick(sorted(board.laid), spare)):
            self._board = take_back(board, tiles, self._guarded)
            self._steps.append(Step(StepKind.RETURN, ToRack(tiles), tiles))

    def _choose_twins(self, target: Table) -> Table:
        board = self._board
        return choose_twins(target, board.grid.table, board.on_rack, board.wrap)

    def _opening(self, target: Table) -> Table:
        """Melds of the player's own tiles that unlock the table: those of the target, if they are enough."""
        board, position = self._board, self._board.position
        laid = count_faces(laid_tiles(position, target))
        untouched = {strip.tiles for strip in unchanged_strips(board.resting, target)}
        borrows = dict(zip(target, map(board.is_locked, self._choose_twins(target)), strict=True))
        melds, unused, lacking = [], laid.copy(), opening_goal(position.opening)
        for meld in sorted(target, key=borrows.__getitem__):
            if (lacking > 0 or not borrows[meld]) and meld not in untouched and count_faces(meld) <= unused:
                melds.append(meld)
                unused -= count_faces(meld)
                lacking -= meld_points(meld, board.wrap) or 0
        if lacking > 0:
            melds = [Supply().take(faces) for faces in find_opening(laid, position.opening, board.wrap)[1]]
        own = [piece.tiles for strip in board.grid.strips for piece in strip.pieces(board.locked)]
        return choose_twins(tuple(melds), own, board.on_rack, board.wrap)

    def _make(self, melds: Table) -> None:
        self._goal, busy_with = TargetTable(melds, self._board.wrap), None
        while self._goal.distance(self._board.grid)[0]:
            busy_with = self._advance(busy_with)

    def _advance(self, busy_with: int | None) -> int:
        """Take the first candidate that works, and say which meld it was for."""
        grid = self._board.grid
        candidates, distance = StepCandidates(self._board, self._goal), self._goal.distance(grid)
        still = set(grid.strips).intersection(self._board.resting.strips) if self._keep_still else set()
        still = {strip for strip in still if self._goal.is_made(strip) or not self._goal.pieces(strip)}
        for bystanders in (still, set()) if still else (still,):
            for candidate in candidates.in_order(busy_with):
                for board, steps in self._attempts(candidate):
                    is_nearer = self._goal.distance(board.grid) < distance
                    if (
                        is_nearer
                        and self._went_as_meant(candidate, board)
                        and bystanders <= set(board.grid.strips)
                    ):
                        self._board = board
                        self._steps += steps
                        return candidate.meld
        raise Refused(Notice(Remark.NO_ROOM, self._goal.melds[busy_with or 0]))

    def _went_as_meant(self, candidate: Candidate, after: Board) -> bool:
        goal, before = self._goal, self._board
        if any(tile not in goal.melds[candidate.meld] for tile in before.on_rack if tile in after.grid):
            return False
        if after.locked and not before.locked:
            return False
        strip = after.grid.strip_of(candidate.tiles[0])
        if candidate.at:
            return (
                candidate.at not in strip.tiles and (candidate.at not in after.grid) == candidate.at.is_joker
            )
        onto = candidate.onto.strip.tiles if candidate.onto else ()
        together = {*candidate.tiles, *(candidate.onto.tiles if candidate.onto else ())}
        has_strangers = any(tile in before.grid for tile in set(strip.tiles) - together - set(onto))
        return not has_strangers and any(together <= set(piece.tiles) for piece in goal.pieces(strip))

    def _attempts(self, candidate: Candidate) -> Iterator[_Attempt]:
        """The gestures that might carry a candidate out, the plainest first, with their results."""
        board = self._board
        tiles = selected(board.grid, candidate.tiles)
        if candidate.onto is None:
            yield from self._tried(board, candidate, Drop(tiles, _free_place(board.grid, candidate)))
            return
        for gesture in _drops_on(board.grid, candidate, candidate.onto, tiles):
            yield from self._tried(board, candidate, gesture)
        strip = candidate.onto.strip
        if candidate.at is None:
            # Carrying the meld along too is still one gesture, and pushes no neighbour.
            both = selected(board.grid, tuple(dict.fromkeys(strip.tiles + tiles)))
            place = roomy_place(lift(board.grid, both), strip.cell, len(both))
            yield from self._tried(board, candidate, Drop(both, place))
        if candidate.kind is not StepKind.SPLIT_WITH:
            yield from self._after_making_room(candidate, candidate.onto, tiles)

    def _after_making_room(self, candidate: Candidate, onto: TargetPiece, tiles: Tiles) -> Iterator[_Attempt]:
        meld, rest = onto.strip.tiles, lift(self._board.grid, onto.strip.tiles)
        growth = len(tiles)
        place = rest.nearest_free(onto.strip.cell, len(meld) + growth)
        if place is None:
            return
        moving = Candidate(StepKind.MAKE_ROOM, candidate.meld, meld)
        for column in range(place.column, place.column + growth + 1):
            for moved, first in self._tried(self._board, moving, Drop(meld, Cell(place.row, column))):
                for gesture in _drops_on(moved.grid, candidate, onto, tiles):
                    for board, second in self._tried(moved, candidate, gesture):
                        yield board, first + second

    def _tried(self, board: Board, candidate: Candidate, gesture: Drop) -> Iterator[_Attempt]:
        try:
            require_unlocked(board, gesture.tiles)
            after, notice = drop(board, gesture, self._guarded)
        except Refused:
            return
        if notice is None:
            yield after, [_told(board.grid, candidate, gesture)]


def _free_place(grid: Grid, candidate: Candidate) -> Cell:
    rest = lift(grid, candidate.tiles)
    if candidate.kind is StepKind.SPLIT:
        return roomy_place(rest, grid.cell_of(candidate.tiles[0]), len(candidate.tiles))
    return pleasant_place(rest, candidate.tiles)


def _drops_on(grid: Grid, candidate: Candidate, onto: TargetPiece, tiles: Tiles) -> Iterator[Drop]:
    if candidate.at:
        yield Drop(tiles, grid.cell_of(candidate.at))
        return
    first, last = grid.cell_of(onto.tiles[0]), grid.cell_of(onto.tiles[-1])
    lying = onto.strip.tiles
    if could_be_group(lying + tiles, grid.wrap):
        # A group takes a tile anywhere, and looks best with its colours in order.
        for later in [tile for tile in lying if not tile.is_joker and tile > tiles[0]][:1]:
            yield Drop(tiles, grid.cell_of(later), lean=-0.4)
    yield Drop(tiles, last, lean=0.4)
    yield Drop(tiles, first, len(tiles) - 1, lean=-0.4)
    # Beside a meld, tiles attach just there, and neither split it nor take its joker.
    yield Drop(tiles, Cell(last.row, last.column + 1), lean=-0.4)
    yield Drop(tiles, Cell(first.row, first.column - 1), len(tiles) - 1, lean=0.4)


def _told(grid: Grid, candidate: Candidate, gesture: Drop) -> Step:
    tiles, onto = candidate.tiles, candidate.onto.strip.tiles if candidate.onto else ()
    source = next((grid.strip_of(tile).tiles for tile in tiles if tile in grid), ())
    at: Tiles = (candidate.at,) if candidate.at else ()
    if candidate.kind is StepKind.SPLIT:
        at = tiles[-1:] if tiles[0] == source[0] else (source[-len(tiles) - 1],)
    elif candidate.kind is StepKind.TAKE_AND_LAY:
        tiles, onto = tuple(it for it in tiles if it in grid), tuple(it for it in tiles if it not in grid)
    return Step(candidate.kind, gesture, tiles, source, onto, at, _namesakes(grid.strips, grid.wrap))


def _namesakes(strips: tuple[Strip, ...], wrap: bool) -> frozenset[int]:
    groups = [tiles for _, tiles in strips if len(tiles) > 1 and could_be_group(tiles, wrap)]
    numbers = Counter(max(tile.number for tile in group) for group in groups)
    return frozenset(number for number, count in numbers.items() if count > 1)
