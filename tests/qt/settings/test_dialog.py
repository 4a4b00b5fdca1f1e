import dataclasses
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QScrollArea, QSlider, QWidget

from romi_engine.core.documents import decode_value, encode_value
from romi_engine.core.model import Player
from romi_engine.core.picture import Cue
from romi_engine.games.rummy.options import Jokers, Level, Options
from romi_qt.games.rummy.settings import RummySettings
from romi_qt.preferences.parts import Appearance, Button, Layout, Sound
from romi_qt.sound import Sounds
from romi_qt.widgets.controls import Choice
from tests.qt.dialogs import click, control, longer_language, name_of, settle, texts
from tests.stored_settings import Settings, settings_of

Key = Qt.Key
KEYS = ["game", "players", "okey", "layout", "appearance", "sound"]


@pytest.fixture(autouse=True)
def played(monkeypatch):
    cues = []
    monkeypatch.setattr(Sounds, "play", lambda self, cue: cues.append(cue))
    return cues


def test_every_option_can_be_changed_and_reset(open_page, preferences):
    dialog = open_page("game")
    for name in "4", "Master", "No minimum", "12-13-1", "Twist", "Wait a turn after opening", "Winner starts":
        click(dialog, name)
    for name in (
        "Frozen jokers (people)",
        "Frozen jokers (computer)",
        "Time-out penalty",
        "Time-out as in the box",
    ):
        click(dialog, name)
    QTest.keyClick(control(dialog, "Time per turn", QSlider), Key.Key_End)
    game = preferences[RummySettings]
    assert (game.seat_count, game.level) == (4, Level.MASTER)
    assert (game.options.opening, game.options.jokers, game.options.seconds) == (0, Jokers.TWIST, 300)
    for field in dataclasses.fields(Options):
        assert getattr(game.options, field.name) != field.default
    assert "5:00" in texts(dialog)
    assert decode_value(encode_value(settings_of(preferences)), Settings, "settings") == settings_of(
        preferences
    )
    click(dialog, "Reset this page")
    assert settings_of(preferences) == Settings()
    assert control(dialog, "30").isChecked()
    assert "No limit" in texts(dialog)


@pytest.mark.parametrize("page", ["game", "players"])
def test_changes_wait_and_a_new_game_is_offered(qtbot, open_page, page):
    dialog = open_page(page)
    assert "Rules and players change with the next game." in texts(dialog)
    with qtbot.waitSignals([dialog.finished, dialog.new_game_requested], order="strict"):
        click(dialog, "Start a new game now")


def test_any_mix_of_people_and_computers(open_page, preferences):
    dialog = open_page("players")
    click(dialog, "3")
    QTest.keyClicks(control(dialog, "Name in seat 2"), "Ada <b>")
    click(dialog, "Computer in seat 2")
    click(dialog, "Computer in seat 1")
    QTest.keyClick(control(dialog, "Level in seat 3"), Key.Key_Down)
    assert preferences[RummySettings].players() == (
        Player("Rosa", "intermediate"),
        Player("Ada <b>"),
        Player("Arjun", "rung-6"),
    )
    click(dialog, "Computer in seat 2")
    assert any("No person is seated" in text for text in texts(dialog))
    click(dialog, "Reset this page")
    assert settings_of(preferences) == Settings()
    assert control(dialog, "Name in seat 2").text() == ""


def test_level_sets_every_computer_and_game_defaults_keep_the_names(open_page, preferences):
    dialog = open_page("players")
    QTest.keyClicks(control(dialog, "Name in seat 1"), "Ada")
    QTest.keyClick(control(dialog, "Level in seat 2"), Key.Key_End)
    dialog.show_page("game")
    assert any("level of their own" in text for text in texts(dialog))
    click(dialog, "Intermediate")
    click(dialog, "Reset this page")
    assert preferences[RummySettings].players() == (Player("Ada"), Player("Rosa", "intermediate"))


def test_a_name_cut_in_the_middle_of_an_emoji_can_be_saved(open_page, preferences):
    name = control(open_page("players"), "Name in seat 1", QLineEdit)
    name.insert("a" * 23 + "🙂")
    saved = decode_value(encode_value(settings_of(preferences)), Settings, "settings")
    assert saved.game.seats[0].name == "a" * 23


@pytest.mark.parametrize(("page", "part"), [("players", "game"), ("okey", "okey")])
@pytest.mark.parametrize("unseen", ["\u200b", " \u3164", "\u2800\u0301"])
def test_a_name_that_cannot_be_seen_is_refused(open_page, preferences, page, part, unseen):
    dialog, refusal = open_page(page), "A name needs at least one character that can be seen."
    name = control(dialog, "Name in seat 1", QLineEdit)
    name.insert(unseen)
    assert getattr(settings_of(preferences), part).players()[0] == Player("Player")
    assert refusal in texts(dialog)
    QTest.keyClicks(name, "A")
    assert getattr(settings_of(preferences), part).seats[0].name == f"{unseen}A"
    assert refusal not in texts(dialog)


def test_a_stored_name_that_cannot_be_seen_still_opens():
    stored = b'{"version": 1, "value": {"game": {"seats": [{"name": "\\u200b"}, {}, {}, {}]}}}'
    assert decode_value(stored, Settings, "settings").game.players()[0].name == "\u200b"


def test_layout(open_page, preferences):
    preferences.change(Layout, tablet=False)
    dialog = open_page("layout")
    for name in "End turn", "Validate", "Sort", "Played tiles", "Clean table", "Hint", "Info", "Settings":
        click(dialog.body, name)
    for name in "Arrange", "Demo", "Other game":
        click(dialog.body, name)
    for name in "Panel on the left in portrait", "Tablet layout", "Free placement", "Instant", "Sort":
        click(dialog, name)
    assert preferences[Layout] == Layout(frozenset(Button) - {Button.SORT}, False, True, True, True, 0)
    click(dialog, "Panel on the left in landscape")
    assert preferences[Layout].left_in_landscape
    click(dialog, "Reset this page")
    assert settings_of(preferences) == Settings()


def test_sound(qtbot, open_page, preferences, played):
    dialog = open_page("sound")
    QTest.keyClick(control(dialog, "Volume"), Key.Key_Left)
    qtbot.waitUntil(lambda: played == [Cue.PLACE])
    click(dialog, "Win")
    click(dialog, "Mute")
    click(dialog, "Clock")
    assert played == [Cue.PLACE, Cue.WIN]
    assert preferences[Sound] == Sound(55, muted=True)
    click(dialog, "Reset this page")
    assert settings_of(preferences) == Settings()


def test_the_keyboard_alone_changes_a_setting(open_page, preferences):
    dialog = open_page("players")
    for key in Key.Key_Up, Key.Key_Tab, Key.Key_Right, Key.Key_Tab, Key.Key_Left, Key.Key_Tab, Key.Key_Tab:
        QTest.keyClick(dialog.focusWidget(), key)
        settle()
    QTest.keyClick(dialog.focusWidget(), Key.Key_Space)
    game = preferences[RummySettings]
    assert (game.seat_count, game.level, game.options) == (3, Level.BEGINNER, Options(wait=True))
    control(dialog, "Reset this page").setFocus()
    QTest.keyClick(dialog.focusWidget(), Key.Key_Return)
    assert dialog.isVisible()
    assert settings_of(preferences) == Settings()


@pytest.mark.parametrize("page", KEYS)
def test_tab_reaches_every_control_from_top_to_bottom_and_each_has_a_name(open_page, page):
    dialog = open_page(page)
    stops = []
    while dialog.focusWidget() is not dialog.close_button:
        QTest.keyClick(dialog.focusWidget(), Key.Key_Tab)
        assert dialog.focusWidget() not in stops
        stops.append(dialog.focusWidget())
    assert all(map(name_of, stops))
    content = dialog.current
    for widget in content.findChildren(QWidget):
        if widget.isVisible() and widget.isEnabled() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            assert widget in stops
    for choice in filter(Choice.isVisible, content.findChildren(Choice)):
        assert sum(option in stops for option in choice.options.values()) == 1
    heights = [stop.mapTo(content, stop.rect().center()).y() for stop in stops if content.isAncestorOf(stop)]
    assert all(after > before - 5 for before, after in pairwise(heights))


@pytest.mark.parametrize(("page", "kind"), [("game", QSlider), ("appearance", QComboBox)])
def test_the_wheel_changes_no_setting(open_page, preferences, page, kind):
    target = open_page(page).current.findChild(kind)
    for turn in 120, -120:
        buttons, keys, phase = (
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
            Qt.ScrollPhase.NoScrollPhase,
        )
        event = QWheelEvent(QPointF(5, 5), QPointF(), QPoint(), QPoint(0, turn), buttons, keys, phase, False)
        QApplication.sendEvent(target, event)
        assert settings_of(preferences) == Settings()
        assert not event.isAccepted()


def test_a_new_language_rewrites_the_dialog_and_every_page_still_fits(open_page, preferences):
    dialog = open_page("appearance")
    preferences.change(RummySettings, seat_count=4)
    control(dialog, "Türkçe").setFocus()
    click(dialog, "Türkçe")
    assert preferences[Appearance].language == "tr"
    with longer_language():
        assert dialog.windowTitle() == "Settings şş"
        assert dialog.heading.text() == "Appearance şşş"
        assert dialog.focusWidget().text() == "Türkçe"
        for page in KEYS:
            dialog.show_page(page)
            settle()
            assert dialog.width() <= 800
            assert dialog.height() <= 600
            assert dialog.body.findChild(QScrollArea).horizontalScrollBar().maximum() == 0


def test_a_finger_scrolls_the_page_and_a_tap_still_chooses(qtbot, open_page, preferences):
    dialog = open_page("game")
    area, screen, window = (
        dialog.body.findChild(QScrollArea),
        QTest.createTouchDevice(),
        dialog.windowHandle(),
    )
    four = control(dialog, "4")
    spot = four.mapTo(dialog, four.rect().center())
    QTest.touchEvent(window, screen).press(0, spot, window).commit()
    QTest.touchEvent(window, screen).release(0, spot, window).commit()
    qtbot.waitUntil(lambda: preferences[RummySettings].seat_count == 4)
    QTest.touchEvent(window, screen).press(0, QPoint(300, 380), window).commit()
    for y in range(360, 100, -20):
        qtbot.wait(10)
        QTest.touchEvent(window, screen).move(0, QPoint(300, y), window).commit()
    QTest.touchEvent(window, screen).release(0, QPoint(300, 120), window).commit()
    qtbot.waitUntil(lambda: area.verticalScrollBar().value() > 50)
    assert preferences[RummySettings].options == Options()
