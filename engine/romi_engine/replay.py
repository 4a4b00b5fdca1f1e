"""A recorded game as the moments between its moves, and a link that can be wound to any of them."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, islice, pairwise, zip_longest

from romi_engine.core.coaching import Moment
from romi_engine.core.game_link import JobRunner
from romi_engine.core.tiles import Tile
from romi_engine.local_link import LocalLink
from romi_engine.record import Record

_CHECKPOINT_EVERY = 100
"""In moves. Winding starts at the checkpoint before, so it costs no more late in a game than early."""


def moments_of(record: Record) -> list[Moment]:
    return [
        Moment(host.due or 0, host.view(host.due or 0), host.open_racks(), move)
        for host, move in zip_longest(record.steps(), record.moves)
    ]


def turns_of(record: Record, moments: Sequence[Moment], seats: Collection[int]) -> list[int]:
    """The moments at which those seats moved, but for any at which a stand-in played for a person."""

    def is_own(index: int, seat: int) -> bool:
        movers = [each.by for each in record.takeovers if each.seat == seat and each.moves <= index]
        return not movers or movers[-1] == "person"

    return [at for at, moment in enumerate(moments[:-1]) if moment.seat in seats and is_own(at, moment.seat)]


def first_holders(moments: Sequence[Moment]) -> dict[Tile, int]:
    """The seat that was dealt or drew each tile, as the moves show it, and in the order that they do."""
    dealt = ((tile, seat) for seat, rack in enumerate(moments[0].racks) for tile in rack)
    gained = ((tile, now.seat) for now, after in pairwise(moments) for tile in now.gains(after))
    holders: dict[Tile, int] = {}
    for tile, seat in chain(dealt, gained):
        holders.setdefault(tile, seat)
    return holders


class ReplayLink(LocalLink):
    """A link to a recorded game. Nobody plays here, so the table shows every rack.

    `readers` are the seats of those who look at it.
    """

    def __init__(self, record: Record, jobs: JobRunner, readers: Sequence[int] = ()) -> None:
        super().__init__(record.game, next(record.steps()), jobs, record)
        self._readers = list(readers)
        self._moves = record.moves
        self._checkpoints = [host.fork() for host in islice(record.steps(), 0, None, _CHECKPOINT_EVERY)]
        self._waiting: deque[object] = deque()

    @property
    def people(self) -> list[int]:
        return []

    def is_reader(self, seat: int | None) -> bool:
        return self._readers == [seat]

    def start(self) -> None:
        """Start the replay, in which no computer has to think."""

    def wind_to(self, moves: int) -> None:
        self._waiting.clear()
        checkpoint, beyond = divmod(moves, _CHECKPOINT_EVERY)
        self._host = self._shown = host = self._checkpoints[checkpoint].fork()
        for move in self._moves[moves - beyond : moves]:
            host.submit(host.due or 0, move)

    def branch(self, moves: Iterable[object]) -> None:
        """Make these moves in place of the recorded ones, each when the table has shown the last."""
        self._waiting.extend(moves)
        self.proceed()

    def proceed(self) -> None:
        if self._waiting and self.due is not None:
            self.submit(self.due, self._waiting.popleft())
