"""How long computers seem to think, and what the faces show."""

import pytest

from romi_engine.core.model import Player
from romi_engine.core.picture import Mood
from romi_engine.core.presenter import Mode
from romi_engine.games.okey.moves import Discard
from romi_engine.games.rummy.moves import Draw
from tests.okey_games import DECK, EASY, LOOSE, MEHMETS, record_of
from tests.presenting import OkeyTable, RomiTable
from tests.screen import FarLink
from tests.staging import ADA, ROBOT, staged

CALM, THINKING, PLEASED, DELIGHTED, SURPRISED, WORRIED, SAD = Mood
RUNS = "r4 r5 r6 | b4 b5 b6 | k4 k5 k6"


def await_computer(table):
    """Let frames pass until the computer's move is wanted."""
    while table.presenter.script.playing:
        table.time.run_next_timer()


def thinking(time, other, speed=1, search=0, mode=Mode.OWN, **position):
    """The milliseconds from the computer's answer to the first sign of its move."""
    romi = RomiTable(time, speed=speed, mode=mode)
    romi.stage("r1 b9 k11", RUNS, other=other, **position)
    romi.run("draw")
    await_computer(romi)
    time.milliseconds += search
    start, news = time.milliseconds, romi.message
    romi.jobs.answer()
    assert len(romi.link.record.moves) == 2
    while romi.message == news:
        time.run_next_timer()
    return time.milliseconds - start


def test_a_rearrangement_takes_longer_than_a_plain_play_and_that_longer_than_a_draw(time):
    draw, plain, rebuilt = (thinking(time, rack) for rack in ("y1 k13", "r7 y1 k13", "y4 y5 y1 k13"))
    assert 600 < draw < plain < rebuilt - 800 < 2400


def test_thinking_follows_the_speed_and_the_search_counts_towards_it(time):
    usual = thinking(time, "y1 k13")
    assert [thinking(time, "y1 k13", speed) for speed in (0.5, 2, 0)] == pytest.approx(
        [2 * usual, usual / 2, 0], abs=1
    )
    assert [thinking(time, "y1 k13", search=search) for search in (300, 5000)] == [usual - 300, 0]


def test_thinking_says_nothing_of_the_hidden_tiles(time):
    assert len({thinking(time, rack) for rack in ("y1 k13", "b13 y11", "y9 y10 k1 k2 b1")}) == 1


def test_each_of_several_computers_thinks_less(time):
    four = ADA, ROBOT, Player("Cem", "expert"), Player("Dee", "expert")
    assert 3 * thinking(time, "y1 k13", players=four) == pytest.approx(2 * thinking(time, "y1 k13"), abs=3)


@pytest.mark.parametrize("mode", [Mode.REVIEW, Mode.PRACTICE])
def test_nobody_thinks_about_a_move_that_is_known(time, mode):
    assert thinking(time, "y1 k13", mode=mode) == 0


def test_a_player_whose_turn_has_come_skips_the_thinking(time):
    romi = RomiTable(time, speed=1)
    romi.stage("r7 b9", RUNS)
    romi.run("draw")
    await_computer(romi)
    romi.jobs.answer()
    assert (romi.picture.moods, romi.instruction) == ([CALM, THINKING], "Robot is playing.")
    romi.click("r7")
    assert (romi.presenter.acting, romi.melds[0], romi.picture.moods) == (True, "r4 r5 r6 r7", [CALM, CALM])


@pytest.mark.parametrize(("seconds", "is_thinking"), [(0, True), (60, False)])
def test_a_guest_sees_a_computer_think_unless_their_own_clock_runs(time, monkeypatch, seconds, is_thinking):
    monkeypatch.setattr(FarLink, "is_clock_running", bool(seconds))
    monkeypatch.setattr(FarLink, "start", lambda link: None)  # The computers think at the host.
    romi = RomiTable(time, speed=1, mode=Mode.NETWORK)
    romi.sit(
        staged("y1 k13", other="r1 b9", players=(Player("Cem", "expert"), ROBOT, ADA), seconds=seconds),
        link=FarLink,
    )
    for _ in range(2):
        await_computer(romi)
        romi.link.make(romi.link.due, Draw())
    assert (romi.picture.moods[1] is THINKING, len(romi.picture.turns)) == (is_thinking, 2 - is_thinking)


def lay_five(time, has_motion=True):
    romi = RomiTable(time, speed=1)
    romi.presenter.has_motion = has_motion
    romi.stage("r7 r8 r9 r10 r11 b9 k1", RUNS)
    romi.click("r7", "r8", "r9", "r10", "r11")
    romi.run("end_turn")
    return romi


def test_a_big_play_moves_the_faces_for_a_moment_and_then_no_timer_runs(time):
    romi = lay_five(time)
    assert romi.picture.moods == [PLEASED, SURPRISED]
    romi.wait()
    time.let_pass(3)
    assert romi.picture.moods == [CALM, CALM]
    with pytest.raises(ValueError, match="empty"):
        time.run_next_timer()


@pytest.mark.parametrize(("rack", "moods"), [("r7 k1", [PLEASED, WORRIED]), ("r7", [DELIGHTED, SAD])])
@pytest.mark.parametrize("has_motion", [True, False])
def test_a_last_tile_and_the_end_stay_on_the_faces(time, rack, moods, has_motion):
    romi = RomiTable(time, speed=1)
    romi.presenter.has_motion = has_motion
    romi.stage(rack, RUNS)
    romi.click("r7")
    romi.run("end_turn")
    romi.wait()
    time.let_pass(10)
    assert romi.picture.moods == (moods if has_motion else [CALM, CALM])
    assert bool(romi.screen.celebrations) == (has_motion and rack == "r7")


def test_without_motion_no_face_ever_changes(time):
    romi = lay_five(time, has_motion=False)
    romi.wait()
    assert {mood for picture in romi.screen.pictures for mood in picture.moods} == {CALM}


@pytest.mark.parametrize("source", [DECK, MEHMETS])
def test_in_okey_a_click_during_the_thinking_shows_the_discard_and_takes_nothing(time, source):
    okey = OkeyTable(time, speed=1)
    okey.stage(LOOSE)
    okey.click("r5")
    okey.run("discard")
    while okey.link.due != 0:
        await_computer(okey)
        okey.jobs.answer()
    assert (okey.picture.moods[2:], okey.lying_on(MEHMETS)) == (
        [WORRIED, PLEASED],
        None,
    )  # He took her discard.
    okey.click(source)
    assert (okey.lying_on(MEHMETS), okey.view.must_take) == (str(okey.view.offered), True)
    okey.click(source)
    assert not okey.view.must_take


def test_an_open_rack_does_not_give_a_move_away_while_its_computer_thinks(time):
    okey = OkeyTable(time, speed=1, mode=Mode.DEMO)
    okey.sit(record_of(LOOSE, players=(Player("Deniz", "easy"), *EASY[1:])))
    rack = okey.rack
    okey.jobs.answer()
    okey.presenter.refresh()
    assert (okey.rack, type(okey.link.record.moves[-1])) == (rack, Discard)
    assert [okey.presenter.end_thinking() for _ in range(2)] == [True, False]
    assert okey.rack != rack
