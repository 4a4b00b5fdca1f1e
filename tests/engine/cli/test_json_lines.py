import json
from random import Random

import pytest

from romi_engine.core.terminal.json_lines import DEEPEST
from romi_engine.core.terminal.lines import LONGEST_LINE
from tests.engine.cli.running import HOW_TO_WRITE, ask, romi

RUN, GROUP = {"id": "a", "meld": "r4 r5 r6"}, {"id": "b", "meld": "r9 y9 k9"}
ANSWERS = [{"id": "a", "valid": True, "points": 15}, {"id": "b", "valid": True, "points": 27}]


@pytest.fixture
def check_file(tmp_path):
    def check(text, encoding="utf-8"):
        (tmp_path / "melds").write_bytes(text.encode(encoding))
        return romi("check", tmp_path / "melds", "--json")

    return check


@pytest.mark.parametrize(
    "text",
    [
        f"\n \t\n{json.dumps(RUN)}  \n\xa0\n\n{json.dumps(GROUP)}\n\n",
        f"\ufeff{json.dumps(RUN)}\r\n\ufeff{json.dumps(GROUP)}\r\n\x1a",
        json.dumps([RUN, GROUP]),
        json.dumps([RUN, GROUP], indent=2),
        f"{json.dumps(RUN, indent=2)}\n{json.dumps(GROUP, indent=4)}\n",
    ],
    ids=["blank lines", "joined files", "list", "indented list", "indented objects"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_reads_like_a_clean_one(check_file, text, encoding):
    result = check_file(text, encoding)
    assert (result.status, result.answers) == (0, ANSWERS)


def test_an_error_in_an_indented_file_names_the_line_where_its_object_starts(check_file):
    result = check_file(json.dumps([RUN, {"meld": "r14"}], indent=2))
    assert result.answers == [ANSWERS[0], {"error": f"line 6: 'r14' is not a tile; {HOW_TO_WRITE}"}]


@pytest.mark.parametrize("first", ["{", "[", "[]", "[1]", '{"meld":', json.dumps([RUN]), "[" * 5000])
def test_a_broken_first_line_does_not_swallow_the_others(check_file, first):
    result = check_file("\n".join([first, json.dumps(RUN), json.dumps(GROUP)]))
    assert result.answers[0]["error"].startswith("line 1: ")
    assert (result.status, result.answers[1:]) == (2, ANSWERS)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("r4 r5 r6", "one whole JSON object, such as"),
        ("[1, 2]", "this is a list"),
        ("null", "this is null"),
        ("{", "not closed"),
        ('{"meld": "r4', "not closed"),
        ("{'meld': 'r4 r5 r6'}", "column 2: quotes must be straight and double"),
        ("{“meld”: “r4 r5 r6”}", "column 2: quotes must be straight and double"),
        ('{"wrap": True}', "not JSON at column 10"),
        ('{"wrap": true, }', "a comma too many"),
        ("# melds", "JSON has no comments"),
        ("{} // a run", "JSON has no comments"),
        ("{} {}", "more follows the object, at column 4"),
        ("PK\3\4\0\0", "not text"),
        pytest.param("x" * (LONGEST_LINE + 1), "longer than 1,000,000 characters", id="long"),
        pytest.param("[" * 200_000, "nested more than 32 deep", id="deep"),
        pytest.param('{"a": "' + '\\"[' * 200_000, "not closed", id="quotes"),
    ],
)
def test_a_bad_line_is_named_with_its_cause_and_the_rest_are_answered(line, cause):
    result = ask("check", RUN, "", line, GROUP)
    first, bad, last = result.answers
    assert (result.status, [first, last], result.err) == (2, ANSWERS, "")
    assert bad["error"].startswith("line 3: ")
    assert cause in bad["error"]


def test_the_nesting_limit_is_exact_and_blind_to_brackets_in_text():
    def nested(depth):
        return f'{{"meld": "r4 r5 r6", "note": "\\"{"[" * 99}", "x": {"[" * depth}{"]" * depth}}}'

    allowed, refused = ask("check", nested(DEEPEST - 1), nested(DEEPEST)).answers
    assert allowed["valid"]
    assert "nested" in refused["error"]


@pytest.mark.parametrize(
    "name", [0, -7, 1.5, 10**30, False, "", "çığ", "\ud800", "a\n\x1b", [1], {"a": None}]
)
def test_an_id_is_copied(name):
    good, bad = ask("check", {**RUN, "id": name}, {"id": name}).answers
    assert repr(good["id"]) == repr(bad["id"]) == repr(name)


@pytest.mark.parametrize("number", ["NaN", "-Infinity", "1e999", pytest.param("9" * 5000, id="huge")])
def test_an_id_that_is_too_much_for_json_comes_back_as_text(number):
    assert ask("check", f'{{"id": {number}, "meld": "r4 r5 r6"}}').answers == [{**ANSWERS[0], "id": number}]


@pytest.mark.parametrize("seed", range(5))
def test_every_mangled_line_gets_one_answer(seed):
    random = Random(seed)
    turn = {"id": 1, "rack": ["r7", "J"], "table": ["r4 r5 r6"], "after": "r4 r5 r6 r7", "opening": 30}
    lines = []
    for _ in range(300):
        line = bytearray(json.dumps(turn).encode())
        for _ in range(random.randint(1, 3)):
            at = random.randrange(4, len(line))
            line[at : at + random.randrange(3)] = random.choices(b'{}[]",:\\ e-.019rJDM\0\xff\xc3', k=2)
        lines.append(bytes(line))
    assert len(romi("check", "--json", stdin=b"\n".join(lines)).answers) == len(lines)
