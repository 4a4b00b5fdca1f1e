import pytest
from PySide6.QtWidgets import QApplication

from romi_engine.core.picture import Glow
from romi_engine.games.rummy.moves import Cell
from romi_qt.play import buttons
from romi_qt.preferences.parts import Button, Layout


def test_with_an_empty_pool_everyone_passes_and_the_lowest_rack_wins(romi):
    romi.stage("r2 k3", other="y7 k13", pool=0)
    romi.push("Pass")
    romi.wait(romi.table.result_card.isVisible)
    rows = [
        (row.name, len(row.left_over), row.score, row.total)
        for row in romi.table.result_card.result.standings
    ]
    assert rows == [("Ada", 0, 15, 15), ("Robot", 2, -15, -15)]


def test_end_turn_shows_a_computer_while_one_plays(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    end = romi.buttons()["End turn"]
    assert end.command.glyph == "hourglass"
    romi.table.link.hold(True)
    romi.click("r7", end)
    assert (end.command.glyph, end.isEnabled()) == ("computer", False)
    romi.table.link.hold(False)
    romi.wait_for_turn()
    assert end.command.glyph == "hourglass"


@pytest.fixture
def broken(romi):
    romi.stage("r7 k1 k2 y9", "r4 r5 r6, b1 b2 b3 b4")
    romi.click("r7", "k1", "k2")
    romi.drag("b4", Cell(6, 15))
    romi.push("End turn")
    return romi


def test_an_illegal_turn_is_named_and_modify_changes_nothing(broken):
    before = broken.melds
    assert "black 1 2" in broken.dialog.text.text()
    assert "blue 4" in broken.dialog.text.text()
    broken.answer("Modify")
    assert (broken.melds, broken.marked(Glow.FAULT)) == (before, "b4 k1 k2")


def test_revert_invalid_takes_back_only_own_tiles_and_keeps_other_faults_marked(broken):
    broken.answer("Revert invalid")
    assert (broken.rack, broken.marked(Glow.FAULT)) == ("y9 k1 k2", "b4")
    broken.push("End turn")
    assert broken.answers() == ["Modify", "Restore"]


def test_free_placement_lets_a_frozen_joker_move_and_validate_marks_it(romi):
    romi.set(Layout, free_placement=True)
    romi.stage("r2 k1", "r4 r5 r6 J", frozen_people=True)
    romi.drag("J", Cell(0, 1))
    romi.drag("r2", Cell(0, 0))
    romi.push("Validate")
    assert "frozen joker" in romi.message
    assert romi.marked(Glow.FAULT) == "J"
    assert romi.table.presenter.acting


def test_validate_says_when_all_is_well(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    romi.click("r7")
    romi.push("Validate")
    assert romi.message.startswith("All is well")


def test_sort_goes_by_colour_and_then_by_number(romi):
    romi.stage("r7 b2 k1")
    romi.drag("k1", 0)
    romi.push("Sort by colour")
    assert romi.rack == "r7 b2 k1"
    romi.push("Sort by number")
    assert romi.rack == "k1 b2 r7"
    romi.push("Undo")
    assert romi.rack == "r7 b2 k1"


def test_played_tiles_lights_the_others_and_then_ones_own(romi):
    romi.stage("r3 k1", "r4 r5 r6", other="r7 k13")
    romi.push("Draw")
    romi.wait_for_turn()
    romi.drag("k1", 9)
    assert romi.marked(Glow.PLAYED) == ""
    romi.push("Played tiles")
    assert romi.marked(Glow.PLAYED) == "r7"
    romi.drag("r3", "r4")
    romi.push("Played tiles")
    assert romi.marked(Glow.PLAYED) == "r3"


def test_clean_table_puts_runs_under_their_numbers_and_groups_on_the_right(romi):
    romi.stage("k1", "r2 y2 b2, k7 k8 k9, r4 r5 r6", opened=False)
    romi.push("Clean table")
    assert (romi.cell("r4").column, romi.cell("k7").column) == (3, 6)
    assert romi.cell("r4").row < romi.cell("k7").row
    assert romi.cell("r2").column > 12
    romi.push("Draw")
    assert romi.dialog is None


def test_info_opens_a_menu(romi):
    romi.push("Info")
    texts = [action.text() for action in QApplication.activePopupWidget().actions()]
    assert texts == ["Rules and help", "History", "Statistics", "New game…", "Settings"]
    romi.choose("Statistics")
    assert romi.dialog.windowTitle() == "Statistics"


def test_every_button_but_home_and_draw_can_be_hidden_and_two_places_stay(romi):
    romi.stage("r7 k1")
    romi.set(Layout, hidden=frozenset(Button))
    assert {text: button.isEnabled() for text, button in romi.buttons().items()} == {
        "Home": True,
        "Draw": True,
        "Undo": False,
        "Redo": False,
    }


def test_a_click_too_many_on_undo_does_not_open_settings(romi, monkeypatch):
    romi.stage("r7 k1")
    monkeypatch.setattr(buttons, "GUARD_SECONDS", 60)
    place = romi.buttons()["Settings"]
    romi.click("r7")
    assert place.text() == "Undo"
    romi.click(place, place)
    assert (place.text(), romi.dialog) == ("Settings", None)
    assert "Redo" in romi.buttons()


def test_a_click_too_many_on_draw_does_not_draw_again(romi, monkeypatch):
    romi.stage("r7 k1")
    monkeypatch.setattr(buttons, "GUARD_SECONDS", 60)
    romi.push("Draw")
    romi.wait_for_turn()
    romi.push("Draw")
    assert len(romi.table.link.record.moves) == 2


def test_draw_over_a_legal_play_offers_to_end_the_turn_first(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    romi.click("r7")
    romi.push("Draw")
    assert romi.answers() == ["End turn", "Draw", "Keep playing"]
    romi.keys("Return")
    romi.wait(lambda: romi.table.presenter.seen.history)
    assert len(romi.table.presenter.seen.history[0].laid) == 1
