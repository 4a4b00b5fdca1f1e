"""All the tables of one host: it greets each guest, leads them to their table, and clears abandoned ones."""

import logging
import math
from dataclasses import dataclass

from romi_engine.core.errors import RomiError
from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.net import wire
from romi_engine.net.codes import new_code, read_code
from romi_engine.net.journal import StoredTable, TableInfo
from romi_engine.net.limits import Allowances, Limits
from romi_engine.net.messages import (
    Back,
    Create,
    Fill,
    Hello,
    Join,
    MarkAbsent,
    Pause,
    Presence,
    Request,
    Return,
    Setup,
)
from romi_engine.net.seats import StoredSeat
from romi_engine.net.setups import checked
from romi_engine.net.table import HostedTable, ServerConfig
from romi_engine.net.wire import Channel

_log = logging.getLogger(__package__)

_CONTROLS = Fill | Pause | MarkAbsent | Back
"""The requests that may be repeated at will, and that each go to the disk."""
_GRACE = 600
"""However long the host was away, guests have this many seconds to come back."""


@dataclass(slots=True)
class _Booking:
    address: str
    last_seen: float
    restored_at: float = -math.inf


class TableRegistry:
    def __init__(self, config: ServerConfig, limits: Limits) -> None:
        self.tables: dict[str, HostedTable] = {}
        self._config, self._limits = config, limits
        self._bookings: dict[str, _Booking] = {}
        self._table_of: dict[Channel, HostedTable] = {}
        self._wrong_codes = Allowances(limits.wrong_codes_a_minute)
        self._refusals = Allowances(limits.refusals_a_minute)
        self._controls = Allowances(limits.controls_a_minute)

    def restore(self, stored: StoredTable, now: float, idle: float = 0) -> None:
        """Take back a table that was last changed `idle` seconds ago."""
        table = HostedTable(stored, self._config)
        self._add(table, _Booking("", now - min(idle, max(0, self._retries(table) - _GRACE)), now))

    def open(self, setup: Setup, name: str, now: float, address: str = "") -> tuple[HostedTable, str]:
        """A new table, and its creator's token."""
        replaced = self._table_to_replace(address, now)
        code = next(code for code in iter(new_code, None) if code not in self.tables)
        sheet = TableInfo(code=code, setup=checked(setup), seats=(StoredSeat(),) * setup.seats)
        table = HostedTable(StoredTable(sheet), self._config)
        token = table.reserve(name, now)
        if replaced:  # Only here is it certain that the new table will not be refused.
            _log.info("table %s: deserted, and makes way", replaced.code)
            replaced.end()
            self._clear_if_ended(replaced)
        self._add(table, _Booking(address, now))
        _log.info("table %s: opened for %s, with %d seats", code, setup.game, setup.seats)
        return table, token

    def receive(self, link: Channel, data: bytes, now: float) -> HostedTable | None:
        """Act on a guest's message, or refuse it. Returns the table that it reached."""
        table = self._table_of.get(link)
        try:
            if table is None:
                table = self._greet(link, data, now)
            elif (seat := table.seat_of(link)) is not None:
                self._note_seen(table, now)
                request = wire.decode(data, Request)
                if isinstance(request, _CONTROLS) and not self._controls.spend(link.address, now):
                    raise NetError.of(NetProblem.TOO_FAST)
                table.handle(seat, request, now)
        except RomiError as error:
            if table is None or error.code in (NetProblem.TOO_DEEP, NetProblem.TOO_FAST):
                link.close(error)
            elif self._refusals.spend(link.address, now):
                link.send(wire.refusal(error, final=False))
            else:  # Finding every fault of a long move is the dearest thing that a guest can ask for.
                link.close(NetError.of(NetProblem.TOO_FAST))
        if table:
            self._clear_if_ended(table)
        return table

    def drop(self, link: Channel, now: float) -> None:
        if table := self._table_of.pop(link, None):
            if (seat := table.seat_of(link)) is not None:
                _log.info("table %s: %s lost the connection", table.code, table.seats[seat].name)
                self._note_seen(table, now)
            table.drop(link, now)

    def sweep(self, now: float) -> None:
        """End the tables that nobody has been connected to for too long."""
        for allowances in self._wrong_codes, self._refusals, self._controls:
            allowances.forget_rested(now)
        for table in list(self.tables.values()):
            booking = self._bookings[table.code]
            if table.seats.links():
                booking.last_seen = now
            elif not self._config.private and now - booking.last_seen >= self._retries(table):
                _log.info("table %s: abandoned", table.code)
                table.end()
            self._clear_if_ended(table)

    def _table_to_replace(self, address: str, now: float) -> HostedTable | None:
        """None while there is room. At a limit, the table that has been deserted longest, or `NetError`."""
        codes = [code for code, booking in self._bookings.items() if booking.address == address]
        if len(codes) < self._limits.tables_an_address:
            if len(self.tables) < self._limits.tables:
                return None
            codes += [code for code in self.tables if not self._awaits_guests(code, now)]
        deserted = [code for code in codes if not self.tables[code].seats.links()]
        if not deserted:
            raise NetError.of(NetProblem.TOO_MANY_TABLES)
        return self.tables[min(deserted, key=lambda code: self._bookings[code].last_seen)]

    def _awaits_guests(self, code: str, now: float) -> bool:
        """A stranger must not take a game from people whose line, or whose server, was down for a moment."""
        table, booking = self.tables[code], self._bookings[code]
        waited = now - max(booking.last_seen, booking.restored_at)
        return bool(table.seats.having(Presence.WAITING)) and waited < table.setup.waiting

    def _note_seen(self, table: HostedTable, now: float) -> None:
        self._bookings[table.code].last_seen = now

    def _retries(self, table: HostedTable) -> float:
        return self._limits.idle_game if table.hosted and table.hosted.goes_on else self._limits.idle_lobby

    def _greet(self, link: Channel, data: bytes, now: float) -> HostedTable | None:
        if (protocol := wire.stated_protocol(data)) is not None:
            wire.require_same_protocol(guest=protocol)
        hello: Hello = wire.decode(data, Hello)
        if isinstance(hello, Return) and self._config.store.is_unread(read_code(hello.code)):
            link.close()  # A refusal would make the guest give up the seat, but after this it tries again.
            return None
        if not isinstance(hello, Create):
            table = self._find(hello, link.address, now)
            token = hello.token if isinstance(hello, Return) else table.reserve(hello.name, now)
        elif self._config.private:
            raise NetError.of(NetProblem.NO_NEW_TABLES)
        else:
            table, token = self.open(hello.setup, hello.name, now, link.address)
        seat = table.seats.owner_of(token)
        verb = "returns to" if isinstance(hello, Return) else "takes"
        _log.info("table %s: %s %s seat %d", table.code, table.seats[seat].name, verb, seat + 1)
        self._table_of[link] = table
        self._note_seen(table, now)
        table.admit(link, token, now)
        return table

    def _find(self, hello: Join | Return, address: str, now: float) -> HostedTable:
        """A guesser learns nothing once past the limit, but a true token still opens its seat."""
        barred = self._wrong_codes.is_spent(address, now)
        try:
            table = self.tables.get(read_code(hello.code))
            if table is None or table.ended or (barred and isinstance(hello, Join)):
                raise NetError.of(NetProblem.WRONG_CODE)
            if isinstance(hello, Return):
                table.seats.owner_of(hello.token)
        except NetError:
            if self._wrong_codes.spend(address, now):
                raise
            raise NetError.of(NetProblem.TOO_MANY_WRONG_CODES) from None
        return table

    def _add(self, table: HostedTable, booking: _Booking) -> None:
        self.tables[table.code], self._bookings[table.code] = table, booking

    def _clear_if_ended(self, table: HostedTable) -> None:
        if table.ended and self.tables.get(table.code) is table:
            del self.tables[table.code], self._bookings[table.code]
            _log.info("table %s: ended", table.code)
