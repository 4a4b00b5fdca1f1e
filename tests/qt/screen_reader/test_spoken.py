"""What a screen reader is told, in which order, and by which means. `tests/orca/` asks a real one."""

import re

import pytest
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QLabel, QRadioButton, QStackedWidget, QWidget

from romi_qt.coach.tutorial import offer_lessons
from romi_qt.preferences.parts import Layout
from romi_qt.scene import speaker
from romi_qt.widgets import cards
from tests.qt.games.okey.driver import OkeyDriver
from tests.qt.games.okey101.driver import Driver101
from tests.staging import ADA, BO

NAME = QAccessible.Text.Name
HAND = "r1 r5 r9 r12 y3 y6 y10 b2 b5 b8 b12 k3 k7 k11"


@pytest.fixture
def orca(monkeypatch):
    monkeypatch.setattr(speaker, "READER_IS_ORCA", True)
    monkeypatch.setattr(cards, "READER_IS_ORCA", True)
    monkeypatch.setattr(speaker, "SETTLING_SECONDS", 0)


def text_of(widget, kind=QAccessible.Text.Description):
    return QAccessible.queryAccessibleInterface(widget).text(kind).strip()


def notifications(window):
    shown = (each for each in window.findChildren(QWidget) if each.isVisible())
    faces = map(QAccessible.queryAccessibleInterface, shown)
    return [each.text(NAME) for each in faces if each.role() is QAccessible.Role.Notification]


def read_on_opening(dialog):
    """Orca reads every label of three words or more."""
    names = (text_of(each, NAME) for each in dialog.findChildren(QLabel) if each.isVisible())
    return [name for name in names if len(name.split()) >= 3]


def test_orca_is_told_through_the_tables_description_which_differs_each_time(hear, orca, romi):
    romi.stage("k1 k5")
    view, descriptions = romi.table.page.view, []
    hear()
    for _ in range(2):
        romi.keys("R")
        assert hear() == text_of(view) == "Rack: black 1 5."
        descriptions.append(view.accessibleDescription())
    assert descriptions[0] != descriptions[1]


@pytest.mark.parametrize("is_settling", [False, True])
def test_orca_gets_a_notification_away_from_the_table_or_just_after(
    hear, orca, romi, monkeypatch, is_settling
):
    romi.stage("k1 k5")
    hear()
    monkeypatch.setattr(speaker, "SETTLING_SECONDS", 60 * is_settling)
    romi.keys("Tab", *["Shift+Tab"] * is_settling)
    hear()
    romi.keys("R")
    assert [hear()] == notifications(romi.window)[-1:] == ["Rack: black 1 5."]
    assert text_of(romi.table.page.view) == ""


def test_other_readers_get_one_announcement_for_each_action(hear, romi, monkeypatch):
    romi.stage("k1 k5")
    hear()
    events = []
    monkeypatch.setattr(speaker, "READER_IS_ORCA", False)
    monkeypatch.setattr(speaker.QAccessible, "updateAccessibility", events.append)
    romi.keys("Right", "Return")
    romi.wait(lambda: events)
    assert all(isinstance(each, QAccessibleAnnouncementEvent) for each in events)
    assert hear().startswith("black 1; rack, place 1. black 1.")


def test_a_turn_of_romi_is_told_once_and_in_order(hear, orca, romi):
    romi.stage("r10 r11 r12 k1", "y1 y2 y3", other="y4 b7 b8 b9 k13", opened=False)
    assert hear().endswith("Your turn. Open with melds from your rack worth 30 points.")
    romi.keys("T")
    assert hear() == "Meld: yellow 1 2 3; row 1, column 3."
    romi.keys("Right", "S")
    assert hear().endswith("red 10, selected; rack, place 1.")
    romi.keys("Esc", "Return")
    assert hear() == "red 10."
    romi.keys("Ctrl+E")
    assert hear() == ""
    assert (text_of(romi.dialog), read_on_opening(romi.dialog)) == ("", [romi.dialog.text.text()])
    romi.keys("Esc")
    romi.click("r11", "r12")
    hear()
    romi.set(Layout, speed=4)
    romi.keys("Ctrl+E")
    romi.wait_for_turn()
    heard = hear()
    assert (heard.count("blue 7 8 9"), heard.count("Your turn."), heard.count("is playing")) == (1, 1, 0)
    romi.keys("Ctrl+B")
    romi.wait(lambda: not romi.table.presenter.script.playing)
    assert "Robot: lay blue 7 8 9." in hear()
    romi.keys("P")
    assert hear().startswith("Ada, 1 tile, Opened, Score 0, nearly out, to play. Robot, Expert")


def test_one_key_leads_from_meld_to_meld(hear, romi):
    romi.stage("k1", "y1 y2 y3, r4 r5 r6, b7 b8 b9", cells=[(5, 1), (0, 9), (5, 12)])
    hear()
    for keys, tile in (
        ("J", "red 4"),
        ("J", "yellow 1"),
        ("J", "blue 7"),
        ("J", "red 4"),
        ("Shift+J", "blue 7"),
    ):
        romi.keys(keys)
        assert hear().startswith(f"{tile}; row ")


def test_a_cover_is_named_once_and_nothing_tells_of_the_rack_beneath(hear, orca, romi):
    romi.stage("k1 k5", players=(ADA, BO))
    romi.keys("Space", "R")
    assert "Rack: black 1 5." in hear()
    romi.keys("Ctrl+D")
    romi.wait(romi.table.handover.isVisible)
    assert re.fullmatch(r"You drew \w+ \d+\.", hear())
    romi.keys("Space")
    assert text_of(QApplication.focusWidget(), NAME) == "Bo is next. Press Space to see your tiles"
    hear()
    romi.keys("R")
    assert hear() == "empty."
    shown = [each for each in romi.window.findChildren(QWidget) if each.isVisible()]
    assert [text for each in shown if "black" in (text := text_of(each) + text_of(each, NAME))] == []


def test_okey_tells_the_group_that_a_tile_joins_and_each_instruction_once(hear, open_window):
    okey = open_window("okey", OkeyDriver)
    okey.stage(HAND, deck="k13")
    okey.keys("Right")
    hear()
    okey.keys("Return")
    assert hear().startswith("holding red 1. Press Discard to throw red 1")
    okey.keys("Down", "End")
    hear()
    okey.keys("Return")
    assert hear() == "red 1."
    okey.keys("R")
    assert hear().endswith("; red 1.")
    okey.keys("T")
    assert hear().startswith(
        "Indicator: yellow 1. Okey: yellow 2. Deck: 48 tiles. Discards of Mehmet: empty."
    )
    okey.keys("H")
    okey.wait(lambda: okey.table.presenter.arrow)
    heard = hear()
    assert heard.startswith("Discard ")
    assert heard.endswith("Follow the arrow, or press Hint to have it done.")
    assert "Press Discard" not in heard


def test_101_reads_out_the_melds_the_count_and_who_has_opened(hear, open_window):
    okey = open_window("okey101", Driver101)
    okey.stage("k1 k2 k3, r7", table=("", "r4 r5 r6"))
    hear()
    for key, text in ("T", "red 4 5 6; laid by Zeynep."), ("R", "black 1 2 3; red 7"), ("R", "6 of 101."):
        okey.keys(key)
        assert text in hear()
    okey.keys("P")
    assert "Zeynep opened with 101. Ayşe has not opened." in hear()


def test_the_result_is_told_once_with_each_score_before_the_tiles(hear, romi):
    romi.stage("r4 r5 r6", other="k1 k13")
    romi.click("r4", "r5", "r6")
    hear()
    romi.keys("Ctrl+E")
    romi.wait(romi.table.result_card.isVisible)
    heard = hear()
    assert (heard.count(romi.table.result_card.result.title), text_of(romi.table.result_card)) == (1, "")
    assert re.search(r"2\. Robot, .*Score -14, .*left over: black 1 13", heard)


def test_no_news_follows_the_offer_of_lessons(hear, orca, romi):
    romi.stage("k1 k5")
    hear()
    romi.table.presenter.say("You start.")
    offer_lessons(romi.window.shell, lambda: None)
    assert hear() == ""


def test_a_lesson_gives_its_task_once(hear, romi):
    hear()
    romi.keys("F7")
    heard = hear()
    assert heard.startswith("Lesson 1 of 12. Runs. You win")
    assert heard.count("Press Enter on the red 4, 5 and 6") == 1


def test_no_name_is_said_twice_and_no_container_is_named(romi):
    assert text_of(romi.table.corner_buttons.home) == romi.table.corner_buttons.home.command.keys_text
    assert romi.window.findChildren(QStackedWidget) == []


def test_a_dialog_opens_with_few_words_and_each_control_has_its_own(romi):
    romi.keys("Ctrl+,")
    assert len(" ".join(read_on_opening(romi.dialog)).split()) < 30
    two = next(each for each in romi.dialog.findChildren(QRadioButton) if each.text() == "2")
    assert text_of(two) == "How many play, people and computers together."
    romi.keys("Esc", "Ctrl+N")
    assert read_on_opening(romi.dialog) == []


def test_help_is_read_line_by_line_with_the_tiles_of_its_pictures(hear, romi):
    romi.keys("F1", "Down")
    hear()
    romi.keys("Tab")
    reader, first = romi.dialog.body, hear().rstrip(". ")
    assert first.startswith("A meld is")
    assert reader.toPlainText().startswith(first)
    assert "blue 3 4: Two tiles are too few." in reader.toPlainText()
    romi.keys("Down")
    assert QAccessible.queryAccessibleInterface(reader).textInterface().cursorPosition() >= len(first)


def test_the_lobby_spells_its_code_and_tells_who_comes(hear, ada, bo):
    address, code = ada.host("Ada")
    assert f"Table code: {' '.join(code.replace(' ', ''))}." in hear()
    bo.join(address, code)
    bo.window.hide()
    heard = []
    ada.wait(lambda: heard.append(hear()) or "Bo" in "".join(heard))
    ada.dialog.refresh()
    assert hear() == ""
