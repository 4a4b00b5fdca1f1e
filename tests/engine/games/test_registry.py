"""A game that is not in the registry is an error wherever it is named, and never becomes another game."""

import pytest

from romi_engine.core.errors import InputError
from romi_engine.core.file_problems import FileError
from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.core.translation import Translator
from romi_engine.games import GAMES, find_game
from romi_engine.net.messages import PROTOCOL, Create, Setup
from romi_engine.net.wire import checked
from romi_engine.record import encode_record
from romi_engine.storage.files import read_game
from tests.engine.cli.running import romi
from tests.records import played
from tests.sockets import failure, in_a_loop, serving

UNKNOWN = Setup(game="chess", seats=2, level="expert")


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_found_by_its_own_name(name):
    assert find_game(name).name == name


@pytest.mark.parametrize("name", ["chess", "climb", "rummy", "Romi", ""])
def test_an_unknown_name_is_refused_with_the_known_ones(name):
    with pytest.raises(InputError, match=f"one of romi, okey.*, not '{name}'"):
        find_game(name)


def test_a_file_of_an_unknown_game_is_refused(tmp_path):
    (file := tmp_path / "game.romi").write_bytes(
        encode_record(played(moves=2)).replace(b'"romi"', b'"chess"')
    )
    with pytest.raises(FileError, match="no game called 'chess'"):
        read_game(file)
    status, out, err = romi("replay", file)
    assert (status, out, "no game called 'chess'" in err) == (2, "", True)


@in_a_loop
async def test_a_host_sets_up_no_table_for_an_unknown_game(tmp_path):
    with pytest.raises(NetError, match="no such game"):
        checked(UNKNOWN)
    async with serving(tmp_path) as server:
        assert await failure(server.address, Create(PROTOCOL, "Ada", UNKNOWN)) is NetProblem.MALFORMED
        assert not server.registry.tables


@pytest.mark.parametrize("command", ["", "demo", "arena expert expert"])
def test_the_flag_refuses_an_unknown_game(command):
    status, out, err = romi(*command.split(), "--game", "chess")
    assert (status, out) == (2, "")
    assert "--game: invalid choice: 'chess'" in err


def test_a_character_at_another_s_level_is_said_to_play_like_them():
    game, tr = find_game("romi"), Translator()
    assert game.about(tr, "Stavros", "expert") == "Plays like Mei today."
    assert game.about(tr, "Mei", "expert") == game.about(tr, "Hal", "rung-9") == game.manner(tr, "expert")
