import json
from dataclasses import replace

from romi_engine.core.documents import decode_value, encode_value
from romi_engine.core.model import Outcome, Player
from romi_engine.games.rummy.moves import Draw
from romi_engine.results.result import Result, Seat
from romi_engine.results.statistics import Point, Selection, Statistics, Summary
from romi_engine.results.totals import Totals
from tests.cases import DATA
from tests.results import EXPERT, LOST, MASTER, ONE, TWO, WON, counted, game, result_of

MEI, DALIA = Player("", "rung-9"), Player("", "rung-10")


def test_wins_points_and_streaks_for_each_person_and_level():
    named = Player("Computer", "expert")
    statistics = counted(
        (game(ONE, EXPERT), WON),
        (game(ONE, named, hinted=True), WON),
        (game(ONE, MASTER), LOST),
        (game(MASTER, ONE), LOST),
    )
    assert statistics.summaries(Selection("romi")) == {
        ONE: Summary(games=4, wins=3, hinted=1, points=20, streak=1, best_streak=2),
        MEI: Summary(games=2, hinted=1, points=-20),
        DALIA: Summary(games=2, wins=1, best_streak=1),
    }
    assert statistics.summaries(Selection("romi", against="master"))[ONE].games == 2
    assert statistics.summaries(Selection("okey")) == {}


def test_computers_of_one_level_count_once_a_game():
    statistics = counted((game(ONE, EXPERT, EXPERT), Outcome(2, (-5, -7, 12))))
    assert statistics.summaries(Selection("romi"))[MEI] == Summary(
        games=1, wins=1, points=5, streak=1, best_streak=1
    )


def test_a_level_counts_once_under_either_of_its_names():
    statistics = counted((game(ONE, EXPERT), WON), (game(ONE, Player("Mei", "rung-9")), WON))
    assert statistics.summaries(Selection("romi", against="expert"))[MEI].games == 2


def test_network_games_are_counted_apart_and_guests_not_at_all():
    statistics = counted((game(ONE, EXPERT), WON)).adding(
        Result.of(game(ONE, TWO), LOST, 1, {0: "One"}, True)
    )
    assert statistics.summaries(Selection("romi"))[ONE] == Summary(1, 1, points=10, streak=1, best_streak=1)
    assert statistics.summaries(Selection("romi", is_network=True)) == {ONE: Summary(games=1, points=-4)}


def test_results_that_were_taken_over_count_for_their_owner():
    statistics = counted((game(ONE, EXPERT), WON), (game(TWO, EXPERT), WON))
    summaries = statistics.summaries(Selection("romi", owners={"Two": "One"}))
    assert (summaries[ONE].wins, summaries[ONE].streak, TWO in summaries) == (2, 2, False)


def test_an_abandoned_game_ends_a_streak_until_it_is_resumed_and_won():
    left = game(ONE, EXPERT, moves=(Draw(),))
    statistics = counted((game(ONE, EXPERT), WON), (left, None), (left, None))
    assert statistics.summaries(Selection("romi"))[ONE] == Summary(
        games=1, wins=1, abandoned=1, points=10, best_streak=1
    )
    for outcome in WON, LOST, None:
        statistics = statistics.adding(result_of(left, outcome))
    assert statistics.summaries(Selection("romi"))[ONE] == Summary(
        games=2, wins=2, points=20, streak=2, best_streak=2
    )


def test_replayed_deals_and_games_between_computers_do_not_count():
    assert counted((game(ONE, EXPERT, replayed=True), WON), (game(MASTER, EXPERT), WON)) == Statistics()


def test_a_series_has_a_point_for_each_finished_game():
    statistics = counted(*[(game(ONE, EXPERT), outcome) for outcome in (WON, None, LOST)])
    assert statistics.series(Selection("romi"), ONE) == [Point(0, 1, 1, 10), Point(2, 2, 1, 6)]
    assert statistics.series(Selection("romi"), TWO) == []


def test_totals_go_on_when_a_computer_gets_a_character():
    totals = Totals().adding(game(ONE, Player("Computer", "expert")), WON)
    totals = totals.adding(game(ONE, Player("Mei", "rung-9")), WON)
    assert (totals.scores([ONE, Player("Mei", "expert")], "romi"), totals.earlier) == ((20, -20), ())


def test_totals_follow_the_players_from_seat_to_seat():
    first = game(ONE, TWO)
    totals = Totals().adding(first, WON).adding(game(TWO, ONE), LOST).adding(first, WON)
    assert (totals.scores([ONE, TWO], "romi"), totals.scores([TWO, ONE], "romi")) == ((14, -14), (-14, 14))
    assert (totals.last_winner([ONE, TWO], "romi"), totals.last_winner([TWO, ONE], "romi")) == (0, 1)
    cleared = totals.cleared().adding(first, WON)
    assert (cleared.scores([ONE, TWO], "romi"), cleared.last_winner([ONE, TWO], "romi")) == ((0, 0), 0)


def test_other_players_start_from_nothing():
    totals = Totals().adding(game(ONE, TWO), WON)
    for players in [ONE, EXPERT], [ONE, TWO, EXPERT], [ONE, ONE]:
        assert (set(totals.scores(players, "romi")), totals.last_winner(players, "romi")) == ({0}, None)
    assert totals.scores([ONE, TWO], "okey") == (0, 0)
    assert totals.adding(game(ONE, EXPERT), LOST).scores([ONE, EXPERT], "romi") == (-4, 4)


def test_players_of_one_name_keep_their_own_totals():
    totals = Totals().adding(game(ONE, EXPERT, EXPERT), Outcome(2, (-5, -7, 12)))
    assert totals.scores([EXPERT, ONE, EXPERT], "romi") == (-7, -5, 12)


def test_both_are_stored_and_files_of_version_1_still_open():
    record = replace(game(ONE, EXPERT, hinted=True), id="a1")
    result = Result("romi", "a1", 0, (Seat("One", None, 10), Seat("", "expert", -10)), 0, hinted=True)
    for name, value in ("statistics", Statistics((result,))), ("totals", Totals().adding(record, WON)):
        for data in encode_value(value), (DATA / f"{name}-v1.json").read_bytes():
            assert decode_value(data, type(value), name) == value


def test_each_line_up_keeps_its_totals_and_its_last_winner():
    four = ONE, TWO, EXPERT, MASTER
    totals = Totals().adding(game(ONE, EXPERT), WON).adding(game(*four), Outcome(3, (-1, -2, -3, 6)))
    assert totals.last_winner([EXPERT, ONE], "romi") == 1
    totals = totals.adding(game(EXPERT, ONE), LOST)
    assert (totals.scores([ONE, EXPERT], "romi"), totals.scores(four, "romi")) == ((14, -14), (-1, -2, -3, 6))
    assert len(totals.earlier) == 1
    cleared = totals.cleared()
    assert (cleared.scores(four, "romi"), cleared.last_winner(four, "romi")) == ((0, 0, 0, 0), 3)


def test_a_file_of_one_line_up_goes_on_as_a_file_of_several():
    totals = decode_value((DATA / "totals-v1.json").read_bytes(), Totals, "totals")
    totals = totals.adding(replace(game(ONE, TWO), id="a2"), LOST)
    assert (totals.scores([ONE, EXPERT], "romi"), totals.scores([ONE, TWO], "romi")) == ((10, -10), (-4, 4))
    assert decode_value((DATA / "totals-line-ups-v1.json").read_bytes(), Totals, "totals") == totals


def test_an_impossible_time_or_score_is_repaired_and_the_game_still_counts():
    times, scores = [10**30, 500, -1, 700, 1e30], [1, 2, 10**400, 4, 5]
    results = [
        ["romi", "id", when, [["One", None, score]], 0] for when, score in zip(times, scores, strict=True)
    ]
    data = json.dumps({"version": 1, "value": {"results": results}}).encode()
    series = decode_value(data, Statistics, "statistics").series(Selection("romi"), ONE)
    assert [(point.when, point.points) for point in series] == [
        (500, 1),
        (500, 3),
        (500, 3),
        (700, 7),
        (700, 12),
    ]
