from dataclasses import replace
from itertools import combinations, islice
from random import Random

import pytest

from romi_engine.core.chance import Chance
from romi_engine.core.errors import Cancelled
from romi_engine.core.tiles import count_faces, write_tiles
from romi_engine.games.rummy.coach.hints import find_prospect, make_plan
from romi_engine.games.rummy.editing.draft import Draft
from romi_engine.games.rummy.editing.gestures import Click, Drop
from romi_engine.games.rummy.judge import judge
from romi_engine.games.rummy.moves import Cell
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import solve
from tests.budgets import cut_short
from tests.cases import load_cases, position_of
from tests.engine.games.rummy.coach.turns import copy_of, half_made, states
from tests.romi_games import ROMI


def clicked(rack, table, tiles, **rules):
    draft = Draft.fresh(Position.read(rack, table, **rules))
    for name in tiles.split():
        draft.apply(Click(next(tile for tile in draft.rack.tiles if str(tile) == name)))
    return draft


def hint_for(draft):
    prospect = find_prospect(draft.board)
    return prospect, make_plan(copy_of(draft), prospect)


def follow(draft):
    """Take the hint to its end, and check all that it promised."""
    position, before, was_legal = draft.position, draft.board, not draft.faults()
    prospect, plan = hint_for(draft)
    for index, step in enumerate(plan.steps):
        board = draft.board
        assert plan.steps_from(board) == plan.steps[index:]
        assert not draft.apply(step.gesture).refused
        draft.undo()
        assert draft.board == board
        draft.redo()
    assert len(draft.laid) == prospect.tiles
    assert not judge(position, draft.grid.table) if prospect.most else not draft.table_changed
    assert set(before.on_rack) - set(draft.rack.tiles) == set(plan.from_rack)
    if prospect.starts_over or not before.table_changed:
        assert prospect.tiles == prospect.most == solve(position, tidy=False).tiles
        assert not was_legal
    else:
        assert count_faces(before.laid) <= count_faces(draft.laid)
    return prospect, plan


@pytest.mark.parametrize("seed", range(10))
def test_hints_followed_to_their_end_give_a_play_that_the_judge_accepts(seed):
    random = Random(seed)
    for state in islice(states(seed), seed % 7, 42, 7):
        position = state.view(state.turn).position
        follow(Draft.fresh(position))
        follow(half_made(position, random))


@pytest.mark.parametrize("seed", range(8))
def test_a_half_made_turn_is_given_up_only_if_no_play_lays_its_tiles(seed):
    random = Random(seed)
    *_, state = islice(states(seed % 4), 25 + 2 * seed)
    position = replace(state.view(state.turn).position, opened=True)
    position = replace(position, rack=tuple(random.sample(position.rack, min(6, len(position.rack)))))
    racks = [rack for size in range(1, 7) for rack in combinations(position.rack, size)]
    whole = [rack for rack in racks if solve(replace(position, rack=rack), tidy=False).tiles == len(rack)]
    for tile in position.rack:
        draft = Draft.fresh(position)
        draft.apply(Drop((tile,), draft.grid.nearest_free(Cell(7, 10), 1)))
        prospect = find_prospect(draft.board)
        most = max((len(rack) for rack in whole if tile in rack), default=0)
        assert (0 if prospect.starts_over else prospect.tiles) == most


@pytest.mark.parametrize("seed", range(3))
def test_the_hint_stays_the_same_when_the_hidden_tiles_change(seed):
    hints = []
    for state in islice(states(seed), 4, 40, 6):
        other = ROMI.reshuffled(state, state.turn, Chance(seed))
        assert other.pool != state.pool
        first, second = (hint_for(Draft.fresh(each.view(each.turn).position)) for each in (state, other))
        assert first == second
        hints.append(first)
    assert any(plan.steps for _, plan in hints)


def test_a_hint_goes_on_from_a_lesser_play_and_knows_of_the_better():
    draft = clicked("r5 r6 r7 y7 b7 y8 y9", "", "r7 y7 b7")
    prospect, plan = follow(draft)
    assert (prospect.tiles, prospect.most, prospect.starts_over, plan.steps) == (3, 6, False, ())
    assert find_prospect(draft.board, best_only=True).starts_over


def test_melds_that_the_player_has_made_are_left_alone():
    _, plan = follow(clicked("r5 y5 b5 r6 y6 b6 r7 y7 b7", "", "r5 r6 r7"))
    assert plan.melds == ()
    _, plan = follow(clicked("r5 y5 b5 r6 y6 b6 r7 y7 b7", "", "r5 y5 b5"))
    assert plan.melds == ()


def test_a_turn_that_cannot_be_finished_starts_over():
    prospect, plan = follow(clicked("r7 k2", "r4 r5 r6", "k2"))
    assert (prospect.starts_over, write_tiles(plan.from_rack)) == (True, "r7")


def test_with_no_play_the_hint_puts_the_table_back():
    prospect, plan = follow(clicked("r9 k2", "r4 r5 r6", "k2"))
    assert (prospect.starts_over, prospect.tiles, len(plan.steps)) == (True, 0, 1)


def test_a_half_made_opening_is_brought_up_to_the_minimum():
    _, plan = follow(clicked("r1 r2 r3 k10 k11 k12 y5", "b1 b2 b3", "r1 r2 r3", opened=False, wait=True))
    assert write_tiles(plan.from_rack) == "k10 k11 k12"


def test_a_hint_can_be_cancelled():
    with pytest.raises(Cancelled):
        find_prospect(clicked("r7 k2", "r4 r5 r6", "").board, stop=lambda: True)


@pytest.mark.parametrize("case", load_cases("romi-half-made"), ids=lambda case: case["id"])
def test_the_best_play_can_be_finished_after_each_of_its_first_steps(case):
    draft = Draft.fresh(position_of(case))
    _, plan = hint_for(draft)
    for step in plan.steps[:4]:
        draft.apply(step.gesture)
        prospect = find_prospect(draft.board)
        assert (prospect.starts_over, prospect.tiles, prospect.exact_from_here) == (
            False,
            len(draft.position.rack),
            True,
        )


@pytest.mark.parametrize("case", load_cases("romi-half-made"), ids=lambda case: case["id"])
def test_a_half_made_opening_is_finished_without_the_help_of_the_best_play(case, monkeypatch):
    draft = Draft.fresh(position_of(case))
    draft.apply(hint_for(draft)[1].steps[0].gesture)
    cut_short(monkeypatch, from_here=False)
    prospect = find_prospect(draft.board)
    assert (prospect.tiles, prospect.exact_from_here) == (len(draft.position.rack), True)


def test_a_half_made_opening_is_finished_though_it_is_not_the_best():
    prospect, _ = follow(clicked("r10 r11 r12 k1 k2 k4 y13 b13 J", "", "y13", opened=False))
    assert (prospect.starts_over, prospect.tiles, prospect.most) == (False, 6, 7)


@pytest.mark.parametrize(("from_start", "from_here"), [(True, False), (False, True), (True, True)])
def test_what_a_hint_calls_proved_is_so_when_a_search_is_cut_short(from_start, from_here, monkeypatch):
    random = Random(5)
    positions = [state.view(state.turn).position for state in islice(states(3, jokers="twist"), 12, 60, 2)]
    boards = [half_made(position, random).board for position in positions]
    truths = [find_prospect(board) for board in boards]
    cut_short(monkeypatch, from_start, from_here)
    hints = [find_prospect(board) for board in boards]
    for board, hint, truth in zip(boards, hints, truths, strict=True):
        assert hint.most == truth.most if hint.exact else hint.most <= truth.most
        if hint.exact_from_here and board.table_changed:
            assert hint.starts_over == truth.starts_over
            assert hint.starts_over or hint.tiles == truth.tiles
        assert not (hint.starts_over and not board.faults)
    assert not all(hint.exact and hint.exact_from_here for hint in hints)
