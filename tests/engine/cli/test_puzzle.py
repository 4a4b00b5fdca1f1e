import shlex
from datetime import date

import pytest

from romi_engine.games.rummy.coach.puzzles import puzzle_of_day
from tests.engine.cli.running import romi


@pytest.mark.parametrize("level", range(1, 6))
def test_solve_reads_the_puzzles_and_clears_each_rack(level):
    puzzles = romi("puzzle", "--difficulty", level, "--deal", 199, "--count", 3, "--json")
    assert [each["id"] for each in puzzles.answers] == [f"{level}-199", f"{level}-200", f"{level}-1"]
    solved = romi("solve", "--json", "--any", stdin=puzzles.out)
    assert [each["tiles"] for each in solved.answers] == [len(it["rack"].split()) for it in puzzles.answers]


def test_people_get_the_command_that_solves_it():
    _, *words = shlex.split(romi("puzzle", "--deal", 2).out.splitlines()[-1])
    assert "and go out" in romi(*words).out


@pytest.mark.parametrize("level", [None, 4])
def test_with_no_deal_it_is_the_puzzle_of_the_day(level):
    before = date.today()
    (puzzle,) = romi("puzzle", "--json", *(["--difficulty", level] if level else [])).answers
    assert puzzle["id"] in {str(puzzle_of_day(day, level)) for day in (before, date.today())}


def test_no_puzzle_comes_twice():
    assert len({each["id"] for each in romi("puzzle", "--count", 1000, "--json").answers}) == 1000


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--difficulty 6", "from 1 to 5"),
        ("--count 0", "from 1 to 1000"),
        ("--difficulty 2 --count 201", "200 or less"),
        ("--deal x", "whole number"),
    ],
)
def test_a_bad_flag_is_named(words, cause):
    result = romi("puzzle", *words.split())
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
