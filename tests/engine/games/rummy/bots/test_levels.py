import pickle
from dataclasses import replace

import pytest

from romi_engine.core.chance import Chance
from romi_engine.core.errors import Cancelled
from romi_engine.core.model import never
from romi_engine.core.tiles import write_tiles
from romi_engine.games.rummy.bots import bot_for
from romi_engine.games.rummy.bots.strong import FULL_RACK
from romi_engine.games.rummy.judge import judge, laid_tiles
from romi_engine.games.rummy.moves import Draw
from romi_engine.games.rummy.options import Jokers, Level, Options
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import solve
from romi_engine.games.rummy.state import State
from tests.playouts import play_out
from tests.romi_games import ROMI, dealt, random_options

# Tiles that make no meld with each other, nor with the red ones and the 12s and 13s of these cases.
JUNK = "y1 y1 y4 y4 y7 y7 y10 y10 b2 b2 b5 b5 b8 b8 k3 k3 k6 k6".split()  # noqa: SIM905


def view_of(rack, table="", *, opened=True, frozen=False, other=14, pool=40, **rules):
    position = Position.read(rack, table)
    view = dealt(0, [Level.EXPERT] * 2, Options(**rules)).view(0)
    return replace(
        view,
        rack=position.rack,
        table=position.table,
        rack_sizes=(len(position.rack), other),
        opened=(opened, True),
        pool_size=pool,
        frozen=frozen,
    )


def lays(level, *position, **rules):
    view = view_of(*position, **rules)
    move = bot_for(level)(view, Chance(0), never)
    if move == Draw():
        return ""
    assert not judge(view.position, move.table)
    return write_tiles(sorted(laid_tiles(view.position, move.table)))


def padded(rack, size):
    return " ".join([rack, *JUNK[: size - len(rack.split())]])


@pytest.mark.parametrize(
    ("rack", "table", "weakest"),
    [
        ("r1 r2 r3", "", Level.BEGINNER),
        ("r3 r7 r8", "r4 r5 r6", Level.BEGINNER),
        ("k5", "r5 y5 b5", Level.BEGINNER),
        ("J", "r4 r5 r6", Level.BEGINNER),
        ("k7 k7", "k8 k9 M k9 k8", Level.BEGINNER),
        ("r5", "r3 r4 r5 r6 r7", Level.INTERMEDIATE),
        ("k6 k7", "r5 y5 b5 k5", Level.INTERMEDIATE),
        ("r5 k1 k2", "r4 J r6", Level.INTERMEDIATE),
        ("k5", "r5 r6 r7 r8, b5 b6 b7 b8", Level.EXPERT),
        ("k4", "r4 r5 r6, y4 y5 y6, b4 b5 b6", Level.EXPERT),
    ],
)
def test_each_level_sees_more_than_the_one_before(rack, table, weakest):
    for rank, level in enumerate(Level):
        assert lays(level, rack, table) == (rack if rank >= list(Level).index(weakest) else ""), level


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.INTERMEDIATE, Level.EXPERT])
def test_the_table_is_free_after_the_opening_unless_it_must_wait(level):
    position = "r7 k11 k12 k13 y1", "r4 r5 r6"
    assert lays(level, *position, opened=False) == "r7 k11 k12 k13"
    assert lays(level, *position, opened=False, wait=True) == "k11 k12 k13"
    assert lays(level, *position, opened=False, opening=50) == ""


def test_a_frozen_joker_is_not_borrowed():
    assert lays(Level.INTERMEDIATE, "k1 k2", "r4 r5 r6 J") == "k1 k2"
    assert lays(Level.INTERMEDIATE, "k1 k2", "r4 r5 r6 J", frozen=True) == ""


def test_beginner_keeps_a_joker_until_the_pool_is_empty():
    assert [lays(Level.BEGINNER, "J k1", "r4 r5 r6", pool=pool) for pool in (1, 0)] == ["", "J"]


def test_master_opens_barely_and_then_holds_back():
    assert lays(Level.MASTER, padded("r11 r12 r13 r7 J", 10), "r4 r5 r6", opened=False) == "r11 r12 r13"
    assert lays(Level.MASTER, padded("r11 r12 r13 r7", 10), "r4 r5 r6") == ""


@pytest.mark.parametrize(("size", "rules"), [(FULL_RACK, {}), (10, {"other": 1})])
def test_master_lays_all_but_jokers_with_a_full_rack_or_a_lost_game(size, rules):
    assert lays(Level.MASTER, padded("r11 r12 r13 r7 J", size), "r4 r5 r6", **rules) == "r7 r11 r12 r13"


def test_master_keeps_racing_while_it_is_close_itself():
    assert lays(Level.MASTER, "r11 r12 r13 k1", other=1) == ""


def test_master_spends_a_joker_rather_than_draw_with_a_full_rack_or_pass():
    assert "J" in lays(Level.MASTER, padded("r12 r13 J", FULL_RACK))
    assert lays(Level.MASTER, "r12 r13 J k1", pool=0) == "r12 r13 J"


@pytest.mark.parametrize(("seen", "tile"), [("r8 y8 k8, r8 y8 k8", "r7"), ("r2 y2 k2, r2 y2 k2", "r3")])
def test_master_keeps_its_rack_from_filling_with_the_tile_that_helps_least(seen, tile):
    rack = " ".join(["r3 r7", *[word for word in JUNK if word[0] != "b"], "b10 b10 b13 b13 k13"])
    assert lays(Level.MASTER, rack, f"r4 r5 r6, {seen}") == tile


@pytest.mark.parametrize("level", Level)
def test_a_bot_can_be_sent_to_a_process_and_stopped(level):
    bot = pickle.loads(pickle.dumps(bot_for(level.value)))
    with pytest.raises(Cancelled):
        bot(view_of("r1 r2 r3 r7", "r4 r5 r6"), Chance(0), lambda: True)


@pytest.mark.parametrize("jokers", Jokers)
@pytest.mark.parametrize("level", Level)
def test_a_game_is_legal_ends_and_rests_on_no_secret(level, jokers):
    seed = 4 * list(Level).index(level) + list(Jokers).index(jokers)
    seats = 2 + seed % 3
    state = dealt(seed, [level] * seats, random_options(seed, jokers=jokers))
    turns, _ = play_out(ROMI, state, [bot_for(level)] * seats, peek_every=5)
    assert any(move != Draw() for _, move in turns)
    for view, move in turns:
        if move == Draw() and (
            level is Level.EXPERT or (level is Level.MASTER and len(view.rack) >= FULL_RACK)
        ):
            assert not solve(view.position, tidy=False).laid


def test_the_harness_catches_a_view_that_leaks(monkeypatch):
    honest = State.view
    monkeypatch.setattr(State, "view", lambda state, seat: replace(honest(state, seat), pool_size=state.pool))
    with pytest.raises(AssertionError, match="gives a secret away"):
        play_out(ROMI, dealt(1, [Level.BEGINNER] * 2, Options()), [bot_for(Level.BEGINNER)] * 2)
