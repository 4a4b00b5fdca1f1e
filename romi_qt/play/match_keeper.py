"""The score sheets of one game's matches, and their file."""

from msgspec.structs import replace

from romi_engine.games import find_game
from romi_engine.record import Record
from romi_engine.results.match import Length, Match, Matches
from romi_engine.storage import Home
from romi_engine.storage.cached import Cached


class MatchKeeper:
    def __init__(self, home: Home, game: str) -> None:
        self._game, self.file = find_game(game), Cached(home, f"{game}-matches", Matches)

    def of(self, record: Record) -> Match | None:
        match = self.file.value.of(record.id)
        return match if match and len(match.start) == len(record.players) else None

    def open_after(self, record: Record) -> Match | None:
        """The match that goes on after this finished game, if one does."""
        match = self.of(record)
        is_last = match and match.rows and match.rows[-1].id == record.id
        return match if match and is_last and not match.champions else None

    def begin(self, record: Record, length: Length) -> None:
        """Start a sheet for the game, if it has a `length` or its own rules make it part of a match."""
        match = Match.begun(self._game, record.options, len(record.players), record.id, length)
        if match and not self.of(record):
            self._put(match)

    def go_on(self, match: Match, record: Record) -> None:
        self._put(replace(match, playing=record.id))

    def write_down(self, record: Record) -> Match | None:
        """Add a row if the finished game is the one in progress of a match, and give that match."""
        match = self.of(record)
        if match is None or match.playing != record.id:
            return None
        self._put(match := match.after(self._game, record.replay().view(0)))
        return match

    def _put(self, match: Match) -> None:
        self.file.change(lambda old: old.putting(match))
