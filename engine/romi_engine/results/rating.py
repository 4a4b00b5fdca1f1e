"""A person's Elo rating, against the fixed ratings of a game's ladder."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from romi_engine.core.characters import Character
from romi_engine.games import find_game
from .result import Result, Seat

FIRST_RATING, LOWEST_RATING = 1000, 100
SETTLING_GAMES = 10
"""A new rating moves twice as fast for this many games, so that it soon finds its place."""

_STEP = 32
_WINS_TO_MOVE_ON = 2


def rated_games(results: Sequence[Result], game: str, keys: Collection[str]) -> Iterator[tuple[Result, Seat]]:
    """The rated games of the person with those ids, newest first."""
    for result in reversed(results):
        if result.game == game:
            yield from ((result, seat) for seat in result.seats if seat.rating and seat.name in keys)


def rating_now(results: Sequence[Result], game: str, keys: Collection[str]) -> int:
    return next((seat.rating for _, seat in rated_games(results, game, keys)), FIRST_RATING)


def expected_score(rating: float, other: float) -> float:
    """The share of games that a player is expected to win against the other.

    >>> round(expected_score(1200, 1000), 2)
    0.76
    """
    return 1 / (1 + 10 ** (min(other - rating, 4000) / 400))


def with_ratings(result: Result, earlier: Sequence[Result], keys: Mapping[str, Collection[str]]) -> Result:
    """The result with each person rated against each computer, by who scored more, if it is a rated game.

    `keys` has all the ids of each person who has several.
    """
    game = find_game(result.game)
    rivals = [
        (seat, rating) for seat in result.seats if seat.level and (rating := game.rating_of(seat.level))
    ]
    if not rivals or result.abandoned or result.hinted or result.replayed or result.is_network:
        return result
    winner = None if result.winner is None else result.seats[result.winner]

    def place(seat: Seat) -> tuple[bool, int]:
        return seat is winner, seat.score

    def rated(seat: Seat) -> Seat:
        last = list(
            islice(rated_games(earlier, result.game, keys.get(seat.name, [seat.name])), SETTLING_GAMES)
        )
        before, step = last[0][1].rating if last else FIRST_RATING, _STEP * (1 + (len(last) < SETTLING_GAMES))
        won = sum((place(seat) > place(rival)) + (place(seat) == place(rival)) / 2 for rival, _ in rivals)
        expected = sum(expected_score(before, rating) for _, rating in rivals)
        after = max(LOWEST_RATING, before + round(step * (won - expected) / len(rivals)))
        return replace(seat, rating=after, change=after - before)

    return replace(result, seats=tuple(rated(seat) if seat.is_own else seat for seat in result.seats))


def next_opponent(results: Sequence[Result], last: Result, keys: Collection[str]) -> Character | None:
    """The rung above the strongest computer of the `last` rated game, if the person has outgrown that one.

    They have once they beat it twice in a row, with a rating that is nearer to the next rung's.
    """
    game = find_game(last.game)
    levels = [each.level for each in game.cast]

    def strongest(result: Result) -> int:
        met = (game.same_level(seat.level) for seat in result.seats if seat.level)
        return max((levels.index(level) for level in met if level in levels), default=0)

    rung = strongest(last)
    if rung >= levels.index(game.same_level(game.main_levels[-1])):
        return None
    against_it = (each for each in rated_games(results, last.game, keys) if strongest(each[0]) == rung)
    recent = list(islice(against_it, _WINS_TO_MOVE_ON))
    wins = sum(result.winner == result.seats.index(seat) for result, seat in recent)
    midway = sum(each.rating or 0 for each in game.cast[rung : rung + 2]) / 2
    return game.cast[rung + 1] if wins == _WINS_TO_MOVE_ON and recent[0][1].rating >= midway else None
