import random
from dataclasses import replace

import pytest

from romi_engine.core.errors import IllegalMoveError
from romi_engine.games.rummy.editing.draft import Draft
from romi_engine.games.rummy.editing.layout import unchanged_strips
from romi_engine.games.rummy.editing.step import StepKind, describe_step
from romi_engine.games.rummy.editing.steps import explain, match_twins, plan_steps
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import solve
from tests.cases import load_cases, position_of
from tests.engine.games.rummy.editing.hands import FREE, Hands, random_gesture
from tests.engine.games.rummy.editing.plays import case_plays, enter, random_play


def told(steps):
    return "; ".join(map(describe_step, steps))


def half_made(position, chance):
    draft = Draft.fresh(position)
    draft.free_placement = chance.random() < 0.2
    for _ in range(15):
        draft.apply(random_gesture(draft, chance))
    draft.free_placement = False
    return draft


@pytest.mark.parametrize(
    ("rack", "table", "after", "words"),
    [
        ("r7 r8 r9", "", "r7 r8 r9", "lay r7 r8 r9"),
        ("r3 r7", "r4 r5 r6", "r3 r4 r5 r6 r7", "add r3 r7 to r4 r5 r6"),
        ("r2", "r4 r5 J", "r2 J r4 r5", "add r2 to r4 r5 J"),
        ("k4", "k2 k3 k4 k5 k6", "k2 k3 k4, k4 k5 k6", "split k2–k6 with k4"),
        ("r9", "r3 r4 r5 r6 r7 r8", "r3 r4 r5, r6 r7 r8 r9", "split r3–r8 after r5; add r9 to r6 r7 r8"),
        ("k7 k8", "r9 y9 b9 k9", "r9 y9 b9, k7 k8 k9", "take k9 from the nines and lay it with k7 k8"),
        ("r5 k1 k2", "r4 J r6", "r4 r5 r6, k1 k2 J", "take J back from r4 J r6 with r5; lay k1 k2 J"),
        ("r6 r7 k1 k2", "r5 D r8", "r5 r6 r7 r8, k1 k2 D", "take D back from r5 D r8 with r6; lay k1 k2 D"),
        ("r4", "r1 r2 r3, r5 r6 r7", "r1 r2 r3 r4 r5 r6 r7", "add r4 to r1 r2 r3; join r5 r6 r7 to r1–r4"),
        ("r7 r7 r8 r8 M", "", "r7 r8 M r8 r7", "lay r7 r8 M r8 r7"),
        ("k9", "r9 y9 b9, r9 y9 k9", "r9 y9 b9 k9, r9 y9 k9", "add k9 to r9 y9 b9"),
        (
            "r7 r4 y4",
            "r4 r5 r6, b1 b2 b3 b4",
            "r4 r5 r6 r7, b1 b2 b3, r4 y4 b4",
            "add r7 to r4 r5 r6; take b4 from b1–b4 and lay it with r4 y4",
        ),
    ],
)
def test_common_plays_take_few_steps_and_read_well(rack, table, after, words):
    position = Position.read(rack, table)
    assert told(explain(position, position.read_table(after))) == words


def test_the_opening_comes_first_even_if_the_play_breaks_it_up():
    position = Position.read("r10 r11 r12", "r7 r8 r9", opened=False)
    steps = explain(position, position.read_table("r7 r8 r9 r10 r11 r12"))
    assert told(steps) == "lay r10 r11 r12; join r10 r11 r12 to r7 r8 r9"


def test_a_half_made_turn_is_carried_on():
    hands = Hands("k1 k2 k3 b9")
    hands.click("k1 k2 b9")
    steps = enter(hands.draft, hands.draft.position.read_table("k1 k2 k3"))
    assert told(steps) == "take b9 back to the rack; add k3 to k1 k2"


def test_a_turn_that_cannot_be_carried_on_is_restored():
    hands = Hands("r5 r7", "r4 J r6", frozen=True)
    hands.drag("r5", "J")
    assert told(enter(hands.draft, hands.draft.position.read_table("r4 J r6 r7"))) == (
        "restore the table; add r7 to r4 J r6"
    )


def test_no_play_needs_no_steps_and_an_illegal_one_has_none():
    hands = Hands("k1", "r4 r5 r6")
    position = hands.draft.position
    assert plan_steps(hands.draft, position.table) == ()
    hands.drag("k1", FREE)
    assert [step.notice.code for step in plan_steps(hands.draft, position.table)] == [StepKind.RESTORE]
    with pytest.raises(IllegalMoveError):
        plan_steps(hands.draft, position.read_table("r4 r5 r6 k1"))


@pytest.mark.parametrize(("rack", "first"), [("r4", "r1 r2 r3"), ("r3 r7", "r4 r5 r6"), ("r8", "J r6 r7")])
def test_a_meld_with_no_room_to_grow_leaves_its_neighbours_still(rack, first):
    hands = Hands(rack, [first, "k1 k2 k3"], [(0, 0), (0, 4)])
    meld = sorted([*first.split(), *rack.split()])
    enter(hands.draft, hands.draft.position.read_table([" ".join(meld), "k1 k2 k3"]))
    assert hands.cell("k1") == (0, 4)


def test_matched_twins_end_where_the_steps_leave_them():
    hands = Hands("r6 y6 b6", "r4 r5 r6")
    position = hands.draft.position
    target = match_twins(position, position.read_table("r6 y6 b6, r4 r5 r6"))
    assert target == (hands.tiles("r6' y6 b6"), hands.tiles("r4 r5 r6"))
    enter(hands.draft, target)
    assert set(hands.draft.grid.table) == set(target)


def test_every_kind_of_step_has_its_english():
    assert all(kind.english and kind.sentence for kind in StepKind)


def test_every_legal_turn_of_the_case_files_can_be_entered():
    for _, position, target in case_plays():
        draft = Draft.fresh(position)
        untouched = {strip.cell for strip in unchanged_strips(draft.grid, target)}
        assert all(map(describe_step, enter(draft, target)))
        assert untouched <= {strip.cell for strip in draft.grid.strips}


@pytest.mark.parametrize("seed", range(25))
def test_any_legal_play_can_be_entered_from_the_start_or_from_a_muddle(seed):
    chance = random.Random(seed)
    position, target = random_play(chance)
    enter(Draft.fresh(position), target)
    enter(half_made(position, chance), target)


def test_the_solvers_plays_can_be_entered_under_random_options():
    chance, entered = random.Random(3), 0
    for case in chance.sample(load_cases("romi-positions") + load_cases("romi-variants"), 80):
        rules = {
            "opened": chance.random() < 0.7,
            "wait": chance.random() < 0.3,
            "frozen": chance.random() < 0.5,
        }
        position = replace(position_of(case), opening=chance.choice([0, 25, 30, 50]), **rules)
        target = solve(position).table
        if sum(map(len, target)) > len(position.table_tiles):
            enter(Draft.fresh(position), target)
            enter(half_made(position, chance), target)
            entered += 1
    assert entered > 40
