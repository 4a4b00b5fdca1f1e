"""Whole turns and Lay off all, against trying every step that the judge allows."""

import pytest

from romi_engine.core.tiles import write_tiles
from romi_engine.games.okey101.laying import Laying
from romi_engine.games.okey101.moves import Lay, Take
from romi_engine.games.okey101.solver.laying_off import lay_off_all
from romi_engine.games.okey101.solver.plans import Costs, cheapest, finish
from tests.okey101_games import MELDS, PAIRS, WHOLE_RACK, staged
from tests.okey101_turns import crowded, every_laying


def laying_of(state):
    return Laying.of(state.view(state.turn))


def agrees_with_trying_all(seed):
    state = crowded(seed)
    laying = laying_of(state)
    rules, ends = laying.view.rules, [each for each in every_laying(laying) if not each.owed]
    lasts = [each.rack[0] for each in ends if len(each.rack) == 1]
    plan = finish(laying)
    assert bool(plan) == bool(lasts), seed
    if plan:
        assert state.apply(plan.move).outcome.winner == state.turn
        assert rules.is_okey(plan.discard) == any(map(rules.is_okey, lasts)), seed
        return "finish"
    can_be_safe = any(not each.offence_of(tile) for each in ends for tile in each.rack)
    plan = cheapest(laying, Costs())
    assert bool(plan) == can_be_safe, seed
    assert not plan or all(penalty.seat != state.turn for penalty in state.apply(plan.move).penalties)
    return "safe" if plan else "penalty"


def test_an_open_seat_finds_every_finish_and_every_way_round_a_penalty():
    assert {agrees_with_trying_all(seed) for seed in range(150)} >= {"finish", "safe"}


def lays_off_as_many_as_any_order_of_steps(seed):
    laying = laying_of(crowded(seed))
    is_okey, after = laying.view.rules.is_okey, laying.after(lay_off_all(laying))
    ends = list(every_laying(laying, lambda step: not isinstance(step, Lay)))
    if any(len(each.rack) == 1 and not each.owed for each in ends):
        assert (len(after.rack), after.owed) == (1, None), seed
    elif not (laying.owed and is_okey(laying.owed)):
        sparing = every_laying(laying, lambda step: not isinstance(step, Lay) and not is_okey(step.tile))
        assert not any(is_okey(step.tile) for step in after.steps), seed
        assert (not after.owed, len(after.steps)) == max((not it.owed, len(it.steps)) for it in sparing), seed


def test_lay_off_all_lays_as_many_tiles_as_any_order_of_steps():
    for seed in range(150):
        lays_off_as_many_as_any_order_of_steps(seed)


@pytest.mark.parametrize(
    ("rack", "table", "opening", "left"),
    [
        ("r7 r8 r9 r3 k1 k5", "r4 r5 r6", MELDS, "k1 k5"),
        ("r7 r8 r9 r3 k1", "r4 r5 r6", PAIRS, "r3 r9 k1"),
        ("y7 k7 k1 k5", "r7 b7 y9", MELDS, "k1 k5 y9"),
        ("r7 r8", "r4 r5 r6", MELDS, "r8"),
        ("y9 r8 k1 k5", "r4 r5 r6", MELDS, "r8 y9 k1 k5"),
        ("y9 r8 k1", "r4 r5 r6", MELDS, "k1"),
        ("r7 k1", "r4 r5 r6", None, "r7 k1"),
    ],
)
def test_what_lay_off_all_leaves(rack, table, opening, left):
    laying = laying_of(staged(rack, table=["", table], openings=[opening]))
    assert write_tiles(laying.after(lay_off_all(laying)).rack) == left


def test_lay_off_all_keeps_to_the_tiles_that_it_is_given():
    laying = laying_of(staged("r3 r7 r8 k1", table=["r4 r5 r6"]))
    assert write_tiles(laying.after(lay_off_all(laying, laying.rack[1:])).rack) == "r3 k1"


def test_lay_off_all_pays_the_taken_tile_before_it_lays_more():
    state = staged("r7 r8 k1 k2", table=["", "r4 r5 r6"], openings=[PAIRS], offered="r3").apply(Take())
    assert write_tiles(laying_of(state).after(lay_off_all(laying_of(state))).rack) == "r8 k1 k2"


HIGH = "k11 k12 k13, r12 b12 y12"
"""Melds that are worth 72."""


@pytest.mark.parametrize(
    ("rack", "table", "finishes"),
    [
        (f"{WHOLE_RACK} k13", "", True),
        (f"{HIGH} b9 b10 b11 r7 k1", "r4 r5 r6", True),
        # The most points lay all four 10s as a group, and strand the 11.
        (f"{HIGH} r10 y10 b10 k10 r11 k1", "r7 r8 r9", True),
        # The swapped okey joins b13 to a meld of the opening.
        (f"{HIGH} b9 b10 b11 b13 r5 k1", "r4 y9 r6", True),
        # The opening would need the swapped okey.
        (f"{HIGH} r1 r2 r3 b10 b11 r5 k1", "r4 y9 r6", False),
        ("r1 r1 b2 b2 k3 k3 b5 b5 k8 k8 r7 r8 k1", "r4 r5 r6", True),
        ("r1 r1 b2 b2 k3 k3 b5 b5 k8 k8 r7 r8 r9 k1", "r4 r5 r6", False),
    ],
)
def test_a_finish_in_the_turn_of_the_opening(rack, table, finishes):
    state = staged(rack, table=["", table])
    plan = finish(laying_of(state))
    assert bool(plan) == finishes
    assert not plan or state.apply(plan.move).outcome.winner == 0


def test_a_taken_tile_that_could_only_be_laid_off_finishes_nothing_before_the_opening():
    state = staged(f"{HIGH} b9 b10 b11 k1", table=["", "r4 r5 r6"], offered="r7").apply(Take())
    assert finish(laying_of(state)) is None


def opening_turn_agrees(seed):
    laying = laying_of(crowded(seed, size=9, opened=False))
    plan, lasts = (
        finish(laying),
        [it.rack[0] for it in every_laying(laying) if len(it.rack) == 1 and not it.owed],
    )
    assert bool(plan) == bool(lasts), seed
    is_okey = laying.view.rules.is_okey
    assert not plan or is_okey(plan.discard) == any(map(is_okey, lasts)), seed
    return bool(plan)


def test_a_seat_that_has_not_opened_finds_every_finish(monkeypatch):
    """With a lower opening, racks are small enough for every step to be tried."""
    monkeypatch.setattr("romi_engine.games.okey101.view.OPENING_POINTS", 45)
    monkeypatch.setattr("romi_engine.games.okey101.view.OPENING_PAIRS", 3)
    assert {opening_turn_agrees(seed) for seed in range(40)} == {True, False}
