"""What both Okeys are as a `Game`."""

from collections.abc import Mapping
from typing import Any

from romi_engine.core.characters import Character
from romi_engine.core.game import Game
from romi_engine.core.sides import Sides
from romi_engine.core.translation import Translator
from .dealing import SEATS


class OkeyGame(Game):
    seats = range(SEATS, SEATS + 1)
    cast = (
        Character("Zeynep", "zeynep", "normal"),
        Character("Ayşe", "ayse", "normal"),
        Character("Mehmet", "mehmet", "normal"),
        Character("Deniz", "deniz", "normal"),
    )
    has_own_matches = True

    def sides(self, options: Any, seats: int) -> Sides:
        return tuple(dict.fromkeys(map(options.side_of, range(seats))))

    def level_names(self, tr: Translator) -> Mapping[str, str]:
        return {"easy": tr("Easy"), "normal": tr("Normal", "level")}
