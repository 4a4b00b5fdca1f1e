"""A network table: its guests' requests, its clocks, and the moves that the host makes."""

import logging
import math
from dataclasses import dataclass

from romi_engine.core.chance import Chance, SystemChance
from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.core.wire_parts import require
from . import controls, messages
from .hosted_game import BotJob, HostedGame
from .journal import StoredTable, TableStore
from .limits import LONGEST_GAME
from .messages import PROTOCOL, Presence, Request, Role, Setup
from .people import Person
from .table_news import NewsSender
from .table_state import TableState
from .table_writer import TableWriter, Workspaces
from .wire import Channel

_log = logging.getLogger(__package__)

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
        state = self.state = TableState(stored, config.pace)
        self.code, self.seats, self.people = state.code, state.seats, state.people
        self.ended = False
        self.alarm = math.inf
        """No clock runs out before this time, so until then nobody need call `tick`."""
        self._config = config
        self._news = NewsSender(state, is_server=not config.private)
        self._writer = TableWriter(config.store, stored, state)
        self._workspaces = Workspaces(config.store, self.code)

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def hosted(self) -> HostedGame | None:
        return self.state.hosted

    @property
    def controller(self) -> Person | None:
        return self.people.controller(may_deputise=not self._config.private)

    @property
    def running(self) -> bool:
        return not self.state.paused and self.controller is not None

    @property
    def is_stored(self) -> bool:
        return self.ended or self._writer.is_stored

    def reserve(
        self, name: str, now: float, role: Role = Role.PLAY, portrait: str = "", protocol: int = PROTOCOL
    ) -> str:
        """Let a newcomer in, and return the token that `admit` takes. The first one is the creator."""
        is_first = self.state.is_deserted
        person = self.state.join(name, role, portrait, protocol)
        person.is_creator = is_first
        self._store(now)
        return person.token

    def admit(self, channel: Channel, token: str, protocol: int, now: float) -> None:
        person = self.people.with_token(token)
        self.state.hang_up(person, NetError.of(NetProblem.SEATED_ELSEWHERE))
        self.people.connect(person, channel, token, protocol)
        if person.seat is not None:
            self.seats[person.seat].come_back()
        self._settle(now)
        self.tick(now)

    def drop(self, channel: Channel, now: float) -> None:
        if person := self.people.on(channel):
            self.seats.disconnect(person)
            self._settle(now)

    def handle(self, person: Person, request: Request, now: float) -> None:
        require(request.since <= person.protocol, "the request is of a later protocol")
        match request:
            case messages.MoveRequest():
                hosted, seat = self._playable(person)
                self._move(hosted, seat, hosted.read(request), now, request.number)
            case messages.Preview():
                hosted, seat = self._playable(person)
                others = [each for each in self.people if each is not person]
                self._news.send(hosted.show(seat, request), others)
            case messages.Say(phrase):
                if not person.phrases.spend(now):
                    raise NetError.of(NetProblem.TOO_MANY_PHRASES)
                self._news.send(messages.Said(person.id, phrase), self.people.connected)
            case messages.Back():
                self.seats[_seat_of(person)].come_back()
                self._settle(now)
                self._news.send_missed(person)
            case messages.Leave():
                self.state.hang_up(person)
                self.state.give_up(person)
                self._settle(now)
            case messages.Ready(on):
                _seat_of(person)
                self.state.require_no_play()
                person.ready = on
                self._settle(now)
            case messages.AskSeat(on):
                person.asking = on and person.seat is None
                self._settle(now)
            case messages.ChoosePortrait(portrait):
                person.portrait = portrait
                self._settle(now)
            case _:
                self._control(person, request, now)
        self.tick(now)

    def tick(self, now: float) -> None:
        """Give up on seats that were awaited long enough, and make every move that is the host's to make."""
        if not self.running:
            return
        for seat in list(self.seats) if self.alarm <= now else ():
            if seat.person and seat.wait.running and seat.wait.is_up(now):
                self.state.give_up(seat.person)
                self._settle(now)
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
        if hosted is None or hosted.answer is not None or (due := hosted.host.due) is None:
            return None
        thinks = self.seats[due].presence in (Presence.COMPUTER, Presence.REPLACED) and self.running
        return hosted.bot_job(due, self.setup.level) if thinks else None

    def answer(self, number: int, move: object, now: float) -> None:
        if self.hosted and self.hosted.number == number:
            self.hosted.answer = move
            self.tick(now)

    def keep_workspace(self, seat: int, data: bytes) -> None:
        """Keep the bytes for as long as this game is on the table. They survive the end of the process."""
        if self.hosted and not self.ended:
            self._workspaces.keep(self.hosted.dealt.id, seat, data)

    def workspace(self, seat: int) -> bytes | None:
        return self._workspaces.of(self.hosted.dealt.id, seat) if self.hosted else None

    def end(self, why: NetProblem = NetProblem.TABLE_ENDED) -> None:
        self.ended = True
        self._workspaces.clear()
        self._config.store.remove(self.code)
        for person in self.people:
            self.state.hang_up(person, NetError.of(why))

    def tell_again(self, now: float) -> None:
        self._news.forget()
        self._news.tell(self.controller, now)

    def store_again(self, now: float) -> None:
        """Make up for a failed write, which must not wait for a move that may never come."""
        if not self.is_stored:
            self._store(now)

    def suspend(self, now: float) -> None:
        """The host is stopping. Nobody is told, so guests wait for it as they would after a crash."""
        self._store(now, with_clock=True)
        for person in self.people:
            person.channel = None

    def _control(self, by: Person, request: messages.Control, now: float) -> None:
        if by is not self.controller:
            raise NetError.of(NetProblem.HOST_ONLY)
        before = self.hosted
        if isinstance(request, messages.End):
            self.end()
        controls.carry_out(self.state, by, request, self._config.chance)
        self._settle(now)
        if before and before is not self.hosted:
            self._workspaces.clear()
        if (hosted := self.hosted) and hosted is not before:
            self._news.send_positions(hosted, None, now)
            _log.info("table %s: game %d starts", self.code, hosted.earlier.games + 1)

    def _playable(self, person: Person) -> tuple[HostedGame, int]:
        hosted, seat = self.state.require_game(), _seat_of(person)
        if not self.running:
            raise NetError.of(NetProblem.PAUSED)
        if self.seats[seat].presence is not Presence.PRESENT:
            raise NetError.of(NetProblem.MARKED_ABSENT)
        return hosted, seat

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
        due, was_absent = hosted.host.due, self.seats[seat].presence is Presence.ABSENT
        if was_absent and due != seat:
            self.seats[seat].count_absent_turn()
        if due is None:
            self.state.write_down(hosted)
            _log.info("table %s: game %d is over", self.code, hosted.earlier.games + 1)
        self._run_clocks(now)
        # Most moves change only the game, and comparing all the rest would slow a busy server.
        changes_table = was_absent or due is None or self.seats[due].presence is Presence.WAITING
        if changes_table or not self._writer.write_moves(hosted):
            self._store(now)
        self._news.send_positions(hosted, seat, now)
        if changes_table:
            self._news.tell(self.controller, now)

    def _settle(self, now: float) -> None:
        if self.state.is_deserted and not self.ended:
            self.end()
        self._run_clocks(now)
        self._store(now)
        self._news.tell(self.controller, now)

    def _run_clocks(self, now: float) -> None:
        running, hosted = self.running, self.hosted
        due = hosted.host.due if hosted else None
        clocks = [
            (seat.wait, seat.is_awaited(not hosted, at == due) and self.seats.has_connected_player)
            for at, seat in enumerate(self.seats)
        ]
        if hosted and due is not None:
            presence = self.seats[due].presence
            clocks += [(hosted.host.clock, presence is Presence.PRESENT), (hosted.pace, presence in _PACED)]
        for clock, wanted in clocks:
            (clock.start if wanted and running else clock.stop)(now)
        ends = (now + clock.left(now) for clock, _ in clocks if clock.running and clock.limit)
        self.alarm = min(ends, default=math.inf)

    def _store(self, now: float, with_clock: bool = False) -> None:
        if not self.ended:  # Otherwise its file is gone, and must stay so.
            self._writer.write(now, with_clock)


def _seat_of(person: Person) -> int:
    if person.seat is None:
        raise NetError.of(NetProblem.NOT_SEATED)
    return person.seat
