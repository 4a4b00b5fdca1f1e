"""Who sits where at a network table, and whether each of them is present."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Annotated

from msgspec import Meta, Struct

from romi_engine.core.clock import Clock
from romi_engine.core.game import Game
from romi_engine.core.model import is_visible
from romi_engine.core.net_problems import NetError, NetProblem
from .limits import LONGEST_NAME
from .messages import PROTOCOL, Name, Presence, SeatNews, Word
from .wire import Channel

ABSENT_TURNS = 2
_JOINERS = "\u200c\u200d"


class StoredSeat(Struct, frozen=True):
    """A seat in a journal. `key` is only its token's hash, so reading the file gives nobody the seat."""

    name: Name = ""
    key: Word = ""
    presence: Presence = Presence.EMPTY
    absent_turns: Annotated[int, Meta(ge=0, le=ABSENT_TURNS)] = 0


@dataclass(slots=True)
class HostedSeat:
    """A seat at a table. One marked as absent keeps its `channel`. `arrival` orders the connected ones.

    `protocol` is what the guest on the channel speaks.
    """

    name: str = ""
    key: str = ""
    presence: Presence = Presence.EMPTY
    absent_turns: int = 0
    channel: Channel | None = None
    protocol: int = PROTOCOL
    arrival: int = 0
    wait: Clock = field(default_factory=Clock)

    def come_back(self) -> None:
        self.presence, self.absent_turns = Presence.PRESENT, 0

    def begin_waiting(self, seconds: float) -> None:
        if self.presence is Presence.PRESENT:
            self.presence, self.wait = Presence.WAITING, Clock(seconds)

    def go_absent(self) -> None:
        if self.presence in (Presence.PRESENT, Presence.WAITING):
            self.presence = Presence.ABSENT

    def count_absent_turn(self) -> None:
        self.absent_turns += 1
        if self.absent_turns >= ABSENT_TURNS:
            self.presence = Presence.REPLACED

    def stored(self) -> StoredSeat:
        return StoredSeat(self.name, self.key, self.presence, self.absent_turns)

    def news(self, now: float) -> SeatNews:
        waiting = self.presence is Presence.WAITING
        return SeatNews(self.name, self.presence, round(self.wait.left(now), 2) if waiting else 0)


class Seating:
    def __init__(self, stored: Iterable[StoredSeat]) -> None:
        self._seats = [HostedSeat(seat.name, seat.key, seat.presence, seat.absent_turns) for seat in stored]
        self._arrivals = count()

    def __iter__(self) -> Iterator[HostedSeat]:
        return iter(self._seats)

    def __getitem__(self, number: int) -> HostedSeat:
        return self._seats[number]

    def having(self, presence: Presence) -> list[int]:
        return [number for number, seat in enumerate(self) if seat.presence is presence]

    def channels(self) -> list[tuple[int, Channel]]:
        return [(number, seat.channel) for number, seat in enumerate(self) if seat.channel]

    def longest_connected(self) -> int | None:
        return min((number for number, _ in self.channels()), key=lambda n: self[n].arrival, default=None)

    def give(self, name: str, opposite: bool = False) -> str:
        """Seat a person, and return the token. With `opposite`, the third seat goes before the second."""
        name = clean_name(name)
        if not (empty := self.having(Presence.EMPTY)):
            raise NetError.of(NetProblem.TABLE_FULL)
        token = secrets.token_urlsafe(24)
        name = _unlike((seat.name for seat in self), name)
        free = min(empty, key=lambda number: (opposite and number % 2, number))
        self._seats[free] = HostedSeat(name, _key_of(token), Presence.PRESENT)
        return token

    def owner_of(self, token: str) -> int:
        key = _key_of(token)
        for number, seat in enumerate(self):
            if seat.key == key:
                return number
        raise NetError.of(NetProblem.WRONG_TOKEN)

    def connect(self, number: int, channel: Channel, protocol: int) -> None:
        seat = self[number]
        seat.channel, seat.protocol, seat.arrival = channel, protocol, next(self._arrivals)
        seat.come_back()

    def free(self, number: int) -> None:
        self._seats[number] = HostedSeat()

    def fill_with_computers(self, game: Game, level: str) -> None:
        names = with_characters([seat.name for seat in self], game, level)
        for number in self.having(Presence.EMPTY):
            self._seats[number] = HostedSeat(names[number], "", Presence.COMPUTER)


def with_characters(names: Iterable[str], game: Game, level: str) -> list[str]:
    """The seats' names, with a character of that level, or one of its neighbours, for each that is empty."""
    names = list(names)
    for number in (number for number, name in enumerate(names) if not name):
        taken = [each.name for each in game.cast if _unlike(names, each.name) != each.name]
        names[number] = _unlike(names, game.computer_name(level, taken))
    return names


def _unlike(others: Iterable[str], name: str) -> str:
    taken = set(map(_as_compared, others))
    names = (f"{name[: LONGEST_NAME - 2].rstrip()} {n}" if n > 1 else name for n in count(1))
    return next(each for each in names if _as_compared(each) not in taken)


def clean_name(name: str) -> str:
    """The name on one line, without the characters that hide text or turn it round."""
    name = plain(name)
    if not is_visible(name):
        raise NetError.of(NetProblem.NO_NAME)
    if len(name) > LONGEST_NAME:
        raise NetError.of(NetProblem.NAME_TOO_LONG, limit=LONGEST_NAME)
    return name


def plain(text: str) -> str:
    kept = (
        c for c in text if c.isspace() or c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def _as_compared(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().translate(dict.fromkeys(map(ord, _JOINERS)))


def _key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
