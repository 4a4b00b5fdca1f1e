"""A game in progress on this device: its host, its computers and its clock."""

from abc import abstractmethod
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from romi_engine.core.clock import AwakeTime
from romi_engine.core.game_link import Callbacks, GameLink, JobRunner
from romi_engine.core.host import Host
from romi_engine.core.model import Outcome
from romi_engine.core.sides import Side
from romi_engine.core.tiles import Tiles
from romi_engine.games import find_game
from romi_engine.record import Record


class RecordedLink(GameLink):
    portraits: Sequence[str] = ()
    """Each seat's portrait, if they come with the game and not from this device's profiles."""

    @property
    @abstractmethod
    def record(self) -> Record | None:
        """The game so far. A practice position has none, and a network game none until it is over."""

    @property
    def victors(self) -> Side:
        game, view = find_game(self.game), self.view(next(iter(self.people), 0))
        return game.champions(view) or game.winners(view)


class LocalLink(RecordedLink):
    """A computer thinks at once, but moves only after `proceed`.

    If `saves_first`, a move goes into `record` at once, but shows in nothing else until `show_move`.
    """

    def __init__(
        self, game: str, host: Host[Any, Any], jobs: JobRunner, record: Record | None = None
    ) -> None:
        super().__init__(game, host.players)
        self.to_save = Callbacks[[]]()
        """A move waits for `show_move`."""
        self.to_flush = Callbacks[[]]()
        """That move can wait no longer, since the game is stopping."""
        self.saves_first, self.hinted = False, bool(record and record.hinted)
        self._rules, self._jobs, self._record, self._time = find_game(game), jobs, record, AwakeTime()
        self._host = self._shown = host
        self._answer: object = None
        self._running = self._watched = self._held = self._one_step = False

    @classmethod
    def of(cls, record: Record, jobs: JobRunner) -> "LocalLink":
        return cls(record.game, record.replay(), jobs, record)

    @property
    def record(self) -> Record | None:
        return self._record and replace(self._record, moves=self._host.moves, hinted=self.hinted)

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.is_computer]

    @property
    def due(self) -> int | None:
        return self._shown.due

    @property
    def outcome(self) -> Outcome | None:
        return self._shown.outcome

    def view(self, seat: int) -> Any:
        return self._shown.view(seat)

    def last_views(self, seat: int, count: int) -> Sequence[Any]:
        if (record := self.record) is None:
            return ()
        end = len(self._shown.moves) + 1
        return [host.view(seat) for host in islice(record.steps(), end - count, end)]

    def open_racks(self) -> tuple[Tiles, ...]:
        return self._shown.open_racks()

    def submit(self, seat: int, move: object) -> None:
        if self.is_saving:
            return
        before = copy(self._host)  # States never change, so this goes on giving the views before the move.
        self._host.submit(seat, move)
        self._answer, self._watched, self._one_step = None, False, False
        self._shown, self.is_saving = before, True
        if self.saves_first:
            self.to_save.emit()
        else:
            self.show_move()

    def show_move(self) -> None:
        """Tell of the move that was waiting to be saved, if there is one."""
        if self.is_saving:
            seat, self._shown, self.is_saving = self.due or 0, self._host, False
            self._think()
            self.moved.emit(seat)

    def start(self) -> None:
        self._running = True
        self._think()

    def stop(self) -> None:
        if self.is_saving:
            self.to_flush.emit()
        self._running = self._watched = False
        self._jobs.cancel()
        self.run_clock(False)

    def close(self) -> None:
        self.stop()
        self._jobs.close()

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
        return self._host.clock.left(self._time.now()) if self._host.clock.limit else None

    @property
    def seconds_used(self) -> float:
        return self._host.clock.used(self._time.now())

    @seconds_used.setter
    def seconds_used(self, seconds: float) -> None:
        self._host.clock.reset(seconds)

    @property
    def is_clock_running(self) -> bool:
        return self._host.clock.running

    def run_clock(self, running: bool) -> None:
        if running and self.seconds_left and not self.is_saving:
            self._host.clock.start(self._time.now())
            self.clock_started.emit()
        else:
            self._host.clock.stop(self._time.now())

    def time_out_move(self, preview: object, level: str) -> object:
        return self._rules.time_out_move(self.view(self.due or 0), preview, self.players, level)

    def _think(self) -> None:
        seat = self.due
        level = None if seat is None else self.players[seat].level
        if self._running and seat is not None and level and self._answer is None and not self.is_saving:
            job = partial(self._rules.think, level, self.view(seat), self._host.chance())
            self._jobs.ask(job, self._keep_answer)

    def _keep_answer(self, move: object) -> None:
        self._answer = move
        self._move_computer()

    def _move_computer(self) -> None:
        may_move = self._running and self._watched and (self._one_step or not self._held)
        if may_move and self._answer is not None and self.due is not None:
            self.submit(self.due, self._answer)
