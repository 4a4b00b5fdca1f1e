"""The results of past games, what they add up to, and the running scores of each line-up."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, Self

import msgspec
from msgspec.structs import force_setattr, replace

from romi_engine.core.model import Outcome, Player
from romi_engine.record import Record

_GAMES_REMEMBERED = 1000
_ANY_LEVEL = "any"
_END_OF_9999 = 253_402_300_800
_HIGHEST_SCORE = 10**9


# Arrays keep a long history small, and `gc=False` keeps it out of the collector's pauses.
class Seat(msgspec.Struct, frozen=True, array_like=True, gc=False):
    name: str
    level: str | None
    score: int

    def __post_init__(self) -> None:
        # No play reaches such a score, and no average or chart could be made of it.
        if not -_HIGHEST_SCORE <= self.score <= _HIGHEST_SCORE:
            force_setattr(self, "score", 0)


class Result(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """How one game ended, `when` seconds after 1970. A drawn or abandoned game has no winner."""

    game: str
    id: str
    when: int | float
    seats: tuple[Seat, ...]
    winner: int | None
    abandoned: bool = False
    hinted: bool = False


class Summary(msgspec.Struct):
    """One player's results. `games` includes the abandoned ones, and any game not won ends a streak."""

    games: int = 0
    wins: int = 0
    abandoned: int = 0
    hinted: int = 0
    points: int = 0
    streak: int = 0
    best_streak: int = 0


class Point(NamedTuple):
    """The games, wins and points so far, at one moment of a chart."""

    when: int
    games: int
    wins: int
    points: int


class Statistics(msgspec.Struct, frozen=True):
    """Every result, oldest first.

    People are known by name and computers by level: `Player("Ada")` and `Player("", "expert")`.
    """

    results: tuple[Result, ...] = ()

    def __post_init__(self) -> None:
        """A result with an impossible time gets that of the one before it, or else the first possible one."""
        when = next((result.when for result in self.results if 0 <= result.when < _END_OF_9999), 0)
        repaired = []
        for result in self.results:
            when = result.when if 0 <= result.when < _END_OF_9999 else when
            repaired.append(result if result.when == when else replace(result, when=when))
        force_setattr(self, "results", tuple(repaired))

    def adding(self, record: Record, outcome: Outcome | None, when: float) -> Self:
        """With a finished game counted or, given no outcome, an abandoned one.

        Replayed deals, games without people, and games left before a person moved are not counted.
        No game is counted twice: one that is resumed and finished is no longer abandoned.
        """
        if record.replayed or all(player.is_computer for player in record.players):
            return self
        earlier = next((result for result in self.results if result.id == record.id), None)
        if (earlier and not earlier.abandoned) or (outcome is None and not record.person_has_moved):
            return self
        scores = outcome.scores if outcome else (0,) * len(record.players)
        seats = (Seat(who.name, who.level, score) for who, score in zip(record.players, scores, strict=True))
        winner = outcome.winner if outcome else None
        result = Result(record.game, record.id, int(when), tuple(seats), winner, not outcome, record.hinted)
        return type(self)((*(other for other in self.results if other is not earlier), result))

    def summaries(self, game: str, against: str | None = None) -> dict[Player, Summary]:
        """A summary for each person and each level. `against` keeps only the games with that level."""
        summaries: dict[_Who, Summary] = {}
        for who, result, won, points in self._shares(game, against):
            summary = summaries.get(who) or summaries.setdefault(who, Summary())
            summary.games += 1
            summary.wins += won
            summary.abandoned += result.abandoned
            summary.hinted += result.hinted
            summary.points += points
            summary.streak = summary.streak + 1 if won else 0
            if summary.streak > summary.best_streak:
                summary.best_streak = summary.streak
        return {Player(*who): summary for who, summary in summaries.items()}

    def series(self, game: str, player: Player, against: str | None = None, most: int = 200) -> list[Point]:
        """The player's running totals after each game, thinned evenly to `most` points up to the last."""
        shares = [share for share in self._shares(game, against) if share[0] == _who(player)]
        wins = list(accumulate(int(won) for _, _, won, _ in shares))
        points = list(accumulate(points for _, _, _, points in shares))
        shown = min(most, len(shares))
        counts = [len(shares) * step // shown for step in range(1, shown + 1)]
        return [Point(int(shares[n - 1][1].when), n, wins[n - 1], points[n - 1]) for n in counts]

    def _shares(self, game: str, against: str | None) -> Iterator[tuple["_Who", Result, bool, int]]:
        """Who won and scored what in each game. Computers of one level count as one player."""
        for result in self.results:
            if result.game == game and (not against or any(seat.level == against for seat in result.seats)):
                points: dict[_Who, int] = {}
                winner = None
                for index, seat in enumerate(result.seats):
                    who = _who(seat)
                    points[who] = points.get(who, 0) + seat.score
                    if index == result.winner:
                        winner = who
                for who, score in points.items():
                    yield who, result, who == winner, score


_Who = tuple[str, str | None]


def _who(player: Player | Seat) -> _Who:
    return ("", player.level) if player.level else (player.name, None)


class LineUp(msgspec.Struct, frozen=True):
    """Players who have sat at a game together, in whatever order. The last `winner` indexes `seats`."""

    game: str = ""
    seats: tuple[Seat, ...] = ()
    winner: int | None = None

    def places(self, players: Sequence[Player], game: str) -> list[int]:
        """Where in `seats` each player is, or nothing if they are not the same players."""
        free = {place: Player(seat.name, seat.level) for place, seat in enumerate(self.seats)}
        if game != self.game or len(players) != len(free):
            return []
        places = []
        for player in players:
            place = next((place for place, other in free.items() if other == player), None)
            if place is None:
                return []
            places.append(place)
            del free[place]
        return places


class Totals(LineUp, frozen=True):
    """The running scores of the line-up that played last, and of each `earlier` one, newest first."""

    counted: tuple[str, ...] = ()
    earlier: tuple[LineUp, ...] = ()

    def adding(self, record: Record, outcome: Outcome) -> Self:
        """With this game's scores added, once, to those of its line-up."""
        if record.id in self.counted:
            return self
        rows = zip(record.players, self.scores(record.players, record.game), outcome.scores, strict=True)
        seats = tuple(Seat(player.name, player.level, old + new) for player, old, new in rows)
        counted = (*self.counted, record.id)[-_GAMES_REMEMBERED:]
        line_ups = LineUp(self.game, self.seats, self.winner), *self.earlier
        others = (each for each in line_ups if each.seats and not each.places(record.players, record.game))
        return type(self)(record.game, seats, outcome.winner, counted, tuple(others))

    def scores(self, players: Sequence[Player], game: str) -> tuple[int, ...]:
        """Each player's total, or zeros if these players have not finished a game together."""
        line_up, places = self._find(players, game)
        return tuple(line_up.seats[place].score for place in places) or (0,) * len(players)

    def last_winner(self, players: Sequence[Player], game: str) -> int | None:
        """The seat that the winner of these players' last game now has, whatever their levels were."""
        for line_up in self, *self.earlier:
            seats = tuple(Seat(seat.name, seat.level and _ANY_LEVEL, 0) for seat in line_up.seats)
            same = [Player(player.name, player.level and _ANY_LEVEL) for player in players]
            if places := LineUp(line_up.game, seats).places(same, game):
                return places.index(line_up.winner) if line_up.winner in places else None
        return None

    def cleared(self) -> Self:
        """With every line-up's scores at 0. The last winners still start, and no old game is counted anew."""
        earlier = tuple(replace(each, seats=_at_zero(each.seats)) for each in self.earlier)
        return replace(self, seats=_at_zero(self.seats), earlier=earlier)

    def _find(self, players: Sequence[Player], game: str) -> tuple[LineUp, list[int]]:
        for line_up in self, *self.earlier:
            if places := line_up.places(players, game):
                return line_up, places
        return LineUp(), []


def _at_zero(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(Seat(seat.name, seat.level, 0) for seat in seats)
