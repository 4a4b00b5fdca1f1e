"""What the window must know of a game to deal it, seat it and show it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from secrets import randbelow
from typing import Any

from romi_engine.core.game import LAST_DEAL, Bot
from romi_engine.record import Record
from romi_engine.statistics import Totals
from romi_qt.play.commands import Command, Words
from romi_qt.play.shell import Shell
from romi_qt.play.table import TableUi
from romi_qt.settings.model import Settings


@dataclass(frozen=True, slots=True)
class Kit:
    """The records are made from the settings, a deal number, and the game that they follow, if any."""

    game: str
    title: Words
    make_table: Callable[[Shell, Command], TableUi]
    bot_for: Callable[[str], Bot[Any, Any]]
    new_record: Callable[[Settings, int, Totals, Record | None], Record]
    demo_record: Callable[[Settings, int, Sequence[str], Record | None], Record]
    levels: Sequence[str]
    demo_levels: Sequence[str]


def random_deal() -> int:
    return 1 + randbelow(LAST_DEAL)
