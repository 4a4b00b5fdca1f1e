"""Okey's part of the settings. A new field needs a default, so that older files still open."""

from romi_engine.core.model import Player
from romi_engine.games.okey.options import SEATS, Level, Options
from romi_qt.preferences.parts import COMPUTER, PERSON, GameSettings, SeatSettings

REGULARS = ("Deniz", "Zeynep", "Ayşe", "Mehmet")
"""The computers' names, by seat."""
_Seat = SeatSettings[Level]


class OkeySettings(GameSettings, frozen=True):
    """What the next hand of Okey is played with."""

    key = "okey"
    level: Level = Level.NORMAL
    seats: tuple[_Seat, _Seat, _Seat, _Seat] = (PERSON, COMPUTER, COMPUTER, COMPUTER)
    wrap: bool = False
    match: bool = False
    double_click_discards: bool = False
    same_mark: bool = False
    expert: bool = False

    def rules(self) -> Options:
        return Options(wrap=self.wrap, match=self.match)

    def players(self) -> tuple[Player, ...]:
        return self._players(SEATS, REGULARS)
