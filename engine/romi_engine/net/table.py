"""A network table: its lobby, the host's controls, and what happens when a player is away."""

import logging
import math
from collections.abc import Container
from dataclasses import dataclass

from msgspec.structs import replace

from romi_engine.core.chance import Chance, SystemChance
from romi_engine.core.model import Player
from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.core.wire_parts import MOST_SEATS, require
from romi_engine.games import find_game
from romi_engine.record import Mover, Record
from . import journal, messages
from .hosted_game import BotJob, HostedGame
from .journal import StoredTable, TableInfo, TableStore
from .limits import LONGEST_GAME
from .messages import Message, Presence, Request, TableNews, Welcome
from .seats import Seating
from .wire import Channel, encode, options_of

_log = logging.getLogger(__package__)

_MOVERS: dict[Presence, Mover] = {Presence.ABSENT: "host", Presence.REPLACED: "computer"}
_PACED = Presence.COMPUTER, Presence.ABSENT, Presence.REPLACED


@dataclass(frozen=True, slots=True, kw_only=True)
class ServerConfig:
    """What the tables of one host share. A `private` host is a player's window, and theirs to control."""

    store: TableStore
    private: bool = False
    pace: float = 1.0
    chance: Chance = SystemChance()  # noqa: RUF009 (it has no state)


class HostedTable:
    """One table. Each method stores its changes before telling guests, or raises and changes nothing."""

    def __init__(self, stored: StoredTable, config: ServerConfig) -> None:
        info = self._info = stored.info
        self.code, self.setup = info.code, info.setup
        self.seats = Seating(info.seats)
        self.hosted = HostedGame(stored.record, info.earlier, config.pace) if stored.record else None
        self.ended = False
        self.is_stored = True
        """False from a failed write until the whole table has been written."""
        self.alarm = math.inf
        """No clock runs out before this time, so until then nobody need call `tick`."""
        self._config, self._creator, self._paused = config, info.creator, info.paused
        self._told: object = None
        if self.hosted:
            self.hosted.host.clock.reset(stored.used)
        for seat in self.seats:
            seat.begin_waiting(self.setup.waiting)
            seat.wait.limit = self.setup.waiting

    @property
    def host_seat(self) -> int | None:
        """The seat that has the host's controls."""
        if self._creator is not None and self.seats[self._creator].channel:
            return self._creator
        return None if self._config.private else self.seats.longest_connected()

    @property
    def running(self) -> bool:
        return self.host_seat is not None and not self._paused

    def reserve(self, name: str, now: float) -> str:
        """Give a newcomer a seat, and return the token that `admit` takes."""
        if self.hosted:
            raise NetError.of(NetProblem.GAME_STARTED)
        token = self.seats.give(name, self.setup.opposite is True)
        self._store(now)
        return token

    def admit(self, channel: Channel, token: str, protocol: int, now: float) -> None:
        number = self.seats.owner_of(token)
        if earlier := self.seats[number].channel:
            earlier.close(NetError.of(NetProblem.SEATED_ELSEWHERE))
        self.seats.connect(number, channel, protocol)
        self._told = None
        channel.send(encode(Welcome(protocol, self.code, token, number, number), protocol))
        self._settle(now)
        if self.hosted:
            channel.send(encode(self.hosted.position(number, None, now)))
            if self.hosted.preview and number != self.hosted.host.due:
                self._send(self.hosted.preview, to=[number])
        self.tick(now)

    def drop(self, channel: Channel, now: float) -> None:
        if (number := self.seat_of(channel)) is not None:
            self.seats[number].channel = None
            self.seats[number].begin_waiting(self.setup.waiting)
            self._settle(now)

    def seat_of(self, channel: Channel) -> int | None:
        return next((number for number, each in self.seats.channels() if each is channel), None)

    def handle(self, seat: int, request: Request, now: float) -> None:
        require(request.since <= self.seats[seat].protocol, "the request is of a later protocol")
        match request:
            case messages.MoveRequest():
                hosted = self._playable(seat)
                self._move(hosted, seat, hosted.read(request), now, request.number)
            case messages.Preview():
                self._playable(seat).show(seat, request)
                self._send(request, to=[other for other in range(self.setup.seats) if other != seat])
            case messages.Back():
                self.seats[seat].come_back()
                self._settle(now)
            case messages.Leave():
                self._hang_up(seat)
                self._give_up(seat, now)
            case _:
                self._control(seat, request, now)
        self.tick(now)

    def tick(self, now: float) -> None:
        """Give up on seats that were awaited long enough, and make every move that is the host's to make."""
        if not self.running:
            return
        for number in self.seats.having(Presence.WAITING):
            if self.seats[number].wait.is_up(now):
                self._give_up(number, now)
        while (hosted := self.hosted) and (due := hosted.host.due) is not None:
            if hosted.number - hosted.earlier.positions >= LONGEST_GAME:
                self.end(NetProblem.TOO_MANY_MOVES)
                break
            if (move := self._owed_move(hosted, due, now)) is None:
                break
            self._move(hosted, due, move, now, hosted.number)

    def bot_job(self) -> BotJob | None:
        """What a computer should be thinking about now. Its move goes to `answer`."""
        hosted = self.hosted
        if hosted is None or hosted.answer is not None or not self.running:
            return None
        if (due := hosted.host.due) is None:
            return None
        thinks = self.seats[due].presence in (Presence.COMPUTER, Presence.REPLACED)
        return hosted.bot_job(due, self.setup.level) if thinks else None

    def answer(self, number: int, move: object, now: float) -> None:
        if self.hosted and self.hosted.number == number:
            self.hosted.answer = move
            self.tick(now)

    def end(self, why: NetProblem = NetProblem.TABLE_ENDED) -> None:
        self.ended = self.is_stored = True
        self._config.store.remove(self.code)
        for number, _ in self.seats.channels():
            self._hang_up(number, NetError.of(why))

    def tell_again(self, now: float) -> None:
        self._told = None
        self._tell(now)

    def store_again(self, now: float) -> None:
        """Make up for a failed write, which must not wait for a move that may never come."""
        if not self.is_stored:
            self._store(now)

    def suspend(self, now: float) -> None:
        """The host is stopping. Nobody is told, so guests wait for it as they would after a crash."""
        self._store(now, always=True)
        for seat in self.seats:
            seat.channel = None

    def _control(self, seat: int, request: Request, now: float) -> None:
        if seat != self.host_seat:
            raise NetError.of(NetProblem.HOST_ONLY)
        match request:
            case messages.Start():
                self._start(now)
            case messages.End():
                self.end()
            case messages.Fill(on):
                self.setup = replace(self.setup, fill=on)
                self._settle(now)
            case messages.Pause(on):
                self._require_game()
                self._paused = on
                self._settle(now)
            case messages.MarkAbsent(other):
                if other == seat or other >= self.setup.seats or not self.seats[other].key:
                    raise NetError.of(NetProblem.NOT_A_GUEST)
                self._give_up(other, now)

    def _start(self, now: float) -> None:
        last = self.hosted
        if last and last.host.due is not None:
            raise NetError.of(NetProblem.GAME_STARTED)
        if len(self.seats.channels()) < 2:
            raise NetError.of(NetProblem.TOO_FEW_PEOPLE)
        if self.seats.having(Presence.EMPTY) and not self.setup.fill:
            raise NetError.of(NetProblem.SEATS_EMPTY)
        setup, config = self.setup, self._config
        self.seats.fill_with_computers(find_game(setup.game), setup.level)
        players = [Player(seat.name, None if seat.key else setup.level) for seat in self.seats]
        winner = last.host.outcome.winner if last and last.host.outcome else None
        before = last.host if last else None
        record = Record.dealt(setup.game, options_of(setup), players, config.chance, before, winner)
        hosted = self.hosted = HostedGame(record, last.tally() if last else self._info.earlier, config.pace)
        self._paused = False
        self._settle(now, record)
        self._send_positions(hosted, None, now)
        _log.info("table %s: game %d starts", self.code, hosted.earlier.games + 1)

    def _require_game(self) -> HostedGame:
        if self.hosted is None:
            raise NetError.of(NetProblem.NOT_STARTED)
        return self.hosted

    def _playable(self, seat: int) -> HostedGame:
        hosted = self._require_game()
        if not self.running:
            raise NetError.of(NetProblem.PAUSED)
        if self.seats[seat].presence is not Presence.PRESENT:
            raise NetError.of(NetProblem.MARKED_ABSENT)
        return hosted

    def _owed_move(self, hosted: HostedGame, due: int, now: float) -> object | None:
        presence = self.seats[due].presence
        if presence is Presence.PRESENT and hosted.host.clock.is_up(now):
            return hosted.time_out_move(due)
        if presence not in _PACED or hosted.pace.left(now):
            return None
        is_absent = presence is Presence.ABSENT
        return hosted.game.absent_move(hosted.host.view(due)) if is_absent else hosted.answer

    def _move(self, hosted: HostedGame, seat: int, move: object, now: float, number: int) -> None:
        hosted.submit(seat, move, number)
        if self.seats[seat].presence is Presence.ABSENT and hosted.host.due != seat:
            self.seats[seat].count_absent_turn()
        self._run_clocks(now)
        self._store(now)
        self._send_positions(hosted, seat, now)
        self._tell(now)
        if hosted.host.due is None:
            _log.info("table %s: game %d is over", self.code, hosted.earlier.games + 1)

    def _give_up(self, seat: int, now: float) -> None:
        """The table stops waiting for a person. Before the first game, that frees the seat."""
        if self.hosted:
            self.seats[seat].go_absent()
            if seat == self.hosted.host.due:  # The table has waited long enough.
                self.hosted.pace.reset(self._config.pace)
        else:
            self._hang_up(seat, NetError.of(NetProblem.REMOVED))
            self.seats.free(seat)
            self._creator = None if seat == self._creator else self._creator
        if any(each.key for each in self.seats):
            self._settle(now)
        else:
            self.end()

    def _hang_up(self, seat: int, error: NetError | None = None) -> None:
        if channel := self.seats[seat].channel:
            self.seats[seat].channel = None
            channel.close(error)

    def _settle(self, now: float, dealt: Record | None = None) -> None:
        self._run_clocks(now)
        self._store(now, dealt)
        self._tell(now)

    def _run_clocks(self, now: float) -> None:
        running = self.running
        clocks = [(seat.wait, seat.presence is Presence.WAITING) for seat in self.seats]
        if (hosted := self.hosted) and (due := hosted.host.due) is not None:
            presence = self.seats[due].presence
            clocks += [(hosted.host.clock, presence is Presence.PRESENT), (hosted.pace, presence in _PACED)]
        for clock, wanted in clocks:
            (clock.start if wanted and running else clock.stop)(now)
        ends = (now + clock.left(now) for clock, _ in clocks if clock.running and clock.limit)
        self.alarm = min(ends, default=math.inf)

    def _store(self, now: float, dealt: Record | None = None, always: bool = False) -> None:
        if self.ended:  # Its file is gone, and must stay so.
            return
        hosted, moves, used = self.hosted, [], 0.0
        if hosted:
            for number, seat in enumerate(self.seats):
                hosted.hand_over(number, _MOVERS.get(seat.presence, "person"))
            moves, clock = hosted.take_unstored(), hosted.host.clock
            used = round(clock.limit - clock.left(now), 2)
        info = TableInfo(
            code=self.code,
            setup=self.setup,
            seats=tuple(seat.stored() for seat in self.seats),
            creator=self._creator,
            paused=self._paused,
            earlier=hosted.earlier if hosted else self._info.earlier,
        )
        changed, self._info = None if info == self._info else info, info
        if changed or dealt or moves or (always and used) or not self.is_stored:
            store = self._config.store
            change = journal.write_change(changed, dealt, moves, used)
            if not (self.is_stored and store.add(self.code, change)):
                whole = StoredTable(info, hosted.record if hosted else None, used)
                self.is_stored = store.put(self.code, journal.write_table(whole))

    def _tell(self, now: float) -> None:
        """Send the table's news, if there is any beyond the passing of time."""
        host, hosted = self.host_seat, self.hosted
        told = (
            self.setup.fill,
            [(seat.name, seat.presence) for seat in self.seats],
            host,
            hosted,
            self._paused,
        )
        if told != self._told:
            self._told = told
            seats, clock = (
                tuple(seat.news(now) for seat in self.seats),
                hosted.clock_news(now) if hosted else None,
            )
            self._send(TableNews(self.setup, seats, host, hosted is not None, self._paused, clock))

    def _send_positions(self, hosted: HostedGame, mover: int | None, now: float) -> None:
        for number, channel in self.seats.channels():
            channel.send(encode(hosted.position(number, mover, now)))

    def _send(self, news: Message, to: Container[int] = range(MOST_SEATS)) -> None:
        for number, channel in self.seats.channels():
            if number in to and news.since <= self.seats[number].protocol:
                channel.send(encode(news, self.seats[number].protocol))
