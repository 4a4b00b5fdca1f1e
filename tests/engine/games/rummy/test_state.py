from dataclasses import replace

import pytest

from romi_engine.core.errors import IllegalMoveError, InputError
from romi_engine.core.model import Outcome
from romi_engine.core.tile_ids import read_tile_ids
from romi_engine.core.tiles import write_tiles
from romi_engine.games.rummy.moves import Cell, Draw, Play, TimeOut
from romi_engine.games.rummy.options import Options
from romi_engine.games.rummy.state import State, new_game
from romi_engine.games.rummy.view import Turn
from tests.records import PLAYERS


def state_of(*racks, pool="", **changes):
    seats = len(racks)
    held = tuple(map(read_tile_ids, racks))
    return replace(
        State(Options(), (False,) * seats, held, read_tile_ids(pool), 0, (True,) * seats), **changes
    )


def play(*melds):
    return Play(tuple(map(read_tile_ids, melds)))


def test_a_draw_takes_the_next_tile_and_passes_the_turn():
    state = state_of("r1", "r2", "r3", pool="k5 k6", first=2).apply(Draw())
    assert (write_tiles(state.racks[2]), write_tiles(state.pool), state.turn) == ("r3 k5", "k6", 0)
    assert state.history == (Turn(2, drew=1),)


@pytest.mark.parametrize(
    ("pool", "tiles", "drew"), [("k1 k2 k3", 1, 1), ("k1 k2 k3", 2, 2), ("k1", 2, 1), ("", 2, 0)]
)
def test_a_time_out_draws_what_the_pool_has(pool, tiles, drew):
    state = state_of("r1", "r2", pool=pool).apply(TimeOut(tiles))
    assert (state.history, len(state.racks[0])) == ((Turn(0, drew=drew, timed_out=True),), 1 + drew)


@pytest.mark.parametrize("tiles", [0, 3])
def test_a_time_out_costs_one_tile_or_two(tiles):
    with pytest.raises(InputError):
        state_of("r1", "r2", pool="k1").apply(TimeOut(tiles))


def test_an_opening_is_judged_and_then_remembered():
    state = state_of("r1 r2 r3 k10 k11 k12", "b1", pool="y1", opened=(False, False))
    with pytest.raises(IllegalMoveError, match="worth 6, and needs 30"):
        state.apply(play("r1 r2 r3"))
    state = state.apply(replace(play("k10 k11 k12"), cells=(Cell(3, 9),)))
    assert (state.opened, state.view(1).cells) == ((True, False), (Cell(3, 9),))
    assert state.apply(Draw()).apply(play("k10 k11 k12", "r1 r2 r3")).outcome == Outcome(0, (2, -2))


def test_with_an_empty_pool_the_game_ends_once_all_pass_in_a_row():
    state = state_of("r5", "k1 k2 k3 r12", "r10", pool="b10")
    for move in Draw(), play("k1 k2 k3"), Draw(), TimeOut():
        state = state.apply(move)
        assert state.outcome is None
    assert state.apply(Draw()).outcome == Outcome(2, (-5, -2, 7))


def test_a_play_need_not_tell_twins_apart():
    state = state_of("r1' r2' r3' k9", "b1", table=(read_tile_ids("r1 r2 r3"),))
    state = state.apply(play("r1 r2 r3", "r1 r2 r3"))
    assert (state.table, state.racks[0]) == (play("r1 r2 r3", "r1' r2' r3'").table, read_tile_ids("k9"))


def test_a_view_shows_what_the_others_laid_since_the_seat_s_turn():
    state = state_of("r1 r2 r3 y9", "r4 b9", "r5 k9")
    for table in "r1 r2 r3", "r1 r2 r3 r4", "r1 r2 r3 r4 r5":
        state = state.apply(play(table))
    assert [write_tiles(state.view(seat).laid_by_others) for seat in range(3)] == ["r4 r5", "r5", ""]


def test_people_and_computers_have_their_own_frozen_setting():
    assert [new_game(PLAYERS, 1).view(seat).position.frozen for seat in range(2)] == [False, True]
    swapped = new_game(PLAYERS, 1, Options(frozen_people=True, frozen_computers=False))
    assert [swapped.view(seat).position.frozen for seat in range(2)] == [True, False]
