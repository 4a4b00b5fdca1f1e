from functools import cache
from itertools import chain, combinations, islice

import pytest

from romi_engine.core.chance import Chance
from romi_engine.core.tiles import COLOURS, NUMBER_FACES, NUMBERS, Face, write_tiles
from romi_engine.games.okey.hands import Rules
from romi_engine.games.okey.moves import Fault
from romi_engine.okey_common.dealing import tile_set
from romi_engine.okey_common.wilds import without
from tests.cases import load_cases
from tests.okey_games import PAIRS, WHOLE, rules, tile, tiles

ELEVEN = "r7 y7 k7 b4 b5 b6 b7 r9 r10 r11 r12"
"""Melds that leave room for one more, and can take none of the tiles that these tests try."""


@cache
def every_meld(wrap):
    numbers = [*NUMBERS, *[1] * wrap]
    spans = [numbers[start:end] for start, end in combinations(range(len(numbers) + 1), 2) if end - start > 2]
    runs = [[Face(colour, number) for number in span] for span in spans for colour in COLOURS]
    colours = [*combinations(COLOURS, 3), COLOURS]
    return runs + [[Face(colour, number) for colour in some] for some in colours for number in NUMBERS]


def is_meld(meld, own):
    """Whether the tiles are a run or a group in the order in which they lie."""
    return any(
        all(own.is_okey(each) or own.face_of(each) == face for each, face in zip(meld, faces, strict=True))
        for faces in every_meld(own.wrap)
        if len(faces) == len(meld)
    )


def fewest_left_over(hand, own):
    """By trying every meld, of any length, with okeys in any of its places."""

    @cache
    def fewest(faces, okeys):
        if not faces:
            return okeys
        first, *rest = faces
        best = 1 + fewest(tuple(rest), okeys)
        for meld in (meld for meld in possible if first in meld):
            others = list(meld)
            others.remove(first)
            for used in range(okeys + 1):
                for held in combinations(others, len(others) - used):
                    if all(held.count(face) <= rest.count(face) for face in held):
                        left = list(rest)
                        for face in held:
                            left.remove(face)
                        best = min(best, fewest(tuple(left), okeys - used))
        return best

    plain = sorted(own.face_of(each) for each in hand if not own.is_okey(each))
    wild = len(hand) - len(plain)
    possible = [meld for meld in every_meld(own.wrap) if len(set(meld).difference(plain)) <= wild]
    return fewest(tuple(plain), wild)


def crowded_hand(seed):
    """Tiles of a few numbers, so that melds overlap. Most hands are improved a while, so that many win."""
    chance = Chance(seed)
    numbers = [(seed + step) % 13 + 1 for step in range(4 + seed % 3)]
    own = Rules(
        chance.shuffled(face for face in NUMBER_FACES if face.number in numbers)[0], wrap=seed % 2 == 0
    )
    some = chance.shuffled(each for each in tile_set() if each.is_joker or each.number in numbers)
    okeys = list(filter(own.is_okey, some))[: seed // 2 % 3]
    plain = (each for each in some if not own.is_okey(each))
    hand = (*okeys, *islice(plain, 14 - len(okeys)))
    for fresh in islice(plain, seed % 4 * 8):
        if left := own.as_melds(hand).left:
            hand = (*without(hand, left[0]), fresh)
    return own, hand


def test_every_case_is_judged_rightly_in_any_order():
    for number, case in enumerate(load_cases("okey-hands")):
        own, hand = rules(case["indicator"], case["wrap"]), tiles(case["hand"])
        for order in hand, hand[::-1], *(Chance(10 * number + turn).shuffled(hand) for turn in range(5)):
            assert (own.judge(order) is None) == case["valid"], case


def test_the_best_layout_agrees_with_trying_everything():
    winners = 0
    for seed in range(60):
        own, hand = crowded_hand(seed)
        best, fewest = own.as_melds(hand), fewest_left_over(hand, own)
        assert len(best.left) == fewest, write_tiles(hand)
        assert sorted(chain(best.left, *best.melds)) == sorted(hand)
        assert all(is_meld(meld, own) for meld in best.melds), best
        assert own.is_whole(hand) == (not fewest or own.in_pairs(hand))
        winners += not fewest
    assert winners >= 10


@pytest.mark.parametrize(
    ("three", "wins"),
    [
        ("k1 k2 k3", True),
        ("k1 y9 k3", True),
        ("y9 k12 k13", True),
        ("y9 y9 k2", True),
        ("r2 y2 y9", True),
        ("F y10 y11", True),
        ("F b9 k9", True),
        ("k1 F k3", False),
        ("F F y10", False),
        ("k2 k2 r2", False),
        ("k1 k2 r3", False),
        ("k12 k13 k1", False),
    ],
)
def test_an_okey_is_wild_and_a_false_joker_is_the_okeys_plain_face(three, wins):
    assert rules("y8").is_whole(tiles(f"{ELEVEN} {three}")) == wins


def test_two_okeys_may_lie_in_two_melds():
    best = rules("y8").arrange(tiles("k1 y9 k3 r12 y9 b12 b4 b5 b6 b7 r1 r2 r3 r4"))
    assert not best.left
    assert sorted(write_tiles(meld).count("y9") for meld in best.melds) == [0, 0, 1, 1]


def test_a_repeated_tile_does_not_hide_a_group():
    assert rules().is_whole(tiles("r5 r5 y5 b5 k5 r6 r7 k9 k10 k11 k12 b11 b12 b13"))
    assert list(map(write_tiles, rules().as_melds(tiles("r5 r5 y5 b5 k5")).melds)) == ["r5 y5 b5 k5"]


def test_an_okey_may_stand_for_a_face_with_no_copy_left():
    assert rules("y8").is_whole(tiles("r5 y5 b5 r5 y5 k5 r4 y9 r6 k9 k10 k11 k12 k13"))


@pytest.mark.parametrize(
    ("last_two", "wins"),
    [
        ("y13 y13", True),
        ("y13 y2", True),
        ("y2 y2", True),
        ("F F", True),
        ("F y13", False),
        ("y13 r13", False),
    ],
)
def test_seven_pairs(last_two, wins):
    hand = tiles(PAIRS.replace("y13 y13", last_two))
    assert rules().is_whole(hand) == wins
    assert [len(pair) for pair in rules().arrange(hand).melds] == [2] * (6 + wins)


def test_pairs_and_melds_do_not_mix():
    assert not rules().is_whole(tiles("r1 r2 r3 b4 b5 b6 r7 y7 k7 k9 k10 k11 y13 y13"))


@pytest.mark.parametrize(
    ("three", "wins"), [("k12 k13 k1", True), ("k12 y9 k1", True), ("k13 k1 k2", False), ("k13 y9 k2", False)]
)
def test_under_12_13_1_a_run_may_end_with_a_one(three, wins):
    assert rules("y8", wrap=True).is_whole(tiles(f"{ELEVEN} {three}")) == wins


def test_one_run_may_hold_both_ones():
    run = " ".join(f"k{number}" for number in (*NUMBERS, 1))
    assert list(map(write_tiles, rules(wrap=True).arrange(tiles(run)).melds)) == [run]


def test_a_fault_names_the_tiles_left_over_and_a_missing_12_13_1():
    fault = rules().judge(tiles(WHOLE.replace("k13", "y10")))
    assert (fault.code, write_tiles(fault.tiles)) == (Fault.LEFT_OVER, "y10")
    fault = rules().judge(tiles(f"{ELEVEN} k12 k13 k1"))
    assert (fault.code, write_tiles(fault.tiles)) == (Fault.NEEDS_WRAP, "k1 k12 k13")


def test_only_fourteen_tiles_win():
    assert not rules().is_whole(tiles(ELEVEN))
    assert not rules().is_whole(tiles(f"{WHOLE} r4"))


def test_five_melds_of_three_leave_nothing_to_put_out():
    assert rules().finishes(tiles("r1 r2 r3 b4 b5 b6 r7 y7 k7 k9 k10 k11 y11 y12 y13")) == ()


def test_the_finish_that_scores_most_comes_first():
    rack = tiles(f"{WHOLE} y2")
    outs = rules().finishes(rack)
    assert outs[0] == tile("y2")
    assert len(outs) > 1
    assert all(rules().is_whole(without(rack, out)) for out in outs)
    assert rules().arrange(rack).left == (tile("y2"),)
