"""Romi's part of the settings. A new field needs a default, so that older files still open."""

from typing import Annotated

from msgspec import Meta

from romi_engine.core.model import Player
from romi_engine.games.rummy.options import FEWEST_SEATS, MOST_SEATS, Level, Options
from romi_qt.preferences.parts import COMPUTER, PERSON, GameSettings, SeatSettings

_Seat = SeatSettings[Level]


class RummySettings(GameSettings, frozen=True):
    """What the next game of Romi is played with. Only the first `seat_count` seats take part.

    `keep_sorted` and `marks_fits` are about the rack, and change at once.
    """

    key = "game"
    level: Level = Level.INTERMEDIATE
    seats: tuple[_Seat, _Seat, _Seat, _Seat] = (PERSON, COMPUTER, COMPUTER, COMPUTER)
    options: Options = Options()
    seat_count: Annotated[int, Meta(ge=FEWEST_SEATS, le=MOST_SEATS)] = 2
    keep_sorted: bool = False
    marks_fits: bool = False

    def rules(self) -> Options:
        return self.options

    def players(self) -> tuple[Player, ...]:
        return self._players(self.seat_count)
