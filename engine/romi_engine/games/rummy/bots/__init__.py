"""The computer's levels. Each is a function from a view to a move; `docs/solver.md` says how they play."""

from functools import partial

from romi_engine.core.model import Bot
from ..ladder import HOARDER, RUNGS, rung_of
from ..moves import Move
from ..view import View
from . import casual, expert, hoarder, master


def bot_for(level: str) -> Bot[View, Move]:
    """The bot of a `Level`, a rung or the hoarder. It can be pickled, and so sent to another process."""
    return _bot(level, tidy=True)


def arena_bot(level: str) -> Bot[View, Move]:
    """The same bot for games that nobody watches. It spends no time on keeping the table's melds."""
    return _bot(level, tidy=False)


def _bot(level: str, tidy: bool) -> Bot[View, Move]:
    bots = [partial(casual.casual, sight) for sight in casual.SIGHTS]
    bots += [partial(bot, tidy=tidy) for bot in (expert.expert, master.master, hoarder.hoarder)]
    return bots[(*RUNGS, HOARDER).index(rung_of(level))]
