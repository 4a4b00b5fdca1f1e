"""The portraits of characters and people, by the names of their files."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from romi_resources import FOLDER
from .characters import nearest
from .game import Game
from .model import Player
from .translation import Translator

FOR_PEOPLE = (
    *("cat", "owl", "bead", "tulip"),
    *("girl", "boy", "young-woman", "young-man", "woman", "man", "grandmother", "grandfather"),
)
"""The portraits that a person can choose from. The first four suit anybody, so they are given unasked."""

PORTRAITS = FOLDER / "portraits"


@cache
def all_portraits() -> frozenset[str]:
    return frozenset(path.stem for path in PORTRAITS.glob("*.svg"))


def portrait_name(portrait: str, tr: Translator) -> str:
    """What one of `FOR_PEOPLE` shows, for those who cannot see it."""
    names = (
        *(tr("Cat"), tr("Owl"), tr("Blue bead"), tr("Tulip"), tr("Girl"), tr("Boy"), tr("Young woman")),
        *(tr("Young man"), tr("Woman"), tr("Man"), tr("Grandmother"), tr("Grandfather")),
    )
    return dict(zip(FOR_PEOPLE, names, strict=True)).get(portrait, names[0])


def character_portrait(name: str) -> str | None:
    """The portrait of the character with that name, in any game. Its file has the name in plain letters."""
    key = "".join(char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    return key.lower() if key.lower() in all_portraits() and key.lower() not in FOR_PEOPLE else None


def seat_portraits(game: Game, players: Sequence[Player], chosen: Sequence[str]) -> list[str]:
    """Characters keep their faces, people have the ones `chosen`, and the others get some that are free."""
    portraits = [
        (character_portrait(player.name) or "") if player.is_computer else own
        for player, own in zip(players, chosen, strict=True)
    ]
    for seat, player in enumerate(players):
        if not portraits[seat]:
            free = (each for each in _stand_ins(game, player) if each not in portraits)
            portraits[seat] = next(free, FOR_PEOPLE[0])
    return portraits


def _stand_ins(game: Game, player: Player) -> Iterable[str]:
    """The faces that would suit a player who has none, the best first."""
    if player.level is not None:
        yield from (each.portrait for each in nearest(game.cast, game.same_level(player.level)))
    yield from FOR_PEOPLE
