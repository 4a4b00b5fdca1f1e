"""The computer's levels. Each is a function from a view to a move; `docs/okey.md` says how they play."""

from romi_engine.core.arguments import as_choice
from romi_engine.core.model import Bot
from romi_engine.games.okey.bots.easy import absent, easy
from romi_engine.games.okey.bots.normal import normal
from romi_engine.games.okey.moves import Move
from romi_engine.games.okey.options import Level
from romi_engine.games.okey.view import View

__all__ = ["absent", "bot_for"]


def bot_for(level: str) -> Bot[View, Move]:
    """The bot of a `Level`. It can be pickled, and so sent to another process."""
    return {Level.EASY: easy, Level.NORMAL: normal}[as_choice("level", level, Level)]
