"""What both Okeys are as a `Game`."""

from collections.abc import Mapping
from typing import Any

from romi_engine.core.characters import Character
from romi_engine.core.game import Game
from romi_engine.core.rule_fields import FieldKind, RuleField, clock_field
from romi_engine.core.sides import Sides
from romi_engine.core.tiles import Tiles
from romi_engine.core.translation import Translator
from .dealing import SEATS
from .moves import Discard, PastMove

_TURN_TIMES = (0, 15, 20, 30, 45, 60, 90, 120, 180)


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

    def discarded_in(self, past: PastMove[Any]) -> Tiles:
        return (past.move.tile,) if isinstance(past.move, Discard) else ()

    def level_names(self, tr: Translator) -> Mapping[str, str]:
        return {"easy": tr("Easy"), "normal": tr("Normal", "level")}

    def _clock_field(self, tr: Translator) -> RuleField:
        text = tr(
            "When time runs out, a tile is drawn if need be, and the one that costs least is discarded."
        )
        return clock_field(tr, text, FieldKind.CHOICE, _TURN_TIMES)
