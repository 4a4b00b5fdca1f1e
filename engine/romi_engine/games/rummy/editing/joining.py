"""What becomes of a meld that is offered tiles: they go in, split it, or take its joker."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from romi_engine.core.notices import Notice
from romi_engine.core.tiles import Faces, Supply, Tile, Tiles, count_faces, faces_of
from ..jokers import Post, frozen_jokers, replacements
from ..melds import is_valid, readings
from .board import Board, pick
from .fitting import could_be_meld, facing, has_mirror, is_finished_mirror, orders
from .gestures import Remark


class Swap(NamedTuple):
    """A `meld` with real tiles in the place of the `jokers` that it had."""

    meld: Tiles
    jokers: Tiles


def inserted(board: Board, meld: Tiles, tiles: Tiles, near: float, guarded: bool) -> Tiles | None:
    """The meld with the tiles where they fit, as `near` to that gap as may be, or None if they do not.

    Gap 0 is before the first tile. The meld's own order changes only if nothing else will do.
    """
    if paired := in_pairs(board, meld, tiles, near):
        return paired
    gaps = sorted(range(len(meld) + 1), key=lambda gap: (abs(gap - near), -gap))
    as_it_lies = [(*meld[:gap], *way, *meld[gap:]) for gap in gaps for way in carried_ways(tiles)]
    found = _best(board, meld, tiles, as_it_lies, guarded)
    if found and is_valid(found, board.wrap):
        return found
    return _best(board, meld, tiles, [*filter(None, [found]), *orders(meld + tiles, board.wrap)], guarded)


def carried_ways(tiles: Tiles) -> list[Tiles]:
    """The orders in which carried tiles may be set down: as they are, or turned round for a mirror."""
    return [tiles] if len(tiles) == 1 else [tiles, tiles[::-1]]


def in_pairs(board: Board, meld: Tiles, tiles: Tiles, near: float) -> Tiles | None:
    """A finished mirror with one more facing pair. A lone tile fetches its twin from the rack."""
    if len(tiles) > 2 or not is_finished_mirror(meld, board.wrap):
        return None
    twins = [tile for tile in board.on_rack if tile.face == tiles[0].face and tile not in tiles]
    pair = (*tiles, *twins)[:2]
    if len(pair) < 2:
        return None
    left, right = pair if near <= len(meld) / 2 else pair[::-1]
    for gap in sorted(range(len(meld) // 2 + 1), key=lambda gap: abs(gap - min(near, len(meld) - near))):
        end = len(meld) - gap
        longer = (*meld[:gap], left, *meld[gap:end], right, *meld[end:])
        if is_valid(longer, board.wrap):
            return longer
    return None


def split_by_twin(meld: Tiles, tiles: Tiles, wrap: bool) -> tuple[Tiles, Tiles] | None:
    """The two runs that a tile makes of the one that holds its twin, if both are valid."""
    if len(tiles) == 1 and not tiles[0].is_joker:
        for at, twin in enumerate(meld):
            left, right = meld[: at + 1], (*tiles, *meld[at + 1 :])
            if twin.face == tiles[0].face and is_valid(left, wrap) and is_valid(right, wrap):
                return left, right
    return None


def swapped(board: Board, meld: Tiles, joker: Tile, tiles: Tiles) -> Swap | Notice | None:
    """The tiles in the place of the joker that stands for them, or why not. None if it stands for others."""
    faces, place = faces_of(meld), meld.index(joker)
    candidates = [
        replacement
        for reading in readings(faces, board.wrap)
        for replacement in replacements(faces, reading, place, board.wrap)
        if count_faces(tiles) <= Counter(replacement)
    ]
    if candidates and joker in board.frozen and any(tile in board.grid for tile in tiles):
        return Notice(Remark.JOKER_FROZEN, (joker,))
    at_hand = (*tiles, *(tile for tile in board.on_rack if tile not in tiles))
    hindrance = None
    for replacement in sorted(candidates, key=len):
        swap = _replaced(meld, (joker,), replacement, at_hand)
        if not is_valid(swap.meld, board.wrap) and has_mirror(meld):
            # D and C face only their own kind, so they leave in pairs.
            swap = _replaced(meld, (joker, facing(meld, joker)), replacement, at_hand)
        if lacking := tuple(tile for tile in swap.meld if tile not in meld + at_hand):
            hindrance = hindrance or Notice(Remark.DOUBLE_NEEDS_BOTH, lacking)
        elif is_valid(swap.meld, board.wrap):
            return swap
    return hindrance


def _replaced(meld: Tiles, jokers: Tiles, replacement: Faces, at_hand: Tiles) -> Swap:
    """Put these faces in each joker's place. A face that is not at hand comes as a new tile."""
    supply = Supply(meld + at_hand)
    supply.take(faces_of(meld))
    replacing = {joker: supply.take(replacement) for joker in jokers}
    result: list[Tile] = []
    for tile in meld:
        result += replacing.get(tile, (tile,))[:: -1 if has_mirror(result) else 1]
    return Swap(tuple(result), jokers)


def _best(board: Board, meld: Tiles, tiles: Tiles, ways: Iterable[Tiles], guarded: bool) -> Tiles | None:
    """The first way that is a valid meld, or else the first that could become one."""
    fitting = [way for way in ways if could_be_meld(way, board.wrap)]
    if guarded and fitting:
        for joker, posts in _posts_to_keep(board, meld, tiles):
            fitting = [way for way in fitting if posts & _posts(way, joker, board.wrap) or has_mirror(tiles)]
    return min(fitting, key=lambda way: not is_valid(way, board.wrap), default=None)


def _posts_to_keep(board: Board, meld: Tiles, tiles: Tiles) -> Iterator[tuple[Tile, set[Post]]]:
    """The meld's frozen jokers that the tiles would not free, each with the posts that it may be holding."""
    bound = [tile for tile in meld if tile.is_joker and tile in board.frozen]
    if bound:
        laid = [*board.laid, *(tile for tile in tiles if tile not in board.grid)]
        unfreed = board.strayed((), laid)
        for joker in pick(sorted(bound, key=lambda tile: tile not in unfreed), count_faces(unfreed)):
            if posts := _posts(meld, joker, board.wrap):
                yield joker, posts


def _posts(meld: Tiles, joker: Tile, wrap: bool) -> set[Post]:
    place = meld.index(joker)
    return {each.post for way in frozen_jokers(faces_of(meld), wrap) for each in way if each.place == place}
