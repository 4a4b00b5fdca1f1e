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
    Character("Mila", "mila", "rung-1", 600),
    Character("Tiago", "tiago", "rung-2", 730),
    Character("Noor", "noor", "rung-3", 860),
    Character("Kofi", "kofi", "rung-4", 990),
    Character("Rosa", "rosa", "rung-5", 1120),
    Character("Arjun", "arjun", "rung-6", 1250),
    Character("Ingrid", "ingrid", "rung-7", 1380),
    Character("Stavros", "stavros", "rung-8", 1510),
    Character("Mei", "mei", "rung-9", 1640),
    Character("Dalia", "dalia", "rung-10", 1830),
    Character("Otto", "otto", HOARDER, 2000),
)
"""The ladder from its foot, and then the hoarder."""


def rung_of(level: str) -> str:
    """The rung, or the hoarder, that a name stands for. Any other name raises `InputError`.

    >>> rung_of("expert"), rung_of("rung-3")
    ('rung-9', 'rung-3')
    """
    if level not in LEVEL_NAMES:
        raise wrong_value("level", f"one of {', '.join(LEVEL_NAMES)}", level)
    return RUNG_OF_LEVEL.get(level, level)
