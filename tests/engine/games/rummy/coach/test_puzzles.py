import hashlib
import runpy
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from romi_engine.core.documents import decode_value
from romi_engine.games.rummy.coach.hints import find_prospect, make_plan
from romi_engine.games.rummy.coach.proof import prove_level
from romi_engine.games.rummy.coach.puzzles import (
    BANK,
    LEVELS,
    PICKED_FROM,
    Progress,
    PuzzleId,
    bank_size,
    load_puzzle,
    puzzle_of_day,
    puzzle_of_deal,
    read_puzzle,
)
from romi_engine.games.rummy.editing.draft import Draft
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import solve

DAY = date(2027, 1, 4)
HEADS = {1: "86c334d19835", 2: "4002c3f2b534", 3: "7b45428c06cc", 4: "f43e7340b754", 5: "997af069bebd"}


def clears(position, melds):
    return solve(Position(position.rack, melds), tidy=False).tiles == len(position.rack)


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_has_enough_different_puzzles(level):
    puzzles = [load_puzzle(PuzzleId(level, number + 1)) for number in range(bank_size(level))]
    assert len({(tuple(sorted(each.rack)), frozenset(each.table)) for each in puzzles}) == len(puzzles)
    assert len(puzzles) >= PICKED_FROM
    assert all(len(each.rack) >= 3 for each in puzzles)


@pytest.mark.parametrize("level", LEVELS)
def test_the_puzzles_that_numbers_pick_never_change(level):
    lines = (BANK / f"level-{level}.txt").read_text(encoding="utf-8").splitlines()[:PICKED_FROM]
    assert hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12] == HEADS[level]


@pytest.mark.parametrize("level", LEVELS)
def test_a_sample_is_proved_again(level):
    for number in Random(level).sample(range(1, bank_size(level) + 1), 4):
        position = load_puzzle(PuzzleId(level, number))
        assert prove_level(position, solve(position, tidy=False).table) == level


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_solver_agrees_with_the_proof(level):
    for number in range(1, 4):
        position = load_puzzle(PuzzleId(level, number))
        assert not any(clears(position, melds) for melds in combinations(position.table, level - 1))
        assert any(clears(position, melds) for melds in combinations(position.table, level))


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_puzzles_hint_changes_as_many_melds_as_its_level(level):
    for number in 1, 100, 200:
        draft = Draft.fresh(load_puzzle(PuzzleId(level, number)))
        plan = make_plan(draft, find_prospect(draft.board), is_puzzle=True)
        assert (len(plan.melds), draft.rack.tiles, draft.faults()) == (level, (), ())


@pytest.mark.parametrize(
    ("rack", "table", "level"),
    [
        ("r12 r13 J", "b1 b2 b3", 0),
        ("r5 J J", "b1 b2 b3", 0),
        ("r1 r2 r3 b4", "b1 b2 b3, k1 k2 k3", 1),
        ("b8 y11 k11", "b7 J b9, r1 r2 r3", 1),
        ("r4 b4 k4", "r4 r5 r6", 0),
        ("r1 y5 b9 k13 r13", "r2 r3 r4, y6 y7 y8, b10 b11 b12, k10 k11 k12, r10 r11 r12", 5),
    ],
)
def test_levels_are_counted_in_melds_used(rack, table, level):
    position = Position.read(rack, table)
    assert prove_level(position, solve(position).table) == level


def test_a_solution_that_leaves_a_tile_proves_nothing():
    position = Position.read("r7 k2 k3", "r4 r5 r6")
    with pytest.raises(ValueError, match="does not clear"):
        prove_level(position, solve(position).table)


def test_numbers_and_dates_pick_the_same_puzzles_for_good():
    assert [str(puzzle_of_deal(deal)) for deal in (0, 1, 5, 6, 999_999_999)] == [
        "5-200",
        "1-1",
        "5-1",
        "1-2",
        "4-200",
    ]
    week = [str(puzzle_of_day(DAY + timedelta(days))) for days in range(7)]
    assert week == ["1-185", "2-186", "2-187", "3-188", "3-189", "4-190", "5-191"]


def test_progress_prefers_a_puzzle_solved_alone_and_goes_on_to_the_unsolved():
    progress = Progress().solving(PuzzleId(1, 1), hinted=True).solving(PuzzleId(1, 3), hinted=False)
    assert (progress.helped, progress.alone) == (((1, 1),), ((1, 3),))
    progress = progress.solving(PuzzleId(1, 1), hinted=False).solving(PuzzleId(1, 3), hinted=True)
    assert (progress.helped, progress.alone) == ((), ((1, 1), (1, 3)))
    assert [progress.next_puzzle(1, 4, after).number for after in range(5)] == [2, 2, 4, 4, 2]
    assert progress.next_puzzle(2, 4) == (2, 1)


def test_a_streak_lasts_until_a_day_has_passed_unsolved():
    progress = Progress()
    for days in 0, 2, 3:
        progress = progress.solving(PuzzleId(1, 1), hinted=False, day=DAY + timedelta(days))
    assert [progress.streak(DAY + timedelta(days)) for days in (3, 4, 5)] == [2, 2, 0]


def test_the_first_version_of_the_progress_file_still_opens():
    path = Path(__file__).parents[4] / "data" / "progress-v1.json"
    expected = Progress((PuzzleId(1, 1), PuzzleId(1, 185)), (PuzzleId(4, 2),), (DAY,), tutorial_offered=True)
    assert decode_value(path.read_bytes(), Progress, path.name) == expected


def test_mining_only_appends_and_gives_a_proved_puzzle(tmp_path):
    mine = runpy.run_path(str(Path(__file__).parents[5] / "packaging" / "mine_puzzles.py"))["mine"]
    for level in LEVELS:
        lines = (BANK / f"level-{level}.txt").read_text(encoding="utf-8").splitlines(keepends=True)
        (tmp_path / f"level-{level}.txt").write_text(
            "".join(lines[: 1 if level == 5 else 2]), encoding="utf-8"
        )
    mine(2, tmp_path)
    first, added = (tmp_path / "level-5.txt").read_text(encoding="utf-8").splitlines(keepends=True)
    _, position = read_puzzle(added)
    assert (first, prove_level(position, solve(position, tidy=False).table)) == (lines[0], 5)
