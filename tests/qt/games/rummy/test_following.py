"""Following the others' plays, zoomed or not."""

from itertools import product

import pytest

from romi_engine.core.model import Player
from romi_engine.core.picture import Glow
from romi_engine.games.rummy.moves import Cell
from romi_qt.preferences.parts import Appearance, Layout
from tests.staging import ADA, ROBOT

FOUR = (ADA, ROBOT, Player("Cem", "expert"), Player("Dee", "expert"))


def in_view(romi, *tiles):
    return all(romi.scene.grid.rect.contains(romi.scene.spot(romi.cell(tile)).rect) for tile in tiles)


def pass_the_turn(romi):
    romi.push("Draw")
    romi.wait(lambda: len(romi.table.presenter.seen.history) >= len(romi.table.link.players))
    romi.wait_for_turn()


def test_the_others_tiles_stay_lit_until_the_first_gesture(romi):
    romi.stage("k1 b9", "r4 r5 r6", other="r7 r8 k13")
    pass_the_turn(romi)
    romi.push("Validate")
    assert romi.marked(Glow.PLAYED) == "r7 r8"
    romi.drag("k1", 9)
    assert romi.marked(Glow.PLAYED) == ""


@pytest.mark.parametrize(
    ("size", "tablet", "text"),
    [((1366, 740), True, 100), *product([(800, 600), (1366, 740), (768, 1300)], [False], [100, 200])],
)
def test_the_log_holds_a_whole_round_of_four_seats(romi, size, tablet, text):
    romi.resize(*size)
    romi.set(Appearance, text_size=text)
    romi.set(Layout, tablet=tablet)
    romi.stage("k1 b9", players=FOUR, wrap=True, wait=True, seconds=60, penalty=True)
    pass_the_turn(romi)
    panel = romi.table.panel
    assert [name for name, _ in panel.log.shown_turns] == ["Dee", "Cem", "Robot", ""]
    assert panel.log.isVisible()
    assert panel.rect().contains(panel.log.geometry())


def test_show_again_replays_the_round_and_gives_the_half_made_turn_back(romi):
    romi.stage("r3 b9", "r4 r5 r6", other="r7 r8 k13")
    pass_the_turn(romi)
    romi.drag("r3", "r4")
    romi.set(Layout, speed=20)
    tables = []
    romi.table.redrawn.connect(lambda: tables.append(romi.melds))
    romi.push("Show again")
    assert romi.melds == ["r4 r5 r6"]
    romi.wait(lambda: not romi.table.presenter.script.playing)
    assert ["r4 r5 r6 r7 r8"] in tables
    assert (romi.melds, romi.marked(Glow.PLAYED)) == (["r3 r4 r5 r6 r7 r8"], "r7 r8")


def test_a_count_falls_as_the_tiles_land_and_the_last_two_stand_out(romi):
    romi.stage("k1 b9 b2", other="r1 r2 r3 y9 y10 y11 k13")
    romi.set(Layout, speed=20)
    seen = {}

    def note():
        facts = romi.table.panel.seats[1].facts
        seen[len(romi.scene.picture.grid.cells)] = facts.tiles, facts.is_nearly_out

    romi.table.redrawn.connect(note)
    pass_the_turn(romi)
    assert seen == {0: (7, False), 3: (4, False), 6: (1, True)}


def test_a_zoomed_view_follows_each_play_and_has_a_button_back(romi):
    romi.stage("r1 r2 r3 k9", other="y13 b13 k13 k2")
    romi.wheel(Cell(7, 20), 4)
    romi.click("r1", "r2", "r3")
    assert in_view(romi, "r1", "r2", "r3")
    romi.push("End turn")
    romi.wait(lambda: len(romi.melds) == 2)
    assert in_view(romi, "y13", "b13", "k13")
    assert not romi.table.zoom_button.geometry().intersects(romi.table.page.message.geometry())
    romi.push("175% · Whole table")
    assert (romi.scene.grid.zoom, romi.table.zoom_button.isVisible()) == (1, False)


def test_the_view_draws_back_for_faults_that_lie_far_apart(romi):
    romi.stage("r1 k9 b5")
    romi.drag("r1", Cell(0, 0))
    romi.drag("k9", Cell(7, 22))
    romi.wheel(Cell(4, 11), 8)
    romi.push("Validate")
    assert in_view(romi, "r1", "k9")


def test_the_winning_turn_can_be_shown_again(romi):
    romi.stage("k1 b9", "r4 r5 r6", other="r7 r8")
    romi.push("Draw")
    romi.wait(romi.table.result_card.isVisible)
    romi.set(Layout, speed=20)
    romi.push("Show again")
    assert (romi.melds, romi.table.result_card.isVisible()) == (["r4 r5 r6"], False)
    romi.wait(lambda: not romi.table.presenter.script.playing)
    assert romi.melds == ["r4 r5 r6 r7 r8"]


@pytest.mark.parametrize("button", ["Validate", "End turn", "Draw"])
def test_a_zoomed_view_goes_back_to_a_fault_that_is_already_marked(romi, button):
    romi.stage("r1 k9")
    romi.drag("r1", Cell(0, 1))
    romi.push("Validate")
    romi.wheel(Cell(7, 20), 4)
    assert not in_view(romi, "r1")
    romi.push(button)
    assert in_view(romi, "r1")


def test_a_zoomed_view_follows_a_meld_that_undo_shortens(romi):
    romi.stage("r7 k9", "r4 r5 r6")
    romi.click("r7")
    romi.wheel(Cell(7, 20), 4)
    assert not in_view(romi, "r6")
    romi.keys("Ctrl+Z")
    assert in_view(romi, "r4", "r6")
