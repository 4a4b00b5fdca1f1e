import pytest

from romi_engine.core.rack import Reach
from romi_engine.games.rummy.editing.gestures import (
    CleanTable,
    Click,
    Refused,
    Remark,
    Restore,
    RevertInvalid,
    Sort,
)
from romi_engine.games.rummy.judge import Fault
from romi_engine.games.rummy.moves import Play
from tests.engine.games.rummy.editing.hands import FREE, Hands, melds


def test_old_melds_are_locked_until_the_tiles_laid_make_an_opening():
    hands = Hands("r7 k9 k10 k11", "r4 r5 r6", opened=False)
    with pytest.raises(Refused, match=r"locked until you open\. You have 0 of 30 points") as refusal:
        hands.grab("r4")
    assert refusal.value.notices[0].tiles == tuple(hands.tiles("r4 r5 r6"))
    effect = hands.drag("r7", "r6")
    assert (effect.refused, effect.notice.code) == (True, Remark.LOCKED)
    assert hands.drag("r7", hands.cell("r6", 1)).notice.code is Remark.LOCKED
    assert hands.draft.locked == set(hands.tiles("r4 r5 r6"))
    for row, tile in enumerate(["k9", "k10", "k11"], start=3):
        hands.drag(tile, (row, 0))
    assert (hands.draft.opening_points, hands.draft.locked) == (30, set())
    hands.drag("r7", "r6")
    assert "r4 r5 r6 r7" in hands.melds


def test_taking_the_opening_back_locks_the_table_again_but_not_ones_own_tiles():
    hands = Hands("r7 k9 k10 k11", "r4 r5 r6", opened=False)
    hands.click("k9 k10 k11 r7")
    hands.to_rack("k11")
    assert hands.draft.locked == set(hands.tiles("r4 r5 r6"))
    assert hands.grab("r7") == hands.tiles("r7")
    hands.to_rack("r7")
    assert hands.melds == melds("r4 r5 r6, k9 k10")


def test_taking_a_joker_does_not_undo_an_opening_made_with_another():
    hands = Hands("k10 k11 J r5", "r4 J r6", opened=False)
    hands.click("k10 k11 J'")
    hands.drag("r5", "J")
    assert not hands.draft.locked


@pytest.mark.parametrize(
    ("rules", "laid", "remark"),
    [
        ({"wait": True}, "k10 k11 k12", Remark.LOCKED_THIS_TURN),
        ({"opening": 0}, "k10 k11", Remark.LOCKED_UNTIL_MELD),
    ],
)
def test_the_lock_names_its_rule(rules, laid, remark):
    hands = Hands("r7 k10 k11 k12", "r4 r5 r6", opened=False, free_placement=True, **rules)
    hands.click(laid)
    assert hands.drag("r7", "r6").notice.code is remark


def test_a_locked_meld_moves_whole_and_joins_nothing():
    hands = Hands("k2", "r1 r2 r3, r4 r5 r6", opened=False)
    hands.drag("r4", hands.cell("r3", 1), Reach.MELD)
    assert hands.cell("r4") == (0, 9)
    assert not hands.draft.table_changed
    assert hands.draft.resting_grid == hands.draft.grid


def test_moves_of_whole_melds_survive_taking_the_turn_back():
    hands = Hands("r4", "r1 r2 r3, k1 k2 k3, b1 b2 b3", [(0, 0), (0, 4), (2, 2)])
    hands.drag("r4", "r3")
    hands.drag("b1", FREE, Reach.MELD)
    assert hands.draft.table_changed
    assert [strip.cell for strip in hands.draft.resting_grid.strips] == [(0, 0), (0, 4), FREE]
    hands.draft.apply(CleanTable())
    hands.draft.apply(Restore())
    assert [hands.cell(tile) for tile in ("r1", "b1", "k1")] == [(0, 0), (4, 0), (6, 0)]
    assert hands.rack == "r4"


def test_only_tiles_laid_in_this_turn_go_back_to_the_rack():
    hands = Hands("r7 k2 k3", "r4 r5 r6")
    hands.click("r7")
    assert hands.to_rack("r6").notice.code is Remark.NOT_LAID
    hands.to_rack("r7")
    assert hands.rack == "r7 k2 k3"
    hands.click("r7")
    hands.to_rack("r7", 2)
    assert hands.rack == "_ k2 r7 k3"


def test_either_twin_may_go_back_but_not_both():
    hands = Hands("r6 k2", "r4 r5 r6")
    hands.drag("r6'", FREE)
    assert not hands.to_rack("r6").refused
    assert hands.to_rack("r6'").refused
    assert not hands.draft.laid
    assert hands.draft.resting_rack.slots == hands.tiles("r6' k2")


def test_sort_is_by_colour_and_then_by_number():
    hands = Hands("r9 y1 k5 J")
    hands.to_rack("J", 0)
    for order in "r9 y1 k5 J", "y1 k5 r9 J", "r9 y1 k5 J":
        assert hands.draft.sorts_by_number == order.startswith("y1")
        hands.draft.apply(Sort())
        assert hands.rack == order
    hands.draft.undo()
    assert hands.rack == "y1 k5 r9 J"


def test_restore_keeps_the_racks_order_and_one_undo_brings_the_attempt_back():
    hands = Hands("r7 y1 k5", "r4 r5 r6")
    hands.click("r7")
    hands.to_rack("y1", 4)
    assert hands.draft.resting_rack.tiles == hands.tiles("r7 k5 y1")
    hands.draft.apply(Restore())
    assert (hands.rack, hands.melds) == ("r7 _ k5 _ y1", ["r4 r5 r6"])
    hands.draft.undo()
    assert (hands.rack, hands.melds) == ("_ _ k5 _ y1", ["r4 r5 r6 r7"])


def test_arranging_the_rack_keeps_the_table_moves_that_wait_for_redo():
    hands = Hands("r7 r8 y1 k5", "r4 r5 r6")
    hands.click("r7")
    hands.to_rack("y1", 9)
    hands.click("r8")
    for _ in range(3):
        hands.draft.undo()
    hands.to_rack("k5", 0)
    hands.draft.redo()
    hands.draft.redo()
    assert (hands.rack, hands.melds, hands.draft.can_redo) == ("k5 _ _ y1", ["r4 r5 r6 r7 r8"], False)
    hands.draft.undo()
    hands.draft.undo()
    assert hands.rack == "k5 r7 r8 y1"
    hands.drag("y1", FREE)
    assert not hands.draft.can_redo


def test_revert_invalid_clears_own_tiles_out_of_broken_melds_in_one_step():
    hands = Hands("r8 b1 b2 b3 k9 y4", "r4 r5 r6 r7")
    hands.click("b1 b2 b3 r8 k9")
    hands.drag("r4", FREE)
    hands.drag("y4", "r4")
    before = hands.draft.grid
    assert hands.draft.can_revert_invalid
    hands.draft.apply(RevertInvalid())
    assert hands.melds == melds("r5 r6 r7 r8, b1 b2 b3, r4")
    assert [fault.code for fault in hands.draft.faults()] == [Fault.TOO_SHORT]
    assert not hands.draft.can_revert_invalid
    assert hands.draft.apply(RevertInvalid()).refused
    hands.draft.undo()
    assert hands.draft.grid == before


def test_revert_invalid_mends_a_meld_that_a_stranger_was_put_into():
    hands = Hands("k9", "r4 r5 r6", free_placement=True)
    hands.drag("k9", "r5")
    hands.draft.apply(RevertInvalid())
    assert hands.melds == ["r4 r5 r6"]


def test_while_others_play_only_the_rack_can_be_arranged():
    hands = Hands("r7 k2", "r4 r5 r6", active=False)
    for effect in (
        hands.click("r7"),
        hands.drag("r7", "r6"),
        hands.draft.apply(CleanTable()),
        hands.to_rack("r4"),
    ):
        assert (effect.refused, effect.notice.code) == (True, Remark.NOT_YOUR_TURN)
    with pytest.raises(Refused):
        hands.grab("r4", Reach.MELD)
    hands.to_rack("k2", 0)
    assert hands.rack == "k2 r7"
    hands.draft.undo()
    assert hands.rack == "r7 k2"


def test_tiles_that_are_not_there_are_refused():
    hands = Hands("r7", "r4 r5 r6")
    stranger = Hands("k1").tile("k1")
    assert hands.draft.apply(Click(stranger)).notice.code is Remark.NOT_AT_HAND
    assert hands.click("r4").refused
    assert hands.to_rack("r7 r7").refused
    with pytest.raises(Refused):
        hands.draft.grab_selection([])


def test_a_play_carries_its_cells():
    hands = Hands("r3", "r4 r5 r6")
    hands.click("r3")
    assert hands.draft.play() == Play((hands.tiles("r3 r4 r5 r6"),), ((0, 4),))


def test_every_remark_has_its_english():
    assert all(code.english and code.sentence for code in Remark)
