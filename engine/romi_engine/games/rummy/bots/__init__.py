"""The computer's levels. Each is a function from a view to a move; `docs/solver.md` says how they play."""

from romi_engine.core.arguments import as_choice
from romi_engine.core.model import Bot
from romi_engine.games.rummy.bots import casual, expert, master
from romi_engine.games.rummy.moves import Move
from romi_engine.games.rummy.options import Level
from romi_engine.games.rummy.view import View


def bot_for(level: str) -> Bot[View, Move]:
    """The bot of a `Level`. It can be pickled, and so sent to another process."""
    return {
        Level.BEGINNER: casual.beginner,
        Level.INTERMEDIATE: casual.intermediate,
        Level.EXPERT: expert.expert,
        Level.MASTER: master.master,
    }[as_choice("level", level, Level)]
