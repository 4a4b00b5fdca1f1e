"""The registry of games. A game is loaded only when it is wanted."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from romi_engine.core.arguments import wrong_value

if TYPE_CHECKING:  # Every game's every module imports this one, so it stays light.
    from romi_engine.core.game import Game


class Registration(NamedTuple):
    """Where a game is found: the `GAME` of its `module`, and the `TERMINAL` of its `terminal`, if any."""

    title: str
    module: str
    terminal: str = ""


GAMES = {
    "romi": Registration("Romi", "romi_engine.games.rummy.game", "romi_engine.games.rummy.terminal"),
    "okey": Registration("Okey", "romi_engine.games.okey.game", "romi_engine.games.okey.terminal"),
    "okey101": Registration(
        "101 Okey", "romi_engine.games.okey101.game", "romi_engine.games.okey101.terminal"
    ),
}
"""Each game, by the name that files, messages and flags give it. The first is the default."""


def find_game(name: str) -> "Game":
    """The game of that name, or else `InputError`."""
    if name not in GAMES:
        raise wrong_value("game", f"one of {', '.join(GAMES)}", name)
    game: Game = import_module(GAMES[name].module).GAME
    return game


def title_of(name: str) -> str:
    """The game's title. Statistics and nearby tables may name a game that only a newer Romi has."""
    return GAMES[name].title if name in GAMES else name.title()
