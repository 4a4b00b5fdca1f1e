"""The table that a play ends with, tile for tile, and how far a grid is from it."""

from collections.abc import Iterable, Sequence
from heapq import heapify, heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from romi_engine.core.tiles import Face, Supply, Tile, Tiles, faces_of
from ..melds import Table, meld_key
from .fitting import could_be_group, has_mirror
from .grid import Grid, Strip

_Place = tuple[int, int]
"""Which meld of the target, and which tile of that meld."""


class TargetPiece(NamedTuple):
    """Tiles of a `strip` that already lie together as they will in the goal's meld number `meld`."""

    meld: int
    tiles: Tiles
    strip: Strip

    @property
    def is_alone(self) -> bool:
        return len(self.tiles) == len(self.strip.tiles)


class TargetTable:
    """The melds that a play ends with, tile for tile. Tiles of no meld are left where they are."""

    def __init__(self, melds: Table, wrap: bool) -> None:
        self.melds = melds
        self.in_any_order = [_in_any_order(meld, wrap) for meld in melds]
        self.places = {tile: (index, at) for index, meld in enumerate(melds) for at, tile in enumerate(meld)}
        self._pieces: dict[Strip, list[TargetPiece]] = {}

    def pieces(self, strip: Strip) -> list[TargetPiece]:
        if strip not in self._pieces:
            found: dict[_Place, Tiles] = {}
            start = 0
            for at, tile in enumerate(strip.tiles):
                if tile in self.places:
                    meld, place = self.places[tile]
                    if not at or self.places.get(strip.tiles[at - 1]) != (meld, place - 1):
                        start = at
                    key = meld, 0 if self.in_any_order[meld] else start
                    found[key] = (*found.get(key, ()), tile)
            self._pieces[strip] = [TargetPiece(meld, tiles, strip) for (meld, _), tiles in found.items()]
        return self._pieces[strip]

    def is_made(self, strip: Strip) -> bool:
        return any(it.is_alone and len(it.tiles) == len(self.melds[it.meld]) for it in self.pieces(strip))

    def distance(self, grid: Grid) -> tuple[int, int]:
        """The cuts, joins and rack tiles still needed, with larger pieces breaking ties. Steps lessen it."""
        pieces = [piece for strip in grid.strips for piece in self.pieces(strip)]
        to_lay = len(self.places) - sum(len(piece.tiles) for piece in pieces)
        work = 2 * to_lay + sum(2 - piece.is_alone for piece in pieces) - len(self.melds)
        return work, -sum(len(piece.tiles) ** 2 for piece in pieces)


def choose_twins(target: Table, strips: Sequence[Tiles], rack: Iterable[Tile], wrap: bool) -> Table:
    """The target, with twins so chosen that as much as possible stays together as it lies in the strips.

    Where it makes no difference, the target's own choice stands.
    """
    chosen: dict[_Place, Tile] = {}
    used: set[Tile] = set()
    matches = _matches(target, strips, wrap)
    queue = [(_rank(target, strips[key[1]], key[0], pairs, wrap), key) for key, pairs in matches.items()]
    heapify(queue)
    while queue:
        key = heappop(queue)[1]
        open_pairs = {at: tile for at, tile in matches[key].items() if at not in chosen and tile not in used}
        if len(open_pairs) == len(matches[key]):
            chosen |= open_pairs
            used.update(open_pairs.values())
        elif open_pairs:
            matches[key] = open_pairs
            heappush(queue, (_rank(target, strips[key[1]], key[0], open_pairs, wrap), key))
    named = {tile for meld in target for tile in meld}
    rest = [tile for tiles in (*strips, sorted(rack, key=lambda it: it not in named)) for tile in tiles]
    supply = Supply(tile for tile in rest if tile not in used)
    melds = [
        [chosen.get((index, at)) or supply.take([tile.face])[0] for at, tile in enumerate(meld)]
        for index, meld in enumerate(target)
    ]
    _prefer_splits(melds, strips)
    return tuple(map(tuple, melds))


def _in_any_order(meld: Tiles, wrap: bool) -> bool:
    """A group, unless it is a mirror, or has so many jokers that another order would make it a run."""
    return sum(not tile.is_joker for tile in meld) > 1 and not has_mirror(meld) and could_be_group(meld, wrap)


def _matches(
    target: Table, strips: Sequence[Tiles], wrap: bool
) -> dict[tuple[int, int, int], dict[_Place, Tile]]:
    """For each meld, strip and shift between them, the strip's tiles that could stay in that meld."""
    lying: dict[Face, list[tuple[int, int, Tile]]] = {}
    for number, strip in enumerate(strips):
        for at, tile in enumerate(strip):
            lying.setdefault(tile.face, []).append((number, at, tile))
    matches: dict[tuple[int, int, int], dict[_Place, Tile]] = {}
    for index, meld in enumerate(target):
        is_group = _in_any_order(meld, wrap)
        for at, wanted in enumerate(meld):
            for number, place, tile in lying.get(wanted.face, ()):
                shift = 0 if is_group and could_be_group(strips[number], wrap) else place - at
                pairs = matches.setdefault((index, number, shift), {})
                if tile not in pairs.values():
                    pairs.setdefault((index, at), tile)
    return matches


def _rank(target: Table, strip: Tiles, index: int, pairs: dict[_Place, Tile], wrap: bool) -> tuple[int, ...]:
    """Unchanged melds first, then the longest matches, and of those the ones that take a whole strip."""
    meld, whole = target[index], len(pairs) == len(strip)
    unchanged = whole and meld_key(faces_of(meld), wrap) == meld_key(faces_of(strip), wrap)
    return not unchanged, -len(pairs), not whole, -sum(tile in meld for tile in pairs.values())


def _prefer_splits(melds: list[list[Tile]], strips: Sequence[Tiles]) -> None:
    """Swap twins so that the new one begins the second half of a split run, as it does when it is dropped."""
    heads = {meld[0]: meld for meld in melds}
    tails = {meld[-2]: meld for meld in melds}
    for strip in strips:
        for left, right in pairwise(strip):
            first, second = tails.get(left), heads.get(right)
            if first and second and first is not second and first[-1].face == right.face:
                first[-1], second[0] = second[0], first[-1]
