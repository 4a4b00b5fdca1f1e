"""How the commands reach the games in the registry."""

from argparse import ArgumentParser
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from romi_engine.games import GAMES, find_game

if TYPE_CHECKING:
    from romi_engine.core.terminal.fields import Fields
    from romi_engine.core.terminal.hooks import Terminal


def add_game(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument("--game", type=str.lower, choices=list(GAMES), help=purpose)


def add_named_game(parser: ArgumentParser) -> None:
    add_game(parser, "the game, if it is one that the other flags do not imply")


def named_game(fields: "Fields") -> str:
    """The game that a line names, if it is one that must be named. Any other `game` is ignored."""
    name = fields.word("game")
    return name if name in GAMES and terminal_of(name).must_be_named else ""


def terminal_of(name: str) -> "Terminal":
    from romi_engine.core.terminal.hooks import Terminal  # Opening the window needs only `add_game`.

    kind: type[Terminal] = import_module(module).TERMINAL if (module := GAMES[name].terminal) else Terminal
    return kind(partial(find_game, name))
