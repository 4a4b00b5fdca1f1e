from random import Random

import pytest

from romi_engine.core.model import Outcome, Player
from romi_engine.games.rummy.ladder import CAST
from romi_engine.results.rating import FIRST_RATING, expected_score, next_opponent, rating_now
from romi_engine.results.result import Result
from romi_engine.results.statistics import Statistics
from tests.results import EXPERT, LOST, ONE, TWO, WON, counted, game, result_of


def rung(number):
    return Player("", CAST[number - 1].level)


def rating(statistics, *keys):
    return rating_now(statistics.results, "romi", keys or ["One"])


def suggestion(statistics):
    found = next_opponent(statistics.results, statistics.results[-1], ["One"])
    return found and found.level


@pytest.mark.parametrize(("outcome", "score"), [(WON, 1), (LOST, 0)])
def test_a_game_moves_the_rating_by_how_far_the_result_was_from_the_expected(outcome, score):
    seat = counted((game(ONE, rung(5)), outcome)).results[0].seats[0]
    change = round(64 * (score - 1 / (1 + 10 ** ((CAST[4].rating - 1000) / 400))))
    assert (seat.rating, seat.change) == (1000 + change, change)


def test_a_settled_rating_moves_half_as_fast():
    results = counted(*[(game(ONE, rung(5)), LOST if n % 2 else WON) for n in range(11)]).results
    before, last = results[-2].seats[0], results[-1].seats[0]
    assert last.change == round(32 * (1 - expected_score(before.rating, CAST[4].rating)))


def test_with_several_computers_each_is_a_rival():
    def after(winner, *scores):
        return rating(counted((game(ONE, rung(4), rung(4), rung(4)), Outcome(winner, scores))))

    assert after(0, 6, -1, -2, -3) > after(1, -1, 6, -2, -3) > after(1, -3, 6, -2, -1)
    assert after(0, 6, -1, -2, -3) == rating(counted((game(ONE, rung(4)), WON)))


def test_hinted_replayed_abandoned_and_network_games_and_those_among_people_are_not_rated():
    statistics = counted(
        (game(ONE, EXPERT, hinted=True), WON),
        (game(ONE, EXPERT, replayed=True), WON),
        (game(ONE, EXPERT), None),
        (game(ONE, TWO), WON),
    ).adding(Result.of(game(ONE, EXPERT), WON, 9, {0: "One"}, is_network=True))
    assert (len(statistics.results), rating(statistics)) == (4, FIRST_RATING)


def test_a_person_who_has_taken_over_results_goes_on_from_their_rating():
    statistics = counted((game(TWO, EXPERT), WON))
    before = rating(statistics, "Two")
    seat = statistics.adding(result_of(game(ONE, EXPERT), WON), {"One": ["One", "Two"]}).results[-1].seats[0]
    assert seat.rating - seat.change == before > FIRST_RATING


@pytest.mark.parametrize("strength", [CAST[1].rating, CAST[7].rating])
def test_the_rating_finds_a_player_s_strength(strength):
    luck, statistics = Random(strength), Statistics()
    for _ in range(150):
        number = min(range(1, 11), key=lambda n: abs(CAST[n - 1].rating - rating(statistics)))
        won = luck.random() < expected_score(strength, CAST[number - 1].rating)
        statistics = statistics.adding(result_of(game(ONE, rung(number)), WON if won else LOST))
    late = [result.seats[0].rating for result in statistics.results[50:]]
    assert sum(late) / len(late) == pytest.approx(strength, abs=80)


def test_the_next_rung_is_suggested_after_two_wins_in_a_row_with_a_rating_to_match():
    def after(number, *outcomes):
        return suggestion(counted(*[(game(ONE, rung(number)), outcome) for outcome in outcomes]))

    assert [after(1, WON), after(1, WON, WON), after(1, WON, LOST, WON)] == [None, "rung-2", None]
    assert [after(8, WON, WON), after(8, *[WON] * 40)] == [None, "rung-9"]
    assert [after(10, *[WON] * 90), after(11, *[WON] * 90)] == [None, None]
