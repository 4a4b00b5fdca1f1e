from dataclasses import replace

import pytest

from romi_engine.core.tiles import write_tiles
from romi_engine.games.rummy.judge import judge
from romi_engine.games.rummy.solver import solve
from tests.cases import load_cases, position_of
from tests.engine.cli.running import ask, romi

HEAP = "r6 y1 r4 b1 r5 k1"


def test_a_shuffled_table_gives_the_same_best_play():
    cases = load_cases("romi-points")
    result = ask("solve", *({"rack": case["rack"], "heap": case["shuffled"]} for case in cases))
    for case, answer in zip(cases, result.answers, strict=True):
        assert (answer["tiles"], answer["exact"]) == (case["best_tiles"], True)
        position = position_of(case)
        faults = judge(position, position.read_table(answer["table"]))
        assert [fault.code for fault in faults] == ([] if answer["tiles"] else ["nothing_laid"])


def test_a_heap_may_hold_twist_jokers_and_12_13_1():
    for case in load_cases("romi-full-twist")[::6]:
        heap = write_tiles(sorted(position_of(case).table_tiles))
        (answer,) = ask("solve", {"rack": "", "heap": heap, "wrap": case.get("wrap")}).answers
        assert write_tiles(sorted(position_of({**case, "table": answer["table"]}).table_tiles)) == heap


def test_people_are_shown_the_arrangement_that_the_steps_begin_from():
    _, first, step, *_ = romi("solve", "--rack", "r7", "--heap", "r6 r4 r5").out.splitlines()
    assert (first, step) == ("  First arrange the table as r4 r5 r6", "  1. add r7 to r4 r5 r6")
    assert "arranged as r4 r5 r6" in romi("solve", "--rack", "k7", "--heap", "r6 r4 r5").out


def test_the_opening_binds_the_rack_and_not_the_heap():
    (answer,) = ask("solve", {"rack": "r7", "heap": HEAP, "opened": False, "wait": True}).answers
    assert (answer["tiles"], sorted(answer["table"])) == (0, ["r4 r5 r6", "y1 b1 k1"])


def test_a_heap_joins_the_table_and_leaves_a_frozen_joker_at_its_post():
    position = {"rack": "k9 k10", "table": ["r4 r5 r6 J", "b2 b3 b4"], "heap": "b5"}
    loose, frozen = ask("solve", position, {**position, "frozen": True}).answers
    assert (loose["tiles"], frozen["tiles"], frozen["table"]) == (2, 0, ["r4 r5 r6 J", "b2 b3 b4 b5"])


def test_a_turn_is_judged_from_a_heap():
    turn = {"rack": "r7", "heap": HEAP, "after": "r4-7, ybk1"}
    legal, short, waiting = ask(
        "check", turn, {**turn, "after": "r4-7"}, {**turn, "opened": False, "wait": True}
    ).answers
    assert legal == {"valid": True}
    assert short["reason"] == "y1 b1 k1 must stay on the table"
    assert "a heap does not show them" in waiting["error"]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"heap": f"{HEAP} k9"}, "cannot be arranged into melds: the best layout leaves k9 over"),
        ({"heap": "r5 r6"}, "leaves r5 r6 over"),
        ({"heap": "r7 r7"}, "more than 2 of r7"),
        ({"heap": "r4 r5 F"}, "F is not a tile of this game"),
        ({"heap": "r4 r6 J", "frozen": True}, "does not show what the frozen J stands for"),
        ({"heap": "r8", "table": "r5 J r7", "frozen": True}, "a meld with a frozen joker stays as typed"),
        ({"heap": 7}, "'heap' must be tiles"),
    ],
)
def test_a_heap_that_is_no_table_is_refused(keys, cause):
    result = ask("solve", {"rack": "r7", **keys})
    assert result.status == 2
    assert cause in result.answers[0]["error"]


def test_a_search_that_ran_out_does_not_say_that_the_heap_cannot_be_arranged(monkeypatch):
    def cut_short(position, **keys):
        return replace(solve(replace(position, rack=position.rack[:5]), **keys), exact=False)

    monkeypatch.setattr("romi_engine.games.rummy.heap.solve", cut_short)
    error = ask("solve", {"rack": "", "heap": HEAP}).answers[0]["error"]
    assert "ran out of steps" in error
    assert "cannot" not in error
