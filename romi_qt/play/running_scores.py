"""The running scores of one game's line-ups, and their file."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from romi_engine.core.model import Outcome, Player
from romi_engine.record import Record
from romi_engine.results.totals import Totals
from romi_engine.storage import Home
from romi_qt.preferences.people import People


class RunningScores:
    def __init__(self, home: Home, people: People, game: str) -> None:
        self._home, self._people, self._game, self._name = home, people, game, f"{game}-totals"
        self._totals = home.load(self._name, Totals) or Totals()

    @property
    def is_held(self) -> bool:
        return self._home.is_unread(self._name)

    def read_again(self) -> None:
        self._totals = self._home.load(self._name, Totals) or self._totals

    def of(self, players: Sequence[Player]) -> tuple[int, ...]:
        return self._totals.scores(self._by_id(players), self._game)

    def last_winner(self, players: Sequence[Player]) -> int | None:
        return self._totals.last_winner(self._by_id(players), self._game)

    def add(self, record: Record, outcome: Outcome) -> None:
        by_id = replace(record, players=self._by_id(record.players))
        self._change(lambda totals: totals.adding(by_id, outcome))

    def reset(self) -> None:
        self._change(Totals.cleared)

    def _by_id(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """People are stored under their profile's id, so that a new name keeps their scores."""
        profiles = (None if player.is_computer else self._people.called(player.name) for player in players)
        return tuple(
            Player(each.id) if each else player for each, player in zip(profiles, players, strict=True)
        )

    def _change(self, change: Callable[[Totals], Totals]) -> None:
        self._home.update(self._name, Totals, change, self._totals)
        self._totals = change(self._totals)
