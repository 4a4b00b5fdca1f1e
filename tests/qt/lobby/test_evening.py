"""A table that lasts the evening: other games and seats, watchers, latecomers and one score sheet."""

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from romi_engine.core.chance import Chance, SystemChance
from romi_engine.games.okey101.options import Options
from romi_qt.games.okey.settings import OkeySettings
from romi_qt.games.rummy.settings import RummySettings
from romi_qt.lobby import join_controller
from romi_qt.lobby.table import NetworkTable
from romi_qt.preferences.parts import Network
from tests.qt import dialogs
from tests.qt.lobby.people import due, finish, submit_best


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr(SystemChance, "below", Chance(4).below)


@pytest.fixture
def after_a_hand(ada, bo):
    bo.join(*ada.host("Ada", "Okey"))
    ada.start(bo)
    finish(ada, bo)


def test_a_guest_says_on_the_result_that_they_are_ready_and_all_see_it(ada, bo, after_a_hand):
    bo.keys("Return")
    ada.wait(lambda: "Everyone is ready." in ada.table.result_card.notes)
    bo.wait(lambda: bo.table.result_card.next_button.text() == "Not ready yet")
    ada.push("Lobby")
    assert [row.state.text() for row in ada.dialog.rows[:2]] == ["You, the host", "Ready"]
    bo.keys("Return")
    ada.reads("All is ready.")
    ada.answer("New hand")
    ada.wait(lambda: ada.dialog is None and bo.table.link.outcome is None)
    assert bo.table.next_game.iconText() == "New hand"
    assert not bo.table.next_game.isEnabled()


def test_the_game_changes_under_the_same_code_and_both_are_on_one_sheet(ada, bo, after_a_hand):
    invitation, first = ada.invitation, ada.table.link.outcome.winner
    ada.push("Lobby")
    ada.change_game("101 Okey", "Partners")
    bo.reads("101 Okey · Lobby")
    assert not bo.is_seated
    assert "Close" not in bo.answers()
    bo.keys("Return")
    ada.reads("Everyone is ready.")
    ada.keys("Return")
    bo.wait(lambda: bo.is_seated and ada.is_seated)
    assert (bo.table.link.view(1).options, bo.invitation) == (Options(partners=True), invitation)
    assert bo.window.windowTitle() == f"101 Okey – Table {invitation[1]}"
    finish(ada, bo)
    second = ada.table.link.outcome.scores
    bo.wait(lambda: len(bo.connection.news.sheet) == 2)
    bo.keys("Ctrl+Shift+E")
    spoken = bo.dialog.rows.accessibleDescription().replace("−", "-").replace("+", "").split(". ")
    assert [line.partition(":")[0] for line in spoken[:2]] == ["1 · Okey", "2 · 101 Okey"]
    cells = [set(line.partition(": ")[2].split(", ")) for line in spoken]
    assert f"Ada {'won' if first == 0 else 'played'}" in cells[0]
    assert {f"Ada {second[0]}", f"Bo {second[1]}"} <= cells[1]
    assert len(bo.window.shell.results.history.results) == 2
    dialogs.settle()
    assert len(bo.window.findChildren(NetworkTable)) == 1


def test_the_host_swaps_seats_with_the_keyboard_and_the_table_follows(ada, bo, after_a_hand):
    ada.keys("Ctrl+J")
    for _ in range(20):
        if ada.window.focusWidget() is not ada.dialog.rows[1].button:
            ada.keys("Tab")
    ada.keys("Return")
    menu = QApplication.activePopupWidget()
    assert [action.text() for action in menu.actions()] == [
        *("Swap with Ada", "In place of Zeynep", "In place of Ayşe"),
        *("Move to the watchers", "Remove from the table"),
    ]
    ada.keys_in_menu("Return")
    bo.wait(lambda: bo.dialog and bo.names()[:2] == ["Bo", "Ada"])
    ada.wait(lambda: ada.names()[:2] == ["Bo", "Ada"])
    assert ada.window.focusWidget() is ada.dialog.rows[0].button
    ada.start(bo)
    assert (bo.table.link.people, ada.table.link.people) == ([0], [1])


def test_other_seats_end_a_match_only_after_a_question(ada, bo):
    ada.set(OkeySettings, match=True)
    bo.join(*ada.host("Ada", "Okey"))
    ada.start(bo)
    finish(ada, bo)
    ada.keys("Ctrl+J")
    ada.move_person("Bo", "Swap with Ada")
    ada.reads("End the match?")
    ada.answer("Cancel")
    ada.answer("Change…")
    ada.reads("Another game or other rules end the match.")
    dialogs.click(ada.dialog, "Allow hints")
    ada.answer("Change the table")
    ada.reads("Hints allowed")
    ada.answer("New hand")
    bo.wait(lambda: bo.table.link.outcome is None)
    assert (bo.table.link.people, len(bo.table.match.rows), bo.table.link.hints_allowed) == ([1], 1, True)


def test_the_lobby_waits_for_a_guest_who_is_in_the_settings(ada, bo, after_a_hand):
    bo.keys("Ctrl+,")
    ada.push("Lobby")
    ada.change_game("Romi")
    bo.wait(lambda: bo.game is None)
    bo.keys("Esc")
    bo.reads("Romi · Lobby")


def test_one_too_many_watches_until_the_host_adds_a_seat(ada, bo, cem):
    bo.join(*ada.host())
    cem.join(*ada.invitation, "Cem & Co")
    cem.reads("You are watching. The host can give you a seat between games.")
    ada.reads("Cem & Co would like to play.")
    ada.move_person("Cem & Co", "Add a seat to the table")
    ada.wait(lambda: ada.names() == ["Ada", "Bo", "Cem & Co"])
    cem.wait(lambda: "I am ready" in cem.answers())
    ada.keys("Return")
    cem.wait(lambda: cem.is_seated)
    assert cem.table.link.people == [2]


def test_a_result_has_no_dead_button_while_the_host_is_away_and_keeps_the_keys(ada, bo, after_a_hand, arrive):
    card = bo.table.result_card
    ada.keys("Ctrl+Q")
    ada.reads("A suspended game is there again when you next start Romi.")
    ada.answer("Suspend")
    bo.wait(lambda: not bo.connection.connected)
    assert (card.next_button.isVisible(), bo.window.focusWidget()) == (False, card.look_button)
    arrive("ada")
    bo.wait(card.next_button.isVisible)
    assert (card.next_button.text(), bo.window.focusWidget()) == ("I am ready", card.next_button)


def test_a_latecomer_watches_and_the_host_is_asked_only_after_their_own_turn(ada, bo, cem):
    bo.join(*ada.host("Ada", "Okey"))
    ada.start(bo)
    while due(ada, bo)[0] is bo:
        submit_best(bo)
    cem.connect_to(*ada.invitation, "Cem")
    cem.wait(lambda: cem.is_seated and cem.game.notice.isVisible())
    assert (cem.table.link.is_watched, cem.dialog) == (True, None)
    ada.wait(lambda: ada.message == "Cem is watching.")
    assert not ada.game.notice.isVisible()
    while ada.table.presenter.acting:
        submit_best(ada)
    ada.wait(ada.game.notice.isVisible)
    assert ada.window.focusWidget() is ada.table.page.view
    for _ in range(30):
        if ada.window.focusWidget() is not ada.buttons()["Not now"]:
            ada.keys("Tab")
    ada.keys("Return")
    cem.wait(lambda: cem.message.startswith("The host has not given you a seat."))
    cem.keys("Ctrl+J")
    cem.answer("Ask for a seat")
    ada.wait(ada.game.notice.isVisible)
    ada.push("In place of Ayşe")
    cem.wait(lambda: cem.table.link.people == [3])
    bo.wait(lambda: bo.message == "Cem has taken a seat.")
    assert (bo.table.link.players[3].name, bo.table.portraits) == ("Cem", cem.table.portraits)
    assert (cem.dialog, len(cem.table.presenter.own.rack)) == (None, 14)
    finish(ada, bo, cem)
    assert len(cem.window.shell.results.statistics.results) == 1


def test_the_shared_table_has_the_controls_but_no_rack_and_no_statistics(ada, bo, cem):
    invitation = ada.host("Ada", "Okey", "Be the shared table")
    ada.reads("Waiting for two people.")
    bo.join(*invitation)
    cem.join(*invitation, "Cem")
    ada.start(bo, cem)
    assert (ada.table.link.is_watched, ada.table.link.open_racks()) == (True, ())
    assert ada.game.sign.invitation == ada.connection.invitation
    ada.keys("Ctrl+P")
    bo.wait(bo.table.curtain.isVisible)
    ada.keys("Ctrl+P")
    finish(bo, cem)
    ada.wait(ada.table.result_card.isVisible)
    assert ada.table.result_card.result.standings == bo.table.result_card.result.standings
    results = ada.window.shell.results
    assert (results.statistics.results, results.history.results) == ((), ())
    ada.push("Lobby")
    ada.move_person("Ada", "In place of Zeynep")
    ada.wait(lambda: ada.game is None)
    ada.answer("New hand")
    ada.wait(lambda: ada.is_seated and ada.table.link.people == [2])


def test_a_guest_may_only_watch_and_can_be_sent_away_in_mid_game(ada, bo, cem):
    invitation = ada.host()
    cem.keys("Shift+F9")
    dialogs.click(cem.dialog, "Just watch")
    cem.join(*invitation, "Cem")
    bo.join(*invitation)
    ada.start(bo, cem)
    assert not cem.game.notice.isVisible()
    ada.keys("Ctrl+J")
    ada.answer("Remove from the table")
    cem.reads("The host has removed you from the table.")
    assert not cem.is_seated


def test_portraits_travel_with_names(ada, bo):
    bo.window.shell.people.add("Bo", "grandmother")
    bo.join(*ada.host())
    ada.reads("All is ready.")
    assert ada.dialog.rows[1].portrait == "grandmother"
    ada.start(bo)
    assert ada.table.portraits == bo.table.portraits == ["cat", "grandmother"]


def test_the_last_table_is_opened_again_with_two_keys(ada, arrive):
    own = ada.window.shell.preferences[RummySettings]
    ada.keys("F9")
    ada.fill_in("Your name", "Ada")
    ada.keys("Ctrl+Tab")
    for choice in "3", "Twist", "Noor":
        dialogs.click(ada.dialog, choice)
    ada.open_table()
    setup = ada.connection.news.setup
    ada.keys("Esc")
    ada.answer("End it for everyone")
    ada.window.shell.choose_game("okey")
    ada.window.close()
    again = arrive("ada")
    again.keys("F9")
    assert dialogs.control(again.dialog, "Your name", QLineEdit).text() == "Ada"
    again.keys("Return")
    again.reads("Waiting for a second person.")
    assert (again.connection.news.setup, again.window.shell.preferences[RummySettings]) == (setup, own)


@pytest.mark.parametrize("stored", ["{", '{"game": "chess", "seats": 2, "level": "x"}'])
def test_a_last_table_that_cannot_be_played_is_passed_over(ada, stored):
    ada.set(Network, last_table=stored)
    ada.keys("F9", "Return")
    ada.reads("Romi · Lobby")


def test_over_protocol_1_the_window_offers_only_what_that_has(ada, bo, monkeypatch):
    invitation = ada.host()
    monkeypatch.setattr(join_controller, "PROTOCOL", 1)
    bo.join(*invitation)
    assert (bo.answers(), bo.dialog.invitation.qr.isVisible()) == (
        ["Copy the link", "Leave the table"],
        False,
    )
    ada.start(bo)
    assert "Say something" not in bo.buttons()
    due(ada, bo)[0].draw()
