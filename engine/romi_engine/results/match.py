"""A match: a series of games with one score sheet, which ends with a champion."""

from collections.abc import Sequence
from itertools import accumulate
from operator import add
from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from romi_engine.core.model import Outcome

_MATCHES_KEPT = 20

_Score = Annotated[int, Meta(ge=-(10**9), le=10**9)]


class Length(Struct, frozen=True):
    """A match lasts this many `games`, or until somebody has `target` points. With neither, there is none."""

    games: Annotated[int, Meta(ge=0, le=99)] = 0
    target: Annotated[int, Meta(ge=0, le=9999)] = 0

    def __bool__(self) -> bool:
        return bool(self.games or self.target)


class Row(Struct, frozen=True):
    """The finished game with that `id`."""

    id: str
    scores: tuple[_Score, ...]
    winner: int | None


class Match(Struct, frozen=True):
    """A score sheet, on which each seat began with its `start`. `playing` is the id of the game in progress.

    A match with no `length` lasts as long as its game's own rules say, and they set `is_decided`.
    """

    start: tuple[_Score, ...]
    length: Length = Length()
    playing: str = ""
    rows: tuple[Row, ...] = ()
    is_decided: bool = False

    def __post_init__(self) -> None:
        if not self.start or any(len(row.scores) != len(self.start) for row in self.rows):
            raise ValueError("a score sheet needs a score for each seat")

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
    def wins(self) -> tuple[int, ...]:
        return tuple(sum(row.winner == seat for row in self.rows) for seat in range(len(self.start)))

    @property
    def leader(self) -> int | None:
        """Who alone has the most points."""
        return _sole_best(self.totals)

    @property
    def is_full_length(self) -> bool:
        games, target = self.length.games, self.length.target
        return 0 < games <= len(self.rows) or 0 < target <= max(self.totals)

    @property
    def champion(self) -> int | None:
        """Equal points go to more wins. A match that is still tied goes on, a game at a time."""
        is_over = self.is_decided or self.is_full_length
        return _sole_best(list(zip(self.totals, self.wins, strict=True))) if is_over else None

    def adding(self, game_id: str, outcome: Outcome, is_decided: bool = False) -> Self:
        """With the game in progress written down. Any other game changes nothing."""
        if game_id != self.playing:
            return self
        rows = *self.rows, Row(game_id, outcome.scores, outcome.winner)
        return replace(self, playing="", rows=rows, is_decided=is_decided)


class Matches(Struct, frozen=True):
    """The last few matches, newest first, so that a game which is resumed or opened finds its own."""

    matches: tuple[Match, ...] = ()

    def of(self, game_id: str) -> Match | None:
        return next((match for match in self.matches if match.has(game_id)), None)

    def putting(self, match: Match) -> Self:
        """With the match in place of an earlier state of it."""
        first = match.rows[0].id if match.rows else match.playing
        return type(self)((match, *(each for each in self.matches if not each.has(first)))[:_MATCHES_KEPT])


def _sole_best(values: Sequence[Any]) -> int | None:
    return values.index(max(values)) if values.count(max(values)) == 1 else None
