from zlib import crc32

import pytest

from romi_engine.core.errors import InputError
from romi_engine.core.model import LAST_DEAL
from romi_engine.core.tile_ids import write_tile_ids
from romi_engine.core.tiles import JOKER, faces_of
from romi_engine.games.rummy.dealing import RACK_SIZE, shuffle, tile_set
from romi_engine.games.rummy.options import Jokers


@pytest.mark.parametrize(
    ("number", "jokers", "seats", "first", "start", "checksum"),
    [
        (0, Jokers.NORMAL, 2, 0, "y13 r7' y4 k5' r10' b2' b9' b12'", 3227925460),
        (1, Jokers.NONE, 3, 1, "y11 k4 y5 y1 b5' r5 y3 b4'", 3481093772),
        (2026, Jokers.ONE_EACH, 4, 0, "J r1' y11 r10 b13 k11' y3 y13'", 830349126),
        (999999999, Jokers.TWIST, 2, 0, "y2' b11 y1' r7 k12' y6' k2 r11", 3652092212),
    ],
)
def test_what_a_number_deals_never_changes(number, jokers, seats, first, start, checksum):
    deal = shuffle(number, jokers, seats)
    assert (deal.first, write_tile_ids(deal.order[:8])) == (first, start)
    assert crc32(write_tile_ids(deal.order).encode()) == checksum


@pytest.mark.parametrize(
    ("jokers", "size"),
    [(Jokers.NORMAL, 106), (Jokers.NONE, 104), (Jokers.ONE_EACH, 107), (Jokers.TWIST, 112)],
)
def test_a_deal_is_the_whole_set(jokers, size):
    order = shuffle(5, jokers, 3).order
    assert (len(set(order)), sorted(order)) == (size, tile_set(jokers, 3))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_one_each_hands_every_seat_a_joker_and_the_pool_none(seats):
    faces = faces_of(shuffle(5, Jokers.ONE_EACH, seats).order)
    assert [at // RACK_SIZE for at, face in enumerate(faces) if face == JOKER] == list(range(seats))


def test_the_lot_falls_on_every_seat():
    assert {shuffle(number, Jokers.NORMAL, 4).first for number in range(30)} == {0, 1, 2, 3}


@pytest.mark.parametrize(("number", "seats"), [(-1, 2), (LAST_DEAL + 1, 2), (0, 1), (0, 5)])
def test_a_deal_that_cannot_be_is_refused(number, seats):
    with pytest.raises(InputError):
        shuffle(number, Jokers.NORMAL, seats)
