from collections import Counter
from itertools import permutations
from random import Random

import pytest

from romi_engine.core.errors import Problem
from romi_engine.core.notation import read_faces, read_meld
from romi_engine.core.notices import describe
from romi_engine.core.tiles import Supply
from romi_engine.games.rummy.judge import Fault, judge, judge_meld
from romi_engine.games.rummy.melds import meld_key, meld_points, readings
from romi_engine.games.rummy.opening import find_opening, melds_from
from romi_engine.games.rummy.position import Position
from tests.cases import load_cases, position_of

CASES = load_cases("romi-rules")


def faults(rack, table, after, **rules):
    position = Position.read(rack, table, **rules)
    found = judge(position, position.read_table(after))
    return [(fault.code, " ".join(map(str, fault.tiles))) for fault in found]


def test_every_meld_case():
    melds = [case for case in CASES if "meld" in case]
    assert melds
    for case in melds:
        meld, wrap = Supply().take(read_meld(case["meld"])), case.get("wrap", False)
        assert meld_points(meld, wrap) == case["points"], case
        assert (judge_meld(meld, wrap) is None) == case["valid"], case


def test_every_turn_case():
    turns = [case for case in CASES if "after" in case]
    assert turns
    for case in turns:
        position = position_of(case)
        found = judge(position, position.read_table(case["after"]))
        assert (not found) == case["valid"], case
        assert all(map(describe, found))


def test_all_faults_are_returned_with_their_tiles():
    assert faults("r5 k1 k2 y9", "r4 J r6, b1 b2 b3", "r4 r5 r6, k1 k2, b1 b2 y9") == [
        (Fault.TOO_SHORT, "k1 k2"),
        (Fault.NOT_A_MELD, "b1 b2 y9"),
        (Fault.JOKER_OWED, "J"),
        (Fault.TILE_MISSING, "b3"),
    ]


def test_a_low_opening_says_how_low():
    position = Position.read("r7 r8 r9", opened=False)
    (fault,) = judge(position, position.read_table("r7 r8 r9"))
    assert (fault.code, fault.values) == (Fault.OPENING_TOO_LOW, {"points": 24, "minimum": 30})


def test_only_the_joker_that_strayed_is_named():
    found = faults("k9 k10", "r4 r5 r6 J, b1 D b4", "r4 r5 r6, k9 k10 J, b1 D b4", frozen=True)
    assert found == [(Fault.JOKER_OFF_POST, "J")]


def test_waiting_allows_a_group_in_another_order():
    rules = {"opened": False, "wait": True}
    assert not faults("k11 k12 k13", "r5 J b5", "J b5 r5, k11 k12 k13", **rules)
    assert faults("k11 k12 k13", "r4 r5 J", "J r4 r5, k11 k12 k13", **rules) == [(Fault.MUST_WAIT, "r4 r5 J")]


def test_a_mirror_must_fit_a_row():
    def mirror(side):
        tiles = [f"r{number}" for number in range(1, side + 1)]
        return Supply().take(read_faces(" ".join([*tiles, "M", *reversed(tiles)])))

    assert judge_meld(mirror(11)) is None
    assert judge_meld(mirror(12), wrap=True).code is Fault.TOO_LONG


@pytest.mark.parametrize("seed", range(25))
def test_melds_from_finds_what_trying_every_order_finds(seed):
    random, wrap = Random(seed), seed % 2 == 0
    faces = random.sample(read_faces("r12 r12 r13 r13 r1 b12 b12 b13 k12 J J D D C C M M"), 6)
    lines = {line for length in range(3, 7) for line in permutations(faces, length)}

    def worth(melds):
        best = {}
        for meld in sorted(melds, key=lambda meld: readings(meld, wrap)[0].points):
            best[tuple(sorted(meld_key(meld, wrap)))] = readings(meld, wrap)[0].points
        return best

    assert worth(melds_from(Counter(faces), wrap)) == worth(line for line in lines if readings(line, wrap))


def test_an_opening_that_falls_short_is_the_best_there_is():
    points, melds = find_opening(Counter(read_faces("r1 r2 r3 r4 b4 k4 y9")), 30, wrap=False)
    assert (points, len(melds)) == (18, 2)


def test_every_code_has_a_sentence():
    assert all(code.english for code in (*Fault, *Problem))
