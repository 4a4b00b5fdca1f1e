"""Sliding tiles in, moving melds, looking through piles, and the settings that change the handling."""

import pytest
from PySide6.QtTest import QTest

from romi_engine.core.palettes import PaletteName
from romi_engine.core.picture import Badge, Tone
from romi_engine.games.okey.moves import Discard
from romi_qt.games.okey.settings import OkeySettings
from romi_qt.language import tr
from romi_qt.play.buttons import ButtonStyle
from romi_qt.preferences.parts import Appearance
from tests.okey_games import DECK, LOOSE, MEHMETS, OWN_PILE, WHOLE, tile
from tests.qt import dialogs
from tests.qt.driver import CTRL, SHIFT
from tests.qt.games.okey.driver import OkeyDriver


@pytest.fixture
def due(okey):
    """The rack begins "r1 r5 r9 r13 . y4 y7 y10", and the player is to take a tile."""
    okey.stage(LOOSE, "", "", "y13", deck="r2 k1", first=3, moves=[Discard(tile("y13"))])
    okey.hold_computers()
    return okey


def left_of(okey, target):
    return okey.beside(target, -round(0.42 * okey.scene.spot(0).width))


def grip(okey, first):
    return okey.beside(first, -round(0.65 * okey.scene.spot(0).width))


@pytest.mark.parametrize(
    ("source", "start"),
    [("r13", "r1 r13 r5 r9 . y4"), (DECK, "r1 k1 r5 r9 r13"), (MEHMETS, "r1 y13 r5 r9 r13")],
)
def test_a_tile_dropped_between_two_slides_in(due, source, start):
    due.press(source)
    due.move(left_of(due, "r5"))
    assert due.scene.layer.shown[tile("r5")].spot.x > due.scene.spot(1).x
    due.release()
    assert due.rack.startswith(start)


def test_a_drop_on_the_middle_of_a_tile_swaps(due):
    due.drag("r13", "r5")
    assert due.rack.startswith("r1 r13 r9 r5")


def by_grip(okey):
    okey.drag(grip(okey, "y4"), grip(okey, 22))


def by_clicks(okey):
    okey.click(grip(okey, "y4"), 22)


def by_shift(okey):
    okey.drag("y4", 22, keys=SHIFT)


def by_ctrl(okey):
    okey.click("y7", "y4", "y10", keys=CTRL)
    okey.drag("y4", 22)


def by_band(okey):
    okey.drag(4, "y10")
    okey.drag("y4", 22)


def by_keys(okey):
    okey.keys(*["Right"] * 7, "M", "Down", "Right", "Right", "Space")


def by_long_press(okey):
    screen, window, points = QTest.createTouchDevice(), okey.window.windowHandle(), ("y7", 23, 23)
    for action, point in zip(("press", "move", "release"), map(okey.point, points), strict=True):
        sequence = QTest.touchEvent(window, screen, False)
        getattr(sequence, action)(0, point, window)
        sequence.commit()
        if action == "press":
            okey.wait(lambda: okey.scene.layer.shown[tile("y4")].look.lifted)


@pytest.mark.parametrize("move", [by_grip, by_clicks, by_shift, by_ctrl, by_band, by_keys, by_long_press])
def test_a_whole_meld_moves_as_one_and_is_one_undo_step(due, move):
    before = due.rack
    move(due)
    assert [due.slot(each) for each in ("y4", "y7", "y10")] == [22, 23, 24]
    due.push("Undo")
    assert due.rack == before


def test_by_keyboard_a_tile_slides_in_too(due):
    due.keys("Right", "Space", "Right", "Right", "Shift+Space")
    assert due.rack.startswith("r5 r1 r9 r13")


def test_several_tiles_are_never_discarded(due):
    due.click(DECK)
    due.drag(grip(due, "y4"), OWN_PILE)
    assert (len(due.view.rack), due.message[:13]) == (15, "Several tiles")


@pytest.mark.parametrize("is_on", [False, True])
def test_a_double_click_discards_only_with_its_setting(due, is_on):
    if is_on:
        due.set(OkeySettings, double_click_discards=True)
    due.click(DECK)
    due.double_click("r9")
    assert due.lying_on(OWN_PILE) == ("r9" if is_on else None)


def test_a_double_click_keeps_the_usual_guards(okey):
    okey.set(OkeySettings, double_click_discards=True)
    okey.stage(LOOSE, deck="y2")
    okey.double_click("y2")
    assert (okey.dialog.accessibleName(), len(okey.view.rack)) == ("Throw away an okey?", 15)


def test_an_okey_is_turned_face_down_and_stays_so_after_a_restart(okey, open_window):
    okey.stage(LOOSE, deck="y2")
    okey.right_click("r5")
    assert (okey.message, okey.lying_on(okey.slot("r5"))) == ("Only an okey can be turned face down.", "r5")
    okey.right_click("y2")
    assert okey.lying_on(okey.slot("y2")) is None
    okey.window.close()
    again = open_window("okey", OkeyDriver)
    assert again.lying_on(again.slot("y2")) is None
    again.keys("Ctrl+U")
    assert again.lying_on(again.slot("y2")) == "y2"


def spread(okey):
    tray = okey.scene.tray.what
    return tray and (tray.title, [str(look.face) for look in tray.looks])


def test_every_pile_can_be_looked_through_and_nothing_is_taken(okey):
    okey.stage(LOOSE, deck="k1")
    for each in "r5", "r9":
        okey.discard(each)
        okey.click(DECK)
    moves = len(okey.view.history)
    for side, name in enumerate(
        ("Your discards", "Discards of Zeynep", "Discards of Ayşe", "Discards of Mehmet")
    ):
        pile = [str(each) for each in okey.view.piles[side]]
        if pile:
            assert okey.scene.badges[side].what.tiles == len(pile)
            okey.click(okey.scene.room.badge(side).center())
            assert spread(okey) == (name, pile)
    okey.click(DECK)
    assert (spread(okey), len(okey.view.history)) == (None, moves)
    okey.keys(*["Ctrl+B"] * 4)
    assert spread(okey)[0] == "Your discards"
    okey.keys("Esc")
    assert spread(okey) is None


def test_arrange_pairs_sets_the_pairs_apart(okey):
    okey.stage("r1 r1 r2 r3 b6 b6 k11 k11 y5 y7 y9 b13 k1 k4", deck="k7")
    okey.push("Arrange pairs")
    assert okey.rack.startswith("r1 r1 . b6 b6 . k11 k11 /")


def test_discard_and_finish_stand_out_from_a_few_groups(okey):
    okey.stage(LOOSE, deck="k1")
    okey.resize(1366, 740)
    page, buttons = okey.table.page, okey.buttons()
    assert [text for text, each in buttons.items() if each.finish is ButtonStyle.STRONG] == [
        "Discard",
        "Finish",
    ]
    assert {each.pane for each in buttons.values() if each.finish is ButtonStyle.FLAT} == {
        "order",
        "steps",
        "more",
    }
    assert all(pane.top() > buttons["Discard"].geometry().bottom() for pane in page.pad.panes().values())


def test_one_mark_for_all_colours_is_for_okey_alone_and_needs_unlike_inks(okey):
    def marks():
        return len(set(okey.table.art.palette.symbols))

    assert marks() == 4
    okey.push("Settings")
    switch = dialogs.control(okey.dialog, "One mark for all colours")
    switch.setFocus()
    okey.keys("Space")
    assert marks() == 1
    okey.set(Appearance, palette=PaletteName.MONOCHROME)
    assert (marks(), switch.isVisible()) == (4, False)
    okey.set(Appearance, palette=PaletteName.NIGHT)
    assert (marks(), tr.face(tile("b5").face)) == (1, "blue 5")
    okey.keys("Esc", "F6")
    assert (marks(), tr.face(tile("b5").face)) == (4, "diamond 5")


@pytest.mark.parametrize("expert", [False, True])
def test_an_expert_sees_no_crown_and_is_not_told_of_a_finish(okey, expert):
    okey.set(OkeySettings, expert=expert)
    okey.stage(WHOLE.replace("r2", "y2"), deck="b13")
    okey.hold_computers()
    okey.click("b13")
    told = okey.marked(Badge.WILD), okey.golden(), "win" in okey.instruction
    assert told == (("", ["Discard"], False) if expert else ("y2", ["Finish"], True))
    okey.push("Discard")
    assert (okey.dialog is None) == expert


def test_a_double_click_on_the_deck_draws_one_tile_and_earns_no_refusal(okey):
    okey.stage(LOOSE, deck="b13")
    okey.discard("b13")
    okey.wait_for_turn()
    okey.double_click(DECK)
    okey.wait(lambda: len(okey.view.rack) == 15)
    assert okey.table.presenter.prompt.tone is Tone.PLAIN


def test_throwing_the_okey_from_a_finished_hand_names_both_losses(okey):
    okey.stage(WHOLE, deck="y2")
    okey.click("y2")
    okey.push("Discard")
    assert "You can win now" in okey.dialog.text.text()
    assert "An okey stands for any tile" in okey.dialog.text.text()


def test_arrange_with_no_meld_says_so_and_keeps_the_colours_apart(okey):
    okey.stage("r1 r4 r7 r10 y3 y5 y8 y11 b2 b6 b9 k1 k4 k12", deck="b13")
    okey.push("Arrange")
    assert okey.message == "You have no meld yet."
    assert [len(group) for group in okey.scene.own_rack.groups(14)] == [4, 4, 4, 3]
