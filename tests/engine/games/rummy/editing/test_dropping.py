import pytest

from romi_engine.core.rack import Reach
from romi_engine.games.rummy.editing.gestures import Drop, Remark
from romi_engine.games.rummy.moves import Cell
from tests.engine.games.rummy.editing.hands import FREE, Hands, melds


def test_a_tile_goes_to_any_cell_and_a_preview_changes_nothing():
    hands = Hands("r7 k2")
    effect = hands.draft.preview(Drop(hands.tiles("k2"), Cell(7, 22)))
    assert effect.grid.at(Cell(7, 22)) == hands.tile("k2")
    assert (hands.melds, hands.draft.can_undo) == ([], False)
    assert hands.drag("k2", (7, 22)) == effect
    assert hands.draft.laid == set(hands.tiles("k2"))


def test_a_drop_where_the_tile_lay_is_no_step():
    hands = Hands("k2", "r5 y5 b5")
    hands.drag("y5", "y5")
    assert not hands.draft.can_undo


def test_a_misfit_is_parked_in_the_nearest_cell_that_touches_nothing():
    hands = Hands("y2 y3 k3")
    hands.drag("y2", (3, 3))
    assert hands.drag("y3", (3, 4)).notice is None
    effect = hands.drag("k3", (3, 5))
    assert (effect.refused, effect.notice.code) == (False, Remark.MISFIT)
    assert hands.melds == melds("y2 y3, k3")
    assert hands.cell("k3") == (3, 6)


@pytest.mark.parametrize(
    ("tile", "right", "after"),
    [
        ("r4", "r5 r6 r7", "r1 r2 r3 r4 r5 r6 r7"),
        ("r4", "k5 k6 k7", "r1 r2 r3 r4, k5 k6 k7"),
        ("k4", "k5 k6 k7", "r1 r2 r3, k4 k5 k6 k7"),
        ("b9", "k5 k6 k7", "r1 r2 r3, k5 k6 k7, b9"),
    ],
)
def test_a_tile_between_two_melds(tile, right, after):
    hands = Hands(tile, ["r1 r2 r3", right], [(0, 2), (0, 6)])
    hands.drag(tile, (0, 5))
    assert hands.melds == melds(after)
    assert hands.draft.grid.is_sound
    assert tile == "b9" or hands.cell(tile) == (0, 5)


@pytest.mark.parametrize(
    ("meld", "tile", "on", "after"),
    [
        ("r4 r5 r6", "r7", "r4", "r4 r5 r6 r7"),
        ("r4 r5 r6", "r3", "r6", "r3 r4 r5 r6"),
        ("r4 r5 r6", "J", "r4", "J r4 r5 r6"),
        ("r4 r5 r6", "J", "r6", "r4 r5 r6 J"),
        ("r11 r12 r13", "J", "r13", "J r11 r12 r13"),
        ("r4 r5 J", "r2", "r5", "r2 J r4 r5"),
        ("J r4 r5", "r7", "r4", "r4 r5 J r7"),
        ("r5 y5 b5", "k5", "b5", "r5 y5 b5 k5"),
        ("y7 y8 C", "k10", "y7", "y7 y8 C k10"),
        ("b3 b4 D", "b7", "b3", "b3 b4 D b7"),
        ("r11 r12 r13", "r1", "r12", "r11 r12 r13, r1"),
        ("k2 k3 k4 k5 k6", "k4'", "k2", "k2 k3 k4, k4 k5 k6"),
        ("k2 k3 k4 k5 k6", "k4'", "k6", "k2 k3 k4, k4 k5 k6"),
        ("k2 k3 k4 k5", "k4'", "k4", "k2 k3 k4 k5, k4"),
        ("k2 k3 k4 k5 J", "k4'", "J", "k2 k3 k4, k4 k5 J"),
    ],
)
def test_a_tile_dropped_on_a_meld(meld, tile, on, after):
    hands = Hands(tile.rstrip("'"), meld)
    hands.drag(tile, on)
    assert hands.melds == melds(after)


@pytest.mark.parametrize(("lean", "after"), [(-0.3, "J r4 r5 r6"), (0.3, "r4 r5 r6 J")])
def test_on_the_middle_tile_the_lean_picks_the_end(lean, after):
    hands = Hands("J", "r4 r5 r6")
    hands.drag("J", "r5", lean=lean)
    assert hands.melds == [after]


def test_a_one_follows_the_thirteen_under_that_rule():
    hands = Hands("r1 r2", "r11 r12 r13", wrap=True)
    hands.drag("r1", "r11")
    hands.drag("r2", "r11")
    assert hands.melds == melds("r11 r12 r13 r1, r2")
    assert hands.draft.grid.columns == 24


def test_a_meld_that_outgrows_its_place_slides_its_neighbours():
    hands = Hands("r4", "r1 r2 r3, k1 k2 k3, b1 b2 b3", [(0, 0), (0, 4), (0, 8)])
    hands.drag("r4", "r2")
    assert [strip.cell for strip in hands.draft.grid.strips] == [(0, 0), (0, 5), (0, 9)]


def test_a_meld_that_outgrows_its_row_moves_to_a_free_place():
    table = ["r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11", "k1 k2 k3 k4 k5 k6 k7 k8 k9 k10 k11"]
    hands = Hands("r12", table, [(0, 0), (0, 12)])
    hands.drag("r12", "r2")
    assert (hands.cell("r12"), hands.cell("k1")) == ((1, 11), (0, 12))


def test_shift_takes_the_tiles_to_the_right_and_the_handle_the_whole_meld():
    hands = Hands("k2", "r3 r4 r5 r6 r7 r8")
    assert hands.grab("r6", Reach.MELD) == hands.tiles("r3 r4 r5 r6 r7 r8")
    hands.drag("r6", hands.cell("r6", 1), Reach.RIGHTWARD)
    assert hands.melds == melds("r3 r4 r5, r6 r7 r8")


def test_the_gripped_tile_lands_under_the_pointer_as_far_as_the_row_allows():
    hands = Hands("k2", "r3 r4 r5")
    hands.draft.apply(Drop(hands.grab("r5", Reach.MELD), Cell(4, 9), grip=2))
    assert hands.cell("r5") == (4, 9)
    hands.draft.apply(Drop(hands.grab("r5", Reach.MELD), Cell(4, 0), grip=2))
    assert hands.cell("r3") == (4, 0)


@pytest.mark.parametrize(
    ("picked", "carried"),
    [("r9 r7 r8", "r7 r8 r9"), ("r9 J r7", "r7 J r9"), ("k7 r7 b7", "r7 b7 k7"), ("r13 J r12", "J r12 r13")],
)
def test_a_selection_gathers_into_one_sorted_strip(picked, carried):
    hands = Hands("r7 r8 r9 r12 r13 J k7", "b4 b5 b6 b7")
    assert hands.grab(picked) == hands.tiles(carried)
    hands.drag(picked, FREE)
    assert carried in hands.melds


def test_a_selection_goes_into_a_meld_as_a_unit():
    hands = Hands("r2 r3 r7 k7 k8", "r4 r5 r6")
    assert hands.drag("k7 k8", "r5").notice.code is Remark.MISFIT
    hands.drag("r7 r3 r2", "r5")
    assert hands.melds == melds("r2 r3 r4 r5 r6 r7, k7 k8")


def test_a_selection_that_no_meld_could_hold_is_refused():
    hands = Hands("r2 k9")
    effect = hands.drag("r2 k9", FREE)
    assert (effect.refused, effect.notice.code, hands.melds) == (True, Remark.NOT_ONE_MELD, [])


def test_a_group_closes_up_and_a_run_does_not():
    hands = Hands("k2", "r5 y5 b5 k5, J r7 r8 r9")
    hands.drag("y5", FREE)
    hands.drag("r7", (5, 0))
    assert hands.melds == melds("r5 b5 k5, y5, J, r8 r9, r7")


def test_free_placement_lets_anything_lie_anywhere():
    hands = Hands("k3 b9 y1 y8", "r4 r5 r6", free_placement=True)
    hands.drag("k3", hands.cell("r6", 1))
    hands.drag("b9", "r4", lean=0.3)
    hands.drag("y1 y8", FREE)
    assert hands.melds == melds("r4 b9 r5 r6 k3, y1 y8")
    assert len(hands.draft.faults()) == 2
