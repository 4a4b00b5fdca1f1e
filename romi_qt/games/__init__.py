"""The registry of the games that the window can show. A launch loads only the one that it shows."""

from importlib import import_module
from typing import NamedTuple

from romi_engine.core.arguments import wrong_value
from romi_qt.play.protocols import GameUi


class UiRegistration(NamedTuple):
    """One game in the registry. `module` names the module whose `UI` is the game's class of `GameUi`."""

    glyph: str
    module: str


GAME_UIS = {
    "romi": UiRegistration("tiles", "romi_qt.games.rummy.ui"),
    "okey": UiRegistration("tea", "romi_qt.games.okey.ui"),
    "okey101": UiRegistration("melds", "romi_qt.games.okey101.ui"),
}


def find_ui(game: str) -> type[GameUi]:
    if game not in GAME_UIS:
        raise wrong_value("game", f"one of {', '.join(GAME_UIS)}", game)
    ui: type[GameUi] = import_module(GAME_UIS[game].module).UI
    return ui
