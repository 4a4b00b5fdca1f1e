"""How the players stand at their own table: the running scores, the match and the ratings."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject

from romi_engine.core.characters import Character
from romi_engine.core.model import Outcome
from romi_engine.record import Record
from romi_qt.language import tr
from .commands import Command
from .match_keeper import MatchKeeper
from .protocols import GameUi
from .rating_news import rating_news
from .running_scores import RunningScores
from .table import TableUi


class Standings(QObject):
    """`challenge` starts a game against a suggested opponent."""

    def __init__(self, ui: GameUi, table: TableUi, challenge: Callable[[Character], object]) -> None:
        super().__init__(table)
        self._shell, self._table = ui.shell, table
        self.scores = RunningScores(ui.shell.home, ui.shell.people, ui.name)
        self.matches = MatchKeeper(ui.shell.home, ui.name)
        self._suggested: Character | None = None
        self._challenge = Command(
            self, str, lambda: self._suggested and challenge(self._suggested), glyph="levels"
        )
        table.finished.connect(self.show_totals)
        table.more_notes = self._rating_notes

    def totals_of(self, record: Record) -> tuple[int, ...]:
        match = self.matches.of(record)
        return match.totals if match else self.scores.of(record.players)

    def count(self, record: Record, outcome: Outcome | None) -> None:
        """Count a finished game or, given no outcome, an abandoned one."""
        people = [seat for seat, player in enumerate(record.players) if not player.is_computer]
        match = self.matches.write_down(record) if outcome else None
        self._shell.results.count(record, outcome, people, match)
        if outcome:
            # A match has totals of its own, but its last winner may still have to start.
            self.scores.add(record, replace(outcome, scores=(0,) * len(record.players)) if match else outcome)

    def show_totals(self) -> None:
        if record := self._table.link.record:
            self._table.presenter.show_totals(self.totals_of(record))

    def _rating_notes(self) -> tuple[Sequence[str], Command | None]:
        record, outcome, match = self._table.link.record, self._table.link.outcome, self._table.match
        assert record is not None
        assert outcome is not None
        line, suggested = rating_news(record, outcome, self._shell.results, self._shell.people)
        lines = [line] if line else []
        # A match is played out against the same opponents, so a suggestion waits for its end.
        if suggested is None or (match and not match.champions):
            return lines, None
        self._suggested = suggested
        self._challenge.rename(lambda: tr("Play {name}").format(name=suggested.name))
        advice = tr("You are ready for a stronger opponent: {name}.").format(name=suggested.name)
        return [*lines, advice], self._challenge
