from itertools import count

import pytest

from romi_engine.core.errors import Cancelled
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import solve
from tests.cases import load_cases, position_of
from tests.engine.games.rummy.solver.brute_force import check_solution
from tests.engine.games.rummy.solver.positions import PLAIN, TWIST, full_position

CASES = {case["id"]: case for case in load_cases("romi-positions") + load_cases("romi-full-twist")}
HARD = ["hard-026", "full-24"]


@pytest.mark.parametrize("name", HARD)
def test_a_spent_budget_gives_a_legal_play_that_is_not_exact(name):
    position = position_of(CASES[name])
    solution = solve(position, budget=1000)
    check_solution(position, solution)
    assert not solution.exact
    assert solution.laid


@pytest.mark.parametrize("jokers", [PLAIN, TWIST], ids=len)
def test_under_any_budget_a_play_is_legal_and_exact_only_if_it_is_best(jokers):
    verdicts = set()
    for seed in range(12):
        rules = {"opened": seed % 3 > 0, "wait": seed % 6 == 0, "frozen": seed % 2 == 0}
        position = full_position(seed, jokers, rack=(10, 20), table=(10, 30), **rules)
        best = solve(position, tidy=False).tiles
        for budget in 0, 100, 300, 1000:
            solution = solve(position, tidy=False, budget=budget)
            check_solution(position, solution)
            assert solution.tiles == best if solution.exact else solution.tiles <= best
            verdicts.add(solution.exact)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("rack", "rules", "tiles"),
    [
        ("r10 r11 r12 k1 C", {"opened": False}, 4),
        ("r1 r2 r3 C", {"opened": False}, 0),
        ("D C k1", {}, 2),
        ("k1 k2", {}, 2),
        ("k1 k2", {"frozen": True}, 0),
    ],
)
def test_easy_plays_are_made_even_with_no_budget(rack, rules, tiles):
    position = Position.read(rack, "b4 b5 b6, y4 y5 y6 J, k7 D k10", **rules)
    solution = solve(position, tidy=False, budget=0)
    check_solution(position, solution)
    assert solution.tiles == tiles


@pytest.mark.parametrize("name", HARD)
@pytest.mark.parametrize("last_poll", [0, 1, 30])
def test_a_search_ends_at_the_poll_that_stops_it(name, last_poll):
    polls = count()
    with pytest.raises(Cancelled):
        solve(position_of(CASES[name]), stop=lambda: next(polls) >= last_poll)
    assert next(polls) == last_poll + 1


def test_tidying_can_be_stopped():
    position, polls = position_of(CASES["late-002"]), count()
    solve(position, tidy=False, stop=lambda: next(polls) < 0)
    searching, polls = next(polls), count()
    with pytest.raises(Cancelled):
        solve(position, stop=lambda: next(polls) >= searching)
