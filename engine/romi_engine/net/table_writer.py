"""Writing a network table to its store: each change to its journal, and its seats' workspaces."""

from . import journal
from .hosted_game import HostedGame
from .journal import StoredTable, TableStore
from .limits import LARGEST_WORKSPACE
from .table_state import TableState


class TableWriter:
    """Adds to a table's journal what has changed since it last wrote."""

    def __init__(self, store: TableStore, stored: StoredTable, state: TableState) -> None:
        self.is_stored = True
        """False from a failed write until the whole table has been written."""
        self._store, self._state = store, state
        self._info, self._people, self._sheet = stored.info, stored.people, stored.sheet
        self._dealt = state.hosted.dealt if state.hosted else None
        self._version = state.protocol_needed()

    def write_moves(self, hosted: HostedGame) -> bool:
        """Add the latest moves, if nothing else has changed. False means that `write` must follow."""
        line = journal.write_line(journal.JournalLine(moves=hosted.take_unstored()))
        self.is_stored = self.is_stored and self._store.add(self._state.code, line)
        return self.is_stored

    def write(self, now: float, with_clock: bool = False) -> None:
        """The turn's clock alone is worth a line only `with_clock`."""
        state, hosted = self._state, self._state.hosted
        moves, used, dealt = [], 0.0, None
        if hosted:
            for number, seat in enumerate(state.seats):
                hosted.hand_over(number, seat.mover)
            moves, clock, dealt = hosted.take_unstored(), hosted.host.clock, hosted.dealt
            used = round(clock.limit - clock.left(now), 2)
        info, people = state.info(), tuple([each.stored() for each in state.people])
        is_other_game, is_other_info = dealt is not self._dealt, info != self._info
        change = journal.JournalLine(
            info=info if is_other_info else None,
            record=journal.plain_record(hosted.record) if hosted and is_other_game else None,
            moves=[] if is_other_game else moves,
            people=() if people == self._people else people,
            rows=() if state.sheet is self._sheet else state.sheet[-1:],
        )
        # No line can take a game away, and only the first states the version.
        version = state.protocol_needed() if is_other_info else self._version
        can_add = self.is_stored and version <= self._version and not (is_other_game and hosted is None)
        self._info, self._people, self._sheet, self._dealt = info, people, state.sheet, dealt
        if can_add and change == journal.JournalLine() and not (with_clock and used):
            return
        change.used = used
        if not (can_add and self._store.add(state.code, journal.write_line(change))):
            whole = StoredTable(info, hosted.record if hosted else None, used, people, state.sheet)
            self.is_stored, self._version = self._store.put(state.code, journal.write_table(whole)), version


class Workspaces:
    """What each seat has made of its rack and its turn, for guests who keep nothing themselves."""

    def __init__(self, store: TableStore, code: str) -> None:
        self._store, self._code = store, code
        self._known: dict[int, bytes] = {}

    def keep(self, game_id: str, seat: int, data: bytes) -> None:
        """One that is too large only replaces the last with nothing."""
        marked = game_id.encode() + (data if len(data) <= LARGEST_WORKSPACE else b"")
        if marked != self._known.get(seat):
            self._known[seat] = marked
            self._store.put_workspace(self._code, seat, marked)

    def of(self, game_id: str, seat: int) -> bytes | None:
        if seat not in self._known:
            self._known[seat] = self._store.workspace(self._code, seat)
        marked, mark = self._known[seat], game_id.encode()
        return (marked.startswith(mark) and marked.removeprefix(mark)) or None

    def clear(self) -> None:
        self._known.clear()
        self._store.remove_workspaces(self._code)
