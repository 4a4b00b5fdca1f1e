"""Try from here: a reviewed game, played on from one of its turns. It is never saved or counted."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from romi_engine.core.game import Player
from romi_engine.record import Record
from romi_qt.coach.review.review import Review
from romi_qt.games import kit_for
from romi_qt.language import tr
from romi_qt.play.commands import Command
from romi_qt.play.local_link import LocalLink

if TYPE_CHECKING:
    from romi_qt.window.main_window import MainWindow


class _Reseated(LocalLink):
    """People play `seats`, and computers the rest. Each seat keeps the rules that it was dealt."""

    def __init__(self, record: Record, seats: Sequence[int]) -> None:
        kit = kit_for(record.game)
        super().__init__(record, kit.bot_for)
        self._players = tuple(
            replace(player, level=None if seat in seats else player.level or kit.demo_levels[0])
            for seat, player in enumerate(record.players)
        )

    @property
    def players(self) -> tuple[Player, ...]:
        return self._players


class TryFromHere:
    def __init__(self, window: "MainWindow", review: Review) -> None:
        record, seats, index = review.record, review.seats, review.index

        def leave() -> None:
            window.show_side_table(Review(window, record, seats, index))

        branch = record.with_moves(record.moves[:index])
        has_people = any(not player.is_computer for player in record.players)
        self.back = Command(window, str, leave, ["Ctrl+Backspace"], "review")
        self.table = kit_for(record.game).make_table(window.shell, self.back)
        self.back.setParent(self.table)
        self.back.rename(lambda: tr("Back to the review"))
        self.commands = [self.back]
        self.table.corner.bind(self.back)
        link = _Reseated(branch, seats if has_people else [branch.replay().due or 0])
        self.table.sit(link, review.table.workspace())

    def title(self) -> str:
        return tr("Try from here")

    def close(self) -> None:
        self.table.close()
