"""How one game ended, as the statistics and History keep it."""

from collections.abc import Mapping
from hashlib import sha256
from itertools import groupby
from typing import Self

import msgspec
from msgspec.structs import force_setattr, replace

from romi_engine.core.coaching import Plays
from romi_engine.core.model import Outcome
from romi_engine.record import Record
from .match import Match

_END_OF_9999 = 253_402_300_800
_HIGHEST_NUMBER = 10**9


# Arrays keep a long history small, and `gc=False` keeps it out of the collector's pauses.
class Seat(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One player's part in a result. The `name` of a person on this device is their profile's id.

    A rated game has the `rating` after it, and the `change`. `is_guest` marks a person on another device.
    """

    name: str
    level: str | None
    score: int
    rating: int = 0
    change: int = 0
    is_guest: bool = False
    plays: Plays | None = None

    def __post_init__(self) -> None:
        # No play reaches such a number, and no average or chart could be made of it.
        if not -_HIGHEST_NUMBER <= self.score <= _HIGHEST_NUMBER:
            force_setattr(self, "score", 0)
        if not 0 <= self.rating <= _HIGHEST_NUMBER:
            force_setattr(self, "rating", 0)
        if self.plays and not 0 <= self.plays.found <= self.plays.offered <= _HIGHEST_NUMBER:
            force_setattr(self, "plays", None)

    @property
    def is_own(self) -> bool:
        """Whether a person on this device sat here."""
        return not (self.level or self.is_guest)


class Result(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """How one game ended, `when` seconds after 1970. A drawn or abandoned game has no winner.

    `turns` counts the winner's turns, and is 0 where that is not known. In a match, `match_game` is the
    game's number, and the last game has the `champion`.
    """

    game: str
    id: str
    when: int | float
    seats: tuple[Seat, ...]
    winner: int | None
    abandoned: bool = False
    hinted: bool = False
    is_network: bool = False
    replayed: bool = False
    turns: int = 0
    deal: int | None = None
    match_game: int = 0
    champion: int | None = None

    @classmethod
    def of(
        cls,
        record: Record,
        outcome: Outcome | None,
        when: float,
        people: Mapping[int, str],
        is_network: bool = False,
    ) -> Self:
        """With no outcome the game is abandoned. `people` has the profile's id for each seat played here."""
        scores = outcome.scores if outcome else (0,) * len(record.players)
        seats = tuple(
            Seat(people.get(seat, who.name), who.level, score, is_guest=not (who.level or seat in people))
            for seat, (who, score) in enumerate(zip(record.players, scores, strict=True))
        )
        # Two windows with one folder may sit at the same network table, and each has a result of its own.
        own_id = f"{record.id}/{min(people)}" if is_network else record.id
        winner = outcome.winner if outcome else None
        movers = () if winner is None else groupby(host.due for host in record.steps())
        turns = sum(seat == winner for seat, _ in movers)
        facts = not outcome, record.hinted, is_network, record.replayed, turns, record.deal.number
        return cls(record.game, own_id, int(when), seats, winner, *facts)

    @property
    def key(self) -> str:
        """A name for its saved game. A game that was opened again and ended otherwise gets another."""
        ending = self.id, self.turns, self.winner, *(seat.score for seat in self.seats)
        return sha256(msgspec.json.encode(ending)).hexdigest()[:24]

    def within(self, match: Match | None) -> Self:
        """The result as the last row of that match's sheet."""
        return replace(self, match_game=len(match.rows), champion=match.champion) if match else self

    def place_of(self, seat: int) -> int:
        """The seat's place, from 1. Equal scores share one."""
        ranks = [(index == self.winner, each.score) for index, each in enumerate(self.seats)]
        return 1 + sum(rank > ranks[seat] for rank in ranks)

    def with_plays(self, plays: Mapping[int, Plays]) -> Self:
        seats = (replace(seat, plays=plays.get(index, seat.plays)) for index, seat in enumerate(self.seats))
        return replace(self, seats=tuple(seats))


def with_possible_times(results: tuple[Result, ...]) -> tuple[Result, ...]:
    """A result with an impossible time gets that of the one before it, or else the first possible one."""
    when = next((result.when for result in results if 0 <= result.when < _END_OF_9999), 0)
    repaired = []
    for result in results:
        when = result.when if 0 <= result.when < _END_OF_9999 else when
        repaired.append(result if result.when == when else replace(result, when=when))
    return tuple(repaired)
