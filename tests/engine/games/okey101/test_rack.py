from itertools import chain

import pytest

from romi_engine.core.chance import Chance
from romi_engine.core.tiles import write_tiles
from romi_engine.games.okey101.solver.best import most_pairs, most_points
from romi_engine.games.okey101.table.rack import COLUMNS, Arranged, harmless_aim, laid_out
from romi_engine.okey_common.sliding import landed
from tests.okey101_games import RULES, rich_deal
from tests.okey_games import tiles


def arranged(*groups):
    return Arranged.of(map(tiles, groups), RULES)


@pytest.mark.parametrize(
    ("group", "points"),
    [
        ("r5 r6 r7", [18]),
        ("r7 r6 r5", [18]),
        ("r7 r5 r6", [18]),
        ("r5 r6 y9", [18]),
        ("y9 r5 r6", [15]),
        ("r6 r5 y9", [15]),
        ("r12 r13 y9", [36]),
        ("r5 y9 r6", [18, 15]),
        ("r7 y9 y9", [24, 21]),
        ("r13 y9 y9", [39, 36]),
        ("r7 b7 y9", [21]),
        ("y7 y8 F", [24]),
    ],
)
def test_an_okeys_place_decides_what_it_stands_for_where_it_can(group, points):
    ((*readings,),) = arranged(group).melds
    assert [meld.points for meld in readings] == points


@pytest.mark.parametrize("group", ["r12 r13 r1", "r5 r6 r7 k1", "r5 r6", "r5 b5 r5", "r5 F r7", "r5 y9 k1"])
def test_other_groups_count_for_nothing(group):
    assert arranged(group) == ([], [])


def test_pairs_need_no_gaps_between_them():
    pairs = arranged("r5 r5 k1 k1", "b3 y9", "r1 F F k7 y9").pairs
    assert [write_tiles(pair.tiles) for (pair,) in pairs] == ["r5 r5", "k1 k1", "b3 y9", "F F"]


@pytest.mark.parametrize("find", [most_points, most_pairs])
def test_arrange_parts_every_meld_and_a_new_tile_spoils_none(find):
    for seed in range(120):
        order = rich_deal(Chance(seed)).order
        new, *hand = order[:23] if seed % 2 else Chance(seed).shuffled(order)[:23]
        for size in 21, 22:
            best = find(hand[:size], RULES)
            rack = laid_out(best.lay.melds, best.left)
            assert sorted(rack.tiles) == sorted(hand[:size])
            assert len(rack.slots) <= 2 * COLUMNS
            assert set(best.lay.melds) <= set(rack.groups(COLUMNS))
            if size == 21:
                rack = landed(rack, (new,), harmless_aim(rack, new, RULES), COLUMNS)
                assert Arranged.of(rack.groups(COLUMNS), RULES).tiles >= set(chain(*best.lay.melds))
