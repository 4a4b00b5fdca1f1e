import json
import re
from functools import partial

import pytest

from romi_engine.games.rummy.judge import judge, laid_tiles
from romi_engine.games.rummy.solver import solve
from tests.cases import DATA, load_cases, position_of
from tests.engine.cli.running import ask, romi


@pytest.mark.parametrize("flags", [[], ["--any"]])
def test_cases_get_a_legal_best_play(flags):
    cases = load_cases("romi-positions")[::12] + load_cases("romi-variants")[::8]
    result = romi("solve", "--json", *flags, stdin="\n".join(map(json.dumps, cases)))
    assert result.status == 0
    for case, answer in zip(cases, result.answers, strict=True):
        assert list(answer) == ["id", "tiles", "table", "exact", "points"]
        assert (answer["id"], answer["tiles"], answer["exact"]) == (case["id"], case["best_tiles"], True)
        position = position_of(case)
        after = position.read_table(answer["table"])
        assert len(laid_tiles(position, after)) == answer["tiles"]
        assert not (answer["tiles"] and judge(position, after))


def test_with_no_play_the_table_is_unchanged():
    table = ["k7 b7 r7 y7", "J b10 r10", "r4 r5 r6"]
    answers = ask("solve", {"rack": "k2", "table": table}, {"rack": "", "table": "R6 r4 5r"}).answers
    assert answers == [
        {"tiles": 0, "table": table, "exact": True, "points": 0},
        {"tiles": 0, "table": ["r4 r5 r6"], "exact": True, "points": 0},
    ]


@pytest.mark.parametrize(
    ("rack", "table", "flags", "tiles"),
    [
        ("r1 r2 r3", "", "", 3),
        ("r1 r2 r3", "", "--unopened", 0),
        ("r1 r2 r3", "", "--unopened --opening 0", 3),
        ("k10 k11 k12 r7", "r4 r5 r6", "--unopened", 4),
        ("k10 k11 k12 r7", "r4 r5 r6", "--unopened --wait", 3),
        ("r12 r13 r1", "", "", 0),
        ("r12 r13 r1", "", "--wrap", 3),
        ("k9 k10", "r4 r5 r6 J", "", 2),
        ("k9 k10", "r4 r5 r6 J", "--frozen", 0),
    ],
)
def test_each_flag_sets_its_rule(rack, table, flags, tiles):
    (answer,) = romi("solve", "--rack", rack, "--table", table, "--json", *flags.split()).answers
    assert answer["tiles"] == tiles


def test_a_position_that_cannot_exist_is_an_error_and_the_rest_are_answered():
    result = ask("solve", {"id": "d", "rack": "r7", "table": ["r4 r5"]}, {"rack": "r1 r2 r3"})
    assert result.status == 2
    assert result.answers == [
        {
            "id": "d",
            "error": "line 1: r4 r5 is on the table, but is not a valid meld; "
            'commas part melds, as in "r4 r5 r6, b1 y1 k1", '
            'and a table of loose tiles can be given as a heap (--heap, or the key "heap")',
        },
        {"tiles": 3, "table": ["r1 r2 r3"], "exact": True, "points": 6},
    ]


def test_people_get_the_steps_and_the_table():
    out = romi("solve", "--rack", "r7 k2", "--table", "r4 r5 r6, b1 y1 k1").out
    verdict, step, _, *table = out.splitlines()
    assert verdict == "Lay 1 tile: r7"
    assert re.match(r"  1\. .*r7", step)
    assert sorted(table) == ["    y1 b1 k1", "  * r4 r5 r6 r7"]
    assert romi("solve", "--rack", "r1 r2 r3").out.startswith("Lay 3 tiles and go out: r1 r2 r3\n")
    assert romi("solve", "--rack", "r1").out == "No tile can be laid.\n"


def test_the_goal_of_points_lays_the_most_points():
    cases = load_cases("romi-points")
    result = romi("solve", DATA / "romi-points.jsonl", "--goal", "points", "--json")
    assert (result.status, result.err) == (0, "")
    for case, answer in zip(cases, result.answers, strict=True):
        assert (answer["points"], answer["exact"]) == (case["best_points"], True)
        position = position_of(case)
        after = position.read_table(answer["table"])
        assert sum(tile.number or 30 for tile in laid_tiles(position, after)) == answer["points"]
        assert not (answer["tiles"] and judge(position, after))


def test_each_line_may_have_its_own_goal():
    rack = "r1 r2 r3 J k12 k13 b1 b2 b4 b5"
    tiles, points, wrong = ask(
        "solve", *({"rack": rack, "goal": goal} for goal in (None, "Points", 1))
    ).answers
    assert [(each["tiles"], each["points"]) for each in (tiles, points)] == [(8, 48), (6, 61)]
    assert wrong["error"] == "line 3: 'goal' must be tiles or points, not the number 1"
    assert romi("solve", "--rack", rack, "--goal", "points").out.startswith("Lay 6 tiles for 61 points: ")


def test_a_search_that_ran_out_says_so(monkeypatch):
    monkeypatch.setattr("romi_engine.games.rummy.terminal.solve.solve", partial(solve, budget=1))
    line = json.dumps(load_cases("romi-full-twist")[1])
    assert ask("solve", line).answers[0]["exact"] is False
    assert "a better play may exist" in romi("solve", stdin=line).out
