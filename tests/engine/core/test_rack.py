import random

import pytest

from romi_engine.core.notation import read_faces
from romi_engine.core.rack import Rack
from romi_engine.core.tiles import NUMBER_FACES, Tile


def tiles(text):
    return tuple(Tile(face) for face in read_faces(text))


def rack(text):
    return Rack(tuple(None if word == "_" else tiles(word)[0] for word in text.split()))


def test_a_rack_starts_sorted_by_colour():
    assert Rack.of(tiles("J k2 r9 y1 r3")) == rack("r3 r9 y1 k2 J")


@pytest.mark.parametrize(
    ("before", "moved", "slot", "after"),
    [
        ("r1 r2 r3", "r1", 6, "_ r2 r3 _ _ _ r1"),
        ("r1 r2 r3 r4 r5", "r1", 3, "r2 r3 r4 r1 r5"),
        ("r1 r2 r3 r4 r5", "r4", 0, "r4 r1 r2 r3 r5"),
        ("r1 r2 r3", "r1", 2, "r2 r3 r1"),
        ("r1 r2 r3 r4 r5", "r1 r2", 3, "r3 r4 r5 r1 r2"),
        ("r1 r2 _ r3 r4 _ r5", "r5", 0, "r5 r1 r2 r3 r4"),
        ("r1 _ r2 r3 r4 r5", "k9", 2, "r1 r2 k9 r3 r4 r5"),
        ("r1 r2", "k8 k9", 1, "r1 k8 k9 r2"),
        ("r1 r2", "r2", -3, "r2 r1"),
    ],
)
def test_a_tile_lies_in_any_slot_and_pushes_its_neighbours_along(before, moved, slot, after):
    assert rack(before).placed(tiles(moved), slot) == rack(after)


@pytest.mark.parametrize(
    ("before", "held", "after"),
    [
        ("k9 _ r1 r2", "r2 k9", "k9 _ _ r2"),
        ("k9 _ r1", "r1 k9 b5", "k9 _ r1 b5"),
        ("k9 r1 r2", "k9 b5", "k9 b5"),
        ("k9 _ r1 _ _ _ _ _ r2", "k9 r1 r2 b5", "k9 _ r1 b5 _ _ _ _ r2"),
    ],
)
def test_holding_keeps_the_order_and_finds_free_slots(before, held, after):
    assert rack(before).holding(tiles(held)) == rack(after)


def test_a_twin_takes_the_slot_of_its_twin():
    r1, r2 = tiles("r1 r2")
    twin = Tile(r1.face, 1)
    assert Rack((r1, r2)).holding([r2, twin]).slots == (twin, r2)


def test_shift_takes_tiles_as_far_as_the_next_gap():
    assert rack("r1 r2 r3 _ r4").rightward(tiles("r2")[0]) == tiles("r2 r3")


def test_playing_and_drawing_does_not_make_the_rack_grow():
    chance = random.Random(1)
    every = [Tile(face) for face in NUMBER_FACES]
    held = Rack.of(every[:14])
    for _ in range(300):
        held = held.holding(chance.sample(held.tiles, 13))
        held = held.holding([*held.tiles, chance.choice([tile for tile in every if tile not in held])])
        assert len(held.slots) <= 14 + 4


def test_arranging_keeps_every_tile_and_the_order_of_the_rest():
    chance = random.Random(2)
    held = Rack.of(Tile(face) for face in NUMBER_FACES[:12])
    for _ in range(300):
        moved, slot = tuple(chance.sample(held.tiles, chance.randint(1, 4))), chance.randrange(20)
        rest = [tile for tile in held.tiles if tile not in moved]
        held = held.placed(moved, slot)
        assert held.slots[slot : slot + len(moved)] == moved
        assert [tile for tile in held.tiles if tile not in moved] == rest
