"""Okey's part of the settings. A new field needs a default, so that older files still open."""

from typing import Annotated

from msgspec import Meta

from romi_engine.games.okey.options import STARTING_POINTS, STARTS, Level, Options
from romi_qt.okey_common.settings import RoomSettings
from romi_qt.preferences.parts import COMPUTER, PERSON, SeatSettings

_Seat = SeatSettings[Level]


class OkeySettings(RoomSettings, frozen=True):
    """What the next hand of Okey is played with."""

    key = game = "okey"
    level: Level = Level.NORMAL
    seats: tuple[_Seat, _Seat, _Seat, _Seat] = (PERSON, COMPUTER, COMPUTER, COMPUTER)
    wrap: bool = False
    match: bool = False
    start: Annotated[int, Meta(ge=1, le=max(STARTS))] = STARTING_POINTS
    partners: bool = False

    def rules(self) -> Options:
        start = self.start if self.match else STARTING_POINTS
        return Options(
            wrap=self.wrap, match=self.match, start=start, partners=self.partners, seconds=self.seconds
        )
