"""What holds for every rung and for the hoarder."""

import pickle
from dataclasses import replace

import pytest

from romi_engine.core.chance import Chance
from romi_engine.core.errors import Cancelled
from romi_engine.core.model import never
from romi_engine.core.tiles import count_faces
from romi_engine.games.rummy.bots import arena_bot, bot_for
from romi_engine.games.rummy.bots.hoarder import FULL_RACK
from romi_engine.games.rummy.judge import laid_tiles
from romi_engine.games.rummy.ladder import CAST, HOARDER, RUNG_OF_LEVEL, RUNGS
from romi_engine.games.rummy.moves import Draw
from romi_engine.games.rummy.options import Jokers, Level, Options
from romi_engine.games.rummy.solver import solve
from romi_engine.games.rummy.state import State
from tests.playouts import play_out
from tests.romi_games import ROMI, dealt, random_options
from .views import lays, view_of

EVERYONE = (*RUNGS, HOARDER)


@pytest.mark.parametrize("level", EVERYONE)
@pytest.mark.parametrize(
    ("rack", "table"),
    [
        ("r1 r2 r3", ""),
        ("r3 r7 r8", "r4 r5 r6"),
        ("k5", "r5 y5 b5"),
        ("J", "r4 r5 r6"),
        ("k7 k7", "k8 k9 M k9 k8"),
        ("r3 b7", "r4 C b6"),
    ],
)
def test_everyone_goes_out_by_a_plain_play(level, rack, table):
    assert {lays(level, rack, table, seed=seed) for seed in range(5)} == {rack}


@pytest.mark.parametrize("level", RUNGS[:-1])
def test_the_table_is_free_after_the_opening_unless_it_must_wait(level):
    position = "r7 k11 k12 k13 y1", "r4 r5 r6"
    assert lays(level, *position, opened=False) == "r7 k11 k12 k13"
    assert lays(level, *position, opened=False, wait=True) == "k11 k12 k13"
    assert lays(level, *position, opened=False, opening=50) == ""


@pytest.mark.parametrize("level", RUNGS[4:])
def test_a_frozen_joker_is_not_borrowed(level):
    assert lays(level, "k1 k2", "r4 r5 r6 J") == "k1 k2"
    assert lays(level, "k1 k2", "r4 r5 r6 J", frozen=True) == ""


@pytest.mark.parametrize("level", EVERYONE)
def test_a_bot_can_be_sent_to_a_process_and_stopped(level):
    for bot in pickle.loads(pickle.dumps([bot_for(level), arena_bot(level)])):
        with pytest.raises(Cancelled):
            bot(view_of("r1 r2 r3 r7", "r4 r5 r6"), Chance(0), lambda: True)


@pytest.mark.parametrize("level", Level)
def test_a_level_is_another_name_for_its_rung(level):
    assert repr(bot_for(level)) == repr(bot_for(RUNG_OF_LEVEL[level]))


@pytest.mark.parametrize("jokers", Jokers)
@pytest.mark.parametrize("level", EVERYONE)
def test_a_game_is_legal_ends_and_rests_on_no_hidden_tile(level, jokers):
    seed = 4 * EVERYONE.index(level) + list(Jokers).index(jokers)
    seats = 2 + seed % 3
    state = dealt(seed, [level] * seats, random_options(seed, jokers=jokers))
    turns, _ = play_out(ROMI, state, [bot_for(level)] * seats, peek_every=5)
    assert any(move != Draw() for _, move in turns)
    for view, move in turns:
        if move == Draw() and (level == "rung-9" or (level == HOARDER and len(view.rack) >= FULL_RACK)):
            assert not solve(view.position, tidy=False).laid


@pytest.mark.parametrize("level", EVERYONE[7:])
def test_the_arena_lays_as_much_as_the_window_but_less_tidily(level):
    turns, _ = play_out(ROMI, dealt(3, [level] * 2, Options()), [bot_for(level)] * 2)
    kept = []
    for number, (view, move) in enumerate(turns):
        quick = arena_bot(level)(view, Chance(number), never)
        if level == "rung-8" or Draw() in (move, quick):
            assert quick == move
            continue
        laid = [count_faces(laid_tiles(view.position, each.table)) for each in (move, quick)]
        assert laid[0] == laid[1] if level == "rung-10" else laid[0].total() == laid[1].total()
        kept.append(len(set(view.table) & set(move.table)) - len(set(view.table) & set(quick.table)))
    assert level == "rung-8" or sum(kept) > 0


def test_the_ratings_rise_with_the_rungs():
    ratings = [character.rating for character in CAST[: len(RUNGS)]]
    assert ratings == sorted(set(ratings))


def test_the_harness_catches_a_view_that_leaks(monkeypatch):
    honest = State.view
    monkeypatch.setattr(State, "view", lambda state, seat: replace(honest(state, seat), pool_size=state.pool))
    with pytest.raises(AssertionError, match="gives a secret away"):
        play_out(ROMI, dealt(1, [Level.BEGINNER] * 2, Options()), [bot_for(Level.BEGINNER)] * 2)
