import pytest

from romi_engine.core.tiles import NUMBER_FACES
from romi_engine.games.rummy.editing.draft import Draft
from romi_engine.games.rummy.editing.gestures import CleanTable, Drop, Remark
from romi_engine.games.rummy.editing.grid import Grid
from romi_engine.games.rummy.editing.layout import place_table
from romi_engine.games.rummy.moves import Cell
from romi_engine.games.rummy.position import Position
from tests.engine.games.rummy.editing.hands import Hands
from tests.engine.games.rummy.editing.plays import case_plays


def run(colour, low, high):
    return " ".join(f"{colour}{number}" for number in range(low, high + 1))


GROUPS = [f"r{number} y{number} b{number} k{number}" for number in range(1, 14)] * 2
THREES = [run(colour, low, low + 2) for colour in "rybk" for low in (1, 4, 7, 10)] * 2
FULL_TABLES = [
    GROUPS,
    [run(colour, 1, 13) for colour in "rybk"] * 2,
    [*THREES, "r13 y13 b13", "r13 y13 k13", "b13 k13 J"],
    [*[run(colour, 1, 11) for colour in "rybk"] * 2, *GROUPS[11:13] * 2],
    [*[run(colour, 1, 12) for colour in "rybk"] * 2, *GROUPS[12:13] * 2],
]


def test_clean_table_puts_runs_under_their_numbers_and_groups_on_the_right():
    hands = Hands("k1", "k5 k6 k7, r9 y9 b9, J r4 r5, r6 r7 r8, y2 b2 k2, r12 y12 k12, b11 b12 b13")
    hands.draft.apply(CleanTable())
    cells = {
        "r4": (0, 3),
        "r6": (1, 5),
        "b11": (4, 10),
        "k5": (6, 4),
        "y2": (0, 14),
        "r9": (0, 19),
        "r12": (1, 14),
    }
    assert {tile: hands.cell(tile) for tile in cells} == cells
    assert not hands.draft.table_changed


def test_clean_table_keeps_unfinished_strips():
    hands = Hands("k1 b5 b6 J")
    hands.drag("b5 b6", (0, 0))
    hands.drag("J", (1, 0))
    hands.drag("k1", (2, 0))
    before = hands.melds
    hands.draft.apply(CleanTable())
    assert (hands.melds, hands.cell("b5")) == (before, (4, 4))


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("melds", FULL_TABLES)
def test_a_full_table_fits_whatever_lay_there_before(melds, wrap):
    table = Position.read("", melds, wrap=wrap).table
    for earlier in FULL_TABLES:
        before = Draft.fresh(Position.read("", earlier, wrap=wrap)).grid
        grid = place_table(before, table)
        assert before.is_sound
        assert grid.is_sound
        assert sorted(grid.table) == sorted(table)


def test_a_long_meld_repacks_a_table_with_something_in_every_row():
    table = [run(colour, low, low + 5) for colour in "ybk" for low in (1, 7)] * 2 + GROUPS[12:13] * 2
    table += [run("r", 1, 6), run("r", 7, 12)]
    hands = Hands(run("r", 1, 12), table, [(at % 8, at // 8 * 12) for at in range(16)])
    hands.draft.apply(Drop(hands.draft.position.rack, Cell(0, 8)))
    assert hands.melds == sorted([*table, run("r", 1, 12)])
    assert hands.draft.grid.is_sound


def test_loose_tiles_are_refused_only_once_no_packing_holds_them():
    draft = Draft.fresh(Position.read(" ".join(map(str, NUMBER_FACES * 2))))
    for tile in draft.position.rack:
        cell = draft.grid.nearest_free(Cell(0, 0), 1)
        if cell is None:
            break
        draft.apply(Drop((tile,), cell))
    assert len(draft.grid.strips) == 96
    effect = draft.apply(Drop((draft.rack.tiles[-1],), Cell(0, 0)))
    assert (effect.refused, effect.notice.code) == (True, Remark.NO_ROOM)


def test_a_play_leaves_untouched_melds_where_they_are():
    hands = Hands("r3 k9 k10 k11 y2 b2 k2", "r4 r5 r6, r9 y9 b9", [(3, 5), (5, 9)])
    after = hands.draft.position.read_table("k9 k10 k11, r3 r4 r5 r6, r9 y9 b9, y2 b2 k2")
    cells = place_table(hands.draft.grid, after).cells
    assert [cells[tile] for tile in hands.tiles("r4 r9 k9 y2")] == [(3, 5), (5, 9), (6, 8), (0, 14)]


def test_every_case_is_placed_with_its_unchanged_melds_still():
    for _, position, after in case_plays():
        before = Draft.fresh(position).grid
        grid = place_table(before, after)
        assert grid.is_sound
        assert sorted(grid.table) == sorted(after)
        assert {strip for strip in before.strips if strip.tiles in after} <= set(grid.strips)


@pytest.mark.parametrize(
    "cells",
    [[(0, 0)], [(0, 0), (0, 3)], [(0, 0), (0, 0)], [(0, 0), (8, 0)], [(0, -1), (1, 0)], [(0, 21), (1, 0)]]
    + [[(0, 0), odd] for odd in ((1.5, 0), ("1", "0"), (1,), None, (True, 0))],
)
def test_unsound_cells_are_ignored(cells):
    table = Position.read("", "r1 r2 r3, k1 k2 k3").table
    assert place_table(Grid.empty(), table, cells) == place_table(Grid.empty(), table)


def test_sound_cells_are_used():
    table = Position.read("", "r1 r2 r3, k1 k2 k3").table
    cells = [Cell(7, 20), Cell(7, 16)]
    grid = place_table(Grid.empty(), table, cells)
    assert [grid.strip_of(meld[1]).cell for meld in table] == cells
