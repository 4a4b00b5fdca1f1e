"""The list of finished games whose saved form is kept."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

import msgspec
from msgspec.structs import force_setattr, replace

from romi_engine.core.coaching import Plays
from romi_engine.games import GAMES, find_game
from .result import Result, with_possible_times


class Ending(Enum):
    """How a game ended for a person."""

    WON = auto()
    LOST = auto()
    DRAWN = auto()


@dataclass(frozen=True)
class Filter:
    """Which games to list. None lets any through. `keys` are one person's ids, and `level` an opponent's."""

    game: str | None = None
    keys: Collection[str] | None = None
    level: str | None = None
    is_network: bool | None = None
    ending: Ending | None = None

    def seat_in(self, result: Result) -> int | None:
        """The seat from which a result is told: the person's, or else the best one played here."""
        own = [
            index
            for index, seat in enumerate(result.seats)
            if seat.is_own and (self.keys is None or seat.name in self.keys)
        ]
        return min(own, key=lambda seat: (seat != result.winner, seat not in result.winners), default=None)

    def lets_through(self, result: Result) -> bool:
        if self.game not in (None, result.game) or self.is_network not in (None, result.is_network):
            return False
        if self.level and self.level not in levels_in(result):
            return False
        if self.keys is None and self.ending is None:
            return True
        seat = self.seat_in(result)
        return seat is not None and self.ending in (None, ending_for(result, seat))


class History(msgspec.Struct, frozen=True):
    """Every finished game that has not been deleted, oldest first."""

    results: tuple[Result, ...] = ()

    def __post_init__(self) -> None:
        force_setattr(self, "results", with_possible_times(self.results))

    def adding(self, result: Result) -> Self:
        """With the game listed once. A game that had already ended otherwise counts as replayed."""
        earlier = [each.key for each in self.results if each.id == result.id]
        if result.key in earlier:
            return self
        return type(self)((*self.results, replace(result, replayed=True) if earlier else result))

    def with_plays(self, studied: Result, plays: Mapping[int, Plays]) -> Self:
        def is_it(each: Result) -> bool:
            return each.id == studied.id and each.key == studied.key

        return type(self)(tuple(each.with_plays(plays) if is_it(each) else each for each in self.results))

    def without(self, gone: Collection[Result]) -> Self:
        ids, keys = {each.id for each in gone}, {each.key for each in gone}
        return type(self)(tuple(each for each in self.results if not (each.id in ids and each.key in keys)))

    def listed(self, chosen: Filter) -> list[Result]:
        """Newest first."""
        return list(filter(chosen.lets_through, reversed(self.results)))

    def has_deal(self, game: str, number: int) -> bool:
        return any(each.deal == number and each.game == game for each in self.results)


def ending_for(result: Result, seat: int) -> Ending:
    if result.winner is None:
        return Ending.LOST if result.lowest_wins and seat not in result.best else Ending.DRAWN
    return Ending.WON if seat in result.winners else Ending.LOST


def levels_in(result: Result) -> list[str]:
    """The levels of its computers, each by its one name. The partner of a person here is no opponent."""
    allies = result.allies
    levels = [seat.level for index, seat in enumerate(result.seats) if seat.level and index not in allies]
    return list(map(find_game(result.game).same_level, levels)) if result.game in GAMES else levels
