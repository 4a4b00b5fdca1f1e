import pytest

from romi_engine.core.terminal.fields import Fields
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.position_fields import read_position
from tests.engine.cli.running import ask

CLEAN = {"rack": "r7 k2", "table": ["r4 r5 r6", "y1 b1 k1"]}


@pytest.mark.parametrize(
    "values",
    [
        {**CLEAN, "rack": ["r7", "k2"]},
        {**CLEAN, "rack": " R7,2k "},
        {**CLEAN, "table": "r6 r5 r4; o1 b1 k1"},
        {**CLEAN, "table": [["r4", "r5", "r6"], "y1, b1, k1", ""]},
        {**CLEAN, "opened": None, "opening": None, "wrap": None, "colour": [float("nan")]},
        {**CLEAN, "opening": 30.0},
        {**CLEAN, "opening": "30"},
        {**CLEAN, "rack": ["7 red", "black 2"]},
        {"Rack": CLEAN["rack"], "TABLE ": CLEAN["table"]},
        {**CLEAN, "RACK": "k13"},
    ],
)
def test_a_position_may_be_written_in_many_ways(values):
    assert read_position(Fields(values)) == Position.read(**CLEAN)


def test_every_rule_is_read():
    rules = {"opened": False, "opening": 0, "wait": True, "wrap": True, "frozen": True}
    for key, value in rules.items():
        assert read_position(Fields({**CLEAN, key: value})) == Position.read(**CLEAN, **{key: value})


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("rack", None, "'rack' is missing"),
        ("rack", 7, "'rack' must be tiles, like \"r4 r5 r6\", not the number 7"),
        ("rack", ["r7", None], "not a list that holds null"),
        ("rack", {"r": 7}, "not an object"),
        ("rack", "r7 r14", "'r14' is not a tile"),
        ("rack", "r5 r5", "there are more than 2 of r5"),
        ("rack", "J J J J J", "there are more than 4 of J"),
        ("rack", "F", "F is not a tile of this game"),
        pytest.param("rack", "r1 " * 5000, "'rack' is longer than 10,000 characters", id="long rack"),
        ("table", True, "'table' must be a list of melds, like [\"r4 r5 r6\"], not true"),
        ("table", [4], "each meld of 'table' must be tiles"),
        ("table", [[["r4"]]], "not a list that holds a list"),
        ("table", ["r4 r5"], "r4 r5 is on the table, but is not a valid meld"),
        ("after", ["r1"] * 5000, "'after' is longer than 10,000 characters"),
        ("wrap", "false", "'wrap' must be true or false, not the text 'false'"),
        ("opened", 0, "'opened' must be true or false, not the number 0"),
        ("opening", True, "'opening' must be a whole number from 0 to 100, not true"),
        ("opening", 29.5, "not the number 29.5"),
        ("opening", -1, "not the number -1"),
        ("opening", 10**99, "not the number 10000000000000000000…"),
        ("opening", float("inf"), "'opening' must be a whole number"),
    ],
)
def test_a_wrong_value_is_named(key, value, cause):
    result = ask("check", {**CLEAN, "id": "d", "after": [], key: value})
    (answer,) = result.answers
    assert (result.status, list(answer), answer["id"]) == (2, ["id", "error"], "d")
    assert answer["error"].startswith("line 1: ")
    assert cause in answer["error"]
