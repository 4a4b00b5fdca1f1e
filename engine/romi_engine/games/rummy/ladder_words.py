"""What the rungs of the ladder are called, and how each is said to play."""

from romi_engine.core.translation import Translator
from .ladder import HOARDER, RUNG_OF_LEVEL, RUNGS
from .options import Level


def level_names(tr: Translator) -> dict[str, str]:
    """The name of each level and each rung. A rung that is also a level goes by the level's name."""
    names = tr("Beginner"), tr("Intermediate"), tr("Expert"), tr("Master")
    levels: dict[str, str] = dict(zip(Level, names, strict=True))
    rungs = {rung: tr("Rung {number}").format(number=number) for number, rung in enumerate(RUNGS, start=1)}
    rungs |= {RUNG_OF_LEVEL[level]: name for level, name in levels.items()}
    return levels | rungs | {HOARDER: tr("Hoarder")}


def manners(tr: Translator) -> dict[str, str]:
    lines = (
        tr("Has just learned the game. Lays melds from her rack, and adds to the ends of others."),
        tr("Quick and eager. Now and then he spots a spare tile on the table."),
        tr("Plays between lectures. She sometimes splits a run to make room."),
        tr("Never in a hurry. He often finds a split, but misses the longer plays."),
        tr("Plays every Sunday. She splits runs, borrows tiles and takes jokers back."),
        tr("New at the club. He often rebuilds two melds at once."),
        tr("A steady club player, who rebuilds several melds at once."),
        tr("Has played for sixty years, and little escapes him."),
        tr("Always finds the play that lays the most tiles."),
        tr("A champion. She holds back the tiles that would help you, and still keeps laying."),
        tr("Not on the ladder. He draws and draws, until his whole rack goes down at once."),
    )
    return dict(zip((*RUNGS, HOARDER), lines, strict=True))
