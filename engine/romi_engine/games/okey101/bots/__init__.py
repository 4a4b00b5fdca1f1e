"""The computer's levels. Each is a function from a view to a move; `docs/okey101.md` says how they play."""

from romi_engine.core.arguments import as_choice
from romi_engine.core.model import Bot
from ..moves import Move
from ..options import Level
from ..view import View
from .easy import absent, easy
from .normal import normal

__all__ = ["absent", "bot_for"]


def bot_for(level: str) -> Bot[View, Move]:
    """The bot of a `Level`. It can be pickled, and so sent to another process."""
    return {Level.EASY: easy, Level.NORMAL: normal}[as_choice("level", level, Level)]
