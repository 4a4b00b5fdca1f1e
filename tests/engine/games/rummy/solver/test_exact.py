from functools import cache

import pytest

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.notation import read_faces
from romi_engine.core.tiles import Supply, write_tiles
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import both_ends, flipping, search, solve
from tests.cases import load_cases, position_of
from tests.engine.games.rummy.solver.brute_force import best_score, check_solution
from tests.engine.games.rummy.solver.positions import (
    ONE_EACH,
    PLAIN,
    RULES,
    TWIST,
    full_position,
    small_position,
)

brute_force = cache(best_score)


def exact_tiles(position):
    solution = solve(position, tidy=False)
    check_solution(position, solution)
    assert solution.exact
    return solution.tiles


@pytest.mark.parametrize("name", ["romi-positions", "romi-variants", "romi-full-twist"])
def test_every_case_gets_its_best_play(name):
    for case in load_cases(name):
        assert exact_tiles(position_of(case)) == case.get("best_tiles", case.get("at_least")), case["id"]


@pytest.mark.usefixtures("either_end")
@pytest.mark.parametrize("rules", RULES)
def test_small_positions_agree_with_brute_force(rules):
    positions = [small_position(seed, 10, **RULES[rules]) for seed in range(24)]
    for position in positions:
        assert exact_tiles(position) == brute_force(position), position
    assert len(set(map(brute_force, positions))) > 3


@pytest.mark.usefixtures("either_end")
@pytest.mark.parametrize(
    ("rack", "table", "rules", "laid"),
    [
        ("r10 r11 r12 b7", "b4 b5 b6", {"opened": False}, "r10 r11 r12 b7"),
        ("r10 r11 r12 b7", "b4 b5 b6", {"opened": False, "wait": True}, "r10 r11 r12"),
        ("r1 r2 r3 b7", "b4 b5 b6", {"opened": False}, ""),
        ("r1 r2 r3 b7", "b4 b5 b6", {"opened": False, "opening": 0}, "r1 r2 r3 b7"),
        # The play that lays the most would use the joker that the opening needs.
        ("r10 y10 J k1 k2 k4", "", {"opened": False}, "r10 y10 J"),
        ("r10 y10 J k1 k2 k4", "", {}, "k1 k2 k4 J"),
        ("r1", "r11 r12 r13", {}, ""),
        ("r1 r2", "r11 r12 r13", {"wrap": True}, "r1"),
        ("k11 k1 J J", "", {"wrap": True}, "k1 k11 J J"),
        ("k1 k4 J J", "", {"wrap": True}, "k1 k4 J J"),
        ("k1 k2", "r4 r5 r6 J", {}, "k1 k2"),
        ("k1 k2", "r4 r5 r6 J", {"frozen": True}, ""),
        ("k1 k2 r7", "r4 r5 r6 J", {"frozen": True}, "r7 k1 k2"),
        ("J", "r5 y5 b5 k5", {}, ""),
        ("J J", "r5 y5 b5 k5", {}, "J J"),
        ("J J J", "", {}, ""),
        ("b2 b5 D", "", {}, "b2 b5 D"),
        ("y7 y8 k10 C", "", {}, "y7 y8 k10 C"),
        ("k8 k9 M", "k5 k6 k7 k8 k9", {}, "k8 k9 M"),
    ],
)
def test_each_rule_changes_the_best_play(rack, table, rules, laid):
    position = Position.read(rack, table, **rules)
    solution = solve(position)
    check_solution(position, solution)
    assert write_tiles(sorted(solution.laid)) == laid


@pytest.mark.parametrize("jokers", [(), PLAIN, ONE_EACH], ids=len)
def test_the_two_sweeps_agree_on_full_positions(jokers, monkeypatch):
    positions = [full_position(seed, jokers, wrap=seed % 2 == 1) for seed in range(30)]
    plain = list(map(exact_tiles, positions))
    monkeypatch.setattr(search, "is_plain", lambda task: False)
    assert list(map(exact_tiles, positions)) == plain


def test_both_ends_agree_on_full_twist_positions(monkeypatch):
    rules = [{"wrap": seed % 2 == 1, "frozen": seed % 3 > 0} for seed in range(18)]
    positions = [full_position(seed, TWIST, table=(10, 24), **each) for seed, each in enumerate(rules)]
    monkeypatch.setattr(both_ends, "_HEAD_START", 10**9)
    monkeypatch.setattr(flipping, "starts_dense", lambda task: False)
    upward = list(map(exact_tiles, positions))
    monkeypatch.setattr(flipping, "starts_dense", lambda task: True)
    assert list(map(exact_tiles, positions)) == upward


@pytest.mark.parametrize("jokers", [PLAIN, ONE_EACH], ids=len)
def test_racks_of_40_to_100_are_solved_exactly(jokers):
    for seed, size in enumerate(range(40, 101, 5)):
        rules = {"wrap": seed % 2 == 1, "frozen": seed % 3 == 0, "opened": seed % 4 > 0}
        position = full_position(seed, jokers, rack=(size, size), table=(0, 100 - size), **rules)
        assert len(position.rack) == size
        assert exact_tiles(position) > size / 2


def test_a_whole_set_goes_down():
    position = full_position(0, PLAIN, rack=(106, 106), table=(0, 0))
    assert exact_tiles(position) == 106


@pytest.mark.parametrize(
    ("rack", "table", "problem"),
    [
        ("r7", ["r4 r5"], Problem.INVALID_TABLE),
        ("r7", ["r4 r5 r6", "k1 y2 b3"], Problem.INVALID_TABLE),
        ("r5 r5", ["r4 r5 r6"], Problem.TOO_MANY_COPIES),
        ("F", [], Problem.FOREIGN_TILE),
    ],
)
def test_a_position_that_cannot_exist_is_refused(rack, table, problem):
    supply = Supply()
    position = Position(supply.take(read_faces(rack)), tuple(supply.take(read_faces(meld)) for meld in table))
    with pytest.raises(InputError) as refusal:
        solve(position)
    assert refusal.value.notices[0].code is problem
