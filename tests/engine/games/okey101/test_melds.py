import pytest

from romi_engine.core.tiles import write_tiles
from romi_engine.games.okey101.melds import HIGH, LOW, Kind, read_meld, readings
from romi_engine.okey_common.dealing import tile_set
from tests.okey101_games import RULES
from tests.okey_games import tile, tiles


def meld(text):
    return read_meld(tiles(text), RULES)


@pytest.mark.parametrize(
    ("text", "kind", "points"),
    [
        ("k11 k12 k13", Kind.RUN, 36),
        ("r3 r1 r2", Kind.RUN, 6),
        ("F y10 y11", Kind.RUN, 30),
        ("k1 y9 k3", Kind.RUN, 6),
        ("y9 b5 b6", Kind.RUN, 15),
        ("b5 b6 y9", Kind.RUN, 18),
        ("y7 y9 F", Kind.RUN, 24),
        ("y9 y9 r5", Kind.RUN, 12),
        (" ".join(f"b{number}" for number in range(1, 14)), Kind.RUN, 91),
        ("r10 b10 y9", Kind.GROUP, 30),
        ("r9 F k9 b9", Kind.GROUP, 36),
        ("r13 y9 y9", Kind.GROUP, 39),
        ("y9 r2 y9 k2", Kind.GROUP, 8),
    ],
)
def test_a_meld_is_worth_the_numbers_that_its_tiles_stand_for(text, kind, points):
    assert (meld(text).kind, meld(text).points) == (kind, points)


@pytest.mark.parametrize("text", ["r5 r5", "F F", "k13 y9", "y9 F", "y9 y9"])
def test_a_pair_is_two_of_one_face_or_an_okey_and_any_tile(text):
    assert meld(text).kind is Kind.PAIR


@pytest.mark.parametrize(
    "text",
    [
        *("", "r5", "y9", "r5 r6", "r5 b5", "F r9"),
        *(
            "r12 r13 r1",
            "r12 r13 y9",
            "y9 r1 r2",
            "r13 y9 r2",
            "k1 F k3",
            "r1 r2 r4",
            "r1 r2 b3",
            "r1 r2 r2 r3",
        ),
        *("r5 r5 b5", "r5 y5 b5 k5 y9", "F F r9", "r5 r5 y9", "b6 b5 y9"),
    ],
)
def test_other_tiles_make_nothing(text):
    assert meld(text) is None


def test_one_tile_with_both_okeys_is_a_run_unless_it_is_laid_as_a_group():
    assert read_meld(tiles("r5 y9 y9"), RULES).numbers == (5, 6, 7)
    assert read_meld(tiles("r5 y9 y9"), RULES, as_group=True).numbers == (5, 5, 5)
    assert read_meld(tiles("r5 r6 y9"), RULES, as_group=True).kind is Kind.RUN


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("y9 b5 b6", [(4, 5, 6)]),
        ("y9 b6 b5", [(5, 6, 7)]),
        ("r12 r13 y9", [(11, 12, 13)]),
        ("b5 y9 b6", [(5, 6, 7), (4, 5, 6)]),
        ("y9 y9 r5", [(5, 5, 5), (3, 4, 5)]),
        ("r5 r5 y9", []),
    ],
)
def test_tiles_on_a_rack_are_read_as_they_lie_and_else_in_any_order(text, meant):
    assert [each.numbers for each in readings(tiles(text), RULES)] == meant


@pytest.mark.parametrize(
    ("text", "lay_offs", "swaps"),
    [
        ("r4 r5 r6", "r3 r7 y9", ""),
        ("r11 r12 r13", "r10 y9", ""),
        ("r1 y9 r3", "r4 y9", "r2"),
        ("y6 y7 y8", "y5 y9 F", ""),
        ("y8 y9 y10", "y7 y9 y11", "F"),
        ("r7 b7 k7", "y7 y9", ""),
        ("r7 b7 y9", "y7 y9 k7", ""),
        ("r7 b7 y9 y7", "", "k7"),
        ("r7 b7 y9 y9", "", "y7 k7"),
        ("r7 y7 b7 k7", "", ""),
        ("r7 r7", "", ""),
        ("y9 r7", "", "r7"),
        ("y9 y9", "", ""),
    ],
)
def test_what_a_laid_meld_takes(text, lay_offs, swaps):
    laid, every_face = meld(text), tile_set()[::2]
    assert write_tiles([each for each in every_face if laid.ends_for(each, RULES)]) == lay_offs
    assert write_tiles([each for each in every_face if laid.swap_place(each, RULES) is not None]) == swaps


def test_an_okey_keeps_its_number_as_its_run_grows():
    grown = meld("y9 r5 r6").laid(1).extended(tile("r3"), LOW, 2).extended(tile("r7"), HIGH, 3)
    assert (grown.numbers, grown.owner, grown.laid_by) == ((3, 4, 5, 6, 7), 1, (2, 1, 1, 1, 3))
    assert grown.swap_place(tile("r4"), RULES) == 1
