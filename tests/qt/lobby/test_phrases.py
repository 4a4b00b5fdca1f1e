import pytest
from PySide6.QtCore import QRectF

from romi_qt.lobby import evening, phrases
from romi_qt.lobby.phrases import Bubble
from tests.qt import dialogs


def bubbles(person):
    return [each for each in person.window.findChildren(Bubble) if each.isVisible()]


@pytest.fixture
def announced(monkeypatch):
    texts = []
    monkeypatch.setattr(evening, "announce", lambda widget, text: texts.append(text))
    return texts


@pytest.mark.parametrize("game", ["Romi", "Okey", "101 Okey"])
def test_a_phrase_appears_by_its_sender_s_portrait_and_is_read_out(ada, bo, game, announced):
    bo.join(*ada.host("Ada", game))
    ada.start(bo)
    bo.push("Say something")
    bo.answer("Good luck!")
    ada.wait(lambda: bubbles(ada) and bubbles(bo))
    assert (bo.dialog, announced) == (None, ["Bo: Good luck!"] * 2)
    for person in ada, bo:
        [bubble] = bubbles(person)
        area = QRectF(bubble.geometry())
        assert bubble.text == "Good luck!"
        assert area.intersects(person.table.portrait_rect(1))
        assert not area.contains(person.table.portrait_rect(0).center())
        assert QRectF(person.table.page.rect()).contains(area.center())


def test_a_reaction_is_sent_from_the_lobby_by_keys_and_soon_goes(ada, bo, monkeypatch):
    monkeypatch.setattr(phrases, "BUBBLE_SECONDS", 1)
    bo.join(*ada.host())
    dialogs.click(bo.dialog, "Say something")
    bo.keys("Right", "Return")
    ada.wait(lambda: [bubble.glyph for bubble in bubbles(ada)] == ["reaction-laugh"])
    ada.wait(lambda: not bubbles(ada))


def test_who_mutes_the_others_sees_and_hears_only_their_own(ada, bo, playing, announced):
    ada.keys("Ctrl+Shift+K")
    dialogs.click(ada.dialog, "Mute the others")
    bo.keys("Ctrl+Shift+K")
    bo.answer("Hello!")
    bo.wait(lambda: bubbles(bo))
    ada.answer("Sorry!")
    ada.wait(lambda: bubbles(ada) and len(bubbles(bo)) == 2)
    assert [bubble.text for bubble in bubbles(ada)] == ["Sorry!"]
    assert announced.count("Bo: Hello!") == 1


def test_a_watcher_s_phrase_has_their_name(ada, bo, cem, playing):
    cem.connect_to(*ada.invitation, "<i>Cem")
    cem.wait(lambda: cem.is_seated)
    cem.keys("Ctrl+Shift+K")
    cem.answer("Well played!")
    ada.wait(lambda: [bubble.text for bubble in bubbles(ada)] == ["<i>Cem: Well played!"])
