"""What can go wrong in a network game, as codes and in English."""

from enum import StrEnum, auto
from typing import Self

from romi_engine import english
from romi_engine.core.errors import RomiError
from romi_engine.core.notices import Notice


class NetProblem(StrEnum):
    """The comments name a notice's values."""

    # A host refuses a seat.
    GUEST_TOO_OLD = auto()  # host, guest
    HOST_TOO_OLD = auto()  # host, guest
    WRONG_CODE = auto()
    WRONG_TOKEN = auto()
    TABLE_FULL = auto()
    GAME_STARTED = auto()
    NO_NAME = auto()
    NO_NEW_TABLES = auto()
    # A limit is passed.
    NAME_TOO_LONG = auto()  # limit
    TOO_LARGE = auto()
    TOO_DEEP = auto()
    TOO_FAST = auto()
    NO_HELLO = auto()
    TOO_MANY_CONNECTIONS = auto()
    TOO_MANY_TABLES = auto()
    TOO_MANY_WRONG_CODES = auto()
    TOO_MANY_MOVES = auto()
    # A host refuses a request.
    MALFORMED = auto()  # cause
    HOST_ONLY = auto()
    NOT_STARTED = auto()
    TOO_FEW_PEOPLE = auto()
    SEATS_EMPTY = auto()
    PAUSED = auto()
    MARKED_ABSENT = auto()
    NOT_A_GUEST = auto()
    # A host takes a seat away.
    TABLE_ENDED = auto()
    REMOVED = auto()
    SEATED_ELSEWHERE = auto()
    # A guest finds these out by itself.
    BAD_ADDRESS = auto()  # address
    UNKNOWN_NAME = auto()  # address
    NOBODY_THERE = auto()  # address
    NO_ANSWER = auto()  # address
    NOT_A_HOST = auto()  # address
    BAD_CERTIFICATE = auto()  # address, cause
    PROXY_FAILED = auto()  # address, cause
    NO_LOCAL_NETWORK = auto()  # address
    CONNECTION_LOST = auto()
    BAD_HOST = auto()  # cause
    # A host cannot begin.
    CANNOT_LISTEN = auto()  # address, cause


SENTENCES: dict[StrEnum, str] = {
    NetProblem.GUEST_TOO_OLD: "the guest must update Romi: it speaks protocol {guest}, and the host {host}",
    NetProblem.HOST_TOO_OLD: "the host must update Romi: it speaks protocol {host}, and the guest {guest}",
    NetProblem.WRONG_CODE: "no table has that code",
    NetProblem.WRONG_TOKEN: "no seat at that table has that token",
    NetProblem.TABLE_FULL: "every seat is taken",
    NetProblem.GAME_STARTED: "the game has already started",
    NetProblem.NO_NAME: "a player needs a name",
    NetProblem.NO_NEW_TABLES: "this host takes no new tables",
    NetProblem.NAME_TOO_LONG: "a name has at most {limit} characters",
    NetProblem.TOO_LARGE: "a message is too large",
    NetProblem.TOO_DEEP: "a message is nested too deeply",
    NetProblem.TOO_FAST: "messages come too fast",
    NetProblem.NO_HELLO: "the guest did not say hello in time",
    NetProblem.TOO_MANY_CONNECTIONS: "there are too many connections",
    NetProblem.TOO_MANY_TABLES: "there are too many tables",
    NetProblem.TOO_MANY_WRONG_CODES: "too many wrong codes were tried in the last minute",
    NetProblem.TOO_MANY_MOVES: "the game has gone on for too many moves",
    NetProblem.MALFORMED: "a message is malformed: {cause}",
    NetProblem.HOST_ONLY: "only the host may do that",
    NetProblem.NOT_STARTED: "the game has not started",
    NetProblem.TOO_FEW_PEOPLE: "a game needs two people or more",
    NetProblem.SEATS_EMPTY: "the start waits for a full table",
    NetProblem.PAUSED: "the game is paused",
    NetProblem.MARKED_ABSENT: "the player is marked as absent, and must come back first",
    NetProblem.NOT_A_GUEST: "no other person sits in that seat",
    NetProblem.TABLE_ENDED: "the host has ended the table",
    NetProblem.REMOVED: "the host has freed the seat",
    NetProblem.SEATED_ELSEWHERE: "the seat was taken up from another connection",
    NetProblem.BAD_ADDRESS: "{address!r} is not an address",
    NetProblem.UNKNOWN_NAME: "no computer is called {address}",
    NetProblem.NOBODY_THERE: "nothing is listening at {address}",
    NetProblem.NO_ANSWER: "{address} does not answer",
    NetProblem.NOT_A_HOST: "{address} answers, but is not a Romi host",
    NetProblem.BAD_CERTIFICATE: "the certificate of {address} cannot be trusted: {cause}",
    NetProblem.PROXY_FAILED: "this computer's proxy did not connect to {address}: {cause}",
    NetProblem.NO_LOCAL_NETWORK: "{address} cannot be reached; macOS may be denying Romi the local network",
    NetProblem.CONNECTION_LOST: "the connection was lost",
    NetProblem.BAD_HOST: "the host sent something that makes no sense: {cause}",
    NetProblem.CANNOT_LISTEN: "cannot listen on {address}: {cause}",
}

_LONGEST_VALUE = 200


class NetError(RomiError):
    """A refusal, or a failure to connect. Nothing has changed."""

    @classmethod
    def of(cls, code: NetProblem, **values: object) -> Self:
        brief = {
            name: value if isinstance(value, int) else str(value)[:_LONGEST_VALUE]
            for name, value in values.items()
        }
        return cls(Notice(code, values=brief))

    @property
    def code(self) -> StrEnum:
        return self.notices[0].code

    def __str__(self) -> str:
        return "; ".join(map(describe, self.notices))


def describe(notice: Notice) -> str:
    if notice.code in SENTENCES:
        return SENTENCES[notice.code].format(**notice.values)
    return english.describe(notice)
