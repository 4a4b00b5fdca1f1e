"""The computer's levels. Each is a function from a view to a move; `docs/solver.md` says how they play."""

from romi_engine.core.model import Bot
from ..ladder import HOARDER, RUNGS, rung_of
from ..moves import Move
from ..view import View
from . import casual, strong


def bot_for(level: str) -> Bot[View, Move]:
    """The bot of a `Level`, a rung or the hoarder. It can be pickled, and so sent to another process."""
    bots = [*[casual.beginner] * 3, *[casual.intermediate] * 4, *[strong.expert] * 2, *[strong.master] * 2]
    return bots[(*RUNGS, HOARDER).index(rung_of(level))]
