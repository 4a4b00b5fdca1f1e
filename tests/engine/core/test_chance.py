from collections import Counter

from romi_engine.core.chance import Chance


def test_it_gives_the_published_numbers_of_splitmix64():
    chance = Chance(0)
    assert [chance.below(2**64) for _ in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


def test_every_order_is_about_as_likely():
    orders = Counter("".join(Chance(seed).shuffled("abc")) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
