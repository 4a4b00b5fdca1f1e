"""Keeping the seats of the next games in step with the profiles."""

from romi_engine.core.model import Player
from romi_engine.games import find_game
from romi_qt.play.protocols import Shell
from romi_qt.preferences.parts import Network


def give_seats(shell: Shell, old: str, new: str, is_leaving: bool = False) -> None:
    """Put `new` wherever `old` is set to sit. If both have seats they swap, unless `old` `is_leaving`."""
    for game in shell.games:
        settings = shell.preferences[shell.ui(game).settings]
        players = settings.players()
        if Player(old) in players:
            player = Player(new)
            if is_leaving and player in players:
                name = find_game(game).computer_name(settings.level, [each.name for each in players])
                player = Player(name, settings.level)
            shell.preferences.set(settings.with_player(players.index(Player(old)), player))
    if shell.preferences[Network].name.strip() == old:
        shell.preferences.change(Network, name="")
