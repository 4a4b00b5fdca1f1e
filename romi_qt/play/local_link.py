"""A game in progress on this device: its host, its computers and its clock."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from time import monotonic
from typing import Any

from PySide6.QtCore import QTimer, Signal

from romi_engine.core.game import Bot, Outcome, Player
from romi_engine.core.host import Host
from romi_engine.core.tiles import Tiles
from romi_engine.record import Record
from romi_qt.bot_thread import BotThread
from romi_qt.play.game_link import GameLink

_TICK_MS = 200
_LONGEST_TICK = 2.0


class LocalLink(GameLink):
    """A computer thinks at once, but moves only after `proceed`.

    If `saves_first`, a move goes into `record` at once, but shows in nothing else until `show_move`.
    """

    to_save = Signal()
    """A move waits for `show_move`."""

    to_flush = Signal()
    """That move can wait no longer, since the game is stopping."""

    def __init__(
        self, record: Record, bot_for: Callable[[str], Bot[Any, Any]], saves_first: bool = False
    ) -> None:
        super().__init__()
        self._record = record
        self._host = record.replay()
        self._before: Host[Any, Any] | None = None
        self._saves_first = saves_first
        self._bot_for = bot_for
        self._thread = BotThread(self)
        self._answer: object = None
        self._running = self._watched = self._held = self._one_step = False
        self._awake, self._last_tick = 0.0, monotonic()
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self.ticked)

    @property
    def is_saving(self) -> bool:
        return self._before is not None

    @property
    def _shown(self) -> Host[Any, Any]:
        return self._before or self._host

    @property
    def record(self) -> Record:
        return self._record.with_moves(self._host.moves)

    @property
    def players(self) -> tuple[Player, ...]:
        return self._host.players

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.is_computer]

    @property
    def due(self) -> int | None:
        return self._shown.due

    @property
    def outcome(self) -> Outcome | None:
        return self._shown.outcome

    @property
    def thinking(self) -> bool:
        return self._thread.busy

    def mark_hinted(self) -> None:
        self._record = replace(self._record, hinted=True)

    def view(self, seat: int) -> Any:
        return self._shown.view(seat)

    def open_racks(self) -> tuple[Tiles, ...]:
        return self._shown.open_racks()

    def submit(self, seat: int, move: object) -> None:
        if self.is_saving:
            return
        before = copy(self._host)  # States never change, so this goes on giving the views before the move.
        self._host.submit(seat, move)
        self._ticker.stop()
        self._answer, self._watched, self._one_step = None, False, False
        self._before = before
        if self._saves_first:
            self.to_save.emit()
        else:
            self.show_move()

    def show_move(self) -> None:
        """Tell of the move that was waiting to be saved, if there is one."""
        if self.is_saving:
            seat, self._before = self.due, None
            self._think()
            self.moved.emit(seat)

    def start(self) -> None:
        self._running = True
        self._think()

    def stop(self) -> None:
        if self.is_saving:
            self.to_flush.emit()
        self._running = self._watched = False
        self._thread.cancel()
        self.run_clock(False)

    def close(self) -> None:
        self.stop()
        self._thread.close()

    def proceed(self) -> None:
        self._watched = True
        self._move_computer()

    def hold(self, held: bool) -> None:
        """While the computers are held, only `step` lets one move."""
        self._held, self._one_step = held, False
        self._move_computer()

    def step(self) -> None:
        self._one_step = True
        self._move_computer()

    @property
    def seconds_left(self) -> float | None:
        return self._host.clock.left(self._now()) if self._host.clock.limit else None

    @property
    def seconds_used(self) -> float:
        return self._host.clock.used(self._now())

    @seconds_used.setter
    def seconds_used(self, seconds: float) -> None:
        self._host.clock.reset(seconds)

    def run_clock(self, running: bool) -> None:
        if running and self.seconds_left and not self.is_saving:
            self._host.clock.start(self._now())
            self._ticker.start()
        else:
            self._host.clock.stop(self._now())
            self._ticker.stop()

    def _now(self) -> float:
        """The time spent awake. A running clock asks often, so a long silence means the machine slept."""
        now = monotonic()
        if now - self._last_tick < _LONGEST_TICK:
            self._awake += now - self._last_tick
        self._last_tick = now
        return self._awake

    def _think(self) -> None:
        seat = self.due
        level = None if seat is None else self.players[seat].level
        if self._running and seat is not None and level and self._answer is None and not self.is_saving:
            bot, view, chance = self._bot_for(level), self.view(seat), self._host.chance()
            self._thread.ask(lambda stop: bot(view, chance, stop), self._keep_answer)

    def _keep_answer(self, move: object) -> None:
        self._answer = move
        self._move_computer()

    def _move_computer(self) -> None:
        may_move = self._running and self._watched and (self._one_step or not self._held)
        if may_move and self._answer is not None and self.due is not None:
            self.submit(self.due, self._answer)
