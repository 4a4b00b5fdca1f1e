"""Moving tiles with the mouse and by touch."""

from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from romi_engine.core.picture import Badge, Glow
from romi_engine.games.rummy.moves import Cell
from romi_qt.preferences.parts import Layout
from romi_qt.scene.tile_layer import Depth
from tests.qt.driver import CTRL, SHIFT


def test_a_held_tile_is_lifted_and_shows_where_it_will_land(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    romi.press("r7")
    romi.move("r4")
    held = romi.scene.layer.shown[romi.tile("r7")]
    assert (held.look.lifted, held.depth) == (True, Depth.CARRIED)
    assert romi.scene.landing.rects == [romi.scene.spot(Cell(0, 5)).rect]
    romi.release()
    assert romi.melds == ["r4 r5 r6 r7"]
    assert not romi.scene.landing.rects


def test_escape_cancels_a_drag(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    romi.press("r7")
    romi.move(Cell(4, 4))
    romi.keys("Esc")
    romi.release()
    assert (romi.melds, romi.rack) == (["r4 r5 r6"], "r7 k1")
    assert romi.scene.layer.shown[romi.tile("r7")].spot == romi.scene.spot(0)


def test_a_drop_on_the_panel_glides_back_and_says_why(romi):
    romi.stage("r7 k1")
    romi.drag("r7", romi.table.panel)
    assert romi.rack == "r7 k1"
    assert "on the table or on your rack" in romi.message
    assert romi.scene.layer.animator.busy


def test_a_misfit_is_parked_apart(romi):
    romi.stage("y2 y3 k3")
    romi.drag("y2", Cell(3, 5))
    romi.drag("y3", Cell(3, 6))
    romi.drag("k3", Cell(3, 7))
    assert sorted(romi.melds) == ["k3", "y2 y3"]
    assert "neither a run nor a group" in romi.message


def test_a_tile_between_two_melds_joins_them(romi):
    romi.stage("r4 k1", "r1 r2 r3, r5 r6 r7", cells=[(0, 0), (0, 4)])
    romi.drag("r4", Cell(0, 3))
    assert romi.melds == ["r1 r2 r3 r4 r5 r6 r7"]


def test_clicked_tiles_build_melds_in_any_order(romi):
    romi.stage("k9 k10 k11 r7 r8 r9 r10 b10 k10 y1")
    romi.click("k9", "k11", "k10")
    assert romi.melds == ["k9 k10 k11"]
    romi.push("Sort by colour")
    romi.click("r7", "r8", "r9", "r10", "b10", "k10'")
    assert sorted(romi.melds) == ["k9 k10 k11", "r10 b10 k10", "r7 r8 r9"]


def test_a_lone_click_joins_a_table_meld(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    romi.click("r7")
    assert romi.melds == ["r4 r5 r6 r7"]
    assert romi.marked(Glow.OWN) == "r7"


def test_a_joker_changes_ends_to_let_a_tile_in(romi):
    romi.stage("r2 k1", "r4 r5 J")
    romi.drag("r2", "r5")
    assert romi.melds == ["r2 J r4 r5"]


def test_a_twin_splits_a_run(romi):
    romi.stage("k4 r1", "k2 k3 k4 k5 k6")
    romi.drag("k4'", "k6")
    assert romi.melds == ["k2 k3 k4", "k4 k5 k6"]


def test_a_joker_taken_back_is_owed_until_played(romi):
    romi.stage("r5 k9 k10 b1", "r4 J r6")
    assert romi.scene.layer.shown[romi.tile("J")].look.stands_for == (romi.tile("r5").face,)
    romi.drag("r5", "J")
    assert (romi.melds, romi.marked(Badge.OWED)) == (["r4 r5 r6"], "J")
    romi.click("k9", "k10", "J")
    assert romi.marked(Badge.OWED) == ""
    romi.drag("J", 9)
    assert romi.marked(Badge.OWED) == "J"


def test_a_double_joker_fetches_its_second_tile(romi):
    romi.stage("r6 r7 k1", "r5 D r8", jokers="twist")
    romi.drag("r6", "D")
    assert (romi.melds, romi.marked(Badge.OWED)) == (["r5 r6 r7 r8"], "D")


def test_a_mirror_is_built_by_clicks_and_grows_in_pairs(romi):
    romi.stage("k7 k7 k8 k8 k9 k9 M r1", jokers="twist")
    romi.click("M")
    assert not romi.melds
    assert "Click two tiles" in romi.message
    romi.click("k8", "k9", "M", "k9'", "k8'")
    romi.drag("k7", "k8")
    assert romi.melds == ["k7 k8 k9 M k9 k8 k7"]
    romi.drag("k7", 10)
    assert romi.melds == ["k8 k9 M k9 k8"]


def test_shift_drag_takes_the_tiles_to_the_right(romi):
    romi.stage("k1", "r1 r2 r3 r4 r5 r6")
    romi.drag("r4", Cell(5, 10), SHIFT)
    assert romi.melds == ["r1 r2 r3", "r4 r5 r6"]
    assert romi.cell("r4") == Cell(5, 10)


def test_a_selection_gathers_into_one_strip(romi):
    romi.stage("b4 k4 k1", "r4 r5 r6 r7")
    romi.click("k4", "r4", "b4", keys=CTRL)
    assert romi.marked(Glow.SELECTED) == "r4 b4 k4"
    romi.drag("b4", Cell(5, 10))
    assert romi.melds == ["r5 r6 r7", "r4 b4 k4"]
    assert romi.marked(Glow.SELECTED) == ""


def test_a_rubber_band_selects(romi):
    romi.stage("k1", "r4 r5 r6 r7, b1 b2 b3")
    romi.drag(Cell(0, 12), "r6")
    assert romi.marked(Glow.SELECTED) == "r6 r7"


def test_a_group_closes_up(romi):
    romi.stage("k1", "r4 y4 b4 k4")
    romi.drag("y4", Cell(6, 6))
    assert romi.melds == ["r4 b4 k4", "y4"]


def test_a_locked_meld_moves_whole_by_its_handle_and_stays_there_after_a_draw(romi):
    romi.stage("k1", "r4 r5 r6", opened=False)
    shift = romi.scene.spot(Cell(5, 9)).rect.center() - romi.scene.spot(Cell(0, 2)).rect.center()
    romi.drag(romi.handle("r4"), romi.handle("r4") + shift)
    romi.push("Draw")
    assert romi.dialog is None
    romi.wait_for_turn()
    assert romi.cell("r4") == Cell(5, 9)


def test_the_table_is_locked_until_the_opening_lies(romi):
    romi.stage("r7 k10 k11 k12 b1", "r4 r5 r6", opened=False)
    romi.drag("r7", "r6")
    assert "locked until you open" in romi.message
    romi.drag("r6", Cell(5, 5))
    assert "r4 r5 r6" in romi.melds
    romi.keys("Ctrl+R")
    romi.click("k10", "k11", "k12")
    romi.drag("r7", "r6")
    assert "r4 r5 r6 r7" in romi.melds


def test_waiting_a_turn_keeps_the_table_locked(romi):
    romi.stage("r7 k10 k11 k12 b1", "r4 r5 r6", opened=False, wait=True)
    romi.click("k10", "k11", "k12")
    romi.drag("r7", "r6")
    assert "r4 r5 r6" in romi.melds
    assert "turn after your opening" in romi.message


def test_a_frozen_joker_lifts_its_meld_unless_selected_alone(romi):
    romi.stage("k1", "r4 r5 r6 J", frozen_people=True)
    assert romi.marked(Badge.FROZEN) == "J"
    romi.drag("J", Cell(5, 10))
    assert (romi.melds, romi.cell("J")) == (["r4 r5 r6 J"], Cell(5, 10))
    romi.click("J", keys=CTRL)
    romi.drag("J", Cell(1, 1))
    assert (romi.melds, romi.marked(Glow.FAULT)) == (["J", "r4 r5 r6"], "J")


def test_only_tiles_laid_this_turn_go_back_to_the_rack(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    romi.click("r7")
    romi.drag("r7", 5)
    romi.drag("r6", 7)
    assert (romi.melds, romi.rack) == (["r4 r5 r6"], "k1 r7")
    assert "Only tiles that you laid" in romi.message


def test_free_placement_leaves_everything_to_the_judge(romi):
    romi.stage("k3 r1", "y2 y3 y4")
    romi.set(Layout, free_placement=True)
    romi.drag("k3", Cell(0, 5))
    assert romi.melds == ["y2 y3 y4 k3"]


def test_undo_and_redo_survive_arranging_the_rack(romi):
    romi.stage("r7 r8 b1 k1", "r4 r5 r6")
    romi.drag("r7", "r6")
    romi.drag("r8", "r7")
    romi.keys("Ctrl+Z", "Ctrl+Z")
    assert romi.melds == ["r4 r5 r6"]
    romi.drag("k1", 0)
    romi.keys("Ctrl+Shift+Z", "Ctrl+Y")
    assert (romi.melds, romi.rack) == (["r4 r5 r6 r7 r8"], "k1 b1")


def test_a_draw_is_never_undone(romi):
    romi.stage("r7 k1")
    romi.push("Draw")
    romi.wait_for_turn()
    romi.keys("Ctrl+Z")
    assert len(romi.rack.split()) == 3


def test_a_finger_drags_a_tile_and_a_long_press_lifts_its_meld(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    screen, window = QTest.createTouchDevice(), romi.window.windowHandle()

    def touch(action, target):
        sequence = QTest.touchEvent(window, screen, False)
        getattr(sequence, action)(0, romi.point(target), window)
        sequence.commit()

    for action, target in ("press", "r7"), ("move", QPointF(300, 200)), ("move", "r6"), ("release", "r6"):
        touch(action, target)
    assert romi.melds == ["r4 r5 r6 r7"]
    touch("press", "r5")
    romi.wait(lambda: len(romi.table.hand.held) == 4)
    touch("move", Cell(5, 10))
    touch("release", Cell(5, 10))
    assert romi.cell("r4") == Cell(5, 9)
