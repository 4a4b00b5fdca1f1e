"""The most points and the most pairs of a rack, against the case file and against trying everything."""

from functools import cache
from itertools import chain, combinations

import pytest

from romi_engine.core.chance import Chance
from romi_engine.core.tiles import faces_of, write_tiles
from romi_engine.games.okey101.melds import Kind, read_meld
from romi_engine.games.okey101.solver.best import most_pairs, most_points, whole_rack
from romi_engine.okey_common.wilds import Wilds, okey_of
from tests.cases import load_cases
from tests.okey101_racks import dense_rack
from tests.okey_games import tile, tiles

Y9 = Wilds(tile("y9").face)


def meld_points(meld, rules):
    """The most that the tiles are worth as one meld, or 0. It shares no code with the engine."""
    plain = [rules.okey if each.is_joker else each.face for each in meld if each.face != rules.okey]
    numbers, size, points = [face.number for face in plain], len(meld), [0]
    if size >= 3 and len(set(plain)) == len(plain):
        if len(set(numbers)) == 1 and size <= 4:
            points.append(size * numbers[0])
        if len({face.suit for face in plain}) == 1:
            runs = (range(first, first + size) for first in range(1, 15 - size))
            points += [sum(run) for run in runs if set(numbers) <= set(run)]
    return max(points)


def pair_points(pair, rules):
    return int(len(pair) == 2 and len({each.face for each in pair} - {rules.okey}) < 2)


def by_trying_all(rack, rules, worth_of, using=None, longest=13):
    """The most that the rack is worth, and the most tiles that give it."""
    subsets = chain(*(combinations(rack, size) for size in range(2, longest + 1)))
    melds = [(frozenset(meld), worth) for meld in subsets if (worth := worth_of(meld, rules))]

    @cache
    def best(rest, has_kept, has_paid):
        if not rest:
            return (0, 0) if has_kept and has_paid else (-9999, 0)
        first = min(rest)
        found = [best(rest - {first}, True, has_paid)]
        for meld, worth in melds:
            if first in meld and meld <= rest:
                more, laid = best(rest - meld, has_kept, has_paid or using.face in faces_of(meld))
                found.append((worth + more, len(meld) + laid))
        return max(found)

    return max(best(frozenset(rack), False, using is None), (0, 0))


def check(best, rack, rules, using=None, in_pairs=False):
    """The melds are legal, are worth what they claim, and leave a tile."""
    melds = [read_meld(meld, rules, best.lay.as_group) for meld in best.lay.melds]
    assert all(meld and (meld.kind is Kind.PAIR) == in_pairs for meld in melds)
    assert best.worth == (len(melds) if in_pairs else sum(meld.points for meld in melds))
    assert best.left
    assert sorted(chain(best.left, *best.lay.melds)) == sorted(rack)
    assert not (using and melds) or using.face in faces_of(chain(*best.lay.melds))


def written(best):
    return [write_tiles(meld) for meld in best.lay.melds], write_tiles(best.left)


def test_every_case_is_right_in_any_order():
    for number, case in enumerate(load_cases("okey101-hands")):
        rules, rack = Wilds(okey_of(tile(case["indicator"]).face)), tiles(case["hand"])
        points, pairs = most_points(rack, rules), most_pairs(rack, rules)
        assert (points.worth, pairs.worth) == (case["best_points"], case["best_pairs"]), case["id"]
        check(points, rack, rules)
        check(pairs, rack, rules, in_pairs=True)
        shuffled = Chance(number).shuffled(rack)
        assert (most_points(shuffled, rules), most_pairs(shuffled, rules)) == (points, pairs)


def agrees_with_trying_all(seed, size, longest=13):
    rules, rack = dense_rack(seed, size)
    for using in None, rack[0], *filter(rules.is_okey, rack[1:]):
        points, pairs = most_points(rack, rules, using), most_pairs(rack, rules, using)
        laid = len(rack) - len(points.left)
        assert (points.worth, laid) == by_trying_all(rack, rules, meld_points, using, longest), (seed, using)
        assert pairs.worth == by_trying_all(rack, rules, pair_points, using, 2)[0], (seed, using)
        check(points, rack, rules, using)
        check(pairs, rack, rules, using, in_pairs=True)


def test_dense_racks_agree_with_trying_everything():
    for seed in range(200):
        agrees_with_trying_all(seed, 1 + seed % 10)


def test_a_whole_dense_rack_agrees_with_trying_everything():
    agrees_with_trying_all(3, 22, longest=5)


@pytest.mark.parametrize(
    ("rack", "melds", "left"),
    [
        ("r1 r2 r3 r4 r5 r6 r7 r8 r9 k1", ["r1 r2 r3 r4 r5 r6 r7 r8 r9"], "k1"),
        ("r1 r2 r3 r4", ["r2 r3 r4"], "r1"),
        ("r12 r13 y9 k1", ["y9 r12 r13"], "k1"),
        ("F y10 y11 k1", ["F y10 y11"], "k1"),
        ("r12 r13 r1 k5", [], "r1 r12 r13 k5"),
        ("r5 y5 b5 k5 y9", ["y9 y5 b5 k5"], "r5"),
    ],
)
def test_what_is_laid_and_what_is_left(rack, melds, left):
    assert written(most_points(tiles(rack), Y9)) == (melds, left)


def test_a_13_with_both_okeys_is_a_group():
    best = most_points(tiles("r13 y9 y9 k1"), Y9)
    assert (best.worth, best.lay.as_group) == (39, True)


def test_a_tile_that_must_be_used_may_cost_points():
    rack = tiles("r10 y10 b10 r8 r9 k1")
    assert most_points(rack, Y9).worth == 30
    assert most_points(rack, Y9, tile("r8")).worth == 27
    assert most_points(rack, Y9, tile("k1")).worth == 0


def test_an_okey_pairs_with_the_tile_that_must_be_used_or_else_the_highest():
    rack = tiles("r2 b12 k7 y9")
    assert written(most_pairs(rack, Y9)) == (["b12 y9"], "r2 k7")
    assert written(most_pairs(rack, Y9, tile("r2"))) == (["r2 y9"], "b12 k7")


def test_a_whole_rack_is_found_even_if_fewer_tiles_are_worth_more():
    rack = tiles("r1 r2 r3 y1 y2 y3 b1 b2 b3 k1 k2 k3 r1 r2 r3 y1 y2 y3 b1 b2 y9 k13")
    assert write_tiles(whole_rack(rack, Y9).left) == "k13"
    rack = (*rack[:18], *tiles("y9 y9 k13"), tile("b1")._replace(copy=1))
    assert len(whole_rack(rack, Y9).left) == 1
    assert whole_rack((*rack[:18], *tiles("k13 k11 b9 r9")), Y9) is None
