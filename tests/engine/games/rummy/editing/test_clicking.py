from itertools import permutations

import pytest

from romi_engine.games.rummy.editing.gestures import Sort
from tests.engine.games.rummy.editing.hands import Hands, melds


@pytest.mark.parametrize(
    "meld", ["k9 k10 k11", "r7 b7 k7", "y2 y3 y4 y5 y6", "r1 y1 b1 k1", "b4 J b6", "b2 D b5"]
)
@pytest.mark.parametrize("table", ["", "k6 k7 k8, r7 r8 r9, b1 b2 b3"])
def test_clicks_in_any_order_build_one_meld(meld, table):
    for order in list(permutations(range(len(meld.split()))))[::-1][:: 7 if len(meld) > 12 else 1]:
        hands = Hands(meld, table)
        hands.click(" ".join(repr(hands.draft.position.rack[at]) for at in order))
        assert hands.melds == sorted([meld, *melds(table)])


@pytest.mark.parametrize(
    ("table", "clicks", "after"),
    [
        ("r4 r5 r6", "r7", "r4 r5 r6 r7"),
        ("r4 r5 r6", "J", "r4 r5 r6, J"),
        ("r4 r5 r6", "r7 r8", "r4 r5 r6 r7 r8"),
        ("r4 r5 r6", "r7 b7", "r4 r5 r6 r7, b7"),
        ("r4 r5 r6", "r7 b7 k7", "r4 r5 r6, r7 b7 k7"),
        ("r4 r5 r6", "r7 r8 b7 k7", "r4 r5 r6 r7 r8, b7 k7"),
        ("k7 k8 k9", "k5 k6", "k5 k6 k7 k8 k9"),
        ("k7 k8 k9", "k11 k10", "k7 k8 k9 k10 k11"),
        ("k7 k8 k9", "k5 k6 k4", "k7 k8 k9, k4 k5 k6"),
        ("k7 k8 k9", "k5 k6 r6 b6", "k5 k6 k7 k8 k9, r6 b6"),
        ("k7 k8 k9", "k5 k6 r5 b5", "k6 k7 k8 k9, r5 b5 k5"),
        ("k7 k8 k9", "k5 J", "k7 k8 k9, k5 J"),
        ("r4 r5 J", "r2", "r2 J r4 r5"),
        ("r4 r5 J", "r2 b2 k2", "r4 r5 J, r2 b2 k2"),
        ("r4 J r6", "r5 b5 k5", "r4 J r6, r5 b5 k5"),
        ("r4 r5 r6", "r7 J r9", "r4 r5 r6, r7 J r9"),
        ("r4 r5 r6, y1 b1 k1", "r7 r1", "r4 r5 r6 r7, y1 b1 k1 r1"),
        ("r10 y10 b10", "k9 k10", "r10 y10 b10, k9 k10"),
        ("", "r7 r8 r9 r10 b10 k10", "r7 r8 r9, r10 b10 k10"),
        ("", "r7 r8 r9 b7 b8 b9", "r7 r8 r9, b7 b8 b9"),
        ("", "r7 r8 r9 J b3 b4", "r7 r8 r9, b3 b4 J"),
        ("", "r7 r8 r9 b9 k9", "r7 r8 r9, b9 k9"),
        ("", "r3 r4 r5 r6 r7 r5'", "r3 r4 r5, r5 r6 r7"),
        ("", "r5 y5 r6 y6 r7 y7", "r5 r6 r7, y5 y6 y7"),
        ("", "y7 y8 C k10", "y7 y8 C k10"),
        ("", "k8 k9 M k9' k8'", "k8 k9 M k9 k8"),
        ("", "k9 k7 k8 M k7' k8' k9'", "k7 k8 k9 M k9 k8 k7"),
        ("", "y11 b11 M b11' y11'", "y11 b11 M b11 y11"),
        ("", "k8 k9 M J k8'", "k8 k9 M J k8"),
        ("k5 k6 k7", "k8 k9 M k9' k8'", "k5 k6 k7, k8 k9 M k9 k8"),
    ],
)
def test_a_sequence_of_clicks(table, clicks, after):
    hands = Hands(clicks.replace("'", ""), table)
    hands.click(clicks)
    assert hands.melds == melds(after)


def test_clicks_wrap_round_under_that_rule():
    hands = Hands("r1 r12 r13", wrap=True)
    hands.click("r1 r12 r13")
    assert hands.melds == ["r12 r13 r1"]


def test_a_tile_stays_in_a_meld_that_needs_it():
    hands = Hands("r4 r5 r6 b6 k6")
    hands.drag("r4 r5", (0, 0))
    hands.click("r6 b6 k6")
    assert hands.melds == melds("r4 r5 r6, b6 k6")


def test_a_lone_click_would_rather_finish_a_meld_than_lengthen_one():
    hands = Hands("r7 b7 k7", "r4 r5 r6")
    hands.drag("b7 k7", (5, 0))
    hands.click("r7")
    assert hands.draft.faults() == ()


def test_a_click_leaves_locked_melds_alone():
    hands = Hands("r7 r3 k10 k11 k12", "r4 r5 r6", opened=False)
    hands.click("r7 k10 k11")
    assert hands.melds == melds("r4 r5 r6, r7, k10 k11")
    hands.click("k12 r3")
    assert hands.melds == melds("r3 r4 r5 r6 r7, k10 k11 k12")


@pytest.mark.parametrize("clicks", ["k5 k6 k10 k11", "k5 k6 r1", "k10 k11 b3"])
def test_tiles_that_all_fit_the_table_find_their_melds_in_any_order(clicks):
    for order in permutations(clicks.split()):
        hands = Hands(clicks, "k7 k8 k9, y1 b1 k1, b4 b5 b6")
        hands.click(" ".join(order))
        assert hands.draft.faults() == (), order


def test_any_other_gesture_ends_the_sequence():
    hands = Hands("r7 b7 k7", "r4 r5 r6")
    hands.click("r7 b7")
    hands.draft.apply(Sort())
    hands.click("k7")
    assert hands.melds == melds("r4 r5 r6 r7, b7 k7")


def test_regrouping_is_part_of_its_click_and_moves_no_other_meld():
    hands = Hands("r7 r8 r9 r10 b10 k10", "y1 y2 y3")
    hands.click("r7 r8 r9 r10 b10")
    before, cells = hands.draft.grid, (hands.cell("y1"), hands.cell("r7"))
    hands.click("k10")
    assert (hands.cell("y1"), hands.cell("r7")) == cells
    hands.draft.undo()
    assert hands.draft.grid == before
