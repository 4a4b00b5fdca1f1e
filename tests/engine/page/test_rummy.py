import pytest

from romi_engine.core.page.gestures import Area, Fit, Place, Tap
from tests.page_tables import FELT, LocalPage
from tests.staging import staged


@pytest.fixture
def page_of(time):
    return lambda *position, **options: LocalPage(time, staged(*position, **options))


def test_tapped_tiles_become_a_meld_where_the_table_is_tapped(page_of):
    page = page_of("r1 r2 r3 k9", "b4 b5 b6")
    page.tap("r3", "r1", "r2")
    assert page.selected == ["r1", "r2", "r3"]
    page.tap(FELT)
    assert (page.melds, page.selected) == (["b4 b5 b6", "r1 r2 r3"], [])
    assert page.buttons["end_turn"]["primary"]


def test_a_second_tap_or_one_on_nothing_puts_a_tile_down(page_of):
    page = page_of("r1 r2 k9")
    page.tap("r1", "r2", "r1")
    assert page.selected == ["r2"]
    page.make(Tap(None))
    assert page.selected == []


def test_a_tapped_meld_takes_the_selection(page_of):
    page = page_of("b7 k9", "b4 b5 b6")
    page.tap("b7", "b4")
    assert page.melds == ["b4 b5 b6 b7"]


def test_tiles_of_the_table_and_of_the_rack_are_selected_together(page_of):
    page = page_of("r7 k7 k9", "b4 b5 b6 b7")
    page.tap("b7", "r7", "k7", FELT)
    assert [sorted(meld.split()) for meld in page.melds] == [["b4", "b5", "b6"], ["b7", "k7", "r7"]]


def test_a_laid_tile_goes_back_to_the_slot_that_is_tapped(page_of):
    page = page_of("b7 k9", "b4 b5 b6")
    page.drag("b7", "b6")
    page.tap("b7", 4)
    assert (page.melds, page.rows[0]) == (["b4 b5 b6"], ". k9 . . b7")


def test_melds_keep_their_order_whatever_their_cells(page_of):
    page = page_of("r1 r2 r3 k9", "k4 k5 k6 k7 k8 k9 k10, r9 y9 b9", cells=[(6, 3), (7, 18)])
    page.press("arrange")
    page.drag("r2", FELT, whole=True)
    assert page.melds[-1].startswith("r1")  # On the grid it lies in the first row.
    page.press("undo")
    page.drag("k7", FELT)
    assert page.melds == ["k4 k5 k6", "k8 k9 k10", "r9 y9 b9", "k7"]


def test_a_long_press_on_the_rack_takes_a_meld_but_no_other_row(page_of):
    page = page_of("r1 r2 r3 k9")
    page.tap("r2", whole=True)
    assert page.selected == ["r2"]
    page.press("arrange")
    page.tap("r2", whole=True)
    assert page.selected == ["r1", "r2", "r3"]


def test_clean_table_sorts_flowing_melds_too(page_of):
    page = page_of("k9", "k4 k5 k6, r1 r2 r3")
    page.press("clean")
    assert page.melds == ["r1 r2 r3", "k4 k5 k6"]


def test_a_drop_beside_a_meld_leaves_its_unseen_neighbour_alone(page_of):
    page = page_of("r4 k9", "r1 r2 r3, r5 r6 r7", cells=[(0, 0), (0, 4)])
    page.drag("r4", "r3", lean=0.9)
    assert page.melds == ["r1 r2 r3 r4", "r5 r6 r7"]


@pytest.mark.parametrize(("lean", "meld"), [(0, "r4 r5 r6"), (0.8, "J r4 r5 r6")])
def test_only_a_drop_on_a_joker_swaps_it(page_of, lean, meld):
    page = page_of("r6 k9", "r4 r5 J")
    page.drag("r6", "J", lean)
    assert sorted(page.melds[0].split()) == sorted(meld.split())
    assert ("J" in page.slots) is (lean == 0)


@pytest.mark.parametrize(("end", "lean", "meld"), [("r4", -0.8, "J r4 r5 r6"), ("r6", 0.8, "r4 r5 r6 J")])
def test_a_joker_goes_to_the_end_that_it_is_dropped_at(page_of, end, lean, meld):
    page = page_of("J k9", "r4 r5 r6")
    page.drag("J", end, lean)
    assert page.melds == [meld]


def test_a_mirror_meld_can_be_built_among_flowing_melds(page_of):
    page = page_of("r4 r5 r5 r4 M k9", jokers="twist")
    page.tap("r4", "r5", "M", "r5'", "r4'", FELT)
    assert page.buttons["end_turn"].get("primary"), page.melds


def test_a_drop_on_the_grid_lands_in_its_cell(page_of):
    page = page_of("r4 k9")
    page.drag("r4", Place(Area.CELL, index=5, column=9))
    assert page.bands[0]["melds"][0]["cell"] == [5, 9]


def test_an_illegal_turn_is_asked_about_with_its_tiles_marked(page_of):
    page = page_of("r1 b7 k9", "b4 b5 b6")
    page.drag("b7", "b6")
    page.drag("r1", FELT)
    page.press("end_turn")
    answers = {button["text"]: button["id"] for button in page.parts["sheet"]["buttons"]}
    assert (list(answers), page.looks["r1"]["glow"]) == (["Modify", "Restore", "Revert invalid"], "fault")
    page.press(answers["Revert invalid"])
    assert (page.melds, page.parts["sheet"]) == (["b4 b5 b6 b7"], None)


def test_touching_a_tile_closes_the_question(page_of):
    page = page_of("r1 k9")
    page.press("end_turn")
    page.tap("r1")
    assert (page.parts["sheet"], page.selected) == (None, ["r1"])


def test_the_rack_takes_more_rows_if_it_must(page_of):
    page = page_of(" ".join(f"{colour}{number}" for colour in "rb" for number in range(1, 14)))
    for columns, rows in (11, 3), (16, 2):
        page.make(Fit(columns))
        assert (page.parts["rack"]["columns"], len(page.rows)) == (columns, rows)
        assert page.slots[-1] == ""
