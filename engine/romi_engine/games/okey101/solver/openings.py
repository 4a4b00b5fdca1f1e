"""The openings that a rack can make."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations, product

from romi_engine.core.tiles import HIGHEST, NUMBERS, Face, Faces, Tile, Tiles
from romi_engine.okey_common.wilds import Wilds
from ..laying import Laying
from ..melds import SHORTEST, Kind
from ..moves import Lay
from ..view import Opening
from .best import Best, lay_of, most_pairs, most_points, whole_rack
from .laying_off import allowed_pieces, room_on, swap_choices
from .packing import BIT, IMPOSSIBLE, OKEY, OVERDRAWN, OWN_OKEY, SPARE_OWED, Packing, Piece, written

_WITHIN_REACH = 3 * HIGHEST
"""If the most points leave more than this, no 21 tiles make melds: one tile and two okeys explain no more."""


def best_of(laying: Laying, in_pairs: bool, tiles: Tiles | None = None) -> Best:
    """The most that the rack, or some of its tiles, can lay with the discard that is owed."""
    return _best(laying.rack if tiles is None else tiles, laying.view.rules, laying.owed, in_pairs)


@lru_cache(maxsize=8)
def _best(tiles: Tiles, rules: Wilds, owed: Tile | None, in_pairs: bool) -> Best:
    """One turn asks the same several times."""
    return (most_pairs if in_pairs else most_points)(tiles, rules, owed)


def opened(laying: Laying, in_pairs: bool) -> Laying | None:
    """The turn after the highest opening of that kind, or after one of 21 tiles, if there is either."""
    best = best_of(laying, in_pairs)
    if best.worth >= laying.view.needed(in_pairs):
        return laying.then(best.lay)
    return None if in_pairs else opened_whole(laying)


def opened_whole(laying: Laying) -> Laying | None:
    """The turn after an opening of 21 tiles, if there is one."""
    rules, left = laying.view.rules, best_of(laying, in_pairs=False).left
    if sum(tile.number for tile in left if not rules.is_okey(tile)) > _WITHIN_REACH:
        return None
    whole = whole_rack(laying.rack, rules, laying.owed)
    return laying.then(whole.lay) if whole else None


def as_if_open(laying: Laying, in_pairs: bool) -> Laying:
    """The turn if any laying would do for an opening. No real turn can do better."""
    return replace(laying, opening=Opening(in_pairs, 0))


def smaller_openings(just_opened: Laying) -> list[Laying]:
    """The turn after its one step, which is its opening, and after each part of that which would open too."""
    laying, (opening,) = Laying.of(just_opened.view), just_opened.steps
    assert isinstance(opening, Lay)
    in_pairs = not just_opened.may_lay_melds
    worths = [1 if in_pairs else meld.points for meld in just_opened.melds[len(laying.melds) :]]
    parts = chain(*(combinations(range(len(worths)), size) for size in range(1, len(worths))))
    enough = (part for part in parts if sum(worths[at] for at in part) >= laying.view.needed(in_pairs))
    lays = (replace(opening, melds=tuple(opening.melds[at] for at in part)) for part in enough)
    return [just_opened, *(laying.then(lay) for lay in lays if not laying.fault_of(lay))]


def openings_to_finish(laying: Laying, in_pairs: bool, last: Face | None) -> Iterator[Laying]:
    """The turn after openings that may lead to a finish, with the `last` face as its discard if one is given.

    For each choice of swaps and of a discard, the search lays every other tile, and puts as much as it can
    into the opening.
    """
    if not in_pairs and (whole := opened_whole(laying)):
        yield whole
    rules, owed = laying.view.rules, laying.owed
    own = Packing(laying.rack, rules, lambda face: 0, owed)
    for swapped in swap_choices(as_if_open(laying, in_pairs)):
        if owed and all(tile.face != owed.face for tile in swapped.rack):
            continue
        packing = Packing(swapped.rack, rules, lambda face: IMPOSSIBLE, owed)
        if last and last not in packing.counts:
            continue
        room = room_on(swapped) + OWN_OKEY * own.counts.get(OKEY, 0)
        pieces = _in_opening_or_after(swapped, packing, owed and written(owed, rules), in_pairs)
        packing.allow(pieces, room)
        for face in [last] if last else packing.counts:
            if (state := packing.keeping(face)) is not None and packing.cost(state) < IMPOSSIBLE:
                counted = (it for it in packing.choice(state) if isinstance(it, Piece) and it.faces)
                if not laying.fault_of(lay := lay_of(own.with_tiles(counted))):
                    yield laying.then(lay)


def _in_opening_or_after(
    laying: Laying, packing: Packing, owed: Face | None, in_pairs: bool
) -> Iterator[tuple[Piece, int]]:
    """Each piece as laid after the opening, and as part of it. Its `faces` are those that count."""

    def priced(counted: Piece, worth: int, needs: int, later: Faces) -> tuple[Piece, int]:
        needs += SPARE_OWED * later.count(owed)
        return counted._replace(needs=needs, barred=OVERDRAWN), HIGHEST * len(counted.faces + later) - worth

    for piece in allowed_pieces(laying, packing):
        yield priced(Piece(0, 0, ()), 0, piece.needs, piece.faces)
        if piece.kind and (piece.kind is Kind.PAIR) == in_pairs:
            for added in _additions(piece, len(laying.swapped_from)):
                if all(face in packing.counts for face in added):
                    needs = piece.needs + OWN_OKEY * piece.faces.count(OKEY) + sum(BIT[it] for it in added)
                    yield priced(piece, 1 if in_pairs else piece.points, needs, added)


def _additions(piece: Piece, okeys: int) -> list[Faces]:
    """What can join a meld only after the opening, because it needs one of the swapped `okeys`."""
    if not okeys or piece.kind is not Kind.RUN:
        has_room = piece.kind is Kind.GROUP and len(piece.faces) == SHORTEST
        return [(), (OKEY,)] if okeys and has_room else [()]
    (colour, first), *_, (_, last) = piece.meant
    ends: list[list[Faces]] = []
    for next_to, beyond in (first - 1, first - 2), (last + 1, last + 2):
        two: list[Faces] = [(OKEY, OKEY), (OKEY, Face(colour, beyond))]
        ends.append([(), *[(OKEY,)] * (next_to in NUMBERS), *two * (beyond in NUMBERS)])
    return [low + high for low, high in product(*ends) if (low + high).count(OKEY) <= okeys]
