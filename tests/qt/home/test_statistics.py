import re
from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from romi_engine.results.result import Result, Seat
from romi_engine.results.statistics import Statistics
from romi_engine.storage import Home
from romi_qt.home.statistics import StatisticsDialog
from romi_qt.preferences.people import People
from romi_qt.widgets.chart import Chart, thinned, ticks
from tests.qt.dialogs import answer, click, control, longer_language, opened, small_window, texts
from tests.qt.home.homing import figures
from tests.results import EXPERT, LOST, ONE, TWO, WON, counted, game

MID_JANUARY_2025 = 1_736_942_400


def result(level, score, game="romi", **more):
    winner = None if not score else int(score < 0)
    seats = Seat("<i>Ada", None, score), Seat("Computer", level, -score)
    return Result(game, f"{level}{score}", MID_JANUARY_2025, seats, winner, **more)


HISTORY = Statistics(
    (
        result("expert", 20),
        result("expert", 30, hinted=True),
        result("beginner", -12),
        result("master", 0, abandoned=True),
        result("intermediate", 2),
    )
)


@pytest.fixture
def resets():
    return []


@pytest.fixture
def show(qtbot, resets):
    window, home = small_window(qtbot), Home()
    callbacks = partial(resets.append, "all"), partial(resets.append, "totals")
    yield lambda statistics, game="romi": opened(
        StatisticsDialog(window, statistics, People(home), game, *callbacks)
    )
    home.close()


def listed(dialog):
    return [dialog.contents.item(row).text().splitlines()[0] for row in range(dialog.contents.count())]


def test_each_player_and_level_has_its_figures(show):
    dialog = show(HISTORY)
    levels = ["Mila (Beginner)", "Rosa (Intermediate)", "Mei (Expert)", "Dalia (Master)"]
    assert listed(dialog) == ["<i>Ada", *levels]
    assert figures(dialog) == [("4", "finished"), ("3", "75%"), ("+40", "+10 a game"), ("1", "best: 2")]
    assert "Abandoned, and counted apart: 1 · finished with hints: 1" in texts(dialog)
    QTest.keyClicks(control(dialog, "Against"), "Mei")
    assert [figure for figure, _ in figures(dialog)] == ["2", "2", "+50", "2"]
    QTest.keyClick(dialog.contents, Qt.Key.Key_Down)
    assert [figure for figure, _ in figures(dialog)] == ["1", "1", "+12", "1"]


@pytest.mark.parametrize(("first", "second", "points"), [("Okey", "Romi", "−2"), ("Romi", "Okey", "+20")])
def test_each_game_is_counted_apart_and_the_one_on_the_table_comes_first(show, first, second, points):
    dialog = show(Statistics((result("expert", 20), result("easy", -2, game="okey"))), first.lower())
    assert [title.partition(":")[0] for title in listed(dialog)] == [first, first, second, second]
    assert figures(dialog)[2][0] == points


def test_the_chart_is_read_by_pointer_and_by_keys(show):
    dialog = show(HISTORY)
    chart = dialog.findChild(Chart)
    assert [reading.value for reading in chart.readings] == [20, 50, 38, 40]
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=QPoint(10, 40))
    QTest.keyClick(chart, Qt.Key.Key_Right)
    # An American system puts the month first.
    assert re.fullmatch(r"Game 2, (1\d Jan|Jan 1\d,) 2025: \+50", chart.accessibleDescription())
    picture = chart.grab().toImage()
    click(dialog, "Win rate")
    assert [round(reading.value) for reading in chart.readings] == [100, 100, 67, 75]
    assert chart.grab().toImage() != picture


@pytest.mark.parametrize(("low", "high"), [(0, 0), (1, 1), (-7, -3), (0, 9), (0, 100), (-130, 12345)])
def test_the_scale_is_short_and_takes_in_every_value(low, high):
    scale = ticks(low, high)
    assert 2 <= len(scale) <= 7
    assert scale[0] <= low <= high <= scale[-1]


def test_a_long_series_is_thinned_and_ends_at_the_last_game():
    assert (thinned(range(1, 4)), thinned(range(0))) == ([1, 2, 3], [])
    assert thinned(range(1, 1001)) == list(range(5, 1001, 5))


def test_the_rating_is_charted_and_network_games_stand_apart(show):
    games = [(game(ONE, EXPERT), outcome) for outcome in (WON, LOST, WON)]
    statistics = counted(*games).adding(Result.of(game(ONE, TWO), LOST, 9, {0: "One"}, is_network=True))
    dialog = show(statistics)
    ratings = [each.seats[0].rating for each in statistics.results[:3]]
    assert [reading.value for reading in dialog.findChild(Chart).readings] == ratings
    assert ratings[0] > ratings[1] < ratings[2]
    assert figures(dialog)[1] == ("2", "67%")
    click(dialog, "Over the network")
    assert figures(dialog)[:2] == [("1", "finished"), ("0", "0%")]


def test_both_resets_ask_first(show, resets):
    dialog = show(HISTORY)
    for name in "Reset statistics…", "Reset scores…":
        click(dialog, name)
        answer(dialog, "Cancel")
    assert resets == []
    click(dialog, "Reset scores…")
    answer(dialog, "Reset")
    assert resets == ["totals"]
    assert figures(dialog)[0][0] == "4"
    click(dialog, "Reset statistics…")
    answer(dialog, "Reset")
    assert resets == ["totals", "all"]
    assert "No games yet" in texts(dialog)
    assert not control(dialog, "Reset statistics…").isEnabled()


def test_longer_words_fit(show):
    with longer_language():
        dialog = show(HISTORY)
        assert dialog.width() <= 800
        assert dialog.findChild(QScrollArea).horizontalScrollBar().maximum() == 0
