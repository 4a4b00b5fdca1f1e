from PySide6.QtCore import QPointF

from romi_engine.core.picture import Glow
from romi_engine.games.okey.presenter import COLUMNS
from tests.okey_games import DECK, LOOSE, WHOLE, tile

SORTED = "r1 r5 r9 r13 . y4 y7 y10 . b2 b6 b11 b13 / k3 k8 k12 k12"


def test_a_click_lifts_a_tile_and_another_drops_it_back(okey):
    okey.stage(LOOSE, deck="b13")
    assert okey.rack == SORTED

    def height():
        return okey.scene.layer.shown[tile("r5")].spot.y

    resting = height()
    okey.click("r5")
    assert height() < resting
    assert okey.marked(Glow.SELECTED) == "r5"
    okey.click("r5")
    assert (height(), okey.marked(Glow.SELECTED), okey.rack) == (resting, "", SORTED)


def test_a_lifted_tile_moves_to_an_empty_place_or_swaps_and_is_lifted_no_more(okey):
    okey.stage(LOOSE, deck="b13")
    okey.click("r5", 4)
    assert okey.rack.startswith("r1 . r9 r13 r5 y4")
    okey.click("r1", "y4")
    assert okey.rack.startswith("y4 . r9 r13 r5 r1")
    assert okey.marked(Glow.SELECTED) == ""


def test_dragging_moves_and_swaps_and_shows_where_the_tile_will_land(okey):
    okey.stage(LOOSE, deck="b13")
    okey.press("r5")
    okey.move(COLUMNS + 5)
    assert okey.scene.landing.rects[0].contains(okey.scene.spot(COLUMNS + 5).rect)
    okey.release()
    okey.drag("k3", "r1")
    assert okey.rack == "k3 . r9 r13 . y4 y7 y10 . b2 b6 b11 b13 / r1 k8 k12 k12 . r5"
    assert not okey.scene.landing.rects


def test_a_drag_that_is_cancelled_or_lands_nowhere_changes_nothing(okey):
    okey.stage(LOOSE, deck="b13")
    okey.press("r5")
    okey.move(4)
    okey.keys("Esc")
    okey.release()
    okey.drag("r9", QPointF(5, 5))
    assert okey.rack == SORTED
    assert (okey.lying_on(1), okey.lying_on(2)) == ("r5", "r9")


def test_each_way_of_sorting_clears_the_selection(okey):
    okey.stage(WHOLE, deck="b13")
    racks = {
        "Sort by pairs": "r1 r2 r3 b4 b5 b6 r7 y7 k7 k9 k10 k11 k12 b13 / k13",
        "Arrange": "r1 r2 r3 . r7 y7 k7 . b4 b5 b6 / k9 k10 k11 k12 k13 . b13",
        "Sort by runs": "r1 r2 r3 r7 . y7 . b4 b5 b6 b13 / k7 k9 k10 k11 k12 k13",
    }
    for button, rack in racks.items():
        okey.click("y7")
        okey.push(button)
        assert (okey.rack, okey.marked(Glow.SELECTED)) == (rack, "")


def test_undo_steps_through_the_rack_but_never_a_draw_or_a_discard(okey):
    okey.stage(LOOSE, deck="b13")
    okey.drag("r5", 4)
    okey.discard("b13")
    okey.click(DECK)
    moves, held = okey.table.link.record.moves, okey.view.rack
    okey.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert okey.slot("r5") == 1
    assert (okey.table.link.record.moves, okey.view.rack) == (moves, held)
    assert set(held) <= okey.faces_on_screen
    assert not okey.buttons()["Undo"].isEnabled()
    okey.push("Redo")
    assert okey.slot("r5") == 4


def test_the_rack_can_be_arranged_while_the_others_play(okey):
    okey.stage(LOOSE, deck="b13")
    okey.hold_computers()
    okey.click("b13")
    okey.push("Discard")
    okey.click("r1")
    okey.press("r5")
    okey.move(4)
    okey.table.link.hold(False)
    okey.wait_for_turn()
    assert okey.marked(Glow.SELECTED) == "r1"
    okey.release()
    assert okey.rack.startswith("r1 . r9 r13 r5")
