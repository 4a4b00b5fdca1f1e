"""How one game ended, as the statistics and History keep it."""

from collections.abc import Mapping
from hashlib import sha256
from itertools import groupby
from typing import Self

import msgspec
from msgspec.structs import force_setattr, replace

from romi_engine.core.coaching import Plays
from romi_engine.core.model import Outcome
from romi_engine.core.sides import Side, Sides, each_alone, side_with
from romi_engine.games import GAMES, find_game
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

    `turns` counts the turns of a winner who finished, and is 0 where that is not known. `feats` has the
    values of the game's own that the finish was. In a match, `match_game` is the game's number, and the
    last game has the `champion`. The winner and the champion each stand for their side, and a seat that is
    in none of the `partners` is alone.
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
    partners: Sides = ()
    feats: tuple[str, ...] = ()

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
        game, winner, turns = find_game(record.game), None, 0
        feats: tuple[str, ...] = ()
        if outcome:
            view = record.replay().view(0)
            winner, feats = outcome.winner, tuple(feat.value for feat in game.feats_of(view))
            if winner is None:
                winner = next(iter(game.winners(view)), None)
            else:
                turns = sum(seat == winner for seat, _ in groupby(host.due for host in record.steps()))
        partners = tuple(side for side in game.sides(record.options, len(seats)) if len(side) > 1)
        facts = not outcome, record.hinted, is_network, record.replayed, turns, record.deal.number
        return cls(record.game, own_id, int(when), seats, winner, *facts, partners=partners, feats=feats)

    @property
    def sides(self) -> Sides:
        seats = range(len(self.seats))
        return tuple(dict.fromkeys(map(self.side_of, seats))) if self.partners else each_alone(len(seats))

    @property
    def winners(self) -> Side:
        return self.side_of(self.winner)

    @property
    def champions(self) -> Side:
        return self.side_of(self.champion)

    @property
    def lowest_wins(self) -> bool:
        return self.game in GAMES and find_game(self.game).lowest_wins

    @property
    def best(self) -> Side:
        """The seats in first place: the winners, or else all those who tied."""
        return tuple(seat for seat in range(len(self.seats)) if self.place_of(seat) == 1)

    @property
    def allies(self) -> Side:
        """The computers that were partners of a person on this device."""
        if not self.partners:
            return ()
        own = {seat for index, each in enumerate(self.seats) if each.is_own for seat in self.side_of(index)}
        return tuple(index for index, each in enumerate(self.seats) if each.level and index in own)

    def side_of(self, seat: int | None) -> Side:
        return side_with(seat, self.partners)

    @property
    def key(self) -> str:
        """A name for its saved game. A game that was opened again and ended otherwise gets another."""
        ending = self.id, self.turns, self.winner, *(seat.score for seat in self.seats)
        return sha256(msgspec.json.encode(ending)).hexdigest()[:24]

    def within(self, match: Match | None) -> Self:
        """The result as the last row of that match's sheet."""
        if match is None:
            return self
        return replace(self, match_game=match.played, champion=next(iter(match.champions), None))

    def place_of(self, seat: int) -> int:
        """The place of the seat's side, from 1. Equal scores share one."""

        def rank(side: Side) -> tuple[bool, int]:
            score = sum(each.score for index, each in enumerate(self.seats) if index in side)
            return self.winner in side, -score if self.lowest_wins else score

        return 1 + sum(rank(side) > rank(self.side_of(seat)) for side in self.sides)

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
