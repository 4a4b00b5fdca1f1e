"""The running scores of each line-up: the same people, and computers of the same levels."""

from collections.abc import Sequence
from typing import Self

import msgspec
from msgspec.structs import replace

from romi_engine.core.model import Outcome, Player
from romi_engine.record import Record
from .result import Seat
from .statistics import identity

_GAMES_REMEMBERED = 1000
_ANY_LEVEL = "any"


class LineUp(msgspec.Struct, frozen=True):
    """Players who have sat at a game together, in whatever order. The last `winner` indexes `seats`."""

    game: str = ""
    seats: tuple[Seat, ...] = ()
    winner: int | None = None

    def places(self, players: Sequence[Player], game: str) -> list[int]:
        """Where in `seats` each player is, or nothing if they are not the same players."""
        if game != self.game or len(players) != len(self.seats):
            return []
        free, places = {place: identity(game, seat) for place, seat in enumerate(self.seats)}, []
        for player in players:
            place = next((place for place, other in free.items() if other == identity(game, player)), None)
            if place is None:
                return []
            places.append(place)
            del free[place]
        return places


class Totals(LineUp, frozen=True):
    """The running scores of the line-up that played last, and of each `earlier` one, newest first."""

    counted: tuple[str, ...] = ()
    earlier: tuple[LineUp, ...] = ()

    def adding(self, record: Record, outcome: Outcome) -> Self:
        """With this game's scores added, once, to those of its line-up."""
        if record.id in self.counted:
            return self
        rows = zip(record.players, self.scores(record.players, record.game), outcome.scores, strict=True)
        seats = tuple(Seat(player.name, player.level, old + new) for player, old, new in rows)
        counted = (*self.counted, record.id)[-_GAMES_REMEMBERED:]
        old, _ = self._find(record.players, record.game)
        line_ups: tuple[LineUp, ...] = self, *self.earlier
        others = (LineUp(each.game, each.seats, each.winner) for each in line_ups if each is not old)
        return type(self)(record.game, seats, outcome.winner, counted, tuple(it for it in others if it.seats))

    def scores(self, players: Sequence[Player], game: str) -> tuple[int, ...]:
        """Each player's total, or zeros if these players have not finished a game together."""
        line_up, places = self._find(players, game)
        return tuple(line_up.seats[place].score for place in places) or (0,) * len(players)

    def last_winner(self, players: Sequence[Player], game: str) -> int | None:
        """The seat that the winner of these players' last game now has, whatever their levels were."""
        for line_up in self, *self.earlier:
            seats = tuple(Seat(seat.name, seat.level and _ANY_LEVEL, 0) for seat in line_up.seats)
            same = [Player(player.name, player.level and _ANY_LEVEL) for player in players]
            if places := LineUp(line_up.game, seats).places(same, game):
                return places.index(line_up.winner) if line_up.winner in places else None
        return None

    def cleared(self) -> Self:
        """With every line-up's scores at 0. The last winners still start, and no old game is counted anew."""
        earlier = tuple(replace(each, seats=_at_zero(each.seats)) for each in self.earlier)
        return replace(self, seats=_at_zero(self.seats), earlier=earlier)

    def _find(self, players: Sequence[Player], game: str) -> tuple[LineUp, list[int]]:
        for line_up in self, *self.earlier:
            if places := line_up.places(players, game):
                return line_up, places
        return LineUp(), []


def _at_zero(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(Seat(seat.name, seat.level, 0) for seat in seats)
