"""The commands serve a game that has only the `Game` interface."""

import subprocess
import sys
from dataclasses import dataclass, replace
from types import SimpleNamespace

import msgspec
import pytest

from romi_engine.cli.games import terminal_of
from romi_engine.core.game import Game
from romi_engine.core.host import Host
from romi_engine.core.model import Deal, Outcome, Player
from romi_engine.games import GAMES, Registration, find_game
from romi_engine.record import Record
from romi_engine.storage.files import write_game
from tests.engine.cli.running import romi


class Bid(msgspec.Struct, tag="bid", tag_field="move"):
    amount: int


@dataclass(frozen=True)
class Options:
    bonus: int = 10


@dataclass(frozen=True)
class State:
    options: Options
    bids: tuple = ()
    racks = ((), ())

    @property
    def turn(self):
        return len(self.bids) % 2

    @property
    def outcome(self):
        scores = tuple(bid + self.options.bonus for bid in self.bids)
        return Outcome(scores.index(max(scores)), scores) if len(scores) == 2 else None

    def view(self, seat):
        return self

    def apply(self, move):
        return replace(self, bids=(*self.bids, move))


class Bidding(Game):
    name, seats, levels, options = "bidding", range(2, 3), ("shy", "bold"), Options
    saved_form = SimpleNamespace(
        STORED_MOVE=Bid, store=Bid, restore=lambda stored: stored.amount, is_fair=lambda *_: True
    )
    wire_form = presenter = next_deal = absent_move = None

    def new_host(self, players, deal, options):
        return Host(State(options), players)

    def bot_for(self, level):
        return lambda *_: len(level)


GAME = Bidding()


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "bidding", Registration("Bidding", __name__))


@pytest.mark.parametrize("flags", [[], ["--game", "Bidding"]])
def test_the_arena_plays_it_under_its_default_options(flags):
    (answer,) = romi("arena", "shy", "bold", "--games", 2, "--json", *flags).answers
    assert [(seat["wins"], seat["mean_score"]) for seat in answer["seats"]] == [(0, 13), (2, 14)]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("shy", "give a level for each of Bidding's 2 seats, not 1"),
        ("shy expert", "Bidding has no level 'expert': choose from shy, bold"),
        ("shy shy --match", "--match is a rule of Okey, not of Bidding"),
    ],
)
def test_the_arena_names_what_it_cannot_play(words, message):
    assert romi("arena", *words.split()) == (2, "", f"romi: {message}\n")


def test_the_help_lists_its_levels():
    assert "in Bidding, for each of 2: shy, bold" in " ".join(romi("arena", "--help").out.split())


def test_replay_tells_it_move_by_move(tmp_path):
    record = Record.new("bidding", Options(), [Player("Ada"), Player("Bo", "shy")], Deal((), 0, 7))
    write_game(tmp_path / "game.romi", record.with_moves([5, 3]))
    lines = romi("replay", tmp_path / "game.romi").out.splitlines()
    assert lines[0] == "Bidding, deal 7"
    assert lines[4:6] == ["  1. Ada plays 5", "  2. Bo (shy) plays 3"]
    assert lines[7:] == ["Ada wins.", "  +15 Ada", "  +13 Bo (shy)"]


def test_check_is_not_disturbed_by_it():
    assert romi("check", "--meld", "r1 r2 r3", "--json").answers == [{"valid": True, "points": 6}]


def test_the_entry_point_loads_no_game():
    script = "import sys, romi_qt.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "romi_engine.games." not in loaded


@pytest.mark.parametrize("name", ["romi", "okey"])
def test_a_game_and_its_terminal_agree(name):
    game, terminal = find_game(name), terminal_of(name)
    assert (terminal.seats, terminal.levels) == (game.seats, game.levels)
