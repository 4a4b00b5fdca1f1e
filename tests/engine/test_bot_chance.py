"""A bot's chance follows from what its seat sees, and from nothing else."""

import os
import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from romi_engine import okey101
from romi_engine.core.chance import Chance
from romi_engine.core.model import Player, never
from romi_engine.games.okey import bots as okey_bots
from romi_engine.games.okey import state as okey
from romi_engine.games.rummy import state as rummy
from tests.okey101_games import OKEY101
from tests.okey_games import OKEY
from tests.records import own_melds
from tests.romi_games import ROMI

PLAYERS = [Player("")] * 4
GAMES = {
    "romi": (rummy.new_game, ROMI, lambda view, chance, stop: own_melds(view)),
    "okey": (okey.new_game, OKEY, okey_bots.bot_for("easy")),
    "okey101": (okey101.new_game, OKEY101, okey101.bot_for("easy")),
}


def roll(host):
    return host.chance().below(2**64)


@pytest.mark.parametrize("game", GAMES)
def test_each_deal_and_each_move_has_its_own_chance(game):
    new_game, _, bot = GAMES[game]
    rolls = []

    def rolling(view, chance, stop):
        rolls.append(chance.below(2**64))
        return bot(view, chance, stop)

    for deal in range(5):
        new_game(PLAYERS, deal).play_out([rolling] * 4)
    assert len(set(rolls)) == len(rolls) > 100


@pytest.mark.parametrize("game", GAMES)
def test_hidden_tiles_do_not_change_it(game):
    new_game, harness, bot = GAMES[game]
    host = new_game(PLAYERS, 3)
    while (seat := host.due) is not None:
        disguised = pickle.loads(pickle.dumps(host))
        state = harness.reshuffled(host._state, seat, Chance(len(host.moves)))
        # The order in which a rack was dealt is not in its view either.
        disguised._state = replace(state, racks=tuple(rack[::-1] for rack in state.racks))
        assert disguised.open_racks() != host.open_racks()
        assert roll(disguised) == roll(host)
        host.submit(seat, bot(host.view(seat), host.chance(), never))


@pytest.mark.parametrize(
    ("game", "expected"), [("rummy", 5496665479659570316), ("okey", 12960492943483987156)]
)
def test_it_is_the_same_in_every_process_and_on_every_platform(game, expected):
    script = (
        f"from romi_engine.games.{game}.state import Player, new_game\n"
        "print(new_game([Player('')] * 4, 7).chance().below(2**64))"
    )
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        assert int(subprocess.check_output([sys.executable, "-c", script], env=environment)) == expected
