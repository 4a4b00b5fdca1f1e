import json
import sys

import pytest

from romi_engine.cli.dispatch import COMMANDS, dispatch
from romi_engine.games.rummy import state
from romi_engine.games.rummy.options import Options


@pytest.fixture
def run(capsys):
    def run(line):
        try:
            status = dispatch(["arena", *line.split()], COMMANDS["arena"], COMMANDS)
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return run


def test_json_is_one_object_in_the_order_of_the_levels(run):
    status, out, err = run("Beginner --games 2 EXPERT --deal 3 --game romi --json")
    answer = json.loads(out)
    assert (status, err, answer["games"], answer["drawn"]) == (0, "", 2, 0)
    beginner, expert = answer["seats"]
    assert beginner.pop("mean_score") == -expert.pop("mean_score") < 0
    assert beginner == {"level": "beginner", "wins": 0, "win_rate": 0, "ci95": [0, 0.6576]}
    assert expert == {"level": "expert", "wins": 2, "win_rate": 1, "ci95": [0.3424, 1]}


def test_a_terminal_gets_a_progress_bar_and_then_a_table(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    status, out, err = run("beginner beginner --games 2")
    assert (status, "2/2" in err) == (0, True)
    assert out.splitlines()[1].split() == ["Beginner", "1", "50.0%", "9.5%", "to", "90.5%", "+0.0"]


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", Options()),
        ("--frozen --jokers Twist", Options(jokers="twist")),
        (
            "--no-frozen --wrap --wait --opening 0",
            Options(frozen_computers=False, wrap=True, wait=True, opening=0),
        ),
    ],
)
def test_flags_set_the_options(run, monkeypatch, flags, options):
    real, seen = state.new_game, set()

    def new_game(players, deal, options):
        seen.add(options)
        return real(players, deal, options)

    monkeypatch.setattr(state, "new_game", new_game)
    assert run(f"beginner beginner --games 1 {flags}")[0] == 0
    assert seen == {options}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("expert", "2 to 4 seats, not 1"),
        ("expert " * 5, "2 to 4 seats, not 5"),
        ("expert wizard", "wizard"),
        ("expert expert --games 0", "--games"),
        ("expert expert --jobs many", "--jobs"),
        ("expert expert --jokers five", "one-each"),
    ],
)
def test_bad_input_is_named(run, line, cause):
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert cause in err
