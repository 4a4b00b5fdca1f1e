import pytest

from romi_engine.core.tiles import write_tiles
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import search, solve
from tests.cases import load_cases, position_of
from tests.engine.games.rummy.solver.brute_force import best_score, check_solution, points_of
from tests.engine.games.rummy.solver.positions import ONE_EACH, RULES, full_position, small_position


def exact_points(position, tidy=False):
    solution = solve(position, goal="points", tidy=tidy)
    check_solution(position, solution)
    assert solution.exact
    assert solution.points == points_of(solution.laid)
    return solution.points


@pytest.mark.parametrize("tidy", [False, True])
def test_every_case_gets_its_most_points(tidy):
    for case in load_cases("romi-points"):
        assert exact_points(position_of(case), tidy) == case["best_points"], case["id"]


@pytest.mark.usefixtures("either_end")
@pytest.mark.parametrize("rules", RULES)
def test_small_positions_agree_with_brute_force(rules):
    for seed in range(100, 116):
        position = small_position(seed, 10, **RULES[rules])
        assert exact_points(position) == best_score(position, points_of), position


@pytest.mark.usefixtures("either_end")
@pytest.mark.parametrize(
    ("rack", "rules", "for_tiles", "for_points"),
    [
        ("r13 y13 k1 k2 k4 J", {}, "k1 k2 k4 J", "r13 y13 J"),
        ("r13 y13 k1 k2 k5 D", {}, "k1 k2 k5 D", "r13 y13 D"),
        # The 1 that follows a 13 is still worth 1.
        ("r13 r1 y6 y7 y9 J", {"wrap": True}, "y6 y7 y9 J", "y6 y7 y9 J"),
    ],
)
def test_the_goal_changes_the_best_play(rack, rules, for_tiles, for_points):
    position = Position.read(rack, **rules)
    assert write_tiles(sorted(solve(position).laid)) == for_tiles
    assert write_tiles(sorted(solve(position, goal="points").laid)) == for_points


def test_the_two_sweeps_agree_on_full_positions(monkeypatch):
    positions = [full_position(seed, ONE_EACH, wrap=seed % 2 == 1) for seed in range(20)]
    plain = list(map(exact_points, positions))
    monkeypatch.setattr(search, "is_plain", lambda task: False)
    assert list(map(exact_points, positions)) == plain


def test_a_whole_set_is_worth_all_its_points():
    assert exact_points(full_position(0, ONE_EACH, rack=(108, 108), table=(0, 0))) == 2 * 4 * 91 + 4 * 30
