"""101 Okey's part of the settings. A new field needs a default, so that older files still open."""

from typing import Literal

from romi_engine.games.okey101.options import Level, Options
from romi_qt.okey_common.settings import RoomSettings
from romi_qt.preferences.parts import COMPUTER, PERSON, SeatSettings

_Seat = SeatSettings[Level]


class Okey101Settings(RoomSettings, frozen=True):
    """What the next match of 101 Okey is played with."""

    key = game = "okey101"
    level: Level = Level.NORMAL
    seats: tuple[_Seat, _Seat, _Seat, _Seat] = (PERSON, COMPUTER, COMPUTER, COMPUTER)
    hands: Literal[1, 3, 5, 7, 9, 11] = 5
    rising: bool = False
    partners: bool = False
    two_at_a_time: bool = False
    coffee_house: bool = False
    assistance: bool = True

    def rules(self) -> Options:
        return Options(
            hands=self.hands,
            rising=self.rising,
            partners=self.partners,
            two_at_a_time=self.two_at_a_time,
            coffee_house=self.coffee_house,
            seconds=self.seconds,
        )
