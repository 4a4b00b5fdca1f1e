import pytest

from romi_engine.games.rummy.bots.hoarder import FULL_RACK
from romi_engine.games.rummy.ladder import HOARDER
from .views import JUNK, lays, padded


def test_the_hoarder_opens_barely_and_then_holds_back():
    assert lays(HOARDER, padded("r11 r12 r13 r7 J", 10), "r4 r5 r6", opened=False) == "r11 r12 r13"
    assert lays(HOARDER, padded("r11 r12 r13 r7", 10), "r4 r5 r6") == ""


@pytest.mark.parametrize(("size", "rules"), [(FULL_RACK, {}), (10, {"other": 1})])
def test_the_hoarder_lays_all_but_jokers_with_a_full_rack_or_a_lost_game(size, rules):
    assert lays(HOARDER, padded("r11 r12 r13 r7 J", size), "r4 r5 r6", **rules) == "r7 r11 r12 r13"


def test_the_hoarder_keeps_racing_while_it_is_close_itself():
    assert lays(HOARDER, "r11 r12 r13 k1", other=1) == ""


def test_the_hoarder_spends_a_joker_rather_than_draw_with_a_full_rack_or_pass():
    assert "J" in lays(HOARDER, padded("r12 r13 J", FULL_RACK))
    assert lays(HOARDER, "r12 r13 J k1", pool=0) == "r12 r13 J"


@pytest.mark.parametrize(("seen", "tile"), [("r8 y8 k8, r8 y8 k8", "r7"), ("r2 y2 k2, r2 y2 k2", "r3")])
def test_the_hoarder_keeps_its_rack_from_filling_with_the_tile_that_helps_least(seen, tile):
    rack = " ".join(["r3 r7", *[word for word in JUNK if word[0] != "b"], "b10 b10 b13 b13 k13"])
    assert lays(HOARDER, rack, f"r4 r5 r6, {seen}") == tile
