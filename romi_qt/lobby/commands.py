"""The Network menu's commands for which a table has buttons."""

from typing import NamedTuple

from romi_qt.play.commands import Command


class TableCommands(NamedTuple):
    lobby: Command
    say: Command
    leave: Command
