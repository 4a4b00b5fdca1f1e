import pytest

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.notation import read_faces, read_meld, read_melds
from romi_engine.core.tile_ids import read_tile_ids, write_tile_ids
from romi_engine.core.tiles import FALSE_JOKER, faces_of, write_tiles
from romi_engine.games.rummy.dealing import tile_set
from romi_engine.games.rummy.options import Jokers

TILES = (*tile_set(Jokers.TWIST, 2), *tile_set(Jokers.ONE_EACH, 4)[-2:])


def test_every_tile_is_read_as_it_was_written():
    faces = (*faces_of(TILES), FALSE_JOKER)
    assert read_faces(write_tiles(faces)) == faces
    assert read_tile_ids(write_tile_ids(TILES)) == TILES


@pytest.mark.parametrize(
    "text", ["R7 Y8 j", "  r7,y8 ,  J ", "7r 8o J", "r07\to8\nJ", "\ufeffr7\u00a0y8\u200b J", "ｒ７ ｙ８ Ｊ"]
)
def test_reading_is_forgiving(text):
    assert write_tiles(read_faces(text)) == "r7 y8 J"


@pytest.mark.parametrize("word", ["r0", "r14", "g5", "7", "r", "J1", "r7r8", "r-1"])
def test_what_is_no_tile_is_named(word):
    with pytest.raises(InputError) as raised:
        read_faces(f"r1 {word} r2")
    assert [(each.code, each.values) for each in raised.value.notices] == [
        (Problem.NOT_A_TILE, {"text": word})
    ]


def test_a_long_word_is_quoted_short():
    with pytest.raises(InputError, match=r"^'x{20}…' is not a tile$"):
        read_faces("x" * 10_000)


@pytest.mark.parametrize(
    ("typed", "meld"),
    [
        ("r6 r4 r5", "r4 r5 r6"),
        ("k1 r1 b1", "r1 b1 k1"),
        ("k13 r13 b13", "r13 b13 k13"),
        ("r1 r13 r12", "r12 r13 r1"),
        ("r6 J r4", "r6 J r4"),
        ("r1 r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13", "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1"),
        ("r13 r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12", "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13"),
    ],
)
def test_only_a_meld_without_jokers_is_sorted(typed, meld):
    assert write_tiles(read_meld(typed)) == meld


@pytest.mark.parametrize(
    "melds", ["r1 r2 r3, J k5", "r1 r2 r3;J k5;", "|r1 r2 r3|J k5", ["r1,r2,r3", "J k5"]]
)
def test_melds_are_parted_in_several_ways(melds):
    assert list(map(write_tiles, read_melds(melds))) == ["r1 r2 r3", "J k5"]
