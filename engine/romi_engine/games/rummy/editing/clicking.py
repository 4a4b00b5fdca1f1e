"""Where a clicked tile goes, and how the tiles of a sequence of clicks regroup."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, product

from romi_engine.core.notices import Notice
from romi_engine.core.tiles import MIRROR, Face, Faces, Supply, Tile, Tiles, count_faces, faces_of
from ..melds import SHORTEST, SHORTEST_SIDE, is_valid
from ..opening import melds_from
from .board import Board
from .dropping import grown
from .fitting import could_be_meld, gathered, orders
from .gestures import Refused, Remark
from .grid import Grid, Strip
from .joining import inserted
from .layout import place_table, settle
from .lifting import lift

# Earlier melds of a long sequence are taken to be settled, so that a click is answered at once.
_LATEST_CLICKS = 16


def click(board: Board, earlier: Tiles, tile: Tile, guarded: bool) -> Board:
    """The board after a click on a rack tile, which follows the `earlier` clicks of its sequence."""
    if tile.face == MIRROR:
        return board.showing(_mirrored(board, earlier, tile))
    clicked = (*earlier, tile)
    board = board.showing(_placed(board, earlier, tile, guarded))
    board = board.showing(_regrouped(board, clicked))
    for strip in _own_strips(board.grid, clicked):
        # A joker is kept for the meld that the player began with it.
        if not is_valid(strip.tiles, board.wrap) and not any(own.is_joker for own in strip.tiles):
            grid = _added_to_table(board, strip.tiles, clicked, guarded)
            board = board if grid is None else board.showing(grid)
    return board


def judged_click(board: Board, earlier: Tiles, tile: Tile, guarded: bool) -> Board | None:
    """The board after the click, or None if it is refused. The board keeps its faults, which are slow too."""
    try:
        board = click(board, earlier, tile, guarded)
    except Refused:
        return None
    _ = board.faults, board.opening_points
    return board


def _own_strips(grid: Grid, clicked: Tiles) -> list[Strip]:
    """The strips that the clicks have built, the latest first."""
    strips = dict.fromkeys(grid.strip_of(tile) for tile in reversed(clicked))
    return [strip for strip in strips if strip.tiles[0] in clicked and set(strip.tiles) <= set(clicked)]


def _mirrored(board: Board, earlier: Tiles, mirror: Tile) -> Grid:
    grid = board.grid
    for strip in _own_strips(grid, earlier)[:1]:
        side = strip.tiles
        if earlier[-1] in side and len(side) >= SHORTEST_SIDE and could_be_meld((*side, mirror), grid.wrap):
            return grown(grid, strip, (*side, mirror))
    # The side may have gone tile by tile to melds of the table.
    for first in range(len(earlier) - SHORTEST_SIDE + 1):
        side = gathered(earlier[first:], grid.wrap)
        if could_be_meld((*side, mirror), grid.wrap) and not _needed(board, side):
            return settle(_without(board, side), (*side, mirror))
    raise Refused(Notice(Remark.MIRROR_NEEDS_SIDE, (mirror,)))


def _placed(board: Board, earlier: Tiles, tile: Tile, guarded: bool) -> Grid:
    """The tile joins what the clicks are building, or else a meld of the table, or else lies alone."""
    grid, wrap = board.grid, board.wrap
    own = _own_strips(grid, earlier)
    others = (
        [] if tile.is_joker else [s for s in grid.strips if s not in own and not board.is_locked(s.tiles)]
    )
    for strips in own, others:
        fits = []
        for strip in strips:
            meld = inserted(board, strip.tiles, (tile,), len(strip.tiles), guarded)
            if meld and (is_valid(meld, wrap) or not is_valid(strip.tiles, wrap)):
                reordered = tuple(other for other in meld if other in strip.tiles) != strip.tiles
                rank = not is_valid(meld, wrap), is_valid(strip.tiles, wrap), reordered
                fits.append((rank, strip, meld))
        if fits:
            _, strip, meld = fits[0] if strips is own else min(fits)
            tidy = strips is own and not any(other.is_joker for other in meld)
            return grown(grid, strip, gathered(meld, wrap) if tidy else meld)
    return settle(grid, (tile,))


def _added_to_table(board: Board, loose: Tiles, clicked: Tiles, guarded: bool) -> Grid | None:
    """The grid with the loose tiles in valid melds of the table, or None unless they all find one."""
    grid = lift(board.grid, loose)
    while loose:
        receivers = [
            s for s in grid.strips if not set(s.tiles) <= set(clicked) and not board.is_locked(s.tiles)
        ]
        for tiles, receiver in product([loose, *zip(loose)], receivers):
            meld = inserted(board.showing(grid), receiver.tiles, tiles, len(receiver.tiles), guarded)
            # A mirror would fetch a partner, which was not clicked.
            if meld and is_valid(meld, board.wrap) and len(meld) == len(receiver.tiles + tiles):
                grid, loose = grown(grid, receiver, meld), tuple(tile for tile in loose if tile not in tiles)
                break
        else:
            return None
    return grid


def _regrouped(board: Board, clicked: Tiles) -> Grid:
    """The grid with the clicked tiles in other melds, if that is better by `_disorder`.

    `added` are the clicked tiles that have joined a meld of the table.
    """
    grid, recent = board.grid, clicked[-_LATEST_CLICKS:]
    own = [strip.tiles for strip in _own_strips(grid, clicked) if set(strip.tiles) & set(recent)]
    added = [tile for tile in recent if not any(tile in meld for meld in own)]
    if len(clicked) < SHORTEST or (not added and all(is_valid(meld, grid.wrap) for meld in own)):
        return grid
    while True:
        melds = best_melds(own, added, grid.wrap)
        leaving = [tile for meld in melds for tile in meld if tile in added]
        needed = _needed(board, leaving)
        if not needed:
            break
        added = [tile for tile in added if tile not in needed]
    used = {tile for meld in melds for tile in meld}
    rest = _without(board, used)
    table = [*melds, *(meld for meld in rest.table if not set(meld) <= set(clicked))]
    table += _merged([meld for meld in rest.table if set(meld) <= set(clicked)], grid.wrap)
    if _disorder(table, clicked, grid.wrap) < _disorder(grid.table, clicked, grid.wrap):
        # The tiles are lifted first, so that their new meld does not crowd the melds that they leave.
        return place_table(_without(board, leaving), tuple(table))
    return grid


def _without(board: Board, leaving: Collection[Tile]) -> Grid:
    """The grid once the tiles have left. A joker that made way for them goes back to where it was."""
    grid = board.grid
    for strip in {grid.strip_of(tile) for tile in leaving}:
        staying = [tile for tile in strip.tiles if tile not in leaving]
        for meld in board.position.table:
            if sorted(meld) == sorted(staying) and any(tile.is_joker for tile in meld):
                grid = grid.changed([strip], [Strip(grid.cell_of(staying[0]), meld)])
    return lift(grid, leaving)


def _needed(board: Board, leaving: Sequence[Tile]) -> set[Tile]:
    """Those of the tiles whose valid meld would be broken without them."""
    grid, rest = board.grid, _without(board, leaving)
    broken = {tile for meld in rest.table if not is_valid(meld, grid.wrap) for tile in meld}
    receivers = {tile: grid.strip_of(tile).tiles for tile in leaving}
    return {
        tile
        for tile, receiver in receivers.items()
        if is_valid(receiver, grid.wrap) and broken.intersection(receiver)
    }


def _merged(pieces: list[Tiles], wrap: bool) -> list[Tiles]:
    """The pieces, with unfinished ones put together wherever they could be one meld."""
    merged: list[Tiles] = []
    for piece in pieces:
        for at, other in enumerate(merged):
            if not is_valid(piece, wrap) and (found := orders(other + piece, wrap)):
                merged[at] = found[0]
                break
        else:
            merged.append(piece)
    return merged


def _disorder(table: Sequence[Tiles], clicked: Tiles, wrap: bool) -> tuple[int, int]:
    """How many melds are invalid, and then how many clicked tiles were added to melds of the table."""
    receivers = [meld for meld in table if not set(meld) <= set(clicked)]
    invalid = sum(not is_valid(meld, wrap) for meld in table)
    return invalid, sum(tile in clicked for meld in receivers for tile in meld)


# Several jokers make thousands of melds. These bounds keep a click quick even then.
_MOST_JOKERS = 3
_MOST_MELDS = 400
_MOST_STATES = 200

_Bag = frozenset[tuple[Face, int]]
_Choice = tuple[tuple[int, int, int], tuple[Tiles, ...]]


def best_melds(own: list[Tiles], added: list[Tile], wrap: bool) -> tuple[Tiles, ...]:
    """Melds that leave out the fewest `own` tiles, then the fewest `added` ones, and change least."""
    loose = [tile for meld in own if not is_valid(meld, wrap) for tile in meld]
    settled = [tile for meld in own if is_valid(meld, wrap) for tile in meld]
    tiles = (*loose, *settled, *added)
    likely = [*own, *(gathered(some, wrap) for some in (loose, loose + added, tiles))]
    surplus = [tile for tile in tiles if tile.is_joker and tile.face != MIRROR][_MOST_JOKERS:]
    melds = chain(
        (faces_of(meld) for meld in likely if is_valid(meld, wrap)),
        islice(melds_from(count_faces(tiles) - count_faces(surplus), wrap), _MOST_MELDS),
    )
    return _Search(melds, own, added).best(tiles)[1]


def _bag(faces: Iterable[Face]) -> _Bag:
    """The faces as a set, which is much quicker to compare than a `Counter`."""
    return frozenset((face, nth) for face, count in Counter(faces).items() for nth in range(count))


class _Search:
    def __init__(self, melds: Iterable[Faces], own: list[Tiles], added: list[Tile]) -> None:
        self._own, self._guests = own, added
        self._melds: dict[_Bag, Faces] = {}
        for meld in melds:
            self._melds.setdefault(_bag(meld), meld)
        self._known: dict[Tiles, _Choice] = {(): ((0, 0, 0), ())}

    def best(self, tiles: Tiles) -> _Choice:
        if tiles not in self._known:
            self._known[tiles] = min(self._choices(tiles), key=lambda choice: choice[0])
        return self._known[tiles]

    def _choices(self, tiles: Tiles) -> Iterator[_Choice]:
        """The best that can be done with the first tile in each of its melds, and in none."""
        first, stock = (tiles[0].face, 0), _bag(faces_of(tiles))
        for bag, faces in self._melds.items():
            if first in bag and bag <= stock:
                meld = Supply(tiles).take(faces)
                (loose, added, new), melds = self.best(tuple(tile for tile in tiles if tile not in meld))
                yield (loose, added, new + (meld not in self._own)), (meld, *melds)
                if len(self._known) > _MOST_STATES:
                    return
        (loose, added, new), melds = self.best(tiles[1:])
        is_guest = tiles[0] in self._guests
        yield (loose + (not is_guest), added + is_guest, new), melds
