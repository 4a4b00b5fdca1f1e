"""What a table may know of the game that it shows, and ask of it."""

from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from romi_engine.core.game import Outcome, Player
from romi_engine.core.tiles import Tiles
from romi_engine.record import Record


class SeatNote(NamedTuple):
    """How a seat at a network table is connected."""

    glyph: str
    text: str
    troubled: bool


class GameLink(QObject):
    """A table sees the game only through this, whether the host is on this device or on another."""

    moved = Signal(int)
    ticked = Signal()

    previewed = Signal()
    """Another seat has moved a tile, in a turn that is not over."""

    is_remote = False
    """If so, the host keeps the clock, `moved` follows `submit` only later, and may come without it."""

    hints_allowed = True

    preview: Any = None
    """The table of another seat's unfinished turn."""

    @property
    def is_saving(self) -> bool:
        """Whether a move waits for the disk. `moved` follows, and no other move is taken until then."""
        return False

    @property
    def record(self) -> Record:
        """A network game's has neither the deal nor the moves until it is over."""
        raise NotImplementedError

    @property
    def players(self) -> tuple[Player, ...]:
        raise NotImplementedError

    @property
    def people(self) -> list[int]:
        """The seats that are played on this device."""
        raise NotImplementedError

    @property
    def due(self) -> int | None:
        raise NotImplementedError

    @property
    def outcome(self) -> Outcome | None:
        raise NotImplementedError

    @property
    def seconds_left(self) -> float | None:
        """None if turns are not timed."""
        raise NotImplementedError

    def view(self, seat: int) -> Any:
        raise NotImplementedError

    def open_racks(self) -> tuple[Tiles, ...]:
        raise NotImplementedError

    def submit(self, seat: int, move: object) -> None:
        raise NotImplementedError

    def start(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        """Show no more moves. `start` takes the game up where it was."""
        raise NotImplementedError

    def close(self) -> None:
        self.stop()

    def proceed(self) -> None:
        """The last move has been shown, so the next may come."""
        raise NotImplementedError

    def step(self) -> None:
        """Let one computer move, if they are held."""

    def run_clock(self, running: bool) -> None:
        """Only a clock on this device obeys."""

    def mark_hinted(self) -> None:
        """Only a game on this device is marked."""

    def share(self, table: Any) -> None:
        """Show the table of the turn being made to those who watch from elsewhere."""

    def seat_note(self, seat: int) -> SeatNote | None:
        return None
