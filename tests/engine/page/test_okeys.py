from random import Random

import pytest

from romi_engine.core.page.gestures import Fit
from romi_engine.core.rack import Rack
from romi_engine.core.tiles import NUMBER_FACES, Tile
from romi_engine.games.okey101.table.rack import NARROW_COLUMNS, laid_out
from romi_engine.okey_common.sliding import Aim, landed, slots_for
from tests.okey101_table import position
from tests.page_tables import FELT, LocalPage, dealt

TILES = [Tile(face) for face in NUMBER_FACES]
OPENING = "r11 r12 r13, b11 b12 b13, k11 k12 k13, y1 k5"


def test_a_turn_of_okey_by_taps_and_by_drags(time):
    page = LocalPage(time, dealt("okey", 3, "easy"))
    thrown = page.slots[0]
    page.tap(thrown, "near")
    assert thrown not in page.slots
    page.drag("deck", 27)
    assert page.looks[page.slots[27]]["glow"] == "own"
    page.drag(page.slots[27], "near")
    assert sum(map(bool, page.slots)) == 14


def test_a_pile_s_count_shows_all_its_tiles(time):
    page = LocalPage(time, dealt("okey", 3, "easy"))
    page.drag(page.slots[0], "near")
    pile = page.presenter.own.piles[3]
    page.press(page.parts["stacks"][3]["button"]["id"])
    sheet = page.parts["sheet"]
    assert sheet["title"] == "Discards of Robot 3"
    assert [look["face"] for look in sheet["rows"][0]["melds"][0]] == list(map(str, pile))
    page.press(sheet["close"]["id"])
    assert page.parts["sheet"] is None


def test_the_button_beside_discard_follows_the_turn(time):
    page = LocalPage(time, *position(OPENING))
    assert page.moves == ["Open melds", "Discard"]
    page.press("open_melds")
    assert page.moves == ["Lay off all", "Discard"]
    assert [(band["title"], band["remark"]) for band in page.bands] == [("Player", "108")]


def test_a_taken_discard_can_be_given_back(time):
    page = LocalPage(time, *position("r1 r2 k5", offered="b3"))
    page.tap("left")
    assert page.moves[-1] == "Give back"


def test_an_okey_goes_to_the_end_of_a_run_that_it_is_dropped_at(time):
    page = LocalPage(time, *position("y9 k5 k1", table=["r4 r5 r6"]))
    page.drag("y9", "r4", lean=-0.8)
    assert page.melds == ["y9 r4 r5 r6"]
    assert page.looks["y9"]["stands_for"] == ["r3"]


def test_a_long_press_takes_a_meld_to_the_table(time):
    page = LocalPage(time, *position("b1 b2 b3, k5 k1", table=["r4 r5 r6"]))
    page.tap("b2", whole=True)
    assert page.parts["felt"]["takes_tiles"]
    page.tap(FELT)
    assert page.melds == ["r4 r5 r6", "b1 b2 b3"]


def test_turning_the_phone_keeps_the_melds_apart_and_the_turn_undoable(time):
    page = LocalPage(time, *position(f"{OPENING}, b2 b3"))
    page.press("open_melds")
    page.make(Fit(11))
    page.press("undo")
    assert page.rows == ["r11 r12 r13 . b11 b12 b13 . k11 k12 k13", "y1 k5 . b2 b3", ""]
    assert [line["text"] for line in page.parts["rack"]["underlines"]] == ["36"] * 3
    page.make(Fit(20))
    assert (len(page.rows), len(page.parts["rack"]["underlines"])) == (2, 3)


@pytest.mark.parametrize("game", ["okey", "okey101"])
def test_a_narrow_rack_comes_back_as_it_lay(time, game):
    page = LocalPage(time, record := dealt(game, 5, "easy"))
    page.make(Fit(11))
    page.drag(page.slots[0], len(page.slots) - 1)
    again = LocalPage(time, record, page.presenter.workspace())
    again.make(Fit(11))
    assert again.slots == page.slots


@pytest.mark.parametrize("columns", [9, NARROW_COLUMNS])
def test_no_drop_on_a_rack_of_three_rows_loses_a_tile(columns):
    random, slots = Random(columns), slots_for(columns)
    for _ in range(1500):
        tiles = TILES[: random.randint(15, 22)]
        before = [*tiles, *[None] * (slots - len(tiles))]
        random.shuffle(before)
        moved = tuple(random.sample(tiles, random.randint(1, 6)))
        aim = Aim(random.randrange(slots), random.uniform(-0.5, 0.5), random.randrange(len(moved)))
        after = landed(Rack(tuple(before)), moved, aim, columns)
        assert (sorted(after.tiles), len(after.slots) <= slots) == (tiles, True)


def test_a_narrow_rack_holds_any_melds_apart():
    random = Random(1)
    for _ in range(2000):
        tiles, melds, longest = TILES[:22], [], random.choice([2, 4, 7, 13])
        while len(tiles) >= (size := random.randint(min(3, longest), longest)) and random.random() < 0.95:
            melds, tiles = [*melds, tuple(tiles[:size])], tiles[size:]
        rack = laid_out(melds, tiles, NARROW_COLUMNS)
        groups = rack.groups(NARROW_COLUMNS)
        assert sorted(rack.tiles) == TILES[:22]
        assert all(meld in groups if len(meld) < 12 else meld[6:] in groups for meld in melds)
