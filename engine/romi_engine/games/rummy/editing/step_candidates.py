"""What a person might do next to bring the table nearer to a goal, the most natural first."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from romi_engine.core.tiles import Tile, Tiles, faces_of
from ..melds import SHORTEST, readings
from .board import Board
from .fitting import could_be_group, could_be_meld, has_mirror, is_finished_mirror
from .goal import TargetPiece, TargetTable
from .grid import Strip
from .joining import split_by_twin
from .step import StepKind


class Candidate(NamedTuple):
    """A possible step: carry `tiles` of the goal's meld number `meld` to a free place, or `onto` a piece.

    `at` is the tile to drop them on, where that matters.
    """

    kind: StepKind
    meld: int
    tiles: Tiles
    onto: TargetPiece | None = None
    at: Tile | None = None


_TRICKS = (StepKind.TAKE_JOKER, StepKind.SPLIT_WITH)


class StepCandidates:
    """The possible next steps. A meld grows where its largest piece lies, which is called its base."""

    def __init__(self, board: Board, goal: TargetTable) -> None:
        self._grid, self._goal, self._wrap = board.grid, goal, board.wrap
        self._strips = [strip for strip in board.grid.strips if not goal.is_made(strip)]
        self._pieces = [piece for strip in self._strips for piece in goal.pieces(strip)]
        self._pieces.sort(key=lambda piece: (-len(piece.tiles), not piece.is_alone))
        made = {goal.pieces(strip)[0].meld for strip in board.grid.strips if strip not in self._strips}
        self._unmade = [meld for meld in range(len(goal.melds)) if meld not in made]
        self._bases: dict[int, TargetPiece] = {}
        taken = set()
        for piece in self._pieces:
            kin = sum(len(it.tiles) for it in goal.pieces(piece.strip) if it.meld == piece.meld)
            roomy = piece.is_alone or (kin > 1 and piece.strip not in taken)
            if roomy and piece.meld not in self._bases:
                self._bases[piece.meld] = piece
                taken.add(piece.strip)

    def in_order(self, busy_with: int | None) -> Iterator[Candidate]:
        """First what leaves the fewest melds unfinished, and of that what goes on with the last step."""
        candidates = [
            *self._tricks(),
            *(candidate for meld in self._unmade for candidate in self._for_meld(meld)),
        ]
        yield from sorted(
            candidates,
            key=lambda candidate: (
                self._breaks(candidate),
                candidate.kind not in _TRICKS,
                candidate.meld != busy_with,
            ),
        )
        yield from self._last_resorts()

    def _tricks(self) -> Iterator[Candidate]:
        for base in self._bases.values():
            if not base.is_alone:
                yield from self._taking_jokers(base)
        for strip in self._strips:
            for left, right in pairwise(self._goal.pieces(strip)):
                twin = self._goal.melds[right.meld][0]
                is_twin = twin.face == left.tiles[-1].face and twin not in strip.tiles
                if is_twin and split_by_twin(strip.tiles, (twin,), self._wrap):
                    yield Candidate(StepKind.SPLIT_WITH, right.meld, (twin,), left, left.tiles[-1])

    def _taking_jokers(self, base: TargetPiece) -> Iterator[Candidate]:
        lying, meld = base.strip.tiles, self._goal.melds[base.meld]
        for at, joker in enumerate(lying):
            if joker.is_joker and joker not in meld:
                faces = {face for way in readings(faces_of(lying), self._wrap) for face in way.stands_for[at]}
                for tile in meld:
                    if tile.face in faces and tile not in lying:
                        yield Candidate(StepKind.TAKE_JOKER, base.meld, (tile,), base, joker)

    def _for_meld(self, meld: int) -> Iterator[Candidate]:
        tiles = self._goal.melds[meld]
        on_rack = tuple(tile for tile in tiles if tile not in self._grid)
        pieces = [piece for piece in self._pieces if piece.meld == meld]
        if base := self._bases.get(meld):
            if on_rack and len(base.strip.tiles + on_rack) == len(tiles) and not base.is_alone:
                # A joker may change ends to let them in.
                yield Candidate(StepKind.ADD, meld, on_rack, base)
            for stock in dict.fromkeys([on_rack, *(piece.strip.tiles for piece in pieces)]):
                yield from self._adding(base, stock)
            return
        if pieces and len(pieces[0].tiles) >= SHORTEST and self._parting(pieces[0]) is StepKind.SPLIT:
            yield Candidate(StepKind.SPLIT, meld, pieces[0].tiles)
            return
        # Gathering puts spare jokers last, so one that belongs at the start may have to come later.
        first = next(at for at, tile in enumerate(tiles) if not tile.is_joker)
        for stock in dict.fromkeys([on_rack, tuple(tile for tile in on_rack if tile not in tiles[:first])]):
            if pieces:
                left, right = self._around(meld, pieces[0].tiles, stock)
                kind = StepKind.TAKE_AND_LAY if left or right else self._parting(pieces[0])
                yield Candidate(kind, meld, left + pieces[0].tiles + right)
            else:
                yield Candidate(StepKind.LAY, meld, stock)

    def _adding(self, base: TargetPiece, stock: Tiles) -> Iterator[Candidate]:
        left, right = self._around(base.meld, base.tiles, stock)
        rest = tuple(tile for tile in base.strip.tiles if tile not in left + right)
        for before, after in dict.fromkeys([(left, right), (left, ()), ((), right)]):
            is_open = self._goal.in_any_order[base.meld] or (
                (not before or rest[0] == base.tiles[0]) and (not after or rest[-1] == base.tiles[-1])
            )
            if (before or after) and is_open and could_be_meld(before + rest + after, self._wrap):
                yield self._carrying(before + after, base)

    def _carrying(self, tiles: Tiles, base: TargetPiece) -> Candidate:
        source = next((self._grid.strip_of(tile) for tile in tiles if tile in self._grid), None)
        if source is None:
            kind = StepKind.ADD
        elif source == base.strip:
            kind = StepKind.SHIFT
        else:
            kind = StepKind.JOIN if set(source.tiles) <= set(tiles) else StepKind.TAKE
        return Candidate(kind, base.meld, tiles, base)

    def _around(self, meld: int, core: Tiles, stock: Tiles) -> tuple[Tiles, Tiles]:
        """The tiles of the stock that carry a piece of a meld on, to its left and to its right."""
        tiles = self._goal.melds[meld]
        if self._goal.in_any_order[meld]:
            return (), tuple(tile for tile in tiles if tile in stock and tile not in core)
        first = start = tiles.index(core[0])
        last = end = start + len(core)
        while first and tiles[first - 1] in stock:
            first -= 1
        while last < len(tiles) and tiles[last] in stock:
            last += 1
        return tiles[first:start], tiles[end:last]

    def _parting(self, piece: TargetPiece) -> StepKind:
        lying = piece.strip.tiles
        at_an_end = piece.tiles in (lying[: len(piece.tiles)], lying[-len(piece.tiles) :])
        is_split = at_an_end and len(piece.tiles) > 1 and not could_be_group(lying, self._wrap)
        return StepKind.SPLIT if is_split else StepKind.TAKE_OUT

    def _breaks(self, candidate: Candidate) -> int:
        """How many more strips are too short to be melds afterwards."""
        before: list[Strip] = list(
            {self._grid.strip_of(tile) for tile in candidate.tiles if tile in self._grid}
        )
        after = []
        for strip in before:
            lengths = [len(piece.tiles) for piece in strip.pieces(candidate.tiles)]
            after += (
                [sum(lengths)] if len(lengths) > 1 and could_be_group(strip.tiles, self._wrap) else lengths
            )
        onto = candidate.onto.strip if candidate.onto else None
        after.append(len(candidate.tiles) + (len(onto.tiles) if onto else 0))
        before += [onto] if onto else []
        return sum(length < SHORTEST for length in after) - sum(len(it.tiles) < SHORTEST for it in before)

    def _last_resorts(self) -> Iterator[Candidate]:
        """Small steps that always make progress: part what does not belong together, and add tile by tile."""
        for piece in reversed(self._pieces):
            if not piece.is_alone:
                yield Candidate(self._parting(piece), piece.meld, piece.tiles)
        for piece in self._pieces:
            if piece.is_alone:
                yield from self._nearest_tiles(piece)
        for meld in self._unmade:
            tiles = self._goal.melds[meld]
            if meld not in self._bases or has_mirror(tiles):
                start = tiles[len(tiles) // 2 if has_mirror(tiles) else 0]
                yield from [Candidate(StepKind.LAY, meld, (start,))] if start not in self._grid else []

    def _nearest_tiles(self, piece: TargetPiece) -> Iterator[Candidate]:
        left, right = self._around(piece.meld, piece.tiles, self._goal.melds[piece.meld])
        if is_finished_mirror(piece.tiles, self._wrap) and left:
            yield self._carrying((left[-1], right[0]), piece)
        for other in self._pieces:
            if other.meld == piece.meld and other.is_alone:
                yield from self._adding(piece, other.tiles)
        for tiles in filter(None, (left[-1:], right[:1])):
            yield self._carrying(tiles, piece)
