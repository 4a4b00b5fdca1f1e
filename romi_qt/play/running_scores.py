"""The running scores of one game's line-ups, and their file."""

from collections.abc import Sequence
from dataclasses import replace

from romi_engine.core.model import Outcome, Player
from romi_engine.record import Record
from romi_engine.results.totals import Totals
from romi_engine.storage import Home
from romi_engine.storage.cached import Cached
from romi_qt.preferences.people import People


class RunningScores:
    def __init__(self, home: Home, people: People, game: str) -> None:
        self._people, self._game = people, game
        self.file = Cached(home, f"{game}-totals", Totals)

    def of(self, players: Sequence[Player]) -> tuple[int, ...]:
        return self.file.value.scores(self._by_id(players), self._game)

    def last_winner(self, players: Sequence[Player]) -> int | None:
        return self.file.value.last_winner(self._by_id(players), self._game)

    def add(self, record: Record, outcome: Outcome) -> None:
        by_id = replace(record, players=self._by_id(record.players))
        self.file.change(lambda totals: totals.adding(by_id, outcome))

    def reset(self) -> None:
        self.file.change(Totals.cleared)

    def _by_id(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """People are stored under their profile's id, so that a new name keeps their scores."""
        profiles = (None if player.is_computer else self._people.called(player.name) for player in players)
        return tuple(
            Player(each.id) if each else player for each, player in zip(profiles, players, strict=True)
        )
