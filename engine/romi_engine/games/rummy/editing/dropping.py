"""What a drop on the table does."""

from romi_engine.core.notices import Notice
from romi_engine.core.tiles import MIRROR, Tile, Tiles, faces_of
from ..melds import is_valid
from ..moves import Cell
from .board import Board
from .fitting import awaits_mirror, could_be_meld, is_finished_mirror, orders
from .gestures import Drop, Refused, Remark
from .grid import Grid, Strip
from .joining import Swap, carried_ways, in_pairs, inserted, split_by_twin, swapped
from .layout import park, put
from .lifting import is_facing_pair, lie_in_line, lift, mirror_at_hand

Landed = tuple[Board, Notice | None]


def drop(board: Board, gesture: Drop, guarded: bool) -> Landed:
    """The board after the drop, and why the tiles were parked if they were. It may be `Refused`."""
    grid, tiles = board.grid, tuple(gesture.tiles)
    grip = min(max(gesture.grip, 0), len(tiles) - 1)
    row, column = gesture.cell
    cell = Cell(min(max(row, 0), grid.rows - 1), min(max(column, 0), grid.columns - 1))
    pair = is_facing_pair(grid, tiles)
    if grid.at(cell) == tiles[grip] and (pair or lie_in_line(grid, tiles)):
        return board, None
    landing = _Landing(board, lift(grid, tiles), Drop(tiles, cell, grip, gesture.lean), guarded)
    if not pair or landing.is_on_mirror():
        return landing.land()
    # No other meld can hold a facing pair: the tile in the hand lands, and its partner waits nearby.
    landed, notice = _Landing(
        board, landing.grid, Drop((tiles[grip],), cell, 0, gesture.lean), guarded
    ).land()
    return landed.showing(park(landed.grid, (tiles[1 - grip],), cell)), notice


def grown(grid: Grid, strip: Strip, meld: Tiles) -> Grid:
    """The grid with the meld in the strip's place, moving as few of its tiles as it can."""
    stays = next((tile for tile in strip.tiles if not tile.is_joker), strip.tiles[0])
    cell = strip.cell_at(strip.tiles.index(stays) - meld.index(stays)) if stays in meld else strip.cell
    return put(grid.changed([strip]), meld, cell, strip.cell.column)


class _Landing:
    """One drop, on a `grid` from which the carried tiles are already gone."""

    def __init__(self, board: Board, grid: Grid, gesture: Drop, guarded: bool) -> None:
        self.board, self.grid, self.guarded, self.wrap = board, grid, guarded, board.wrap
        self.tiles, self.cell, self.lean = gesture.tiles, gesture.cell, gesture.lean
        column = min(self.cell.column - gesture.grip, grid.columns - len(self.tiles))
        self.start = Cell(self.cell.row, max(column, 0))
        # The player aims at the table as it was, though a group may since have closed up.
        under = board.grid.at(self.cell)
        self.under = under if under in grid else grid.at(self.cell)

    def is_on_mirror(self) -> bool:
        strips = [self.grid.strip_of(self.under)] if self.under else filter(None, self._neighbours())
        return any(
            not self._is_barred(strip) and in_pairs(self.board, strip.tiles, self.tiles, 0)
            for strip in strips
        )

    def land(self) -> Landed:
        return self._on(self.grid.strip_of(self.under), self.under) if self.under else self._on_empty_cell()

    def _on(self, strip: Strip, under: Tile) -> Landed:
        meld, tiles = strip.tiles, self.tiles
        if self.board.is_locked(tiles):
            return self._parked(None)
        if self.board.is_locked(meld):
            raise Refused(self.board.lock_notice(meld))
        swap = swapped(self.board, meld, under, tiles) if under.is_joker else None
        if isinstance(swap, Swap):
            return self.board.taking(swap.jokers, grown(self.grid, strip, swap.meld)), None
        if parts := split_by_twin(meld, tiles, self.wrap):
            grid = grown(self.grid, strip, parts[0])
            return self._done(put(grid, parts[1], strip.cell_at(len(parts[0]) + 1), strip.cell.column + 1))
        if faces_of(tiles) == (MIRROR,) and (mirror := self._between_sides(strip)):
            return mirror
        near = meld.index(under) + 0.5 + self.lean
        if longer := inserted(self.board, meld, tiles, near, self.guarded):
            return self._done(grown(self.grid, strip, longer))
        if not self.guarded and len(meld + tiles) <= self.grid.columns:
            gap = meld.index(under) + (self.lean >= 0)
            return self._done(grown(self.grid, strip, (*meld[:gap], *tiles, *meld[gap:])))
        if swap:
            raise Refused(swap)
        return self._parked(self._misfit([strip]))

    def _between_sides(self, strip: Strip) -> Landed | None:
        """`M`, dropped on one of two sides that lie a cell apart, goes into that cell."""
        for other in self.grid.row(strip.cell.row):
            left, right = sorted((strip, other))
            if left.end + 1 == right.cell.column and is_valid(
                left.tiles + self.tiles + right.tiles, self.wrap
            ):
                return self._joining_both(left, right)
        return None

    def _on_empty_cell(self) -> Landed:
        left, right = self._neighbours()
        touched = [strip for strip in (left, right) if strip]
        if not touched:
            return self._done(self.grid.changed(add=[Strip(self.start, self._as_one_strip())]))
        if left and right and (joined := self._joining_both(left, right)):
            return joined
        open_strips = [strip for strip in touched if not self._is_barred(strip)]
        for fit in self._attached, self._fitted, self._attached_loosely:
            fits = [(strip, meld) for strip in open_strips if (meld := fit(strip, strip is left))]
            if fits:
                leaning = fits[::-1] if self.lean > 0 else fits
                return self._done(
                    grown(self.grid, *min(leaning, key=lambda it: not is_valid(it[1], self.wrap)))
                )
        if self.board.is_locked(self.tiles):
            return self._parked(None)
        if not open_strips:
            return self._parked(self.board.lock_notice(touched[0].tiles))
        return self._parked(self._misfit(open_strips))

    def _misfit(self, strips: list[Strip]) -> Notice | None:
        """Why the tiles join none of the strips. A whole meld needs no excuse, since it was only moved."""
        if is_valid(self._as_one_strip(), self.wrap):
            return None
        for strip in strips:
            frozen = tuple(tile for tile in strip.tiles if tile in self.board.frozen)
            if frozen and inserted(self.board, strip.tiles, self.tiles, 0, guarded=False):
                return Notice(Remark.JOKER_FROZEN, frozen[:1])
        return Notice(Remark.MISFIT, self.tiles)

    def _neighbours(self) -> tuple[Strip | None, Strip | None]:
        """The strips that the carried tiles would touch, on their left and on their right."""
        row, first = self.grid.row(self.cell.row), self.start.column
        left = [s for s in row if s.cell.column < self.cell.column and s.end >= first]
        right = [s for s in row if self.cell.column < s.cell.column <= first + len(self.tiles)]
        return left[-1] if left else None, right[0] if right else None

    def _is_barred(self, strip: Strip) -> bool:
        return self.board.is_locked(strip.tiles + self.tiles)

    def _joining_both(self, left: Strip, right: Strip) -> Landed | None:
        if self._is_barred(left) or self._is_barred(right):
            return None
        for way in carried_ways(self.tiles):
            meld = left.tiles + way + right.tiles
            if could_be_meld(meld, self.wrap) or (not self.guarded and len(meld) <= self.grid.columns):
                return self._done(grown(self.grid.changed([right]), left, meld))
        return None

    def _attached(self, strip: Strip, at_end: bool) -> Tiles | None:
        """The strip with the tiles just where they were dropped."""
        if paired := in_pairs(self.board, strip.tiles, self.tiles, len(strip.tiles) * at_end):
            return paired
        meld = strip.tiles + self.tiles if at_end else self.tiles + strip.tiles
        allowed = could_be_meld(meld, self.wrap) if self.guarded else len(meld) <= self.grid.columns
        return meld if allowed else None

    def _fitted(self, strip: Strip, at_end: bool) -> Tiles | None:
        return inserted(self.board, strip.tiles, self.tiles, len(strip.tiles) * at_end, self.guarded)

    def _attached_loosely(self, strip: Strip, at_end: bool) -> Tiles | None:
        """Both sides of a mirror may be laid out before its `M`."""
        meld = strip.tiles + self.tiles if at_end else self.tiles + strip.tiles
        return meld if self._awaits_mirror(meld) and not is_finished_mirror(strip.tiles, self.wrap) else None

    def _awaits_mirror(self, tiles: Tiles) -> bool:
        return awaits_mirror(tiles, self.wrap) and mirror_at_hand(self.board)

    def _as_one_strip(self) -> Tiles:
        tiles = self.tiles
        if len(tiles) > self.grid.columns:
            raise Refused(Notice(Remark.NOT_ONE_MELD, tiles))
        if not self.guarded or could_be_meld(tiles, self.wrap) or tiles in self.board.grid.table:
            return tiles
        if lie_in_line(self.board.grid, tiles) and self._awaits_mirror(tiles):
            return tiles
        if found := orders(tiles, self.wrap):
            return found[0]
        if mirror_at_hand(self.board) and (found := orders((*tiles, middle := Tile(MIRROR, -1)), self.wrap)):
            return tuple(tile for tile in found[0] if tile != middle)
        raise Refused(Notice(Remark.NOT_ONE_MELD, tiles))

    def _parked(self, notice: Notice | None) -> Landed:
        return self.board.showing(park(self.grid, self._as_one_strip(), self.start)), notice

    def _done(self, grid: Grid) -> Landed:
        return self.board.showing(grid), None
