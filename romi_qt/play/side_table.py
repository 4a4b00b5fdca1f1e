"""A table that the window shows for a while in place of the player's own."""

from collections.abc import Sequence
from typing import Protocol

from romi_qt.play.commands import Command
from romi_qt.play.table import TableUi


class SideTable(Protocol):
    @property
    def table(self) -> TableUi: ...

    @property
    def commands(self) -> Sequence[Command]:
        """What it adds to the Turn menu."""

    def title(self) -> str: ...

    def close(self) -> None:
        """End every thread and timer. The window then deletes the table."""
