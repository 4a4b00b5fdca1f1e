"""Okey's part of the settings. A new field needs a default, so that older files still open."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from romi_engine.games.okey.options import STARTING_POINTS, STARTS, Level, Options
from romi_qt.preferences.parts import COMPUTER, PERSON, GameSettings, SeatSettings

REGULARS = ("Deniz", "Zeynep", "Ayşe", "Mehmet")
"""The computers' names, by seat."""
_Seat = SeatSettings[Level]


class OkeySettings(GameSettings, frozen=True):
    """What the next hand of Okey is played with."""

    key = game = "okey"
    level: Level = Level.NORMAL
    seats: tuple[_Seat, _Seat, _Seat, _Seat] = (PERSON, COMPUTER, COMPUTER, COMPUTER)
    wrap: bool = False
    match: bool = False
    double_click_discards: bool = False
    same_mark: bool = False
    expert: bool = False
    start: Annotated[int, Meta(ge=1, le=max(STARTS))] = STARTING_POINTS

    def rules(self) -> Options:
        return Options(wrap=self.wrap, match=self.match, start=self.start if self.match else STARTING_POINTS)

    def _computer_names(self, levels: Sequence[str | None]) -> Sequence[str]:
        """Each seat has its regular. One who has been asked to sit elsewhere makes way for a spare one."""
        asked = {seat.name for seat in self.seats}
        kept = [
            name for name, seat in zip(REGULARS, self.seats, strict=True) if seat.computer and not seat.name
        ]
        spare = (name for name in REGULARS if name not in {*asked, *kept})
        return [next(spare, name) if name in asked and name in kept else name for name in REGULARS]
