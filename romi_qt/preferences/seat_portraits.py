"""Whose portrait each seat of a table has."""

from collections.abc import Iterable, Sequence

from romi_engine.core.characters import nearest
from romi_engine.core.model import Player
from romi_engine.games import find_game
from romi_qt.art.portraits import FOR_PEOPLE, character_portrait
from romi_qt.preferences.people import People


def portraits_for(game: str, players: Sequence[Player], people: People) -> list[str]:
    """Characters and people with a profile keep their own faces, and the others get some that are free."""
    portraits = [_own_portrait(player, people) for player in players]
    for seat, player in enumerate(players):
        if not portraits[seat]:
            portraits[seat] = next(
                (it for it in _stand_ins(game, player) if it not in portraits), FOR_PEOPLE[0]
            )
    return portraits


def _own_portrait(player: Player, people: People) -> str:
    if player.is_computer:
        return character_portrait(player.name) or ""
    return profile.portrait if (profile := people.called(player.name)) else ""


def _stand_ins(game: str, player: Player) -> Iterable[str]:
    """The faces that would suit a player who has none, the best first."""
    if player.level is not None:
        rules = find_game(game)
        yield from (each.portrait for each in nearest(rules.cast, rules.same_level(player.level)))
    yield from FOR_PEOPLE
