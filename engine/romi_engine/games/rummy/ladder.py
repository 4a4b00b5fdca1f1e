"""Romi's ten rungs and the hoarder: their other names, their characters and their ratings."""

from romi_engine.core.arguments import wrong_value
from romi_engine.core.characters import Character
from .options import Level

RUNGS = tuple(f"rung-{number}" for number in range(1, 11))
HOARDER = "hoarder"

RUNG_OF_LEVEL: dict[str, str] = {
    Level.BEGINNER: "rung-1",
    Level.INTERMEDIATE: "rung-5",
    Level.EXPERT: "rung-9",
    Level.MASTER: "rung-10",
}
"""The four levels are other names for four rungs."""

LEVEL_NAMES = (*map(str, Level), *RUNGS, HOARDER)
"""Every name that a computer's level may be given by."""

CAST = (
    Character("Mila", "mila", "rung-1", 750),
    Character("Tiago", "tiago", "rung-2", 850),
    Character("Noor", "noor", "rung-3", 970),
    Character("Kofi", "kofi", "rung-4", 1100),
    Character("Rosa", "rosa", "rung-5", 1200),
    Character("Arjun", "arjun", "rung-6", 1320),
    Character("Ingrid", "ingrid", "rung-7", 1410),
    Character("Stavros", "stavros", "rung-8", 1500),
    Character("Mei", "mei", "rung-9", 1620),
    Character("Dalia", "dalia", "rung-10", 1840),
    Character("Otto", "otto", HOARDER, 2010),
)
"""The ladder from its foot, and then the hoarder. `tests/benchmarks/ladder.py` fits the ratings."""


def rung_of(level: str) -> str:
    """The rung, or the hoarder, that a name stands for. Any other name raises `InputError`.

    >>> rung_of("expert"), rung_of("rung-3")
    ('rung-9', 'rung-3')
    """
    if level not in LEVEL_NAMES:
        raise wrong_value("level", f"one of {', '.join(LEVEL_NAMES)}", level)
    return RUNG_OF_LEVEL.get(level, level)
