"""Whose portrait each seat of a table has."""

from collections.abc import Sequence

from romi_engine.core.model import Player
from romi_engine.core.portraits import seat_portraits
from romi_engine.games import find_game
from romi_qt.preferences.people import People


def portraits_for(game: str, players: Sequence[Player], people: People) -> list[str]:
    """Characters and people with a profile keep their own faces, and the others get some that are free."""
    profiles = [people.called(player.name) for player in players]
    return seat_portraits(find_game(game), players, [each.portrait if each else "" for each in profiles])
