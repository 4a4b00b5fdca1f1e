"""Every message of the protocol. Each is one JSON object, named by its `type`."""

from enum import StrEnum, auto
from typing import Annotated, Any, ClassVar

from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from romi_engine.core.tile_ids import TileIds
from romi_engine.core.versions import FIRST, NEWEST
from romi_engine.core.wire_parts import MOST_SEATS, Score, SeatNumber
from .limits import LONGEST_GAME, LONGEST_NAME, LONGEST_SHEET, MOST_PEOPLE

PROTOCOL = NEWEST
SHORTEST_WAIT, USUAL_WAIT, LONGEST_WAIT = 1, 60, 3600

Word = Annotated[str, Meta(max_length=64)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Number = Annotated[int, Meta(ge=0, le=2**31)]
Seconds = Annotated[float, Meta(ge=0, le=LONGEST_WAIT)]
Portrait = Annotated[str, Meta(pattern=r"^[a-z0-9-]{0,32}\Z")]
"""The name of a drawing, or nothing. A guest that does not know the name shows its usual one."""
MoveIndex = Annotated[int, Meta(ge=0, le=LONGEST_GAME)]


class Presence(StrEnum):
    EMPTY = auto()
    COMPUTER = auto()
    PRESENT = auto()
    WAITING = auto()
    ABSENT = auto()
    REPLACED = auto()


class Role(StrEnum):
    """What a newcomer wants. With `EITHER`, one who finds no empty seat watches, and is asking for a seat."""

    PLAY = auto()
    EITHER = auto()
    WATCH = auto()


class Phrase(StrEnum):
    """All that people can say to each other. Each guest puts them into its own words."""

    HELLO = auto()
    GOOD_LUCK = auto()
    WELL_PLAYED = auto()
    THANKS = auto()
    SORRY = auto()
    YOUR_TURN = auto()
    ONE_MOMENT = auto()
    SO_CLOSE = auto()
    GOOD_GAME = auto()
    ONE_MORE = auto()
    # These are the reactions.
    SMILE = auto()
    LAUGH = auto()
    SURPRISE = auto()
    SAD = auto()
    APPLAUSE = auto()
    TEA = auto()


REACTIONS = Phrase.SMILE, Phrase.LAUGH, Phrase.SURPRISE, Phrase.SAD, Phrase.APPLAUSE, Phrase.TEA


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
    later_keys: ClassVar[dict[str, int]] = {}
    """The protocol that brought each key that the message did not have at first. Dots lead inward."""


# A guest's first message.


class Create(Message, frozen=True):
    protocol: int
    name: str
    setup: Setup
    role: Role = Role.PLAY
    portrait: Portrait = ""


class Join(Message, frozen=True):
    protocol: int
    name: str
    code: Word
    role: Role = Role.PLAY
    portrait: Portrait = ""


class Return(Message, frozen=True):
    protocol: int
    code: Word
    token: Word


# A guest's requests.


class Fill(Message, frozen=True):
    on: bool


class Start(Message, frozen=True):
    pass


class MoveRequest(Message, frozen=True, tag="move"):
    """A move, written as in a saved game, for the position with that `number`."""

    number: Number
    move: Raw


class Preview(Message, frozen=True):
    """A turn in progress, which binds nothing: its table or, in a game of steps, its `laying`."""

    later_keys: ClassVar = {"laying": 2}

    number: Number
    table: Annotated[tuple[TileIds, ...], Meta(max_length=112)]
    cells: tuple[tuple[Number, Number], ...]
    laying: tuple[Any, ...] | UnsetType = UNSET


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


class Ready(Message, frozen=True):
    """From a seated person, between games. Each deal and each change of the setup clears it."""

    since = 2
    on: bool


class AskSeat(Message, frozen=True, tag="ask-seat"):
    """A watcher asks for a seat, or stops asking. The host answers with `Place` or `Decline`."""

    since = 2
    on: bool


class Say(Message, frozen=True):
    since = 2
    phrase: Phrase


class ChoosePortrait(Message, frozen=True, tag="portrait"):
    """A person changes their own portrait, at any time."""

    since = 2
    portrait: Portrait


class ChangeSetup(Message, frozen=True, tag="change-setup"):
    """From the host, between games. Everybody gets a new `Welcome`.

    Another game, other options or another number of seats clear the last game away, and end its match.
    Seats that are added go to the watcher with the id `person`, and then to those who are asking.
    """

    since = 2
    setup: Setup
    person: Number | None = None


class Place(Message, frozen=True):
    """The host moves a person to a seat, or with None to the watchers. Whoever sat there swaps with them.

    During a game it can only give a computer's seat to a watcher who is asking, or to the host.
    Between games a move from one seat to another clears the last game away, and ends its match.
    """

    since = 2
    person: Number
    seat: SeatNumber | None


class Decline(Message, frozen=True):
    """The host says no to a watcher who is asking, who gets the refusal `seat_declined`."""

    since = 2
    person: Number


class Remove(Message, frozen=True):
    """The host sends a watcher away at any time, or a seated person between games. The token is void."""

    since = 2
    person: Number


# A host's news.


class Welcome(Message, frozen=True):
    """The guest is let in. `protocol` is the guest's own, which the connection speaks from here on.

    A watcher has no `seat`. `person` is the guest's id among the people, and `server` is false for a window.
    In protocol 2 it comes again when the seat or the setup changes, and makes all earlier news void.
    """

    later_keys = dict.fromkeys(("person", "server"), 2)
    protocol: int
    code: Word
    token: Word
    seat: SeatNumber | None
    person: Number = 0
    server: bool = False


class SeatNews(Struct, frozen=True):
    """One seat as guests see it. `seconds` is how much longer the table waits for it."""

    name: Name
    presence: Presence
    seconds: Seconds = 0


class ClockNews(Struct, frozen=True):
    left: Seconds
    running: bool


class PersonNews(Struct, frozen=True):
    """One person at a table. A watcher has no `seat`, and may be `asking` for one."""

    id: Number
    name: Name
    seat: SeatNumber | None
    connected: bool
    ready: bool = False
    asking: bool = False
    portrait: Portrait = ""


class SheetEntry(Struct, frozen=True):
    """One seat's part in a finished game. All the entries with one `name` and `computer` are one player's."""

    name: Name
    computer: bool
    score: Score
    won: bool


class SheetRow(Struct, frozen=True):
    """A finished game on the evening's score sheet. Only scores of the same `game` add up."""

    game: Word
    entries: Annotated[tuple[SheetEntry, ...], Meta(min_length=2, max_length=MOST_SEATS)]


class TableNews(Message, frozen=True, tag="table"):
    """A table as guests see it. The person `controller` has the controls; while that is None, play stops.

    `host` is that person's seat, if any. `started` says that a game is on the table, even one that is over.
    `awaited` has the seats whose waiting time is running. `Guest` fills in what a host of protocol 1 omits.
    """

    later_keys = dict.fromkeys(("people", "controller", "awaited", "sheet", "setup.opposite"), 2)
    setup: Setup
    seats: tuple[SeatNews, ...]
    host: SeatNumber | None
    started: bool
    paused: bool
    clock: ClockNews | None
    people: Annotated[tuple[PersonNews, ...], Meta(max_length=MOST_PEOPLE)] = ()
    controller: Number | None = None
    awaited: tuple[SeatNumber, ...] = ()
    sheet: Annotated[tuple[SheetRow, ...], Meta(max_length=LONGEST_SHEET)] = ()


class PositionNews(Message, frozen=True, tag="position"):
    """The game from one seat, or for a watcher from none.

    `mover` is None unless it follows the last position by that seat's move. Someone who got the seat after
    the game was over is sent no position until the next deal.
    """

    number: Number
    game: Number
    mover: SeatNumber | None
    view: Raw
    clock: ClockNews | None
    totals: tuple[Score, ...]
    record: Raw = Raw(b"null")


class Missed(Message, frozen=True):
    """The moves that were made for a guest since its own last one, as places in its view's `history`.

    If there are any, it follows the position after a `Return`, and it answers `Back`.
    A half-made turn that was begun at one of these places has been taken back.
    `gained` has the tiles that those moves brought to the rack, which no history shows.
    """

    since = 2
    by_host: tuple[MoveIndex, ...]
    by_computer: tuple[MoveIndex, ...]
    gained: TileIds = ""


class Said(Message, frozen=True):
    """A person's phrase. It goes to everybody, that person included."""

    since = 2
    person: Number
    phrase: Phrase


class SentNotice(Struct, frozen=True):
    code: Word
    tiles: TileIds = ""
    values: dict[Word, Score | Annotated[str, Meta(max_length=200)]] = {}


class RefusalNews(Message, frozen=True, tag="refused"):
    """Why a request was refused. After a `final` refusal the host closes the connection."""

    reasons: Annotated[tuple[SentNotice, ...], Meta(min_length=1)]
    final: bool


Hello = Create | Join | Return
Control = Fill | Start | Pause | MarkAbsent | End | ChangeSetup | Place | Decline | Remove
"""The requests that only the person with the controls may send."""
Personal = Back | Ready | AskSeat | ChoosePortrait
"""The requests by which people change what the table says of themselves."""
Request = MoveRequest | Preview | Leave | Say | Personal | Control
News = Welcome | TableNews | PositionNews | Preview | Missed | Said | RefusalNews
