"""Held files, slow disks and second copies cost the player nothing."""

import os
import shutil
from dataclasses import replace
from threading import Event

import pytest
from PySide6.QtTest import QTest

from romi_engine.storage import read_game, write_game
from romi_engine.storage.home import home_folder
from romi_qt.games.rummy.coach.progress import load_progress
from romi_qt.lobby.tickets import Ticket
from romi_qt.preferences.parts import Appearance, Button, Layout, SeatSettings, Sound
from tests.cases import DATA
from tests.holding import Holder
from tests.okey_games import DECK, LOOSE
from tests.qt.driver import LEFT
from tests.qt.games.okey.driver import OkeyDriver
from tests.staging import ADA, BO, ROBOT
from tests.stored_settings import settings_of

HOME = DATA / "home-v1"
SAVED = read_game(HOME / "slot-1" / "romi.romi")
HALF_MADE = ["J b1 k1 J", "b1 b2 b3", "r10 y10 b10", "r1", "r6"]
FILES = ["settings.json", "progress.json", "slot-1/tickets.json"]
FILES += [f"slot-1/romi{end}" for end in (".romi", "-workspace.json", "-totals.json")]


@pytest.fixture
def holder(monkeypatch):
    shutil.copytree(HOME, home_folder())
    return Holder(monkeypatch)


def is_whole(romi):
    return (
        (romi.window.shell.autosave.record, romi.melds, romi.table.presenter.totals)
        == (SAVED, HALF_MADE, (32, -32))
        and romi.window.shell.preferences[Sound].volume == 35
        and romi.window.network.tickets.held
        and load_progress(romi.window.shell.home).days
    )


def close_warnings(romi):
    romi.qtbot.wait(1)
    while romi.dialog:
        assert "cannot be read" in romi.dialog.text.text()
        romi.answer("Close")


def draw_in_the_spare_game(romi):
    close_warnings(romi)
    romi.wait_for_turn()
    romi.push("Draw")
    romi.wait_for_turn()
    return romi.window.shell.autosave.record


@pytest.mark.parametrize("name", FILES)
def test_a_file_held_for_a_moment_at_launch_is_there(holder, open_window, name):
    holder.hold(home_folder() / name, attempts=8)
    romi = open_window()
    assert is_whole(romi)
    assert (holder.refused, romi.dialog) == (8, None)


@pytest.mark.parametrize("names", [*([name] for name in FILES), FILES], ids=[*FILES, "all"])
def test_a_file_held_for_long_is_taken_up_once_it_is_free(holder, open_window, names):
    holder.hold_for_long(*(home_folder() / name for name in names))
    romi = open_window()
    romi.window.shell.save()
    holder.let_go()
    romi.wait(lambda: is_whole(romi))
    romi.window.close()
    assert is_whole(open_window())
    assert not [*home_folder().rglob("*spare*"), *home_folder().rglob("*.*-1.*")]


def test_files_held_until_after_quitting_are_as_they_were(holder, open_window):
    holder.hold_for_long(*(home_folder() / name for name in FILES))
    romi = open_window()
    spare = draw_in_the_spare_game(romi)
    romi.window.close()
    again = open_window()
    assert again.window.shell.autosave.record == spare
    again.window.close()
    holder.let_go()
    assert [name for name in FILES if (home_folder() / name).read_bytes() != (HOME / name).read_bytes()] == []
    again = open_window()
    assert is_whole(again)
    assert again.window.shell.autosave.previous() == spare


def test_a_game_begun_meanwhile_stays_and_the_saved_one_can_be_resumed(holder, open_window):
    holder.hold_for_long(home_folder() / "slot-1/romi.romi")
    romi = open_window()
    spare = draw_in_the_spare_game(romi)
    holder.let_go()
    romi.wait(lambda: "Resume previous" in romi.message)
    assert read_game(home_folder() / "slot-1/romi.romi") == romi.window.shell.autosave.record == spare
    romi.keys("Ctrl+Shift+R")
    romi.answer("Resume previous")
    assert is_whole(romi)


def test_a_deal_that_was_asked_for_meanwhile_stays(holder, open_window):
    holder.hold_for_long(home_folder() / "slot-1/romi.romi")
    romi = open_window()
    close_warnings(romi)
    romi.window.game_actions.deal(77)
    holder.let_go()
    romi.wait(lambda: romi.window.shell.autosave.previous() == SAVED)
    assert romi.window.shell.autosave.record.deal.number == 77


def test_the_previous_game_is_kept_when_a_held_one_takes_its_place(holder, open_window):
    earlier = replace(SAVED, id="0" * 32)
    write_game(home_folder() / "slot-1/romi-previous.romi", earlier)
    holder.hold_for_long(home_folder() / "slot-1/romi.romi")
    romi = open_window()
    draw_in_the_spare_game(romi)
    holder.let_go()
    romi.wait(lambda: "Resume previous" in romi.message)
    autosave, offered = romi.window.shell.autosave, []
    while previous := autosave.previous():
        offered.append(previous)
        autosave.start(previous, follows=True)
    assert offered == [SAVED, earlier]


@pytest.mark.parametrize("may_read", [False, True])
@pytest.mark.parametrize("is_free_at_launch", [False, True])
def test_moves_made_while_the_file_is_held_outlast_quitting(
    due, open_window, monkeypatch, may_read, is_free_at_launch
):
    holder, rack, moves = Holder(monkeypatch), due.rack, moves_on_disk("romi")
    holder.hold_for_long(home_folder() / "slot-1/romi.romi", may_read=may_read)
    click_and_go_on(due, due.buttons()["Draw"])
    due.wait(lambda: due.rack != rack)
    assert (moves_on_disk("romi-spare"), due.dialog) == (moves + 1, None)
    rack = due.rack
    due.window.close()
    if is_free_at_launch:
        holder.let_go()
    again = open_window()
    assert again.rack == rack
    holder.let_go()
    again.wait(lambda: moves_on_disk("romi") > moves)
    again.window.close()
    again = open_window()
    assert (again.rack, again.window.shell.autosave.previous()) == (rack, None)
    assert not list(home_folder().rglob("*spare*"))


def test_what_changes_while_files_are_held_is_added_to_what_they_hold(holder, open_window):
    names = "settings.json", "statistics.json", "slot-1/tickets.json", "slot-1/romi-totals.json"
    holder.hold_for_long(*(home_folder() / name for name in names))
    romi = open_window()
    close_warnings(romi)
    romi.set(Layout, free_placement=True)
    romi.window.network.tickets.keep(Ticket("ABCDEF", "token", "romi", "127.0.0.1"))
    win(romi, ADA, ROBOT)
    holder.let_go()
    romi.window.close()
    again = open_window()
    settings = settings_of(again.window.shell.preferences)
    assert (settings.layout.free_placement, settings.sound.volume) == (True, 35)
    assert [ticket.code for ticket in again.window.network.tickets.held] == ["ABCDEF", "DGJKS2"]
    assert again.table.presenter.totals == (32, -32)
    assert win(again, ADA, ROBOT, rack="r3") == (28, -28)
    statistics = (home_folder() / "statistics.json").read_text(encoding="utf-8")
    assert ("Ayşe" in statistics, "r7 r4 r5 r6" in statistics) == (True, True)


def win(romi, *players, rack="r7"):
    romi.stage(rack, "r4 r5 r6", players=players)
    if romi.table.presenter.is_shared:
        romi.click(romi.table.cover)
    romi.click(rack)
    romi.push("End turn")
    return romi.table.presenter.totals


def test_a_line_up_finds_its_totals_again_after_others_have_played(romi):
    assert win(romi, ADA, ROBOT) == (14, -14)
    win(romi, ADA, BO, ROBOT, ROBOT, rack="r3")
    romi.stage("k7", "k4 k5 k6")
    romi.click("k7")
    romi.push("End turn")
    assert romi.table.presenter.totals == (28, -28)


def test_two_copies_keep_each_other_s_settings(open_window):
    first, second = open_window(), open_window()
    first.set(Appearance, language="en")
    first.set(Layout, hidden=frozenset({Button.DEMO}))
    first.seat(SeatSettings("Ada", computer=False), SeatSettings())
    first.window.close()
    second.set(Sound, volume=10)
    second.set(Layout, hidden=frozenset({Button.HINT}))
    second.seat(SeatSettings(computer=False), SeatSettings("Bo"))
    second.window.close()
    settings = settings_of(open_window().window.shell.preferences)
    assert (settings.appearance.language, settings.sound.volume) == ("en", 10)
    assert settings.layout.hidden == {Button.DEMO, Button.HINT}
    assert [player.name for player in settings.game.players()] == ["Ada", "Bo"]


def test_settings_that_vanish_in_mid_run_are_written_whole_again(romi, open_window):
    romi.set(Sound, volume=10)
    romi.window.shell.home.flush()
    (home_folder() / "settings.json").unlink()
    romi.set(Layout, free_placement=True)
    romi.window.close()
    assert open_window().window.shell.preferences[Sound].volume == 10


@pytest.fixture
def slow_disk(monkeypatch):
    """While this is clear, nothing reaches the disk."""
    ready = Event()
    ready.set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: ready.wait(20))
    yield ready
    ready.set()


def click_and_go_on(driver, target):
    """The driver's own click would wait for the disk."""
    QTest.mouseClick(driver.window.windowHandle(), LEFT, pos=driver.point(target))
    driver.qtbot.wait(30)


def moves_on_disk(game):
    return len(read_game(home_folder() / "slot-1" / f"{game}.romi").moves)


@pytest.fixture
def due(romi):
    romi.window.game_actions.deal(7)
    romi.wait_for_turn()
    romi.table.link.hold(True)
    romi.window.shell.save()
    return romi


def test_a_draw_shows_once_and_only_when_it_is_on_the_disk(due, slow_disk):
    rack, moves = due.rack, moves_on_disk("romi")
    slow_disk.clear()
    for target in due.buttons()["Draw"], due.buttons()["Draw"], rack.split()[0]:
        click_and_go_on(due, target)
    due.resize(900, 700)
    assert (due.rack, moves_on_disk("romi")) == (rack, moves)
    slow_disk.set()
    due.wait(lambda: due.rack != rack)
    assert (len(due.rack.split()), moves_on_disk("romi")) == (len(rack.split()) + 1, moves + 1)


def test_a_tile_taken_in_okey_shows_only_when_it_is_on_the_disk(open_window, slow_disk):
    okey = open_window("okey", OkeyDriver)
    okey.stage(LOOSE, first=3)
    okey.window.shell.save()
    rack, moves = okey.rack, moves_on_disk("okey")
    slow_disk.clear()
    click_and_go_on(okey, DECK)
    assert (okey.rack, moves_on_disk("okey")) == (rack, moves)
    slow_disk.set()
    okey.wait(lambda: okey.rack != rack)
    assert moves_on_disk("okey") == moves + 1


@pytest.mark.parametrize("then", ["pause", "new game", "quit"])
def test_a_move_that_waits_for_the_disk_outlasts_whatever_comes_next(due, open_window, slow_disk, then):
    rack, window = due.rack, due.window
    slow_disk.clear()
    click_and_go_on(due, due.buttons()["Draw"])
    slow_disk.set()
    if then == "pause":
        window.menus.pause.trigger()
        window.menus.pause.trigger()
    elif then == "new game":
        window.shell.autosave.start(window.shell.autosave.dealt(8))
        window.shell.autosave.start(window.shell.autosave.previous())
    else:
        window.close()
        due = open_window()
    assert len(due.rack.split()) == len(rack.split()) + 1
