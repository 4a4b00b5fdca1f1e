"""The openings that a rack can make."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, combinations

from romi_engine.core.tiles import HIGHEST, Tiles
from .best import Best, most_pairs, most_points, whole_rack
from .laying import Laying
from .melds import SHORTEST, Kind, readings
from .moves import Lay
from .view import Opening

_WITHIN_REACH = 3 * HIGHEST
"""If the most points leave more than this, no 21 tiles make melds: one tile and two okeys explain no more."""


def best_of(laying: Laying, in_pairs: bool, tiles: Tiles | None = None) -> Best:
    """The most that the rack, or some of its tiles, can lay with the discard that is owed."""
    most = most_pairs if in_pairs else most_points
    return most(laying.rack if tiles is None else tiles, laying.view.rules, laying.owed)


def opened(laying: Laying, in_pairs: bool) -> Laying | None:
    """The turn after the highest opening of that kind, or after one of 21 tiles, if there is either."""
    best, rules = best_of(laying, in_pairs), laying.view.rules
    if best.worth >= laying.view.needed(in_pairs):
        return laying.then(best.lay)
    if in_pairs or sum(tile.number for tile in best.left if not rules.is_okey(tile)) > _WITHIN_REACH:
        return None
    whole = whole_rack(laying.rack, rules, laying.owed)
    return laying.then(whole.lay) if whole else None


def as_if_open(laying: Laying, in_pairs: bool) -> Laying:
    """The turn if any laying would do for an opening. No real turn can do better."""
    return replace(laying, opening=Opening(in_pairs, 0))


def lowest_opening(laying: Laying, opening: Lay) -> Laying:
    """The turn after the least valuable part of a legal opening that still opens."""
    parts = chain(*(combinations(opening.melds, size + 1) for size in range(len(opening.melds))))
    lays = (replace(opening, melds=part) for part in parts)
    return min(
        (laying.then(lay) for lay in lays if not laying.fault_of(lay)), key=lambda it: it.opening or ()
    )


def every_opening(laying: Laying, in_pairs: bool, is_promising: Callable[[Laying], bool]) -> Iterator[Laying]:
    """The turn after each opening that is built up, meld by meld, through turns that are promising."""
    melds, needed = single_lays(laying, in_pairs), laying.view.needed(in_pairs)

    def grow(so_far: Laying, opening: Lay, first: int) -> Iterator[Laying]:
        for index, lay in enumerate(melds[first:], first):
            if not set(lay.melds[0]).issubset(so_far.rack) or so_far.fault_of(lay):
                continue
            after, grown = so_far.then(lay), Lay(opening.melds + lay.melds, opening.as_group or lay.as_group)
            worth = sum(1 if in_pairs else meld.points for meld in after.melds[len(laying.melds) :])
            if not laying.fault_of(grown):
                yield laying.then(grown)
            elif worth + best_of(after, in_pairs).worth >= needed and is_promising(after):
                yield from grow(after, grown, index + 1)

    return grow(as_if_open(laying, in_pairs), Lay(()), 0)


def single_lays(laying: Laying, in_pairs: bool) -> list[Lay]:
    """Each pair that the rack holds, or each meld that is too short to be two, the most valuable first."""
    rules = laying.view.rules
    okeys = tuple(filter(rules.is_okey, laying.rack))
    plain = sorted(set(laying.rack).difference(okeys), key=lambda tile: (rules.face_of(tile), tile))
    found = set(readings(okeys, rules) if in_pairs else ())
    sizes = [SHORTEST - 1] if in_pairs else range(SHORTEST, 2 * SHORTEST)
    for index, lowest in enumerate(plain):
        colour, number = rules.face_of(lowest)
        later = [(tile, rules.face_of(tile)) for tile in plain[index + 1 :]]
        in_run = [tile for tile, face in later if face.suit is colour and face.number < number + sizes[-1]]
        in_group = [tile for tile, face in later if face.number == number]
        for others in (in_run, in_group):
            for rest in chain(*(combinations((*others, *okeys), size - 1) for size in sizes)):
                for tiles in {(lowest, *rest), *_with_okeys_first((lowest, *rest), okeys)}:
                    found.update(readings(tiles, rules))
    in_order = sorted(found, key=lambda meld: (-meld.points, meld.tiles, meld.kind))
    return [
        Lay((meld.tiles,), meld.kind is Kind.GROUP and len(set(meld.tiles).difference(okeys)) == 1)
        for meld in in_order
    ]


def _with_okeys_first(tiles: Tiles, okeys: Tiles) -> Iterator[Tiles]:
    """The tiles with one more of the okeys at their end moved to the front, each time."""
    for _ in range(len(set(tiles).intersection(okeys))):
        yield (tiles := (tiles[-1], *tiles[:-1]))
