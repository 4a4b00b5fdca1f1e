"""Rungs 1 to 8 see easy plays, and miss hard ones."""

from dataclasses import replace
from itertools import combinations
from math import ceil

import pytest

from romi_engine.core.model import never
from romi_engine.games.rummy.bots import bot_for
from romi_engine.games.rummy.bots.casual import SIGHTS
from romi_engine.games.rummy.bots.noticing import promising_melds
from romi_engine.games.rummy.bots.piecemeal import lengthened
from romi_engine.games.rummy.judge import laid_tiles
from romi_engine.games.rummy.ladder import RUNGS
from romi_engine.games.rummy.melds import is_valid
from romi_engine.games.rummy.moves import Play
from romi_engine.games.rummy.options import Jokers, Options
from romi_engine.games.rummy.solver import solve
from tests.playouts import play_out
from tests.romi_games import ROMI, dealt, random_options
from .views import lays

CASUAL = dict(zip(RUNGS, SIGHTS, strict=False))

# Each rack goes down only if all of the table's melds are rebuilt at once.
PLAYS = [
    ("r5", "r3 r4 r5 r6 r7"),
    ("k6 k7", "r5 y5 b5 k5"),
    ("r5 k1 k2", "r4 J r6"),
    ("k5", "r5 r6 r7 r8, b5 b6 b7 b8"),
    ("k4", "r4 r5 r6, y4 y5 y6, b4 b5 b6"),
    ("r8", "r4 y4 b4, r5 y5 b5, r6 y6 b6, r7 y7 b7 k7"),
]


def share_found(rung, rack, table, pool):
    return sum(bool(lays(rung, rack, table, pool=pool, seed=seed)) for seed in range(40)) / 40


def turns_of(rung, deal, options):
    return play_out(ROMI, dealt(deal, [rung] * 2, options), [bot_for(rung)] * 2)[0]


def allows_a_play(position, melds):
    return bool(solve(replace(position, table=melds), tidy=False).laid)


@pytest.mark.parametrize(("rack", "table"), PLAYS)
@pytest.mark.parametrize("pool", [60, 1])
def test_a_rung_always_finds_what_is_below_its_sight_and_never_what_is_above(rack, table, pool):
    melds = table.count(",") + 1
    shares = [share_found(rung, rack, table, pool) for rung in CASUAL]
    assert shares == sorted(shares)
    for share, sight in zip(shares, SIGHTS, strict=True):
        assert share == 1 or melds > sight.early
        assert share == 0 or melds <= ceil(sight.late)
    assert lays("expert", rack, table) == rack


def test_no_rung_leaves_more_than_two_grades_of_play_to_luck():
    assert all(ceil(sight.late) - int(sight.early) <= 2 for sight in SIGHTS)


def test_beginner_sees_a_split_only_late_in_a_game_and_seldom():
    assert share_found("beginner", *PLAYS[0], pool=60) == 0 < share_found("beginner", *PLAYS[0], pool=1) < 0.3


@pytest.mark.parametrize("rung", CASUAL)
def test_a_hard_play_is_never_made_while_an_easier_one_is_missed(rung):
    table = "r3 r4 r5 r6 r7, y9 y10 y11 y12, b9 b10 b11 b12"
    seen = {lays(rung, "r5 r8 k9 k1", table, pool=pool, seed=seed) for pool in (60, 1) for seed in range(40)}
    assert seen <= {"r8", "r5 r8", "r5 r8 k9"}


@pytest.mark.parametrize("rung", CASUAL)
def test_no_turn_of_a_game_leaves_a_play_that_the_rung_always_sees(rung):
    number = RUNGS.index(rung)
    for view, move in turns_of(rung, number, random_options(number, jokers=Jokers.NONE, wait=False)):
        table = move.table if isinstance(move, Play) else view.table
        rack = tuple(tile for tile in view.rack if tile not in laid_tiles(view.position, table))
        if view.opened[view.seat] or isinstance(move, Play):
            after = replace(view.position, rack=rack, table=table, opened=True)
            assert not any(
                is_valid(end, after.wrap) for m in table for t in rack for end in [(*m, t), (t, *m)]
            )
            count = min(int(CASUAL[rung].early), len(table), 2 if len(table) < 12 else 1)
            assert not any(allows_a_play(after, melds) for melds in combinations(table, count))


@pytest.mark.parametrize("wrap", [False, True])
def test_the_search_notices_a_play_of_so_many_melds_exactly_when_the_solver_has_one(wrap):
    checked = set()
    for view, _ in turns_of("rung-5", 5, Options(jokers=Jokers.NONE, wrap=wrap)):
        position = replace(view.position, table=view.table[:8], opened=True)
        if not allows_a_play(position, ()):
            for count in 1, 2, 3:
                exists = any(allows_a_play(position, melds) for melds in combinations(position.table, count))
                noticed = list(promising_melds(position, count, never))
                assert bool(noticed) == exists
                if exists:
                    assert all(allows_a_play(position, melds) for melds in noticed)
                    checked.add(count)
                    break
    assert checked >= {1, 2}


@pytest.mark.parametrize("jokers", [Jokers.ONE_EACH, Jokers.TWIST])
def test_every_end_is_found_whatever_the_jokers(jokers):
    for view, _ in turns_of("rung-3", 2, Options(jokers=jokers, wrap=True))[::4]:
        for meld in view.table:
            for tile in view.rack:
                ends = [end for end in [(*meld, tile), (tile, *meld)] if is_valid(end, True)]
                assert lengthened(meld, [tile], True) == ends


@pytest.mark.parametrize("rung", CASUAL)
def test_a_joker_is_kept_for_a_meld_until_the_pool_is_empty(rung):
    assert [lays(rung, "J k1", "r4 r5 r6", pool=pool) for pool in (1, 0)] == ["", "J"]


def test_a_joker_from_the_rack_bridges_a_gap_only_if_it_must():
    assert lays("rung-5", "r8 J k1", "r4 r5 r6") == "r8 J"
    assert lays("rung-5", "r5 J k1", "r3 r4 r5 r6 r7") == "r5"
