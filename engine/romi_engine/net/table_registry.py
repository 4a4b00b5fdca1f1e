"""All the tables of one host. It routes each guest's messages, and clears abandoned tables."""

import logging
import math
from dataclasses import dataclass

from romi_engine.core.errors import RomiError
from romi_engine.core.net_problems import NetError, NetProblem
from . import messages, wire
from .codes import new_code, read_code
from .journal import StoredTable, TableInfo
from .limits import Allowances, Limits
from .messages import PROTOCOL, Return, Role
from .seats import StoredSeat
from .table import HostedTable, ServerConfig
from .wire import Channel, checked

_log = logging.getLogger(__package__)

_REARRANGING = messages.ChangeSetup | messages.Place | messages.Decline | messages.Remove
_CONTROLS = messages.Personal | messages.Fill | messages.Pause | messages.MarkAbsent | _REARRANGING
"""The requests that may be repeated at will, and that each go to the disk."""
_GRACE = 600
"""However long the host was away, guests have this many seconds to come back."""


@dataclass(slots=True)
class _Usage:
    address: str
    last_seen: float
    restored_at: float = -math.inf


class TableRegistry:
    def __init__(self, config: ServerConfig, limits: Limits) -> None:
        self.tables: dict[str, HostedTable] = {}
        self._config, self._limits = config, limits
        self._usages: dict[str, _Usage] = {}
        self._table_of: dict[Channel, HostedTable] = {}
        self._wrong_codes = Allowances(limits.wrong_codes_a_minute)
        self._refusals = Allowances(limits.refusals_a_minute)
        self._controls = Allowances(limits.controls_a_minute)

    def restore(self, stored: StoredTable, now: float, idle: float = 0) -> None:
        """Take back a table that was last changed `idle` seconds ago."""
        table = HostedTable(stored, self._config)
        self._add(table, _Usage("", now - min(idle, max(0, self._idle_limit(table) - _GRACE)), now))

    def open(
        self,
        setup: messages.Setup,
        name: str,
        now: float,
        address: str = "",
        role: Role = Role.PLAY,
        portrait: str = "",
        protocol: int = PROTOCOL,
    ) -> tuple[HostedTable, str]:
        """A new table, and its creator's token. A creator who watches has the controls, and no seat."""
        replaced = self._table_to_replace(address, now)
        code = next(code for code in iter(new_code, None) if code not in self.tables)
        info = TableInfo(code=code, setup=checked(setup), seats=(StoredSeat(),) * setup.seats)
        table = HostedTable(StoredTable(info), self._config)
        token = table.reserve(name, now, role, portrait, protocol)
        if replaced:  # Only here is it certain that the new table will not be refused.
            _log.info("table %s: deserted, and makes way", replaced.code)
            replaced.end()
            self._clear_if_ended(replaced)
        self._add(table, _Usage(address, now))
        _log.info("table %s: opened for %s, with %d seats", code, setup.game, setup.seats)
        return table, token

    def receive(self, channel: Channel, data: bytes, now: float) -> HostedTable | None:
        """Act on a guest's message, or refuse it. Returns the table that it reached."""
        table = self._table_of.get(channel)
        try:
            if table is None:
                table = self._greet(channel, data, now)
            elif person := table.people.on(channel):
                self._note_seen(table, now)
                request = wire.decode(data, messages.Request)
                if isinstance(request, _CONTROLS) and not self._controls.spend(channel.address, now):
                    raise NetError.of(NetProblem.TOO_FAST)
                table.handle(person, request, now)
        except RomiError as error:
            if table is None or error.code in (NetProblem.TOO_DEEP, NetProblem.TOO_FAST):
                channel.close(error)
            elif error.code is NetProblem.TOO_MANY_PHRASES or self._refusals.spend(channel.address, now):
                channel.send(wire.refusal(error, final=False))
            else:  # Finding every fault of a long move is costly, so refusals are limited too.
                channel.close(NetError.of(NetProblem.TOO_FAST))
        if table:
            self._clear_if_ended(table)
        return table

    def drop(self, channel: Channel, now: float) -> None:
        if table := self._table_of.pop(channel, None):
            if person := table.people.on(channel):
                _log.info("table %s: %s lost the connection", table.code, person.name)
                self._note_seen(table, now)
            table.drop(channel, now)

    def sweep(self, now: float) -> None:
        """End the tables that nobody has been connected to for too long."""
        for allowances in self._wrong_codes, self._refusals, self._controls:
            allowances.forget_rested(now)
        for table in list(self.tables.values()):
            usage = self._usages[table.code]
            if table.people.connected:
                usage.last_seen = now
            elif not self._config.private and now - usage.last_seen >= self._idle_limit(table):
                _log.info("table %s: abandoned", table.code)
                table.end()
            self._clear_if_ended(table)

    def _table_to_replace(self, address: str, now: float) -> HostedTable | None:
        """None while there is room. At a limit, the table that has been deserted longest, or `NetError`."""
        codes = [code for code, usage in self._usages.items() if usage.address == address]
        if len(codes) < self._limits.tables_an_address:
            if len(self.tables) < self._limits.tables:
                return None
            codes += [code for code in self.tables if not self._awaits_guests(code, now)]
        deserted = [code for code in codes if not self.tables[code].people.connected]
        if not deserted:
            raise NetError.of(NetProblem.TOO_MANY_TABLES)
        return self.tables[min(deserted, key=lambda code: self._usages[code].last_seen)]

    def _awaits_guests(self, code: str, now: float) -> bool:
        """Whether its players lost the connection only just now, so that no new table may replace it."""
        table, usage = self.tables[code], self._usages[code]
        waited = now - max(usage.last_seen, usage.restored_at)
        return bool(table.seats.having(messages.Presence.WAITING)) and waited < table.setup.waiting

    def _note_seen(self, table: HostedTable, now: float) -> None:
        self._usages[table.code].last_seen = now

    def _idle_limit(self, table: HostedTable) -> float:
        return self._limits.idle_game if table.hosted and table.hosted.goes_on else self._limits.idle_lobby

    def _greet(self, channel: Channel, data: bytes, now: float) -> HostedTable | None:
        if (protocol := wire.stated_protocol(data)) is not None:
            wire.require_known_to_host(protocol)
        hello: messages.Hello = wire.decode(data, messages.Hello)
        if isinstance(hello, Return) and self._config.store.is_unread(read_code(hello.code)):
            channel.close()  # A refusal would make the guest give up the seat, but after this it tries again.
            return None
        if isinstance(hello, Return):
            table, token = self._find(hello, channel.address, now), hello.token
            wire.require_guest_has(
                table.state.protocol_needed(table.people.with_token(token)), hello.protocol
            )
        elif isinstance(hello, messages.Join):
            table = self._find(hello, channel.address, now)
            wire.require_guest_has(table.state.protocol_needed(), hello.protocol)
            token = table.reserve(hello.name, now, *_wishes(hello))
        elif self._config.private:
            raise NetError.of(NetProblem.NO_NEW_TABLES)
        else:
            wire.require_guest_has(wire.version_needed(checked(hello.setup)), hello.protocol)
            table, token = self.open(hello.setup, hello.name, now, channel.address, *_wishes(hello))
        person = table.people.with_token(token)
        verb = "returns to" if isinstance(hello, Return) else "takes"
        place = "a watcher's place" if person.seat is None else f"seat {person.seat + 1}"
        _log.info("table %s: %s %s %s", table.code, person.name, verb, place)
        self._table_of[channel] = table
        self._note_seen(table, now)
        table.admit(channel, token, hello.protocol, now)
        return table

    def _find(self, hello: messages.Join | Return, address: str, now: float) -> HostedTable:
        """The guest's table. Past the limit of wrong codes only a valid token works, to stop guessing."""
        barred = self._wrong_codes.is_spent(address, now)
        try:
            table = self.tables.get(read_code(hello.code))
            if table is None or table.ended or (barred and isinstance(hello, messages.Join)):
                raise NetError.of(NetProblem.WRONG_CODE)
            if isinstance(hello, Return):
                table.people.with_token(hello.token)
        except NetError:
            if self._wrong_codes.spend(address, now):
                raise
            raise NetError.of(NetProblem.TOO_MANY_WRONG_CODES) from None
        return table

    def _add(self, table: HostedTable, usage: _Usage) -> None:
        self.tables[table.code], self._usages[table.code] = table, usage

    def _clear_if_ended(self, table: HostedTable) -> None:
        if table.ended and self.tables.get(table.code) is table:
            del self.tables[table.code], self._usages[table.code]
            _log.info("table %s: ended", table.code)


def _wishes(hello: messages.Create | messages.Join) -> tuple[Role, str, int]:
    """A newcomer's role, portrait and protocol. Protocol 1 has neither of the first two."""
    is_new = hello.protocol >= messages.Place.since
    return (hello.role, hello.portrait, hello.protocol) if is_new else (Role.PLAY, "", hello.protocol)
