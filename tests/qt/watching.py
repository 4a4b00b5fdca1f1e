"""A watched table in the window, over a local game."""

import msgspec
from PySide6.QtWidgets import QLabel

from romi_engine.core.model import Player, never
from romi_engine.core.presenter import Mode
from romi_engine.games import find_game
from romi_engine.record import Record
from romi_qt.language import later
from romi_qt.play.commands import Command
from romi_qt.play.protocols import SideTable
from tests.watching import WatchedLink

PEOPLE = tuple(map(Player, ("Ada", "Büyükanne", "Cy", "Muhammed Ali")))
LEVELS = {"romi": "expert", "okey": "normal", "okey101": "easy"}


def played(game, moves, deal=4, seats=4, **options):
    """A game of people after so many moves or, with a negative number, that many before its end."""
    rules = find_game(game)
    record = Record.dealt(game, msgspec.convert(options, rules.options), PEOPLE[:seats], deal)
    host, bot = record.replay(), rules.bot_for(LEVELS[game])
    while host.due is not None and len(host.moves) != moves:
        host.submit(host.due, bot(host.view(host.due), host.chance(), never))
    return record.with_moves(host.moves[:moves])


def watch(shell, record, totals=()):
    """Show the game, with a stand-in for the invitation, and return the table and that."""
    side, invitation = SideTable(), QLabel("BCDFGH")
    next_game = Command(shell.widget, later("Next game"), lambda: None)
    side.table = table = shell.ui(record.game).new_table(Mode.NETWORK, next_game)
    table.sit(WatchedLink.of(record, table.jobs), totals=totals)
    table.show_invitation(invitation)
    shell.show_side_table(side)
    return table, invitation
