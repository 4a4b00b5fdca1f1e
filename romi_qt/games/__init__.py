"""The games that the window can show."""

from msgspec import Struct

from romi_qt.play.kit import Kit

GAMES = ("romi", "okey")


class WindowState(Struct, frozen=True):
    """Where the player left off: the game on screen, and the window's size and position."""

    game: str = "romi"
    geometry: bytes = b""


def kit_for(game: str) -> Kit:
    """A launch loads only the game that it shows."""
    if game == "okey":
        from romi_qt.games.okey.kit import KIT
    else:
        from romi_qt.games.rummy.kit import KIT
    return KIT


def other_game(game: str) -> str:
    return next(other for other in GAMES if other != game)
