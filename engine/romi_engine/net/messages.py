"""Every message of the protocol. Each is one JSON object, named by its `type`."""

from enum import StrEnum, auto
from typing import Annotated, Any, ClassVar

from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from romi_engine.core.tile_ids import TileIds
from romi_engine.core.versions import FIRST, NEWEST
from romi_engine.core.wire_parts import MOST_SEATS, Score, SeatNumber
from .limits import LONGEST_NAME

PROTOCOL = NEWEST
SHORTEST_WAIT, USUAL_WAIT, LONGEST_WAIT = 1, 60, 3600

Word = Annotated[str, Meta(max_length=64)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Number = Annotated[int, Meta(ge=0, le=2**31)]
Seconds = Annotated[float, Meta(ge=0, le=LONGEST_WAIT)]


class Presence(StrEnum):
    EMPTY = auto()
    COMPUTER = auto()
    PRESENT = auto()
    WAITING = auto()
    ABSENT = auto()
    REPLACED = auto()


class Setup(Struct, frozen=True, kw_only=True):
    """What a table plays. `options` are the game's own, as in a saved game, and `level` the computers'.

    With `opposite`, the first guest sits opposite the creator. Unless it is given, it is not sent.
    """

    game: Word
    seats: Annotated[int, Meta(ge=2, le=MOST_SEATS)]
    level: Word
    options: dict[str, Any] = {}
    fill: bool = True
    hints: bool = False
    waiting: Annotated[int, Meta(ge=SHORTEST_WAIT, le=LONGEST_WAIT)] = USUAL_WAIT
    opposite: bool | UnsetType = UNSET


class Message(Struct, frozen=True, tag_field="type", tag=str.lower):
    since: ClassVar[int] = FIRST
    """The protocol that brought the message. A host neither sends it to an older guest nor takes it."""


# A guest's first message.


class Create(Message, frozen=True):
    protocol: int
    name: str
    setup: Setup


class Join(Message, frozen=True):
    protocol: int
    name: str
    code: Word


class Return(Message, frozen=True):
    protocol: int
    code: Word
    token: Word


# A seated guest's requests.


class Fill(Message, frozen=True):
    on: bool


class Start(Message, frozen=True):
    pass


class MoveRequest(Message, frozen=True, tag="move"):
    """A move, written as in a saved game, for the position with that `number`."""

    number: Number
    move: Raw


class Preview(Message, frozen=True):
    """The table of a turn in progress, which binds nothing. The host passes it on as it is."""

    number: Number
    table: Annotated[tuple[TileIds, ...], Meta(max_length=112)]
    cells: tuple[tuple[Number, Number], ...]


class Pause(Message, frozen=True):
    on: bool


class MarkAbsent(Message, frozen=True, tag="mark-absent"):
    seat: SeatNumber


class Back(Message, frozen=True):
    pass


class Leave(Message, frozen=True):
    pass


class End(Message, frozen=True):
    pass


# A host's news.


class Welcome(Message, frozen=True):
    """The seat is given. `protocol` is the guest's own, which the connection speaks from here on."""

    protocol: int
    code: Word
    token: Word
    seat: SeatNumber


class SeatNews(Struct, frozen=True):
    """One seat as guests see it. `seconds` is how much longer the table waits for it."""

    name: Name
    presence: Presence
    seconds: Seconds = 0


class ClockNews(Struct, frozen=True):
    left: Seconds
    running: bool


class TableNews(Message, frozen=True, tag="table"):
    """A table as guests see it. `host` has the controls; while that is None, play stops."""

    setup: Setup
    seats: tuple[SeatNews, ...]
    host: SeatNumber | None
    started: bool
    paused: bool
    clock: ClockNews | None


class PositionNews(Message, frozen=True, tag="position"):
    """The game from one seat. `mover` is None unless it follows the last position by that seat's move."""

    number: Number
    game: Number
    mover: SeatNumber | None
    view: Raw
    clock: ClockNews | None
    totals: tuple[Score, ...]
    record: Raw = Raw(b"null")


class SentNotice(Struct, frozen=True):
    code: Word
    tiles: TileIds = ""
    values: dict[Word, Score | Annotated[str, Meta(max_length=200)]] = {}


class RefusalNews(Message, frozen=True, tag="refused"):
    """Why a request was refused. After a `final` refusal the host closes the connection."""

    reasons: Annotated[tuple[SentNotice, ...], Meta(min_length=1)]
    final: bool


Hello = Create | Join | Return
Request = Fill | Start | MoveRequest | Preview | Pause | MarkAbsent | Back | Leave | End
News = Welcome | TableNews | PositionNews | Preview | RefusalNews
