from dataclasses import replace

import pytest

from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import solve, tidy
from tests.cases import load_cases, position_of
from tests.engine.games.rummy.solver.brute_force import check_solution
from tests.engine.games.rummy.solver.positions import PLAIN, TWIST, full_position


def kept(position, solution):
    return sum(meld in position.table for meld in solution.table)


def kept_by_greed(position, tiles):
    """Set each meld aside in turn, unless the rest would then take fewer tiles."""
    rest = position.table
    for meld in position.table:
        trial = tuple(other for other in rest if other is not meld)
        if solve(replace(position, table=trial), tidy=False).tiles == tiles:
            rest = trial
    return len(position.table) - len(rest)


def check_tidy(position):
    any_play, solution = solve(position, tidy=False), solve(position)
    check_solution(position, solution)
    assert (solution.tiles, solution.exact) == (any_play.tiles, True)
    assert kept(position, solution) >= kept(position, any_play)
    return solution


def test_a_play_keeps_as_many_melds_as_a_greedy_search():
    positions = [position_of(case) for case in load_cases("romi-positions")[::4]]
    positions += [full_position(seed, PLAIN, wrap=seed % 2 == 1, frozen=seed > 3) for seed in range(12)]
    for position in positions:
        solution = check_tidy(position)
        assert kept(position, solution) >= kept_by_greed(position, solution.tiles), position


def test_a_play_may_keep_more_than_a_greedy_search():
    position = position_of(next(case for case in load_cases("romi-positions") if case["id"] == "late-010"))
    solution = solve(position)
    assert kept(position, solution) > kept_by_greed(position, solution.tiles)


@pytest.mark.parametrize("budget", [0, 500, 5000])
def test_tidying_never_costs_a_tile_however_soon_its_budget_ends(budget, monkeypatch):
    monkeypatch.setattr(tidy, "_FIRST_PASS_BUDGET", budget)
    monkeypatch.setattr(tidy, "_LATER_PASSES_BUDGET", budget)
    for seed in range(10):
        check_tidy(full_position(seed, TWIST, table=(15, 30), opened=seed % 4 > 0, frozen=seed % 2 == 0))


def test_melds_stay_in_their_places_and_a_new_one_comes_last():
    position = Position.read("k1 k2 k3 b7", "r1 r2 r3, b4 b5 b6, r4 r5 r6, J y9 y10")
    assert solve(position).table == position.read_table("r1 r2 r3, b4 b5 b6 b7, r4 r5 r6, J y9 y10, k1 k2 k3")


def test_a_twin_from_the_table_stays_with_its_neighbours():
    position = Position.read("r5", "r3 r4 r5 r6 r7")
    solution = solve(position)
    assert solution.laid == position.rack
    assert sorted(map(len, solution.table)) == [3, 3]
