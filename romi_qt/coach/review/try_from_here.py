"""Try from here: a reviewed game, played on from one of its turns. It is never saved or counted."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from romi_engine.core.presenter import Mode
from romi_engine.local_link import LocalLink
from romi_engine.record import Record
from romi_qt.language import later
from romi_qt.play.commands import Command
from romi_qt.play.protocols import Shell, SideTable


class TryFromHere(SideTable):
    """A side table where people play the reviewed `seats` and computers the rest, each by its own rules."""

    def __init__(
        self, shell: Shell, record: Record, seats: Sequence[int], workspace: object, leave: Callable[[], None]
    ) -> None:
        ui = shell.ui(record.game)
        self.back = Command(shell.widget, str, leave, ["Ctrl+Backspace"], "review")
        self.table = ui.new_table(Mode.RETRY, self.back)
        self.back.setParent(self.table)
        self.table.detail = later("Try from here")
        self.back.rename(later("Back to the review"))
        self.commands = [self.back]
        self.table.corner.bind(self.back)
        link = LocalLink.of(record, self.table.jobs)
        seats = seats if link.people else [link.due or 0]
        link.players = tuple(
            replace(player, level=None if seat in seats else player.level or ui.demo_levels[0])
            for seat, player in enumerate(record.players)
        )
        self.table.sit(link, workspace)
