"""What the result card says of the ratings, and of whom to play next."""

from typing import NamedTuple

from romi_engine.core.characters import Character
from romi_engine.core.model import Outcome
from romi_engine.core.translation import signed
from romi_engine.games import find_game
from romi_engine.record import Record
from romi_engine.results.rating import next_opponent
from romi_qt.language import tr
from romi_qt.preferences.people import People
from .results import Results


class RatingNews(NamedTuple):
    line: str = ""
    suggested: Character | None = None


def rating_news(record: Record, outcome: Outcome, results: Results, people: People) -> RatingNews:
    """How a finished game changed its people's ratings, or why it did not."""
    game, levels = find_game(record.game), [player.level for player in record.players]
    if None not in levels or not any(level and game.rating_of(level) for level in levels):
        return RatingNews()
    statistics = results.statistics
    result = statistics.find(record.id)
    # A saved game may be opened again and end otherwise, but only its first ending counts.
    if record.replayed or (result and tuple(seat.score for seat in result.seats) != outcome.scores):
        return RatingNews(tr("A replayed deal is not rated."))
    if result is None:
        return RatingNews()
    if result.hinted:
        return RatingNews(tr("A game with hints is not rated."))
    rated = {who.name: seat for who, seat in zip(record.players, result.seats, strict=True) if seat.rating}
    figures = {name: f"{seat.rating} ({signed(seat.change)})" for name, seat in rated.items()}
    if len(rated) != 1:
        ratings = ", ".join(f"{name} {figure}" for name, figure in figures.items())
        return RatingNews(tr("Ratings: {ratings}").format(ratings=ratings) if rated else "")
    [(name, seat)] = rated.items()
    profile = people.profiles.owner_of(seat.name)
    suggested = next_opponent(statistics.results, result, profile.keys if profile else [seat.name])
    return RatingNews(tr("Your rating: {rating}").format(rating=figures[name]), suggested)
