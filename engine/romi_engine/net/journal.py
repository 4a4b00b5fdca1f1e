"""A stored table: lines of JSON, each added before the guests are told of what it holds."""

from typing import Any, NamedTuple, Protocol

import msgspec

from romi_engine.core.documents import Document, damaged
from romi_engine.core.net_problems import NetError
from romi_engine.core.versions import FIRST, NEWEST
from romi_engine.core.wire_parts import SeatNumber
from romi_engine.games import GAMES
from romi_engine.record import Record, decode_record, encode_record
from .hosted_game import Tally
from .limits import LONGEST_SHEET, MOST_PEOPLE
from .messages import LONGEST_WAIT, Number, Place, Setup, SheetRow, Word
from .people import StoredPerson
from .seats import UNOWNED, StoredSeat
from .wire import checked, version_needed


class TableInfo(msgspec.Struct, frozen=True, kw_only=True):
    """A table's setup and seats. `creator` is None if that person has no seat, or has gone."""

    code: Word
    setup: Setup
    seats: tuple[StoredSeat, ...]
    creator: SeatNumber | None = 0
    paused: bool = False
    earlier: Tally = Tally()


class JournalLine(msgspec.Struct, omit_defaults=True):
    """One line. A `record` replaces the game, `moves` add to it, and `used` is the clock after them.

    `people` replace those before, and `rows` add to the score sheet. The first release ignores both.
    """

    version: Number = 0  # Only the first line has one.
    info: TableInfo | None = msgspec.field(default=None, name="sheet")  # The stored key must not change.
    record: dict[str, Any] | None = None
    moves: list[Any] = []
    used: float = 0
    people: tuple[StoredPerson, ...] = ()
    rows: tuple[SheetRow, ...] = ()


class StoredTable(NamedTuple):
    info: TableInfo
    record: Record | None = None
    used: float = 0
    people: tuple[StoredPerson, ...] = ()
    sheet: tuple[SheetRow, ...] = ()

    def everybody(self) -> list[StoredPerson]:
        """The people, and with them those of whom the first release stored only a seat."""
        people, keys = list(self.people), {each.key for each in self.people}
        first_id = max((each.id + 1 for each in people), default=0)
        has_creator = any(each.is_creator for each in people)
        for number, seat in enumerate(self.info.seats):
            if seat.key and seat.key not in keys:
                is_creator = number == self.info.creator and not has_creator
                people.append(StoredPerson(first_id + number, seat.name, seat.key, is_creator=is_creator))
        return people


class TableStore(Protocol):
    """Where tables are kept. Once a method returns, its data survives the end of the process."""

    def add(self, code: str, line: bytes) -> bool:
        """Append a line. False means that the journal is missing, long or broken, and needs `put`."""

    def put(self, code: str, line: bytes) -> bool:
        """Begin the journal anew. False means that it could not be written."""

    def is_unread(self, code: str) -> bool:
        """Whether a table with that code is kept, but could not be read so far."""

    def remove(self, code: str) -> None: ...

    def put_workspace(self, code: str, seat: int, data: bytes) -> None:
        """Replace a seat's workspace. Its loss loses no game, so a failure is not reported."""

    def workspace(self, code: str, seat: int) -> bytes:
        """Empty if there is none, or if it is damaged."""

    def remove_workspaces(self, code: str) -> None: ...


def write_table(table: StoredTable) -> bytes:
    info, record, used, people, sheet = table
    has_seatless_host = info.creator is None and any(each.is_creator for each in people)
    version = max(version_needed(info.setup), Place.since if has_seatless_host else FIRST)
    return write_line(JournalLine(version, info, plain_record(record), [], used, people, sheet))


def read_table(data: bytes, file: str) -> StoredTable:
    """The table with every move judged, or else `FileError`. A last line that was cut short is ignored."""
    first, *lines = data.rstrip().split(b"\n")
    entry = Document(first, file, newest=NEWEST).read(JournalLine)
    info, game, used, people, rows = entry.info, entry.record, entry.used, entry.people, list(entry.rows)
    for index, line in enumerate(lines, start=1):
        try:
            entry = msgspec.json.decode(line.strip() or b"{}", type=JournalLine)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            if index == len(lines) and not data.endswith(b"\n"):
                break
            raise damaged(file, f"line {index + 1}: {error}") from None
        info, game, used = entry.info or info, entry.record or game, entry.used
        people = entry.people or people
        rows += entry.rows
        if entry.moves:
            if not game or not isinstance(game.get("moves"), list):
                raise damaged(file, f"line {index + 1} has moves, but there is no game")
            game["moves"] += entry.moves
    record = None if game is None else decode_record(msgspec.json.encode(game), file)
    if info is None or not _fits(info, record):
        raise damaged(file, "its seats do not match its game")
    if not 0 <= used <= LONGEST_WAIT:  # An impossible clock is no reason to lose the game.
        used = 0
    try:
        info = msgspec.structs.replace(info, setup=checked(info.setup))
    except NetError as error:
        raise damaged(file, error.notices[0].values["cause"]) from None
    table = StoredTable(info, record, used, people, tuple(rows[-LONGEST_SHEET:]))
    if not _has_sound_people(table) or any(row.game not in GAMES for row in rows):
        raise damaged(file, "its people do not match its seats, or its score sheet names no game")
    return table


def _has_sound_people(table: StoredTable) -> bool:
    people, seats = table.everybody(), table.info.seats
    keys = [seat.key for seat in seats if seat.key]
    return (
        len({each.key for each in people}) == len({each.id for each in people}) == len(people) <= MOST_PEOPLE
        and all(each.key and each.protocol >= FIRST for each in people)
        and len(keys) == len(set(keys))
        and all(bool(seat.key) != (seat.presence in UNOWNED) for seat in seats)
    )


def _fits(info: TableInfo, record: Record | None) -> bool:
    seats = info.setup.seats
    return (
        len(info.seats) == seats
        and (info.creator or 0) < seats
        and len(info.earlier.scores) in (0, seats)
        and (record is None or (record.game == info.setup.game and len(record.players) == seats))
    )


def plain_record(record: Record | None) -> dict[str, Any] | None:
    return None if record is None else msgspec.json.decode(encode_record(record), type=dict[str, Any])


def write_line(entry: JournalLine) -> bytes:
    return msgspec.json.encode(entry) + b"\n"
