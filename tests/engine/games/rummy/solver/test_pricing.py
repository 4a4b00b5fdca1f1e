"""The search with prices. Small tasks never come to it, so most of these tests send them there at once."""

from collections import Counter

import pytest

from romi_engine.core.errors import Cancelled
from romi_engine.core.model import never
from romi_engine.core.tiles import count_faces
from romi_engine.games.rummy.opening import melds_from
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import BUDGET, Goal, both_ends, search, solve
from romi_engine.games.rummy.solver.budget import Budget
from romi_engine.games.rummy.solver.pricing import search as priced
from romi_engine.games.rummy.solver.pricing.meld_graph import MeldGraph
from romi_engine.games.rummy.solver.pricing.prices import best_prices
from romi_engine.games.rummy.solver.state import PARTS
from romi_engine.games.rummy.solver.task import task_of
from tests.cases import load_cases, position_of
from tests.engine.games.rummy.solver.brute_force import best_score, check_solution, points_of
from tests.engine.games.rummy.solver.positions import RULES, TWIST, full_position, small_position

SLOW = {case["id"]: case for case in load_cases("romi-slow-twist")}


def price_at_once(monkeypatch):
    monkeypatch.setattr(both_ends, "_MOST_STEPS", 0)
    monkeypatch.setattr(search, "is_plain", lambda task: False)


def exact_score(position, goal, budget=BUDGET):
    solution = solve(position, goal=goal, tidy=False, budget=budget)
    check_solution(position, solution)
    assert solution.exact
    return getattr(solution, goal)


@pytest.mark.parametrize("name", SLOW)
def test_the_slow_cases_are_exact_within_a_fifth_of_the_budget(name):
    assert exact_score(position_of(SLOW[name]), "tiles", BUDGET // 5) == SLOW[name]["at_least"]


def test_a_rack_of_nearly_only_jokers_is_exact():
    position = Position.read("J J J J D D C C M M r1")
    # One number tile makes one meld, so one M stays.
    assert exact_score(position, "tiles") == 9


@pytest.mark.usefixtures("either_end")
@pytest.mark.parametrize("rules", RULES)
def test_small_positions_agree_with_brute_force(rules, monkeypatch):
    price_at_once(monkeypatch)
    for seed in range(200, 210):
        position = small_position(seed, 10, **RULES[rules])
        goal, score = ("points", points_of) if seed % 2 else ("tiles", len)
        assert exact_score(position, goal) == best_score(position, score), position


@pytest.mark.parametrize("goal", Goal)
@pytest.mark.parametrize("narrowest", [1, 16])
def test_full_positions_score_the_same_with_and_without_prices(goal, narrowest, monkeypatch):
    rules = [{"wrap": seed % 2 == 1, "frozen": seed % 3 > 0} for seed in range(10)]
    positions = [full_position(seed, TWIST, (3, 10), (10, 24), **each) for seed, each in enumerate(rules)]
    monkeypatch.setattr(both_ends, "_MOST_STEPS", BUDGET)
    without = [exact_score(position, goal) for position in positions]
    price_at_once(monkeypatch)
    monkeypatch.setattr(priced, "_NARROWEST", narrowest)
    monkeypatch.setattr(priced, "_HEAD_START", 0)
    assert [exact_score(position, goal) for position in positions] == without


@pytest.mark.parametrize("seed", range(12))
def test_no_meld_costs_more_than_0(seed):
    position = small_position(seed, 14)
    prices = best_prices(MeldGraph(task_of(position, (), Goal.POINTS)), Budget(BUDGET, never))
    faces = count_faces(position.rack + position.table_tiles)
    costs = [sum(prices[face] for face in meld) for meld in melds_from(faces, position.wrap)]
    assert max(costs, default=0) <= 0


def test_the_prices_show_that_one_joker_cannot_serve_two_pairs():
    position = Position.read("r1 r2 k8 k9 J")
    prices = best_prices(MeldGraph(task_of(position, (), Goal.TILES)), Budget(BUDGET, never))
    assert Counter(prices).total() / PARTS == pytest.approx(2, abs=1e-4)


@pytest.mark.parametrize("budget", [15_000, 40_000])
def test_a_search_that_is_cut_short_gives_a_legal_play_and_says_so(budget):
    position = position_of(SLOW["slow-2"])
    solution = solve(position, tidy=False, budget=budget)
    check_solution(position, solution)
    assert not solution.exact
    assert solution.laid


def test_the_search_for_prices_can_be_stopped():
    with pytest.raises(Cancelled):
        best_prices(
            MeldGraph(task_of(Position.read("r1 r2 J"), (), Goal.TILES)), Budget(BUDGET, lambda: True)
        )
