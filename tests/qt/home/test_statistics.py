import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from romi_engine.statistics import Result, Seat, Statistics
from romi_qt.home.statistics import PlayerPage, StatisticsDialog
from romi_qt.widgets.chart import Chart, ticks
from tests.qt.dialogs import answer, click, control, longer_language, opened, settle, small_window, texts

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
    window = small_window(qtbot)
    return lambda statistics, game="romi": opened(
        StatisticsDialog(
            window, statistics, game, lambda: resets.append("all"), lambda: resets.append("totals")
        )
    )


def figures(dialog):
    settle()
    return [(figure.text(), note.text()) for figure, note in dialog.findChild(PlayerPage).figures]


def listed(dialog):
    return [dialog.contents.item(row).text().splitlines()[0] for row in range(dialog.contents.count())]


def test_each_player_and_level_has_its_figures(show):
    dialog = show(HISTORY)
    assert listed(dialog) == ["<i>Ada", "Beginner", "Intermediate", "Expert", "Master"]
    assert figures(dialog) == [("5", "4 finished"), ("3", "60%"), ("+40", "+8 a game"), ("1", "best: 2")]
    assert "Of these games, abandoned: 1 · played with hints: 1" in texts(dialog)
    click(dialog, "Expert")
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
    assert [reading.value for reading in chart.readings] == [20, 50, 38, 38, 40]
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=QPoint(10, 40))
    QTest.keyClick(chart, Qt.Key.Key_Right)
    assert chart.accessibleDescription().startswith("Game 2, 1")
    assert chart.accessibleDescription().endswith("Jan 2025: +50")
    picture = chart.grab().toImage()
    click(dialog, "Win rate")
    assert [round(reading.value) for reading in chart.readings] == [100, 100, 67, 50, 60]
    assert chart.grab().toImage() != picture


@pytest.mark.parametrize(("low", "high"), [(0, 0), (1, 1), (-7, -3), (0, 9), (0, 100), (-130, 12345)])
def test_the_scale_is_short_and_takes_in_every_value(low, high):
    scale = ticks(low, high)
    assert 2 <= len(scale) <= 7
    assert 0 in scale
    assert scale[0] <= low <= high <= scale[-1]


def test_both_resets_ask_first(show, resets):
    dialog = show(HISTORY)
    for name in "Reset statistics…", "Reset scores…":
        click(dialog, name)
        answer(dialog, "Cancel")
    assert resets == []
    click(dialog, "Reset scores…")
    answer(dialog, "Reset")
    assert resets == ["totals"]
    assert figures(dialog)[0][0] == "5"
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
