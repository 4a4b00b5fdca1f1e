"""A match: a series of games with one score sheet, which ends with a champion."""

from itertools import accumulate, chain
from operator import add
from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from romi_engine.core.game import Game
from romi_engine.core.sides import Side, Sides, each_alone, side_with, sole_best

_MATCHES_KEPT = 20

_Score = Annotated[int, Meta(ge=-(10**9), le=10**9)]
_Count = Annotated[int, Meta(ge=0, le=999)]


class Length(Struct, frozen=True):
    """A match lasts this many `games`, or until somebody has `target` points. With neither, there is none."""

    games: Annotated[int, Meta(ge=0, le=99)] = 0
    target: Annotated[int, Meta(ge=0, le=9999)] = 0

    def __bool__(self) -> bool:
        return bool(self.games or self.target)


class Penalty(Struct, frozen=True):
    """`offence` is the value of one of the game's `offences`."""

    seat: int
    offence: str
    points: _Score


def penalties_of(game: Game, view: Any) -> tuple[Penalty, ...]:
    return tuple(Penalty(seat, offence.value, points) for seat, offence, points in game.penalties(view))


class Row(Struct, frozen=True, omit_defaults=True):
    """The finished game with that `id`, which the side of the `winner` won. `scores` include penalties."""

    id: str
    scores: tuple[_Score, ...]
    winner: int | None
    penalties: tuple[Penalty, ...] = ()
    is_void: bool = False

    @classmethod
    def of(cls, game: Game, game_id: str, view: Any) -> Self:
        winner = next(iter(game.winners(view)), None)
        return cls(game_id, view.outcome.scores, winner, penalties_of(game, view), game.is_void(view))


class Match(Struct, frozen=True):
    """A score sheet, on which each seat began with its `start`. `playing` is the id of the game in progress.

    A match with no `length` lasts as long as its game's own rules say, and they name who it is `won_by`.
    If they fix its number of `hands`, `earlier` ones were played before the sheet's first row.
    """

    start: tuple[_Score, ...]
    length: Length = Length()
    playing: str = ""
    rows: tuple[Row, ...] = ()
    is_decided: bool = False
    """Only an older sheet has this in place of `won_by`. Its champion has the most points."""
    won_by: Side = ()
    earlier: _Count = 0
    hands: _Count = 0
    sides: Sides = ()
    lowest_wins: bool = False
    partners_add_scores: bool = False

    def __post_init__(self) -> None:
        seats = len(self.start)
        if not seats or any(len(row.scores) != seats for row in self.rows):
            raise ValueError("a score sheet needs a score for each seat")
        force_setattr(self, "sides", self.sides or each_alone(seats))
        if sorted(chain(*self.sides)) != list(range(seats)) or not all(self.sides):
            raise ValueError("a score sheet needs a side for each seat")
        if self.won_by and self.won_by not in self.sides:
            raise ValueError("a match is won by one of its sides")

    @classmethod
    def begun(cls, game: Game, options: Any, seats: int, playing: str, length: Length) -> Self | None:
        """A new sheet, if there is a `length` or the options make the game part of a match."""
        points, (earlier, hands) = game.match_points(options), game.match_hands(options)
        if not (points or length):
            return None
        return cls(
            points or (0,) * seats,
            length,
            playing,
            earlier=earlier,
            hands=hands,
            sides=game.sides(options, seats),
            lowest_wins=game.lowest_wins,
            partners_add_scores=game.partners_add_scores,
        )

    def has(self, game_id: str) -> bool:
        return game_id == self.playing or any(row.id == game_id for row in self.rows)

    @property
    def running_totals(self) -> list[tuple[int, ...]]:
        """The totals at the start, and after each game."""
        scores = (row.scores for row in self.rows)
        return list(accumulate(scores, lambda old, new: tuple(map(add, old, new)), initial=self.start))

    @property
    def totals(self) -> tuple[int, ...]:
        return self.running_totals[-1]

    @property
    def played(self) -> int:
        """How many of its games are over. A void one is not counted."""
        return self.earlier + sum(not row.is_void for row in self.rows)

    def total_of(self, side: Side) -> int:
        totals = self.totals
        return sum(totals[seat] for seat in side) if self.partners_add_scores else totals[side[0]]

    @property
    def leaders(self) -> Side:
        """The side that alone has the best total."""
        return sole_best(self.sides, list(map(self._merit, self.sides)))

    @property
    def is_full_length(self) -> bool:
        games, target = self.length.games or self.hands, self.length.target
        return 0 < games <= self.played or 0 < target <= max(self.totals)

    @property
    def champions(self) -> Side:
        """In a match of a `length`, equal points go to more wins. One that is still tied goes on."""
        if not (self.is_decided or (self.length and self.is_full_length)):
            return self.won_by
        ranks = [(self._merit(side), sum(row.winner in side for row in self.rows)) for side in self.sides]
        return sole_best(self.sides, ranks)

    def winners_of(self, row: Row) -> Side:
        return side_with(row.winner, self.sides)

    def adding(self, row: Row, won_by: Side = ()) -> Self:
        """With the game in progress written down. Any other game changes nothing."""
        if row.id != self.playing:
            return self
        return replace(self, playing="", rows=(*self.rows, row), won_by=won_by)

    def after(self, game: Game, view: Any) -> Self:
        """With the game in progress written down, from a view of its end."""
        return self.adding(Row.of(game, self.playing, view), game.champions(view)) if self.playing else self

    def _merit(self, side: Side) -> int:
        return -self.total_of(side) if self.lowest_wins else self.total_of(side)


def sheet_for(game: Game, options: Any, seats: int, game_id: str, last: Match | None) -> Match | None:
    """The sheet of a game whose own rules make it part of a match, at a table whose `last` sheet is given.

    Whoever has missed a game's end begins a new sheet, from the points as they stand.
    """
    new = Match.begun(game, options, seats, game_id, Length())
    if new is None or last is None:
        return new
    if last.has(game_id):
        return last
    is_next = last.totals == new.start and (not new.hands or last.played == new.earlier)
    return replace(last, playing=game_id) if is_next and not last.champions else new


class Matches(Struct, frozen=True):
    """The last few matches, newest first, so that a game which is resumed or opened finds its own."""

    matches: tuple[Match, ...] = ()

    def of(self, game_id: str) -> Match | None:
        return next((match for match in self.matches if match.has(game_id)), None)

    def putting(self, match: Match) -> Self:
        """With the match in place of an earlier state of it."""
        first = match.rows[0].id if match.rows else match.playing
        return type(self)((match, *(each for each in self.matches if not each.has(first)))[:_MATCHES_KEPT])
