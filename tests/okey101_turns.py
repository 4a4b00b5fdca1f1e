"""Crowded tables of 101 Okey, and every turn that the judge allows, found without the engine's searches."""

from dataclasses import replace
from itertools import chain, combinations, permutations

from romi_engine.core.chance import Chance
from romi_engine.games.okey101.laying import Laying
from romi_engine.games.okey101.melds import read_meld
from romi_engine.games.okey101.moves import Discard, GiveBack, Lay, LayOff, RefusedOpening, Swap
from romi_engine.okey_common.dealing import tile_set
from tests.okey101_games import MELDS, PAIRS, RULES, staged


def crowded(seed, size=6, opened=True):
    """Seat 0 with a few tiles that are close to those of the table, under random options."""
    chance = Chance(seed)
    lowest = 5 + chance.below(4)
    free = chance.shuffled(
        tile for tile in tile_set() if lowest <= RULES.face_of(tile).number < lowest + 6 and tile.suit != 3
    )
    free = [tile for tile in free if tile != staged().indicator]
    melds = []
    for owner in range(1, 2 + chance.below(3)):
        length = 2 if chance.below(6) == 0 else 3
        melds.append(
            next(filter(None, (read_meld(it, RULES) for it in permutations(free, length)))).laid(owner)
        )
        free = chance.shuffled(tile for tile in free if tile not in melds[-1].tiles)
    rack = tuple(free[: 2 + chance.below(size - 1) if opened else size])
    own = (PAIRS if chance.below(3) == 0 else MELDS) if opened else None
    state = staged(two_at_a_time=chance.below(3) == 0)
    return replace(
        state,
        racks=(rack, *state.racks[1:]),
        melds=tuple(melds),
        openings=(own, PAIRS if chance.below(3) == 0 else MELDS, MELDS, MELDS),
        taken=rack[0] if chance.below(3) == 0 else None,
    )


def every_laying(laying, is_tried=lambda step: True):
    """The turn as it is, and after every order of legal steps, each table once."""
    seen, waiting = set(), [laying]
    while waiting:
        yield (laying := waiting.pop())
        for step in filter(is_tried, chain(_additions(laying), _lays(laying))):
            if not laying.fault_of(step) and (key := _key(after := laying.then(step))) not in seen:
                seen.add(key)
                waiting.append(after)


def pays_needlessly(view, move):
    """Whether a computer's move is penalised though another would not be. It never needs to give back."""
    if not isinstance(move, Discard):
        return isinstance(move, GiveBack | RefusedOpening)
    if Laying.of(view, move.laying).offence_of(move.tile) is None:
        return False
    layings = (each for each in every_laying(Laying.of(view)) if not each.owed)
    return bool(view.taken) or any(each.offence_of(tile) is None for each in layings for tile in each.rack)


def _key(laying):
    """How many lay-offs each meld has had is part of a position, since there may be a limit."""
    melds = (
        (tuple(tile.face for tile in meld.tiles), meld.number, laying.lay_offs_left(index) or 0)
        for index, meld in enumerate(laying.melds)
    )
    return tuple(sorted(melds)), laying.opening and laying.opening.in_pairs, bool(laying.owed)


def _additions(laying):
    for index, meld in enumerate(laying.melds if laying.opening else ()):
        for tile in filter(lambda tile: meld.takes(tile, laying.view.rules), laying.rack):
            yield from (LayOff(tile, index), LayOff(tile, index, low=True), Swap(tile, index))


def _lays(laying):
    rules = laying.view.rules
    okeys = [tile for tile in laying.rack if rules.is_okey(tile)]
    plain = sorted(set(laying.rack) - set(okeys), key=lambda tile: (rules.face_of(tile), tile))
    melds = []
    for size in range(2, 6):
        for wild in range(len(okeys) + 1):
            for tiles in combinations(plain, size - wild):
                if (
                    len({rules.face_of(it).suit for it in tiles})
                    > 1
                    < len({rules.face_of(it).number for it in tiles})
                ):
                    continue
                for places in permutations(range(size), wild):
                    for used in combinations(okeys, wild):
                        rest, at = iter(tiles), dict(zip(places, used, strict=True))
                        melds.append(tuple(at.get(place) or next(rest) for place in range(size)))
    melds = [meld for meld in dict.fromkeys(melds) if read_meld(meld, rules)]
    choices = [(meld,) for meld in melds] if laying.opening else _disjoint(melds)
    return (Lay(each, as_group) for each in choices for as_group in {False, len(okeys) > 1})


def _disjoint(melds):
    for index, meld in enumerate(melds):
        yield (meld,)
        later = [
            it for it in melds[index + 1 :] if set(it).isdisjoint(meld) and (len(it) == 2) == (len(meld) == 2)
        ]
        yield from ((meld, *more) for more in _disjoint(later))
