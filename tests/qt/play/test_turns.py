"""Computers, the clock, pausing, and people who share the device."""

from threading import Event
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QThread

from romi_engine.core.errors import Cancelled
from romi_engine.core.model import Player
from romi_engine.core.picture import Badge, Cue
from romi_engine.games.rummy.moves import Cell, Draw
from romi_engine.games.rummy.options import Level
from romi_qt.bot_thread import BotThread
from romi_qt.preferences.parts import Layout
from tests.staging import ADA, BO, ROBOT


@pytest.fixture
def time(monkeypatch):
    """Lets seconds pass on the turn clock, one at a time, as they do on a machine that is awake."""
    now = [0.0]
    monkeypatch.setattr("romi_engine.core.clock.monotonic", lambda: now[0])

    def let_pass(romi, seconds, step=1):
        for _ in range(0, seconds, step):
            now[0] += step
            romi.table.presenter.countdown.look()
            romi.let_save()

    return let_pass


@pytest.fixture
def slow_bot(romi, monkeypatch):
    """A computer that thinks until it is told to stop, and then answers all the same."""
    began, ended, threads = Event(), Event(), []

    def bot(view, chance, stop):
        threads.append(QThread.currentThread())
        began.set()
        while not stop():
            ended.wait(0.001)
        ended.set()
        return Draw()

    romi.stage("r7 k1")
    monkeypatch.setattr(romi.table.link, "_rules", SimpleNamespace(think=lambda level, *rest: bot(*rest)))
    romi.push("Draw")
    romi.wait(began.is_set)
    assert threads != [QThread.currentThread()]
    return ended


def test_the_demo_cancels_a_thought_and_its_late_answer_is_dropped(romi, slow_bot):
    own = romi.table.link
    romi.drag("k1", 0)
    romi.push("Demo")
    romi.wait(slow_bot.is_set)
    romi.wait(lambda: len(romi.table.link.record.moves) > 2)
    assert len(own.record.moves) == 1


def test_a_new_game_cancels_a_thought(romi, slow_bot):
    romi.keys("Ctrl+N")
    romi.answer("Start")
    assert slow_bot.is_set()


def test_quitting_cancels_a_thought(romi, slow_bot):
    romi.keys("Ctrl+Q")
    assert slow_bot.is_set()


def test_only_the_last_job_is_answered(qtbot):
    def endless(stop):
        while not stop():
            pass
        raise Cancelled

    thread, answers = BotThread(), []
    thread.ask(endless, answers.append)
    thread.ask(lambda stop: "second", answers.append)
    qtbot.waitUntil(lambda: bool(answers))
    thread.close()
    assert answers == ["second"]


def test_a_computers_play_is_shown_step_by_step_and_other_melds_stay(romi):
    romi.stage("y1", "r4 r5 r6 r7, b1 b2 b3", other="b7 k7 k10 k11 k12 y13")
    romi.set(Layout, speed=20)
    seen, show = [], romi.scene.show
    romi.scene.show = lambda picture, *rest: (seen.append(picture.grid), show(picture, *rest))
    romi.push("Draw")
    romi.wait_for_turn()
    assert sorted({len(grid.cells) for grid in seen}) in ([7, 9, 12], [7, 10, 12])
    assert {grid.cells[romi.tile("b1")] for grid in seen} == {Cell(1, 2)}


@pytest.mark.parametrize(("level", "tiles"), [("beginner", 0), ("intermediate", 1), ("expert", 2)])
def test_a_time_out_takes_the_turn_back_and_costs_by_level(romi, time, level, tiles):
    romi.stage("r7 b2 k1", "r4 r5 r6", seconds=15, penalty=True, players=(ADA, Player("Robot", level)))
    romi.drag("k1", 0)
    romi.click("r7")
    romi.press("b2")
    romi.move(Cell(5, 5))
    time(romi, 5)
    assert romi.message == "Ten seconds left."
    time(romi, 10)
    assert romi.message.startswith("Time is up.")
    assert len(romi.marked(Badge.NEW).split()) == tiles
    assert bool(romi.table.hand.held) == romi.table.presenter.acting == (tiles == 0)
    romi.release()
    if tiles:
        assert romi.melds == ["r4 r5 r6"]
        assert romi.rack.startswith("k1 r7 b2")


def test_the_windows_own_timer_ends_a_turn(romi, monkeypatch):
    now = [0]
    monkeypatch.setattr("romi_engine.core.clock.monotonic", lambda: now[0])
    romi.stage("r7 b2", seconds=5, penalty=True)
    link = romi.table.link
    while link.seconds_left > 1:
        now[0] += 1
    romi.wait(lambda: romi.table.panel.game.facts.seconds == 1)
    assert not link.record.moves
    now[0] += 1
    romi.wait(lambda: link.view(0).history)
    assert link.view(0).history[0].timed_out


def test_a_time_out_closes_the_question_about_the_turn(romi, time):
    romi.stage("r7 b2", seconds=5, penalty=True)
    romi.click("r7")
    romi.push("End turn")
    time(romi, 5)
    assert romi.dialog is None
    assert romi.table.link.view(0).history[0].timed_out


def test_the_clock_stops_for_settings_pause_and_sleep(romi, time):
    romi.stage("r7 k1", "r4 r5 r6", seconds=60)
    time(romi, 10)
    romi.push("Settings")
    time(romi, 10)
    romi.answer("Close")
    romi.keys("Ctrl+P")
    assert not romi.scene.layer.shown
    time(romi, 10)
    romi.click(romi.table.curtain)
    time(romi, 3600, step=3600)
    time(romi, 5)
    assert (romi.table.link.seconds_left, romi.rack) == (45, "r7 k1")


def test_with_no_computer_the_level_setting_decides_and_the_clock_waits_for_the_cover(romi, time):
    romi.seat(level=Level.MASTER)
    romi.stage("r7 k1", seconds=5, penalty=True, players=(ADA, BO))
    time(romi, 9)
    romi.click(romi.table.cover)
    time(romi, 5)
    assert len(romi.rack.split()) == 4
    assert romi.table.handover.isVisible()


def test_no_rack_is_ever_shown_to_the_wrong_person(romi):
    romi.stage("r7 k1 k2", "r4 r5 r6", other="r3 y5 y9", players=(ADA, BO, ROBOT))
    table, layer, holder = romi.table, romi.scene.layer, [None]
    show = layer.show

    def watched(tiles, *rest):
        racks = table.link.open_racks()
        secrets = {tile for seat, rack in enumerate(racks) if seat != holder[0] for tile in rack}
        assert table.link.outcome or not secrets & (tiles.keys() - romi.scene.picture.grid.cells.keys())
        show(tiles, *rest)

    def take_over(seat):
        romi.wait(table.cover.isVisible)
        assert table.presenter.name(seat) in table.cover.accessibleName()
        assert romi.rack == ""
        holder[0] = seat
        romi.click(table.cover)
        assert romi.rack

    layer.show = watched
    take_over(0)
    romi.click("r7")
    romi.push("End turn")
    holder[0] = None
    take_over(1)
    for interruption in ("Ctrl+P", "Ctrl+P"), ("F5", "Shift+F5"):
        romi.keys(*interruption)
        take_over(1)
    while table.link.outcome is None:
        romi.keys("Ctrl+D")
        if table.handover.isVisible():
            assert romi.marked(Badge.NEW)
            holder[0] = None
            romi.keys("Space")
        romi.wait(lambda: table.cover.isVisible() or table.result_card.isVisible())
        if table.cover.isVisible():
            take_over(table.link.due)
    assert len(table.link.record.moves) > 3


@pytest.mark.parametrize(("level", "is_listed"), [("beginner", False), ("expert", True)])
def test_the_panel_lists_the_penalty_only_where_it_applies(romi, level, is_listed):
    romi.stage("r7", seconds=15, penalty=True, players=(ADA, Player("Robot", level)))
    assert ("Time-out penalty" in dict(romi.table.panel.game.facts.rules)) == is_listed


@pytest.mark.parametrize("keys", [("Ctrl+P", "Ctrl+P"), ("F5", "Shift+F5"), ("F6", "F6")])
def test_the_drawn_tile_is_not_named_to_the_next_person(romi, keys):
    romi.stage("r7 b2", players=(ADA, BO))
    romi.click(romi.table.cover)
    romi.push("Draw")
    assert romi.message.startswith("You drew")
    romi.keys(*keys)
    assert romi.table.cover.isVisible()
    assert romi.message.startswith("Hand over to")


@pytest.mark.parametrize("keys", [("F5", "Shift+F5"), ("F6", "F6")])
def test_the_result_keeps_the_keys_after_a_visit_to_another_table(romi, keys):
    romi.stage("r2 k3", other="y7 k13", pool=0)
    romi.push("Pass")
    card = romi.table.result_card
    romi.wait(card.isVisible)
    romi.keys(*keys)
    assert romi.window.focusWidget() is card.next_button
    romi.keys("Escape")
    assert card.isHidden()


def test_tiles_the_turn_the_clock_and_the_win_each_sound(romi, time, monkeypatch):
    heard = []
    monkeypatch.setattr(romi.window.shell.sounds, "play", heard.append)
    romi.stage("r7", "r4 r5 r6", seconds=15)
    assert heard[-1] is Cue.TURN
    heard.clear()
    romi.drag("r7", "r5")
    assert heard == [Cue.LIFT, Cue.PLACE]
    heard.clear()
    time(romi, 4)
    assert heard == []
    time(romi, 2)
    assert heard == [Cue.TICK, Cue.TICK]
    romi.push("End turn")
    romi.wait(romi.table.result_card.isVisible)
    assert heard[-1] is Cue.WIN
