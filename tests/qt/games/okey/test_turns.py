import pytest
from PySide6.QtTest import QTest

from romi_engine.core.picture import Badge, Glow
from romi_engine.games.okey.moves import Discard
from romi_engine.okey_common.picture import NEAR
from romi_qt.preferences.parts import Button, Layout
from tests.okey_games import AYSES, DECK, INDICATOR, LOOSE, MEHMETS, OWN_PILE, WHOLE, ZEYNEPS, tile


@pytest.fixture
def due(okey):
    """The player is to take a tile. Mehmet has discarded y13, and the deck has k1 on top."""
    okey.stage(LOOSE, "", "", "y13", deck="r2 k1", first=3, moves=[Discard(tile("y13"))])
    return okey


def test_the_table_shows_the_seats_the_deck_the_indicator_and_the_okey(due):
    scene, room = due.scene, due.scene.room
    assert [seat.name for seat in scene.seat_labels()] == ["Player", "Zeynep", "Ayşe", "Mehmet"]
    assert [seat.portrait for seat in scene.seat_labels()] == ["cat", "zeynep", "ayse", "mehmet"]
    assert [label.what.text for label in scene.captions] == ["48 tiles", "Indicator"]
    assert [due.lying_on(place) for place in (DECK, INDICATOR, MEHMETS)] == [None, "y1", "y13"]
    assert str(scene.note.what.okey) == "y2"
    assert not any(each.spot.rect.intersects(room.okey) for each in scene.layer.shown.values())
    assert scene.spot(MEHMETS).x < room.deck.x < scene.spot(OWN_PILE).x
    assert scene.spot(MEHMETS).y > room.deck.y > scene.spot(AYSES).y
    assert room.rack(NEAR).rows == 2


def test_the_line_says_what_to_do_at_each_step(due):
    assert due.message == "Your turn. Draw from the deck, or take yellow 13 from Mehmet."
    due.click(DECK)
    assert due.message == "You have taken black 1."
    assert due.instruction == "Select a tile, then press Discard or Finish."
    due.click("r5")
    assert due.message.startswith("Press Discard to throw red 5")
    due.hold_computers()
    due.push("Discard")
    assert (due.message, due.instruction) == ("You discard red 5.", "Zeynep is playing.")
    assert due.lying_on(OWN_PILE) == "r5"


@pytest.mark.parametrize(
    ("source", "taken", "left"), [(DECK, "k1", "47 tiles"), (MEHMETS, "y13", "48 tiles")]
)
def test_a_click_takes_a_tile_which_lands_in_an_empty_place(due, source, taken, left):
    before = due.rack
    due.click(source)
    assert due.rack.startswith(before)
    assert due.rack.endswith(taken)
    assert (due.marked(Glow.OWN), due.scene.captions[0].what.text) == (taken, left)
    due.click(DECK, MEHMETS)
    assert due.message == "You have taken a tile already. Now discard one."
    assert len(due.view.rack) == 15


def test_no_other_pile_can_be_taken(due):
    for pile in OWN_PILE, ZEYNEPS, AYSES:
        due.table.presenter.say("")
        due.click(pile)
        assert "only from the deck, or what Mehmet has just discarded" in due.message
    assert len(due.view.rack) == 14


@pytest.mark.parametrize(("source", "taken"), [(DECK, "k1"), (MEHMETS, "y13")])
def test_dragging_takes_and_discards(due, source, taken):
    due.drag(source, 4)
    assert due.slot(taken) == 4
    due.hold_computers()
    due.drag("r5", ZEYNEPS)
    assert "lower right" in due.message
    due.drag("r9", OWN_PILE)
    assert due.view.piles[0] == (tile("r9"),)


def test_a_click_on_the_own_pile_discards_the_lifted_tile(due):
    due.hold_computers()
    due.click(DECK, "r5", OWN_PILE)
    assert due.view.piles[0] == (tile("r5"),)


def test_a_failed_finish_costs_nothing_and_marks_what_is_left_over(okey):
    okey.stage(WHOLE.replace("k9", "y10"), deck="b13")
    before = okey.view
    okey.click("b13")
    okey.push("Finish")
    assert (okey.marked(Glow.FAULT), okey.view) == ("y10", before)
    assert "Left over: yellow 10" in okey.message
    assert "12-13-1" not in okey.message
    okey.push("Discard")
    assert okey.view.history[0].move == Discard(tile("b13"))
    assert okey.marked(Glow.FAULT) == ""


def test_discard_asks_before_throwing_an_okey(okey):
    okey.stage(LOOSE, deck="y2")
    assert okey.marked(Badge.WILD) == "y2"
    okey.hold_computers()
    okey.drag("y2", OWN_PILE)
    okey.answer("Keep it")
    assert not okey.view.history
    okey.push("Discard")
    okey.answer("Discard anyway")
    assert okey.lying_on(OWN_PILE) == "y2"


def test_the_hint_button_is_there_until_it_is_hidden(due):
    assert due.buttons()["Hint"].command is due.window.shell.commands.hint
    due.set(Layout, hidden=frozenset({Button.HINT}))
    assert "Hint" not in due.buttons()


def test_a_turn_can_be_played_by_touch(due):
    screen, window = QTest.createTouchDevice(), due.window.windowHandle()

    def touch(action, target):
        sequence = QTest.touchEvent(window, screen, False)
        getattr(sequence, action)(0, due.point(target), window)
        sequence.commit()
        due.let_save()

    due.hold_computers()
    for step in ("press", DECK), ("release", DECK), ("press", "r5"), ("move", DECK), ("move", OWN_PILE):
        touch(*step)
    touch("release", OWN_PILE)
    assert (due.view.piles[0], "k1" in due.rack) == ((tile("r5"),), True)
