"""Romi's part of the settings. A new field needs a default, so that older files still open."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from romi_engine.games.rummy.ladder import LEVEL_NAMES
from romi_engine.games.rummy.options import FEWEST_SEATS, MOST_SEATS, Level, Options
from romi_engine.results.match import Length
from romi_qt.preferences.parts import COMPUTER, PERSON, GameSettings, SeatSettings

if TYPE_CHECKING:
    _Seat = SeatSettings[str]
else:
    _Seat = SeatSettings[Literal[LEVEL_NAMES]]


class RummySettings(GameSettings, frozen=True):
    """What the next game of Romi is played with. Only the first `seat_count` seats take part.

    `keep_sorted` and `marks_fits` are about the rack, and change at once.
    """

    key, game = "game", "romi"
    level: Level = Level.INTERMEDIATE
    seats: tuple[_Seat, _Seat, _Seat, _Seat] = (PERSON, COMPUTER, COMPUTER, COMPUTER)
    options: Options = Options()
    seat_count: Annotated[int, Meta(ge=FEWEST_SEATS, le=MOST_SEATS)] = 2
    keep_sorted: bool = False
    marks_fits: bool = False
    length: Length = Length()

    def rules(self) -> Options:
        return self.options

    def rule(self, key: str) -> Any:
        return getattr(self.options, key)

    def with_rules(self, values: Mapping[str, Any]) -> Self:
        return replace(self, options=dataclasses.replace(self.options, **values))

    def match_length(self) -> Length:
        return self.length

    def seated(self) -> tuple[SeatSettings[Any], ...]:
        return self.seats[: self.seat_count]

    def with_seated(self, seats: Sequence[SeatSettings[Any]]) -> Self:
        return replace(super().with_seated(seats), seat_count=len(seats))
