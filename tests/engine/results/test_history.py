from dataclasses import replace

import pytest

from romi_engine.core.coaching import Plays
from romi_engine.core.model import Outcome, Player
from romi_engine.results.history import Ending, Filter, History
from romi_engine.results.records import records
from romi_engine.results.result import Result
from tests.records import played
from tests.results import EXPERT, LOST, MASTER, ONE, TWO, WON, counted, game, result_of

RESULTS = (
    result_of(game(ONE, EXPERT), WON),
    result_of(game(ONE, MASTER), LOST),
    result_of(game(ONE, TWO), LOST),
    Result.of(game(ONE, TWO), LOST, 0, {0: "One"}, is_network=True),
    Result("okey", "drawn", 0, result_of(game(TWO, Player("", "easy")), WON).seats, None),
)


@pytest.mark.parametrize(
    ("chosen", "listed"),
    [
        (Filter(), [4, 3, 2, 1, 0]),
        (Filter(game="okey"), [4]),
        (Filter(keys=["Two"]), [4, 2]),
        (Filter(level="rung-9"), [0]),
        (Filter(is_network=True), [3]),
        (Filter(ending=Ending.WON), [2, 0]),
        (Filter(ending=Ending.LOST, keys=["One"], is_network=False), [2, 1]),
        (Filter(ending=Ending.DRAWN), [4]),
    ],
)
def test_filters(chosen, listed):
    assert History(RESULTS).listed(chosen) == [RESULTS[index] for index in listed]


def test_a_game_is_listed_once_for_each_way_that_it_ended():
    record = game(ONE, EXPERT)
    history = History().adding(result_of(record, WON)).adding(result_of(record, WON, when=5))
    history = history.adding(other := result_of(record, LOST))
    assert [each.replayed for each in history.results] == [False, True]
    assert [each.seats[0].plays for each in history.with_plays(other, {0: Plays(3, 2)}).results] == [
        None,
        (3, 2),
    ]
    assert history.without([other]).results == history.results[:1]


def test_a_file_s_name_never_takes_anything_from_the_game_s_id():
    assert result_of(replace(game(ONE, EXPERT), id="../../settings"), WON).key.isalnum()


def test_the_winner_s_turns_are_counted():
    host = (record := played()).replay()
    turns = sum(turn.seat == host.outcome.winner for turn in host.view(0).history)
    assert result_of(record, host.outcome).turns == turns > 0


def test_records():
    outcomes = WON, Outcome(0, (40, -40)), LOST, WON
    opponents = EXPERT, Player("", "rung-2"), MASTER, EXPERT
    results = counted(
        *[(game(ONE, rival), end) for rival, end in zip(opponents, outcomes, strict=True)]
    ).results
    best = records(results, "romi", ["One"])
    assert (best.score, best.streak, best.rung) == ((40, results[1]), (2, results[1]), (8, results[0]))
    assert best.rating.value == max(each.seats[0].rating for each in results)
    assert not any(records(results, "romi", ["Two"]))
