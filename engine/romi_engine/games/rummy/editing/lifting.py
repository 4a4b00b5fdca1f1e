"""Lifting tiles: what a grab takes, what it leaves behind, and what may go back to the rack."""

from collections.abc import Collection, Iterable

from romi_engine.core.notices import Notice
from romi_engine.core.rack import Rack, Reach
from romi_engine.core.tiles import MIRROR, Tile, Tiles, count_faces
from ..judge import laid_tiles
from ..melds import is_valid
from .board import Board
from .fitting import could_be_group, could_be_meld, facing, gathered, has_mirror, is_finished_mirror
from .gestures import Refused, Remark
from .grid import Grid, Strip


def reached(board: Board, rack: Rack, tile: Tile, reach: Reach, guarded: bool) -> Tiles:
    """The tiles that come along when one is grabbed."""
    if tile not in board.grid:
        return (tile,) if reach is Reach.ONE else rack.rightward(tile)
    meld = board.grid.strip_of(tile).tiles
    bound = board.frozen if guarded else frozenset()
    if reach is Reach.RIGHTWARD:
        return meld[meld.index(tile) :]
    if reach is Reach.MELD or tile in bound:
        return meld
    if is_finished_mirror(meld, board.wrap) and facing(meld, tile) not in bound:
        return tuple(other for other in meld if other in (tile, facing(meld, tile)))
    return (tile,)


def selected(grid: Grid, tiles: Tiles) -> Tiles:
    """A selection in the order in which it is carried. A piece of a meld keeps its own, jokers and all."""
    if tiles[0] in grid:
        meld = grid.strip_of(tiles[0]).tiles
        piece = tuple(tile for tile in meld if tile in tiles)
        in_order = could_be_meld(piece, grid.wrap) or has_mirror(meld)
        if len(piece) == len(tiles) and lie_in_line(grid, piece) and in_order:
            return piece
    return gathered(tiles, grid.wrap)


def lie_in_line(grid: Grid, tiles: Tiles) -> bool:
    """Whether the tiles lie side by side on the table, in this order."""
    if tiles[0] not in grid:
        return False
    meld = grid.strip_of(tiles[0]).tiles
    return meld[meld.index(tiles[0]) :][: len(tiles)] == tiles


def is_facing_pair(grid: Grid, tiles: Tiles) -> bool:
    if len(tiles) != 2 or tiles[0] not in grid:
        return False
    meld = grid.strip_of(tiles[0]).tiles
    return is_finished_mirror(meld, grid.wrap) and facing(meld, tiles[0]) == tiles[1]


def require_unlocked(board: Board, tiles: Tiles) -> None:
    """Refuse tiles of a locked meld, unless they are that whole meld and nothing else."""
    for tile in tiles:
        if tile in board.locked and set(meld := board.grid.strip_of(tile).tiles) != set(tiles):
            raise Refused(board.lock_notice(meld))


def lift(grid: Grid, tiles: Collection[Tile]) -> Grid:
    """The grid without the tiles. A group closes up, and a run falls into pieces."""
    touched = {grid.strip_of(tile) for tile in tiles if tile in grid}
    if not touched:
        return grid
    return grid.changed(touched, [piece for strip in touched for piece in _remains(strip, tiles, grid.wrap)])


def _remains(strip: Strip, gone: Collection[Tile], wrap: bool) -> list[Strip]:
    pieces = list(strip.pieces(gone))
    rest = tuple(tile for piece in pieces for tile in piece.tiles)
    if len(pieces) < 2:
        return pieces
    if could_be_group(strip.tiles, wrap):
        closes = could_be_meld(rest, wrap) and has_mirror(rest) == has_mirror(strip.tiles)
    else:
        # Closing a plain run's gap would quietly give its jokers other numbers.
        closes = is_valid(rest, wrap) and (has_mirror(rest) or not is_valid(strip.tiles, wrap))
    return [Strip(pieces[0].cell, rest)] if closes else pieces


def take_back(board: Board, tiles: Tiles, guarded: bool) -> Board:
    """The board once those of the tiles that are on the table have gone back to the rack."""
    leaving = tuple(tile for tile in tiles if tile in board.grid)
    if not leaving:
        return board
    if is_facing_pair(board.grid, leaving) and _not_laid(board, leaving):
        # Where only one of a facing pair is the player's, that one comes back.
        leaving = tuple(tile for tile in leaving if tile in board.laid) or leaving
    if old := _not_laid(board, leaving):
        raise Refused(Notice(Remark.NOT_LAID, old))
    if guarded and (freeing := _freeing_tiles(board, leaving)):
        raise Refused(Notice(Remark.FREED_A_JOKER, freeing))
    return board.showing(lift(board.grid, leaving))


def revertible(board: Board, guarded: bool) -> Tiles:
    """The player's own new tiles in broken melds, as far as they may go back."""
    tiles: Tiles = ()
    for meld in board.grid.table:
        if not is_valid(meld, board.wrap):
            for tile in meld:
                if tile in board.laid and not (guarded and _freeing_tiles(board, (*tiles, tile))):
                    tiles += (tile,)
    return tiles


def _not_laid(board: Board, tiles: Tiles) -> Tiles:
    """Those that the table cannot spare. Either of two twins may go back, if one of them was laid."""
    spare = count_faces(board.grid.cells)
    spare.update(count_faces(board.taken))
    spare.subtract(count_faces(board.position.table_tiles))
    spare.subtract(count_faces(tiles))
    return tuple(tile for tile in tiles if spare[tile.face] < 0 or tile in board.locked)


def _freeing_tiles(board: Board, tiles: Iterable[Tile]) -> Tiles:
    """The tiles among these that must stay on the table, because they freed a joker that has since moved."""
    numbers = tuple(tile for tile in tiles if not tile.is_joker)
    if not (board.position.frozen and numbers):
        return ()
    table = board.grid.table
    still_laid = laid_tiles(board.position, lift(board.grid, numbers).table)
    return numbers if len(board.strayed(table, still_laid)) > len(board.strayed(table, board.laid)) else ()


def mirror_at_hand(board: Board) -> bool:
    return any(tile.face == MIRROR for tile in board.position.rack + board.position.table_tiles)
