from romi_engine.core.chance import Chance
from romi_engine.core.rack import Rack
from romi_engine.okey_common.dealing import tile_set
from romi_engine.okey_common.rack import Arranger, by_melds, by_pairs, by_runs
from romi_engine.okey_common.sliding import Aim
from tests.okey_games import COLUMNS, PAIRS, SLOTS, WHOLE, drawn, rules, tile, tiles

MIXED = tiles("k3 y2 r9 F y1 r3 y5 b3 r3")


def test_sort_by_runs_goes_by_colour_and_number():
    assert drawn(by_runs(MIXED, rules(), COLUMNS)) == "r3 r3 r9 . y1 F y5 . b3 . k3 . y2"


def test_sort_by_pairs_goes_by_number_and_then_colour():
    assert drawn(by_pairs(MIXED, rules(), COLUMNS)) == "y1 F r3 r3 b3 k3 y5 r9 y2"


def test_arrange_parts_melds_with_gaps_and_breaks_none_over_the_rows():
    rack = by_melds(rules().arrange(tiles(f"{WHOLE} b13")[::-1]), rules(), COLUMNS)
    assert drawn(rack) == "r1 r2 r3 . r7 y7 k7 . b4 b5 b6 / k9 k10 k11 k12 k13 . b13"


def test_arrange_sees_a_hand_that_is_going_for_pairs():
    rack = by_melds(rules().arrange(tiles(PAIRS.replace("y13 y13", "y13 y7"))), rules(), COLUMNS)
    assert drawn(rack) == "r1 r1 . r4 r4 . b6 b6 . b9 b9 . k3 k3 / k11 k11 . y7 y13"


def test_every_order_fits_the_rack_and_keeps_every_tile():
    for seed in range(100):
        hand = Chance(seed).shuffled(tile_set())[:15]
        own = rules(wrap=seed % 2 == 0)
        for order, tiles_or_layout in (by_runs, hand), (by_pairs, hand), (by_melds, own.arrange(hand)):
            rack = order(tiles_or_layout, own, COLUMNS)
            assert sorted(rack.tiles) == sorted(hand)
            assert len(rack.slots) <= SLOTS


def move(arranger, name, slot):
    arranger.drop((tile(name),), Aim(slot))


def test_a_tile_moves_to_an_empty_slot_or_swaps_and_each_move_is_one_step():
    arranger = Arranger(Rack(tiles("r1 r2 r3")), COLUMNS)
    move(arranger, "r1", 4)
    move(arranger, "r2", 2)
    move(arranger, "r2", 2)
    assert drawn(arranger.rack) == ". r3 r2 . r1"
    arranger.undo()
    assert drawn(arranger.rack) == ". r2 r3 . r1"
    arranger.undo()
    assert (drawn(arranger.rack), arranger.can_undo) == ("r1 r2 r3", False)
    arranger.redo()
    arranger.redo()
    assert (drawn(arranger.rack), arranger.can_redo) == (". r3 r2 . r1", False)


def test_undo_neither_returns_a_discard_nor_gives_up_a_draw():
    arranger = Arranger(Rack(tiles("r1 r2 r3")), COLUMNS)
    move(arranger, "r1", 4)
    move(arranger, "r3", 6)
    arranger.hold(tiles("r1 r2 k9"), Aim(7, lean=0.4))
    arranger.undo()
    assert (drawn(arranger.rack), arranger.can_undo) == ("r1 r2 . . . . . k9", False)


def test_a_new_tile_lands_clear_of_the_others_or_beside_a_wish_that_is_taken():
    arranger = Arranger(Rack((*[None] * (SLOTS - 1), tile("r1"))), COLUMNS)
    arranger.hold(tiles("r1 k9"))
    assert arranger.rack.slot_of(tile("k9")) == SLOTS - 3
    move(arranger, "k9", COLUMNS)
    arranger.hold(tiles("r1 k9 b5"), Aim(COLUMNS, lean=0.4))
    assert arranger.rack.slot_of(tile("b5")) == COLUMNS + 1
