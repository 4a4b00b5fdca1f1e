"""Playing with no dragging, and how the table shows where the turn stands."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from romi_engine.core.picture import Glow, Tone
from romi_engine.games.rummy.moves import Cell
from romi_engine.games.rummy.options import Jokers
from romi_qt.preferences.parts import Layout
from tests.qt.driver import CTRL, SHIFT
from tests.staging import ADA, BO


def outlined(romi):
    """The table's tiles that lie inside a dashed line."""
    cells = romi.scene.picture.grid.cells
    rects = romi.scene.loose.rects
    return sorted(
        str(tile) for tile in cells if any(r.contains(romi.scene.spot(cells[tile]).rect) for r in rects)
    )


def test_only_a_button_that_would_succeed_is_golden_and_broken_strips_are_marked(romi):
    romi.stage("r7 k1 b9", "r4 r5 r6")
    assert (romi.golden(), outlined(romi)) == (["Draw"], [])
    romi.click("r7")
    assert (romi.golden(), outlined(romi), romi.marked(Glow.OWN)) == (["End turn"], [], "r7")
    romi.drag("k1", Cell(4, 4))
    assert (romi.golden(), outlined(romi), romi.marked(Glow.OWN)) == ([], ["k1"], "r7")
    romi.push("Undo")
    assert (romi.golden(), outlined(romi)) == (["End turn"], [])


def test_end_turn_is_not_golden_for_too_low_an_opening(romi):
    romi.stage("r1 r2 r3 k9", opened=False)
    romi.click("r1", "r2", "r3")
    assert (romi.golden(), outlined(romi)) == ([], [])


def test_free_placement_leaves_the_marks_to_validate(romi):
    romi.set(Layout, free_placement=True)
    romi.stage("k1 b9", "r4 r5 r6")
    romi.drag("k1", Cell(4, 4))
    assert (outlined(romi), romi.marked(Glow.OWN), romi.marked(Glow.FAULT)) == ([], "", "")
    romi.push("Validate")
    assert romi.marked(Glow.FAULT) == "k1"


def test_a_click_picks_a_table_tile_up_and_the_next_puts_it_down(romi):
    romi.stage("y3 k3 b9", "r3 r4 r5 r6")
    romi.click("y3", "k3", "r3")
    assert ([str(tile) for tile in romi.table.hand.held], romi.instruction[:25]) == (
        ["r3"],
        "Click where it should lie",
    )
    romi.move(Cell(6, 10))
    assert romi.scene.layer.shown[romi.tile("r3")].spot.rect.contains(
        romi.scene.spot(Cell(6, 10)).rect.center()
    )
    romi.click("y3")
    assert [sorted(meld.split()) for meld in sorted(romi.melds)] == [["r4", "r5", "r6"], ["k3", "r3", "y3"]]
    assert (romi.table.hand.held, romi.instruction) == ((), "Lay more tiles, or end your turn.")


def test_a_click_on_the_grip_or_with_shift_picks_up_several(romi):
    romi.stage("b9", "r1 r2 r3 r4 r5 r6")
    romi.click("r4", keys=SHIFT)
    romi.click(Cell(3, 3))
    romi.click(romi.handle("r1"), Cell(5, 8))
    assert (romi.melds, romi.cell("r1")) == (["r4 r5 r6", "r1 r2 r3"], Cell(5, 8))


@pytest.mark.parametrize("cancel", [lambda romi: romi.right_click(Cell(5, 5)), lambda romi: romi.keys("Esc")])
def test_a_held_tile_is_put_back(romi, cancel):
    romi.stage("r7 b9", "r4 r5 r6")
    romi.click("r7", "r7")
    cancel(romi)
    romi.click(Cell(5, 5))
    assert (romi.melds, romi.table.hand.held) == (["r4 r5 r6 r7"], ())
    assert "should lie" not in romi.instruction


def test_a_right_click_sends_back_only_what_was_laid_in_this_turn(romi):
    romi.stage("r7 r8 r3 b9", "r4 r5 r6")
    romi.click("r7", "r8")
    romi.drag("r3", "r4")
    romi.right_click("r5")
    assert romi.message.startswith("Only tiles that you laid")
    romi.right_click("r3")
    assert (romi.melds, romi.rack) == (["r4 r5 r6 r7 r8"], "r3 b9")
    romi.click("r7", "r8", keys=CTRL)
    romi.right_click("r7")
    assert romi.melds == ["r4 r5 r6"]


def test_a_locked_tile_is_not_picked_up(romi):
    romi.stage("b9", "r4 r5 r6 r7", opened=False)
    romi.click("r7")
    assert (romi.table.hand.held, "locked" in romi.message) == ((), True)


def test_a_click_on_the_pool_draws_as_the_button_does(romi):
    romi.stage("r7 b9", "r4 r5 r6")
    pool = romi.table.panel.game.pool
    romi.click("r7", pool)
    romi.table.link.hold(True)
    romi.answer("Draw")
    assert len(romi.rack.split()) == 3
    romi.click(pool)
    assert (len(romi.rack.split()), romi.message) == (3, "Wait for your turn: Robot is playing.")


@pytest.mark.parametrize("wobble", [(12, 0), (-12, 12), (0, -12)])
def test_a_click_that_wobbles_is_still_a_click(romi, wobble):
    def click(target):
        goal = romi.point(romi.beside(target, *wobble))
        romi.press(target)
        QTest.mouseMove(romi.window.windowHandle(), goal)
        romi._at = goal
        romi.release()

    romi.stage("r7 b9", "r4 r5 r6")
    click("r7")
    assert romi.melds == ["r4 r5 r6 r7"]
    click("r4")
    click(Cell(5, 5))
    assert romi.cell("r4") == Cell(5, 5)


def test_a_whole_meld_lies_quietly_beside_one_that_it_does_not_continue(romi):
    romi.stage("k1", "r1 r2 r3 r4 r5, r8 r9 r10", cells=[(0, 2), (3, 10)])
    romi.drag(romi.handle("r1"), romi.scene.grid.handle(Cell(3, 5)).center())
    assert sorted(romi.melds) == ["r1 r2 r3 r4 r5", "r8 r9 r10"]
    assert (romi.table.page.message.prompt.tone, romi.cell("r1").row != 0) == (Tone.PLAIN, True)


def test_whoever_has_drawn_is_told_to_hand_over_and_keeps_the_light(romi):
    romi.stage("r7 b2", players=(ADA, BO))
    romi.click(romi.table.cover)
    romi.push("Draw")
    romi.wait(romi.table.handover.isVisible)
    romi.click("r7")
    assert romi.message == "Hand over first."
    assert [seat.facts.has_turn for seat in romi.table.panel.seats] == [True, False]


def test_a_twist_joker_explains_itself_on_hover_and_when_picked_up(romi):
    romi.stage("D M k1", "r4 r5 C b7", jokers=Jokers.TWIST)
    assert romi.tip("M").startswith("A mirror joker")
    assert romi.tip("C").startswith("A colour-change joker")
    romi.press("D")
    romi.move(QPointF(300, 200))
    assert romi.message == "A double joker stands for two tiles side by side."
    romi.release()


def test_news_and_refusals_leave_the_instruction_in_place(romi):
    romi.stage("k1 b9", "r4 r5 r6", other="r7 k13")
    romi.push("Draw")
    romi.wait_for_turn()
    instruction = "Your turn. Drag or click tiles to lay them."
    painted = romi.table.page.message.paragraphs
    assert [each.text for each in painted()] == ["Robot laid red 7.", instruction]
    romi.drag("r4", 5)
    assert [each.text for each in painted()] == [romi.message, instruction]
    assert romi.message.startswith("Only tiles")
