from random import Random

import pytest

from romi_engine.core.rack import Rack
from romi_engine.okey_common.sliding import Aim, landed, slides_in
from romi_engine.okey_common.workspace import load_workspace
from tests.okey_games import COLUMNS, LOOSE, SLOTS, drawn, tile, tiles


def rack_of(text):
    return Rack(tuple(None if each == "." else tile(each) for each in text.split()))


@pytest.mark.parametrize(
    ("before", "moved", "aim", "after"),
    [
        ("r1 r3 r4 . k5 k6", "r2", Aim(0, 0.4), "r1 r2 r3 r4 . k5 k6"),
        ("r1 r3 r4 r2 . k5", "r2", Aim(1, -0.4), "r1 r2 r3 r4 . k5"),
        ("r1 r3 r2", "r2", Aim(0, 0.1), "r2 r3 r1"),
        ("r1 r2 . k5 k6 k7", "r1 r2", Aim(5, 0.4), ". k5 k6 k7 r1 r2"),
        ("k5 k6 k7 . b1 . . r1 r2 r3", "r1 r2 r3", Aim(3), "k5 k6 k7 . r1 r2 r3 . b1"),
        ("k5 k6 k7 . . . . b1 . k8 k9", "k8 k9", Aim(3), "k5 k6 k7 k8 k9 . . b1"),
        ("r1 r2 r3", "r1 r2 r3", Aim(13, grip=0), ". . . . . . . . . . . r1 r2 r3"),
    ],
)
def test_neighbours_make_room_and_keep_the_gaps_between_melds(before, moved, aim, after):
    assert drawn(landed(rack_of(before), tiles(moved), aim, COLUMNS)).lstrip(". ") == after.lstrip(". ")


def test_no_drop_loses_a_tile_or_changes_the_order_of_the_others():
    chance, hand = Random(1), tiles(f"{LOOSE} y1")
    for _ in range(2000):
        slots = [*hand[:14], *[None] * 14]
        if chance.random() < 0.7:
            chance.shuffle(slots)
        rack = Rack(tuple(slots))
        moved = (
            hand[14:] if chance.random() < 0.3 else tuple(chance.sample(rack.tiles, chance.randint(1, 14)))
        )
        aim = Aim(chance.randrange(SLOTS), chance.uniform(-0.5, 0.5), chance.randrange(len(moved)))
        after = landed(rack, moved, aim, COLUMNS)
        assert (sorted(after.tiles), len(after.slots) <= SLOTS) == (sorted({*rack.tiles, *moved}), True)
        if len(moved) > 1 or slides_in(rack, moved, aim):
            others = [[each for each in one.tiles if each not in moved] for one in (rack, after)]
            assert others[0] == others[1]


@pytest.mark.parametrize("face_down", [7, "no tile", ["r1"], None])
def test_an_unsound_note_of_face_down_tiles_costs_no_rack(face_down):
    racks, turned = load_workspace({"0": [repr(tile("r1"))], "face_down": face_down})
    assert (drawn(racks[0]), turned) == ("r1", ())
