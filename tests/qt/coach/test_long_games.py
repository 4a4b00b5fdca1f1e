"""A long game in the window costs work and memory in step with its length."""

from types import SimpleNamespace

from PySide6.QtCore import QPointF

from romi_engine.core.model import never
from romi_engine.games.okey.coach import OkeyReviewer
from romi_engine.games.okey.moves import Discard, Draw, Take
from romi_engine.replay import ReplayLink, moments_of
from romi_engine.storage import write_game
from romi_qt.coach.review.review import Review
from romi_qt.coach.review.timeline import Timeline
from romi_qt.language import tr
from tests.long_games import lines_run, long_okey, long_okey_of_missed_finishes, peak_bytes
from tests.okey_games import WHOLE, record_of, tile
from tests.qt.coach.coaching import examined


def test_opening_a_file_grows_in_step(okey, tmp_path):
    def work(moves):
        write_game(tmp_path / "long.romi", record := long_okey(moves))
        okey.window.shell.autosave.start(long_okey(0))
        lines = lines_run(lambda: okey.window.game_actions.open_file(tmp_path / "long.romi"))
        assert okey.window.shell.autosave.record == record
        return lines

    assert work(4000) < 4.2 * work(1000)


def test_the_moments_of_a_review_take_memory_in_step():
    short, long = long_okey(500), long_okey(2000)
    assert peak_bytes(lambda: moments_of(long)) < 6 * peak_bytes(lambda: moments_of(short))


def test_winding_reaches_every_moment_whatever_was_watched_before(qapp):
    record = long_okey(250)
    replay, moments = ReplayLink(record, None), moments_of(record)
    for index in 250, 0, 199, 201, 200, 101, 100, 99, 201:
        replay.wind_to(index)
        assert replay.view(replay.due) == moments[index].view
        assert replay.record.moves == record.moves[:index]
        replay.branch([Draw() if index % 2 else Discard(moments[index].view.rack[-1])])


def test_a_step_and_a_click_cost_no_more_in_a_long_review(okey):
    def work(moves):
        okey.window.shell.show_side_table(Review(okey.window.shell, long_okey(moves), [0]))
        review = examined(okey)
        chart = review.timeline
        okey.keys("End")

        def use():
            okey.keys("Left")
            assert review.index == moves - 1
            chart.grab()
            okey.click(chart.mapToParent(QPointF(chart.x_of(moves // 2 + 50), chart.height() / 2)))
            assert abs(review.index - moves // 2 - 50) < moves / 200

        return lines_run(use)

    assert work(4800) < 1.5 * work(1200)


def test_examining_a_draw_costs_no_more_in_a_long_game():
    def work(moves):
        # The winning tile goes round the table, and at last the player draws instead of taking it.
        passing = [Discard(tile("k13")), Take()] * (moves // 2)
        moments = moments_of(record_of(WHOLE, deck="b13").with_moves([*passing[:-1], Draw()]))
        reviewer = OkeyReviewer(SimpleNamespace(tr=tr), moments, 0)
        assert reviewer.find(moments[-2], never).way_out
        return lines_run(lambda: reviewer.find(moments[-2], never))

    assert work(800) == work(80)


def test_a_click_below_the_chart_goes_to_the_nearest_mark(okey):
    okey.window.shell.show_side_table(Review(okey.window.shell, long_okey_of_missed_finishes(1600), [0]))
    review = examined(okey)
    chart = review.timeline
    okey.click(chart.mapToParent(QPointF(chart.x_of(804), chart.height() - 0.7 * chart.unit)))
    assert (review.index in (800, 808), len(review.findings)) == (True, 200)


def test_the_chart_of_a_long_game_shows_a_peak_of_one_move(qtbot):
    def picture(heights):
        qtbot.addWidget(chart := Timeline(None, ["Ada"], len(heights)))
        chart.resize(600, 120)
        chart.heights = heights
        return chart.grab().toImage()

    flat = [(9,), *[(4,)] * 5999]
    for peak in (8,), (0,):
        assert picture([*flat[:3333], peak, *flat[3334:]]) != picture(flat)
