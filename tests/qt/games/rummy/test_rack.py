"""The room that the rack and the table take, and how the rack keeps itself."""

from math import ceil

import pytest
from PySide6.QtCore import QRectF

from romi_engine.core.picture import Badge
from romi_engine.core.tiles import NUMBER_FACES, by_colour, by_number, write_tiles
from romi_engine.games.rummy.moves import Cell
from romi_qt.preferences.parts import Layout
from tests.okey_games import drawn
from tests.qt import dialogs

FACES = write_tiles(NUMBER_FACES).split()
LAYOUTS = [
    ((800, 600), False),
    ((800, 600), True),
    ((1366, 740), True),
    ((768, 1300), False),
    ((1920, 1050), False),
]


def rack(romi):
    return romi.scene.picture.racks[0].rack


def switch_on(romi, name):
    romi.push("Settings")
    dialogs.control(romi.dialog, name).setFocus()
    romi.keys("Space", "Esc")


@pytest.mark.parametrize(("size", "tablet"), LAYOUTS)
def test_the_rack_has_at_most_one_spare_row(romi, size, tablet):
    romi.resize(*size)
    romi.set(Layout, tablet=tablet)
    for count in 1, 14, 21, 29, 31, 40, 52:
        romi.stage(" ".join(FACES[:count]), other="J")
        shelves = romi.scene.rack
        assert shelves.rows <= ceil(count / shelves.columns) + 1
        assert shelves.slots > count


@pytest.mark.parametrize("size", [(1366, 740), (1280, 780), (1920, 1050)])
def test_in_the_tablet_layout_the_grid_fills_the_width_and_its_tiles_grow(romi, size):
    romi.resize(*size)
    romi.stage("r1")
    usual = romi.scene.grid.tile_width
    romi.set(Layout, tablet=True)
    cells = romi.scene.spot(Cell(0, 0)).rect | romi.scene.spot(Cell(7, 22)).rect
    assert cells.width() > 0.92 * size[0]
    assert romi.scene.grid.rect.contains(cells)
    assert romi.scene.grid.tile_width > usual


@pytest.mark.parametrize(("size", "tablet"), LAYOUTS)
def test_the_clock_is_large_and_beside_the_rack(romi, size, tablet):
    romi.resize(*size)
    romi.set(Layout, tablet=tablet)
    romi.stage("r1")
    assert romi.table.clock.geometry().isEmpty()
    romi.stage("r1", seconds=120)
    clock, at = QRectF(romi.table.clock.geometry()), romi.table.page.regions
    assert romi.table.clock.text in ("2:00", "1:59")
    assert clock.height() > 2.5 * at.unit
    assert clock.adjusted(-at.unit, 0, 0, at.unit).intersects(at.rack)
    assert not any(map(clock.intersects, (at.rack, at.table, at.message)))


def test_arrange_sets_the_melds_apart_and_is_one_undo_step(romi):
    romi.stage("r1 r2 r3 y9 b9 k9 b5 k1")
    before = rack(romi)
    romi.push("Arrange")
    assert drawn(rack(romi)) == "r1 r2 r3 . y9 b9 k9 . b5 k1"
    romi.push("Undo")
    assert rack(romi) == before


def test_a_drawn_tile_lands_after_the_last_tile_however_many_gaps_there_are(romi):
    romi.stage("r1 y5 k9")
    romi.drag("k9", 11)
    romi.push("Draw")
    assert rack(romi).slots[12] in romi.scene.picture.badges
    assert len(rack(romi).slots) == 13


@pytest.mark.parametrize(("sorts", "order"), [(0, by_colour), (1, by_number)])
def test_keep_sorted_puts_each_drawn_tile_in_its_place(romi, sorts, order):
    romi.stage("r1 r13 y2 b12 k1 k12", other="y1")
    switch_on(romi, "Keep sorted")
    romi.keys(*["Ctrl+T"] * sorts)
    for count in range(7, 10):
        romi.push("Draw")
        romi.wait_for_turn()
        assert (len(rack(romi).slots), list(rack(romi).slots)) == (count, sorted(rack(romi).tiles, key=order))


def test_a_setting_marks_the_tiles_that_fit_a_meld_as_it_lies(romi):
    romi.stage("r7 r8 k9 b2", "r4 r5 r6, r9 y9 b9")
    assert romi.marked(Badge.FITS) == ""
    switch_on(romi, "Mark tiles that fit")
    assert romi.marked(Badge.FITS) == "r7 k9"
    romi.drag("r7", "r6")
    assert romi.marked(Badge.FITS) == "r8 k9"
    romi.stage("r7", "r4 r5 r6", opened=False)
    assert romi.marked(Badge.FITS) == ""


def test_a_rule_in_the_panel_has_a_tooltip(romi):
    romi.stage("r1")
    rules = {label.rule.name: label for label in romi.table.panel.game.rules}
    assert "keeps its meaning" in romi.tip(rules["Computers cannot move jokers"])


def test_keep_sorted_leaves_the_melds_that_arrange_set_apart(romi):
    romi.stage("k10 k11 k12 r5 y5 b5 r1 b13", other="y1")
    switch_on(romi, "Keep sorted")
    romi.push("Arrange")
    romi.push("Draw")
    romi.wait_for_turn()
    *melds, rest = rack(romi).groups(romi.scene.rack.columns)
    assert [write_tiles(meld) for meld in melds] == ["r5 y5 b5", "k10 k11 k12"]
    assert (len(rest), list(rest)) == (3, sorted(rest, key=by_colour))


def test_keep_sorted_leaves_the_last_meld_of_a_rack_that_is_all_melds(romi):
    romi.stage("k10 k11 k12 r5 y5 b5", other="y1")
    switch_on(romi, "Keep sorted")
    romi.push("Arrange")
    romi.push("Draw")
    romi.wait_for_turn()
    assert [len(group) for group in rack(romi).groups(romi.scene.rack.columns)] == [3, 3, 1]
