"""The computer's levels. Each is a function from a view to a move; `docs/solver.md` says how they play."""

from romi_engine.core.arguments import as_choice
from romi_engine.core.model import Bot
from ..moves import Move
from ..options import Level
from ..view import View
from . import casual, strong


def bot_for(level: str) -> Bot[View, Move]:
    """The bot of a `Level`. It can be pickled, and so sent to another process."""
    return {
        Level.BEGINNER: casual.beginner,
        Level.INTERMEDIATE: casual.intermediate,
        Level.EXPERT: strong.expert,
        Level.MASTER: strong.master,
    }[as_choice("level", level, Level)]
