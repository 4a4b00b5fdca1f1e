"""A stored table: lines of JSON, each added before the guests are told of what it holds."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import msgspec

from romi_engine.core.documents import Document, damaged
from romi_engine.core.net_problems import NetError
from romi_engine.core.versions import NEWEST
from romi_engine.core.wire_parts import SeatNumber
from romi_engine.record import Record, decode_record, encode_record
from .hosted_game import Tally
from .messages import LONGEST_WAIT, Number, Setup, Word
from .seats import StoredSeat
from .wire import checked, version_needed


class TableInfo(msgspec.Struct, frozen=True, kw_only=True):
    """All about a table but its game. `creator` is None once that seat has been freed."""

    code: Word
    setup: Setup
    seats: tuple[StoredSeat, ...]
    creator: SeatNumber | None = 0
    paused: bool = False
    earlier: Tally = Tally()


class JournalLine(msgspec.Struct, omit_defaults=True):
    """One line. A `record` replaces the game, `moves` add to it, and `used` is the clock after them."""

    version: Number = 0  # Only the first line has one.
    info: TableInfo | None = msgspec.field(default=None, name="sheet")  # The stored key must not change.
    record: dict[str, Any] | None = None
    moves: list[Any] = []
    used: float = 0


class StoredTable(NamedTuple):
    info: TableInfo
    record: Record | None = None
    used: float = 0


class TableStore(Protocol):
    """Where tables are kept. Once a method returns, its data survives the end of the process."""

    def add(self, code: str, line: bytes) -> bool:
        """Append a line. False means that the journal is missing, long or broken, and needs `put`."""

    def put(self, code: str, line: bytes) -> bool:
        """Begin the journal anew. False means that it could not be written."""

    def is_unread(self, code: str) -> bool:
        """Whether a table with that code is kept, but could not be read so far."""

    def remove(self, code: str) -> None: ...


def write_change(info: TableInfo | None, record: Record | None, moves: Sequence[Any], used: float) -> bytes:
    return _line(JournalLine(0, info, _plain(record), list(moves), used))


def write_table(table: StoredTable) -> bytes:
    version = version_needed(table.info.setup)
    return _line(JournalLine(version, table.info, _plain(table.record), [], table.used))


def read_table(data: bytes, file: str) -> StoredTable:
    """The table with every move judged, or else `FileError`. A last line that was cut short is ignored."""
    first, *lines = data.rstrip().split(b"\n")
    entry = Document(first, file, newest=NEWEST).read(JournalLine)
    info, game, used = entry.info, entry.record, entry.used
    for index, line in enumerate(lines, start=1):
        try:
            entry = msgspec.json.decode(line.strip() or b"{}", type=JournalLine)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            if index == len(lines) and not data.endswith(b"\n"):
                break
            raise damaged(file, f"line {index + 1}: {error}") from None
        info, game, used = entry.info or info, entry.record or game, entry.used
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
        return StoredTable(msgspec.structs.replace(info, setup=checked(info.setup)), record, used)
    except NetError as error:
        raise damaged(file, error.notices[0].values["cause"]) from None


def _fits(info: TableInfo, record: Record | None) -> bool:
    seats = info.setup.seats
    return (
        len(info.seats) == seats
        and (info.creator or 0) < seats
        and len(info.earlier.scores) in (0, seats)
        and (record is None or (record.game == info.setup.game and len(record.players) == seats))
    )


def _plain(record: Record | None) -> dict[str, Any] | None:
    return None if record is None else msgspec.json.decode(encode_record(record), type=dict[str, Any])


def _line(entry: JournalLine) -> bytes:
    return msgspec.json.encode(entry) + b"\n"
