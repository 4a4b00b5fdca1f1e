"""The most that a rack can lay in melds, or in pairs, while it keeps a tile to discard."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from romi_engine.core.tiles import HIGHEST, Face, Tile, Tiles
from romi_engine.okey_common.view import with_item
from romi_engine.okey_common.wilds import Wilds
from ..melds import Kind, read_meld
from ..moves import Lay
from ..options import HAND_SIZE
from .packing import BIT, IMPOSSIBLE, OKEY, Packing, Piece, written

_POINT = 32
"""A point outweighs all the tiles of a rack, whose number only settles ties."""


class Best(NamedTuple):
    """What to `lay`, its `worth` in points or in pairs, and the tiles that are `left`."""

    lay: Lay
    worth: int
    left: Tiles


def most_points(tiles: Iterable[Tile], rules: Wilds, using: Tile | None = None) -> Best:
    """The melds with the most points, and of those with the most tiles. They hold `using` or its twin.

    >>> from romi_engine.core.notation import read_faces
    >>> y9, *faces = read_faces("y9 r5 r6 y9 r8 k1")
    >>> most_points(map(Tile, faces), Wilds(y9))
    Best(lay=Lay(melds=((r5, r6, y9, r8),), as_group=False), worth=26, left=(k1,))
    """
    return _cheapest(tuple(tiles), rules, using, _cost_of_leaving)


def points_with_one_more(tiles: Tiles, rules: Wilds, more: Tiles) -> dict[Tile, tuple[int, set[Face]]]:
    """For each of `more` added alone, the most points with no tile kept, and the faces that they leave.

    One search answers for all, and is several times quicker than one for each.
    """
    packing, faces = Packing((*tiles, *more), rules, _cost_of_leaving), [written(it, rules) for it in tiles]
    held = sum(BIT[face] for face in set(faces)) + 2 * BIT[OKEY] * (faces.count(OKEY) > 1)
    packing.allow(_priced(piece) for piece in packing.melds() if (piece.needs & ~held).bit_count() <= 1)
    state, found = sum(BIT[face] for face in faces), {}
    for tile in more:
        choice = list(packing.choice(state + BIT[written(tile, rules)]))
        points = sum(each.points for each in choice if isinstance(each, Piece))
        found[tile] = points, {each for each in choice if isinstance(each, Face)}
    return found


def whole_rack(tiles: Iterable[Tile], rules: Wilds, using: Tile | None = None) -> Best | None:
    """Melds of 21 tiles, which open whatever they are worth."""
    tiles, a_tile = tuple(tiles), _POINT * HIGHEST * HAND_SIZE
    best = _cheapest(tiles, rules, using, lambda face: a_tile + _POINT * (face.number or HIGHEST))
    return best if len(tiles) - len(best.left) == HAND_SIZE else None


def most_pairs(tiles: Iterable[Tile], rules: Wilds, using: Tile | None = None) -> Best:
    """The most pairs, which hold `using` or its twin. Okeys go with the highest single tiles."""
    tiles = tuple(tiles)

    def is_owed(tile: Tile) -> bool:
        return using is not None and tile.face == using.face

    alike: dict[Face, list[Tile]] = {}
    for tile in sorted(tiles, key=lambda tile: (not is_owed(tile), -rules.face_of(tile).number, tile)):
        alike.setdefault(tile.face, []).append(tile)
    okeys = alike.pop(rules.okey, [])
    for same in alike.values():
        if len(same) == 1 and okeys:
            same.append(okeys.pop())
    pairs = [tuple(same) for same in (*alike.values(), okeys) if len(same) == 2]
    if using and okeys and pairs and not any(map(is_owed, chain(*pairs))) and rules.is_okey(using):
        pairs[0] = pairs[0][0], okeys[0]
    if 2 * len(pairs) == len(tiles):
        pairs.sort(key=lambda pair: (not any(map(is_owed, pair)), not any(map(rules.is_okey, pair))))
        del pairs[-1:]
    if using and not any(map(is_owed, chain(*pairs))):
        pairs = []
    pairs.sort(key=lambda pair: (rules.face_of(pair[0]).number, pair))
    return Best(Lay(tuple(pairs)), len(pairs), _left(tiles, pairs))


def lay_of(pieces: Iterable[tuple[Piece, Tiles]]) -> Lay:
    """New melds as one step. Runs that follow one another are joined."""
    melds: list[Tiles] = []
    ends: dict[int, Face] = {}
    as_group = False
    for piece, tiles in pieces:
        as_group |= piece.kind is Kind.GROUP and len(piece.stand_ins) == len(tiles) - 1
        at = len(melds)
        if piece.kind is Kind.RUN:
            colour, first = piece.meant[0]
            at = next((index for index, end in ends.items() if end == (colour, first - 1)), at)
            ends[at] = Face(colour, first + len(tiles) - 1)
        melds[at : at + 1] = [(*chain(*melds[at : at + 1]), *tiles)]
    return Lay(tuple(melds), as_group)


def _cheapest(tiles: Tiles, rules: Wilds, using: Tile | None, leaving: Callable[[Face], int]) -> Best:
    nothing = Best(Lay(()), 0, _left(tiles, ()))
    if not tiles or (using and all(tile.face != using.face for tile in tiles)):
        return nothing
    # The search would rather lay a plain tile than an okey in its place, so an owed okey is put in later.
    owes_okey = using is not None and rules.is_okey(using)
    packing = Packing(tiles, rules, leaving, None if owes_okey else using)
    packing.allow(map(_priced, packing.melds()))
    if packing.cost(packing.start) >= IMPOSSIBLE:
        return nothing
    pieces = packing.pieces(packing.start)
    if sum(len(laid) for _, laid in pieces) == len(tiles):
        costs = {
            state: leaving(face) + packing.cost(state)
            for face in packing.counts
            if (state := packing.keeping(face)) is not None
        }
        state = min(costs, key=costs.__getitem__)
        if costs[state] >= IMPOSSIBLE:
            return nothing
        pieces = packing.pieces(state)
    lay = lay_of(pieces)
    worth = sum(piece.points for piece, _ in pieces)
    left = _left(tiles, lay.melds)
    is_unpaid = owes_okey and not any(OKEY in piece.faces for piece, _ in pieces)
    if lay.melds and (is_unpaid or all(map(rules.is_okey, left))):
        lay = _with_okey(lay, next(filter(rules.is_okey, left)), rules, using)
    return Best(lay, worth, _left(tiles, lay.melds))


def _cost_of_leaving(face: Face) -> int:
    return _POINT * (face.number or HIGHEST) + 1


def _priced(piece: Piece) -> tuple[Piece, int]:
    """A meld costs as much as its okeys are worth less than they could be."""
    return piece, _POINT * sum([HIGHEST - face.number for face in piece.stand_ins]) if piece.stand_ins else 0


def _with_okey(lay: Lay, okey: Tile, rules: Wilds, using: Tile | None) -> Lay:
    """The same melds, with the okey in place of one of their tiles."""
    index, at = next(
        (index, at)
        for index, meld in enumerate(lay.melds)
        for at, tile in enumerate(meld)
        if not rules.is_okey(tile) and tile != using
    )
    before = read_meld(lay.melds[index], rules)
    melds = with_item(lay.melds, index, with_item(lay.melds[index], at, okey))
    after = read_meld(melds[index], rules)
    return Lay(melds, before is not None and after is not None and before.kind is not after.kind)


def _left(tiles: Tiles, melds: Sequence[Tiles]) -> Tiles:
    return tuple(sorted(set(tiles).difference(*melds)))
