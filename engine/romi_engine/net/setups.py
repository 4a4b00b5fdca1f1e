"""Reading and checking what a network table is to play."""

from typing import Any

import msgspec

from romi_engine.core.wire_parts import malformed, require
from romi_engine.games import GAMES, find_game
from .messages import Setup


def options_of(setup: Setup) -> Any:
    game = find_game(setup.game)
    try:
        return msgspec.convert(game.wire_form.options_in_force(setup.options), game.options)
    except msgspec.ValidationError as error:
        raise malformed(error) from None


def checked(setup: Setup) -> Setup:
    """The setup with every option spelt out and nothing else, or `NetError` if it cannot be played."""
    require(setup.game in GAMES, "there is no such game")
    game = find_game(setup.game)
    require(setup.seats in game.seats, "the game is not played with that many seats")
    require(setup.level in game.levels, "the game has no such level")
    return msgspec.structs.replace(setup, options=msgspec.json.decode(msgspec.json.encode(options_of(setup))))
