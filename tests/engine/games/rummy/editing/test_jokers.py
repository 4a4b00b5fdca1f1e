import pytest

from romi_engine.core.notation import read_faces
from romi_engine.core.rack import Reach
from romi_engine.games.rummy.editing.gestures import Click, Drop, Remark
from romi_engine.games.rummy.judge import Fault
from tests.engine.games.rummy.editing.hands import FREE, Hands, melds


@pytest.mark.parametrize(
    ("meld", "rack", "joker", "after"),
    [
        ("r4 J r6", "r5", "J", "r4 r5 r6"),
        ("r4 r5 J", "r6", "J", "r4 r5 r6"),
        ("r5 y5 J", "k5", "J", "r5 y5 k5"),
        ("r9 J J", "b9", "J", "r9 b9 J"),
        ("r5 r6 D", "r7 r8", "D", "r5 r6 r7"),
        ("b2 D b5", "b4 b3", "D", "b2 b3 b4 b5"),
        ("y9 k9 D", "b9", "D", "y9 k9 b9"),
        ("y7 y8 C", "y9", "C", "y7 y8 y9"),
        ("C y7 y8", "y6", "C", "y6 y7 y8"),
        ("k8 k9 M J k8", "k9", "J", "k8 k9 M k9 k8"),
        ("D k9 M k9 D", "k7 k7 k8 k8", "D", "k7 k8 k9 M k9 k8 k7"),
    ],
)
def test_a_rack_tile_takes_back_the_joker_that_stands_for_it(meld, rack, joker, after):
    hands = Hands(rack, meld)
    effect = hands.draft.apply(Drop(hands.draft.position.rack[:1], hands.cell(joker)))
    assert hands.melds == [after]
    assert hands.tile(joker) in hands.draft.owed
    assert effect.notice.code is Remark.JOKER_OWED
    assert Fault.JOKER_OWED in [fault.code for fault in hands.draft.faults()]


def test_a_double_that_lacks_its_second_tile_stays():
    hands = Hands("b4", "b2 D b5")
    effect = hands.drag("b4", "D")
    assert (effect.refused, effect.notice.code) == (True, Remark.DOUBLE_NEEDS_BOTH)
    assert [str(tile) for tile in effect.notice.tiles] == ["b3"]


def test_a_colour_change_is_not_taken_from_the_middle():
    hands = Hands("y9", "y7 y8 C k10")
    hands.drag("y9", "C")
    assert not hands.draft.owed


def test_taking_a_joker_goes_before_splitting():
    hands = Hands("r1", "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 J", wrap=True)
    hands.drag("r1'", "J")
    assert hands.rack == "J"


def test_any_joker_of_the_kind_settles_the_debt_and_an_owed_one_comes_back_owed():
    hands = Hands("r5 J D", "r4 J r6")
    hands.drag("r5", "J")
    assert hands.rack == "J J D"
    hands.drag("D", (5, 0))
    assert hands.draft.owed == {hands.tile("J")}
    for joker in "J'", "J":
        hands.drag(joker, FREE)
        assert not hands.draft.owed
        assert not hands.to_rack(joker).refused
        assert hands.draft.owed == {hands.tile("J")}


def test_taking_back_ones_own_joker_frees_no_other():
    hands = Hands("k1 k2 k3 J", "r4 J r6")
    hands.drag("k1 J' k3", FREE)
    hands.drag("k2", "J'")
    assert not hands.draft.owed
    assert hands.to_rack("J").notice.code is Remark.NOT_LAID


@pytest.mark.parametrize("frozen", [False, True])
def test_a_table_tile_takes_a_joker_unless_it_is_frozen(frozen):
    hands = Hands("k1", "r4 J r6, r5 y5 b5 k5", frozen=frozen)
    effect = hands.drag("r5", "J")
    assert (effect.refused, effect.notice.code) == (
        frozen,
        Remark.JOKER_FROZEN if frozen else Remark.JOKER_OWED,
    )


def test_a_joker_shows_what_it_stands_for():
    hands = Hands("k1", "r9 J J, r5 y5 J, b2 D b5, k8 k9 M k9 k8")
    shown = {repr(tile): faces for tile, faces in hands.draft.grid.stands_for.items()}
    expected = {"J": "r10", "J'": "r11", "J''": "b5 k5", "D": "b3 b4", "M": ""}
    assert shown == {name: read_faces(faces) for name, faces in expected.items()}


def test_a_frozen_joker_is_marked_and_lifts_its_whole_meld():
    hands = Hands("J", "r4 J r6, k8 k9 M k9 k8", frozen=True)
    hands.drag("J'", FREE)
    assert hands.draft.frozen == {hands.tile("J")}
    assert hands.grab("J") == hands.tiles("r4 J r6")
    assert hands.grab("r4") == hands.tiles("r4")
    hands.draft.free_placement = True
    assert hands.grab("J") == hands.tiles("J")


def test_a_frozen_joker_does_not_change_ends():
    hands = Hands("r2", "r4 r5 J", frozen=True)
    assert hands.drag("r2", "r4").notice.code is Remark.JOKER_FROZEN


@pytest.mark.parametrize(("tile", "remark"), [("r2", Remark.JOKER_FROZEN), ("r1", Remark.MISFIT)])
@pytest.mark.parametrize("offset", [-1, 0, 3])
def test_a_tile_that_would_fit_but_for_a_frozen_joker_says_so(tile, remark, offset):
    hands = Hands(tile, "r4 r5 J", frozen=True)
    assert hands.drag(tile, hands.cell("r4", offset)).notice.code is remark
    assert hands.melds == melds(f"r4 r5 J, {tile}")


@pytest.mark.parametrize("name", ["J", "J'"])
def test_two_frozen_jokers_go_into_two_groups(name):
    hands = Hands("r5 y5", "r5 y5 J J", frozen=True)
    joker = hands.draft.grab_selection(hands.tiles(name))
    assert hands.draft.apply(Drop(joker, FREE)).notice.code is Remark.JOKER_OFF_POST
    assert hands.draft.flagged == set(joker)
    hands.drag("r5' y5'", name)
    assert (hands.draft.flagged, hands.draft.faults()) == (set(), ())


def test_a_frozen_joker_in_a_short_piece_is_flagged_unless_placement_is_free():
    hands = Hands("k1", "r4 r5 r6 J", frozen=True)
    hands.drag("r4", FREE)
    assert not hands.draft.flagged
    hands.drag("r5", (5, 0))
    assert hands.draft.flagged == {hands.tile("J")}
    hands.draft.free_placement = True
    assert not hands.draft.flagged


def test_the_tile_that_freed_a_joker_returns_only_by_undo():
    hands = Hands("r5 r7", "r4 J r6", frozen=True)
    hands.drag("r7", "r6")
    hands.drag("r5", "J")
    hands.drag("J", FREE)
    assert (hands.draft.frozen, hands.draft.flagged) == (set(), set())
    assert hands.to_rack("r5").notice.code is Remark.FREED_A_JOKER
    assert not hands.to_rack("r7").refused


def test_one_tile_frees_the_joker_that_it_was_dropped_on():
    for taken, other in ("J", "J'"), ("J'", "J"):
        hands = Hands("r5", "r4 J r6, y5 b5 J", frozen=True)
        hands.drag("r5", taken)
        hands.drag(taken, FREE)
        assert hands.draft.frozen == {hands.tile(other)}


def test_the_mirror_goes_between_two_sides_laid_out_by_hand():
    hands = Hands("k8 k8 k9 k9 M")
    for column, tile in enumerate(["k8", "k9", "k9'", "k8'"]):
        hands.drag(tile, (2, column))
    hands.drag("M", "k8")
    assert hands.melds == ["k8 k9 M k9 k8"]


def test_twins_do_not_lie_together_without_a_mirror():
    hands = Hands("k8 k9 k9")
    hands.drag("k8 k9", FREE)
    assert hands.drag("k9'", hands.cell("k9", 1)).notice.code is Remark.MISFIT


@pytest.mark.parametrize("mirror", ["k8 k9 M k9 k8", "y11 b11 M b11 y11"])
def test_a_lifted_mirror_goes_back_between_its_sides(mirror):
    hands = Hands("r1", mirror)
    hands.drag("M", FREE)
    hands.drag("M", (0, 9))
    assert hands.melds == [mirror]


@pytest.mark.parametrize(
    ("rack", "after"),
    [
        ("k7 k7", "k7 k8 k9 M k9 k8 k7"),
        ("k10 k10", "k8 k9 k10 M k10 k9 k8"),
        ("k7 r1", "k7 k8 k9 M k9 k8"),
        ("J J", "J k8 k9 M k9 k8 J"),
    ],
)
def test_adding_to_a_finished_mirror_fetches_the_partner(rack, after):
    hands = Hands(rack, "k8 k9 M k9 k8")
    hands.drag(rack.split()[0], "k8")
    assert hands.melds == [after]


def test_a_click_on_a_tile_for_a_mirror_needs_its_partner():
    hands = Hands("k7 k7 k10", "k8 k9 M k9 k8")
    hands.click("k10 k7")
    assert hands.melds == melds("k7 k8 k9 M k9 k8 k7, k10")


def test_lifting_from_a_finished_mirror_lifts_the_facing_pair():
    hands = Hands("r1", "k7 k8 k9 M k9 k8 k7, r9 y9 b9")
    assert hands.grab("k9'") == hands.tiles("k9 k9'")
    assert hands.grab("k9'", Reach.RIGHTWARD) == hands.tiles("k9' k8' k7'")
    hands.drag("k9", "r9")
    assert hands.melds == melds("k7 k8 M k8 k7, r9 k9 y9 b9, k9")


def test_a_facing_pair_goes_to_another_mirror_or_back_to_the_rack():
    hands = Hands("k7 k7", "k8 k9 M k9 k8, r7 y7 M y7 r7")
    hands.drag("k7", "k8")
    hands.drag("k7", "r7", lean=-0.4)
    assert hands.melds == melds("k8 k9 M k9 k8, k7 r7 y7 M y7 r7 k7")
    hands.to_rack("k7 k7'")
    assert not hands.draft.table_changed


@pytest.mark.parametrize("before", ["", "k8", "k8 r2"])
def test_any_other_click_on_the_mirror_only_says_so(before):
    hands = Hands("k8 r2 M")
    for tile in hands.tiles(before):
        hands.draft.apply(Click(tile))
    effect = hands.click("M")
    assert (effect.refused, effect.notice.code) == (True, Remark.MIRROR_NEEDS_SIDE)
