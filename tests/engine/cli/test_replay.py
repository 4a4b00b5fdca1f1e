from dataclasses import replace

import pytest

from romi_engine.cli.dispatch import COMMANDS, dispatch
from romi_engine.core.model import Player
from romi_engine.storage import write_game
from tests.cases import DATA
from tests.records import played


@pytest.fixture
def replay(capsys, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    return lambda path: (dispatch([str(path)], COMMANDS["replay"], {}), *capsys.readouterr())


def test_an_unfinished_game_is_printed_move_by_move(replay):
    status, out, err = replay(DATA / "twist-unfinished-v1.romi")
    assert (status, err) == (0, "")
    assert out.startswith("Romi, deal 11 (jokers: twist, opening: 25, 12-13-1,")
    assert "  2. Mehmet lays r12 y12 D\n     table: y13 b13 k13 | r12 y12 D\n" in out
    assert "  4. Computer (expert) runs out of time and draws C r6\n  5. Mehmet draws k9\n" in out
    assert out.endswith("The game is not finished: Computer (expert) is to move.\n")


def test_each_kind_of_time_out_from_the_box_is_told(replay):
    out = replay(DATA / "box-v2.romi")[1]
    assert "60 s a turn, time-out as in the box)" in out
    for words in " and draws ", ", puts the table back and draws ", " and lays ":
        assert out.count(f"runs out of time{words}") == 1


def test_a_match_says_where_it_started(replay):
    assert "match from 30 points)" in replay(DATA / "okey-v2.romi")[1]


def test_a_finished_game_ends_with_its_scores(replay):
    status, out, _ = replay(DATA / "finished-v1.romi")
    assert status == 0
    assert "102. Ayşe passes\n\nComputer (expert) wins.\n  -29 Ayşe, left with r11 r12" in out


def test_a_name_cannot_command_the_terminal(replay, tmp_path):
    write_game(tmp_path / "game.romi", replace(played(moves=0), players=(Player("a\x1b[2J"), Player(""))))
    _, out, _ = replay(tmp_path / "game.romi")
    assert "a\\x1b[2J is dealt" in out
    assert "Seat 2 is dealt" in out


def test_a_file_that_cannot_be_read_is_named(replay):
    for path in [*DATA.glob("damaged/*.romi"), DATA / "missing.romi", DATA]:
        status, out, err = replay(path)
        assert (status, out) == (2, "")
        assert err.startswith(f"romi: {path} ")
