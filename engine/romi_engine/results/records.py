"""A person's records."""

from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, starmap
from typing import NamedTuple

from romi_engine.games import find_game
from .history import levels_in
from .result import Result, Seat


class Best(NamedTuple):
    """A record, and the game that set it."""

    value: int
    result: Result


class Records(NamedTuple):
    """A person's records in one game. `rung` is the place in the cast of the strongest computer beaten."""

    score: Best | None
    streak: Best | None
    turns: Best | None
    rating: Best | None
    rung: Best | None
    matches: Best | None


def records(results: Sequence[Result], game: str, keys: Collection[str]) -> Records:
    """The records among the results that count. Of games that tie, the first holds the record."""
    cast = [each.level for each in find_game(game).cast if each.rating]
    games = _own_games(results, game, keys)
    wins = [(result, seat) for result, seat, won in games if won]
    streaks = accumulate((won for _, _, won in games), lambda streak, won: (streak + 1) * won)
    beaten = ((level, result) for result, _ in wins for level in levels_in(result))
    titles = (result for result, seat, _ in games if result.seats.index(seat) in result.champions)
    finishes = (result for result, seat in wins if result.winner == result.seats.index(seat))
    sign = -1 if find_game(game).lowest_wins else 1
    return Records(
        _best((Best(seat.score, result) for result, seat in wins if sign * seat.score > 0), sign),
        _best(Best(int(streak), game[0]) for streak, game in zip(streaks, games, strict=True) if streak),
        _best((Best(result.turns, result) for result in finishes if result.turns > 0), sign=-1),
        _best(Best(seat.rating, result) for result, seat, _ in games if seat.rating),
        _best(Best(cast.index(level), result) for level, result in beaten if level in cast),
        _best(starmap(Best, enumerate(titles, start=1))),
    )


def _best(candidates: Iterable[Best], sign: int = 1) -> Best | None:
    return max(candidates, key=lambda each: sign * each.value, default=None)


def _own_games(
    results: Sequence[Result], game: str, keys: Collection[str]
) -> list[tuple[Result, Seat, bool]]:
    return [
        (result, seat, index in result.winners)
        for result in results
        if result.game == game
        for index, seat in enumerate(result.seats)
        if seat.name in keys and seat.is_own
    ]
