import runpy
from itertools import count
from pathlib import Path

import pytest

from romi_engine.core.model import never
from romi_engine.core.tiles import NUMBER_FACES, Tile, count_faces, write_tiles
from romi_engine.games.rummy.bots import arena_bot
from romi_engine.games.rummy.bots.master import move_by, places, weights
from romi_engine.games.rummy.bots.master.choices import MOST_DRAWS, TRAITS, choices_in
from romi_engine.games.rummy.bots.master.network import Network
from romi_engine.games.rummy.bots.packed import ONE, pack
from romi_engine.games.rummy.judge import judge
from romi_engine.games.rummy.moves import Draw
from romi_engine.games.rummy.options import Jokers, Options
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import solve
from romi_engine.games.rummy.view import Turn
from tests.playouts import play_out
from tests.romi_games import ROMI, dealt, random_options
from .views import lays, padded, view_of

TUNER = Path(__file__).parents[5] / "packaging" / "tune_master.py"


def choices_of(*position, **rules):
    view = view_of(*position, **rules)
    return choices_in(view, solve(view.position, tidy=False), never)


def options_in(*position, **rules):
    return {write_tiles(choice.tiles) for choice in choices_of(*position, **rules)}


def places_of(table, wrap=False):
    walk = places.Walk()
    return walk.places(walk.pack_table(table, wrap))


def drawn(times):
    return (Turn(0, drew=1), Turn(1, drew=1)) * times


def test_the_places_of_a_table_are_the_tiles_that_the_solver_can_add():
    state = dealt(4, ["expert"] * 3, Options(jokers=Jokers.NONE))
    for view, _ in play_out(ROMI, state, [arena_bot("expert")] * 3)[0][::-6]:
        found, on_table = places_of(view.table), count_faces(view.position.table_tiles)
        for face in NUMBER_FACES:
            if on_table[face] < 2:
                tile = Tile(face, int(Tile(face) in view.position.table_tiles))
                assert bool(found & ONE[face]) == bool(solve(Position((tile,), view.table), tidy=False).laid)


def test_a_meld_that_the_walk_cannot_read_hides_no_other_places():
    table = Position.read("", "r12 r13 r1, k4 J k6, y2 C b4", wrap=True).table
    found = places_of(table, wrap=True)
    assert write_tiles([face for face in NUMBER_FACES if found & ONE[face]]) == "k3 k7"


@pytest.mark.parametrize("missing", ["b7", "r1", "k13"])
def test_a_nearly_full_table_is_walked_in_a_bounded_number_of_steps(missing, monkeypatch):
    steps, taken = places._steps, count()

    def counted(runs, tiles):
        assert next(taken) < 100_000
        return steps(runs, tiles)

    monkeypatch.setattr(places, "_steps", counted)
    face = ONE[Position.read(missing, "").rack[0].face]
    assert places.Walk().places(2 * pack(NUMBER_FACES) - face) & face


def test_the_choices_are_a_draw_each_small_play_and_the_full_play_with_and_without_jokers():
    found = options_in("r3 y9 y10 y11 b5 k5 J k13", "r4 r5 r6 r7 r8, y5 y6 y7 y8")
    assert {"", "r3", "y9", "y9 y10 y11", "b5 k5", "r3 y9 y10 y11 b5 k5"} < found
    assert sum("J" in tiles for tiles in found) == 1


def test_before_its_opening_master_may_open_barely():
    found = options_in("r7 y1 y2 y3 k11 k12 k13 b9", "r4 r5 r6", opened=False)
    assert found == {"", "k11 k12 k13", "r7 y1 y2 y3 k11 k12 k13"}


def test_a_draw_is_no_choice_after_four():
    assert ["" in options_in("r7 k1", "r4 r5 r6", history=drawn(times)) for times in (3, 4)] == [True, False]
    assert lays("master", "J k1", "r4 r5 r6", history=drawn(MOST_DRAWS)) == "J"


@pytest.mark.parametrize("deal", range(4))
def test_even_a_master_that_always_wants_to_draw_plays_after_four_draws(deal):
    def reluctant(view, chance, stop):
        return move_by(
            lambda choices: sorted(choices, key=lambda each: len(each.tiles)), view, stop, tidy=False
        )

    turns, _ = play_out(ROMI, dealt(deal, ["master"] * 2, random_options(deal)), [reluctant] * 2)
    for seat in 0, 1:
        own = [(view, move) for view, move in turns if view.seat == seat]
        marks = "".join(
            "L" if move != Draw() else "C" * bool(solve(view.position, tidy=False).laid) for view, move in own
        )
        assert "C" * MOST_DRAWS in marks
        assert "C" * (MOST_DRAWS + 1) not in marks


def test_a_choice_that_the_rules_forbid_gives_way_to_the_next():
    view = view_of("r7 k11 k12 k13 y1", "r4 r5 r6", opened=False)

    def too_little_first(choices):
        return [choices[0]._replace(tiles=view.rack[:1]), *choices]

    assert not judge(view.position, move_by(too_little_first, view, never, tidy=True).table)


def test_master_holds_nothing_back_when_it_can_go_out_or_the_pool_is_empty():
    rack = "r3 r7 y9 y10 y11 y12 b1 b2 b3 k11 k12 k13"
    assert lays("master", rack, "r4 r5 r6") == rack
    assert lays("master", "r12 r13 J k1", pool=0) == "r12 r13 J"


def test_master_keeps_laying_but_holds_back_some_tiles():
    laid = held_back = turns = 0
    for deal in range(4):
        state = dealt(deal, ["master", "expert"], Options())
        for view, move in play_out(ROMI, state, [arena_bot("master"), arena_bot("expert")])[0]:
            if view.seat == 0:
                most = sum(map(len, solve(view.position, tidy=False).table))
                turns += 1
                laid += move != Draw()
                held_back += move != Draw() and sum(map(len, move.table)) < most
    assert laid > turns / 3
    assert held_back > laid / 4


def test_the_weights_fit_the_traits():
    assert {len(choice.traits) for choice in choices_of(padded("r7 J", 9), "r4 r5 r6")} == {TRAITS}
    assert {len(unit) for units in weights.WEIGHTS.values() for unit in units} == {TRAITS + 1}


def test_the_tuner_writes_the_weights_file_as_it_is():
    source = runpy.run_path(str(TUNER))["source_of"](weights.WEIGHTS)
    assert source == Path(weights.__file__).read_text(encoding="utf-8")


def test_the_tuner_moves_a_choices_worth_towards_its_reward():
    tuner, traits = runpy.run_path(str(TUNER)), choices_of("r7 k1", "r4 r5 r6")[0].traits
    for reward in -0.5, 0.5:
        learner = tuner["Learner"]([list(unit) for unit in weights.WEIGHTS["duel"]])
        for _ in range(150):
            worth = learner.network.worth(traits)
            learner.note([tuner["Decision"](traits, worth, worth)], reward)
            learner.step(0.002)
        assert learner.network.worth(traits) == pytest.approx(reward, abs=0.05)


def test_the_tuner_plays_games_from_fresh_weights():
    units = runpy.run_path(str(TUNER))["tune"]("duel", 10, fresh=True)
    untouched = runpy.run_path(str(TUNER))["tune"]("duel", 0, fresh=True)
    assert Network(units).worth([1] * TRAITS) != Network(untouched).worth([1] * TRAITS)
