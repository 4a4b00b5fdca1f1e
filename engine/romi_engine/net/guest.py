"""A guest's reading of what a host sends. A host is trusted no more than a guest is."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec.structs import replace

from romi_engine.core.errors import Problem, RomiError
from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.core.notices import Code, Notice, describe
from romi_engine.core.tile_ids import read_tile_ids
from romi_engine.core.versions import FIRST
from romi_engine.core.wire_parts import malformed, require
from romi_engine.games import GAMES, find_game
from romi_engine.record import Record, decode_record
from . import messages, wire
from .codes import read_code
from .messages import PersonNews, PositionNews, Presence, TableNews, Welcome
from .seats import UNOWNED, plain
from .wire import checked


@dataclass(frozen=True, slots=True)
class SeatUpdate:
    """A `PositionNews` that has been read and checked."""

    number: int
    game: int
    mover: int | None
    view: Any
    clock: messages.ClockNews | None
    totals: tuple[int, ...]
    record: Record | None


@dataclass(frozen=True, slots=True)
class Refusal:
    notices: tuple[Notice, ...]
    final: bool


Heard = Welcome | TableNews | SeatUpdate | messages.Preview | messages.Missed | messages.Said | Refusal


class Guest:
    """What one connection has been told so far."""

    def __init__(self) -> None:
        self.welcome: Welcome | None = None
        self.table: TableNews | None = None
        self.update: SeatUpdate | None = None

    def read(self, data: bytes) -> Heard:
        """The message, checked against all before it. Otherwise `NetError`, and nothing has changed."""
        with _blaming_the_host():
            protocol = None if self.welcome else wire.stated_protocol(data)
        if protocol is not None:
            wire.require_known_to_guest(protocol)
        with _blaming_the_host():
            return self._take(wire.decode(data, messages.News))

    def _take(self, news: messages.News) -> Heard:
        if isinstance(news, messages.RefusalNews):
            return Refusal(tuple(map(self._notice, news.reasons)), news.final)
        if isinstance(news, Welcome):
            self.welcome, self.table, self.update = self._checked_welcome(news), None, None
            return self.welcome
        if self.welcome is None:
            raise malformed("news came before the welcome")
        require(news.since <= self.welcome.protocol, "the news is of a later protocol")
        if isinstance(news, TableNews):
            self.table = self._checked_table(news, self.welcome)
            return self.table
        if isinstance(news, messages.Said):
            require(self.table and any(it.id == news.person for it in self.table.people), "a stranger speaks")
            return news
        if self.table is None or not self.table.started:
            raise malformed("tiles came before the game")
        if isinstance(news, PositionNews):
            self.update = self._checked_update(news, self.table, self.welcome.seat)
            return self.update
        if isinstance(news, messages.Missed):
            history, places = self.update.view.history if self.update else (), news.by_host + news.by_computer
            own = {index for index, past in enumerate(history) if past.seat == self.welcome.seat}
            require(0 < len(places) == len(own.intersection(places)), "the missed moves are not our seat's")
            read_tile_ids(news.gained)
            return news
        last = self.update
        if last is None or news.number != last.number or last.view.turn == self.welcome.seat:
            raise malformed("a preview is not of another seat's present turn")
        find_game(self.table.setup.game).read_preview(news, last.view)
        return news

    def _checked_welcome(self, news: Welcome) -> Welcome:
        require(news.code and news.code == read_code(news.code), "the table's code is not a code")
        if before := self.welcome:
            require(news.protocol > FIRST and replace(before, seat=news.seat) == news, "a second welcome")
        if news.protocol > FIRST:
            return news
        if news.seat is None:
            raise malformed("a seat is missing")
        return replace(news, person=news.seat, server=False)

    def _checked_table(self, news: TableNews, welcome: Welcome) -> TableNews:
        setup = checked(news.setup)
        require(wire.version_needed(setup) <= welcome.protocol, "the table needs a later protocol")
        require(len(news.seats) == setup.seats > max(welcome.seat or 0, news.host or 0), "a seat is missing")
        if before := self.table:
            same = replace(before.setup, fill=setup.fill) == setup
            require(same and news.started >= before.started, "the table has become another")
        news = _with_people(news) if welcome.protocol == FIRST else news
        _require_sound_people(news, welcome)
        require(all(row.game in GAMES for row in news.sheet), "the score sheet names no game")
        sheet = tuple(replace(row, entries=_plainly_named(row.entries)) for row in news.sheet)
        seats, people = _plainly_named(news.seats), _plainly_named(news.people)
        return replace(news, setup=setup, seats=seats, people=people, sheet=sheet)

    def _checked_update(self, news: PositionNews, table: TableNews, seat: int | None) -> SeatUpdate:
        game, seats, last = find_game(table.setup.game), table.setup.seats, self.update
        form = game.wire_form
        if news.mover is None:
            require(not last or (news.number > last.number and news.game > last.game), "a position is stale")
            last = None
        elif last is None or (news.number, news.game) != (last.number + 1, last.game):
            raise malformed("a position is stale")
        else:
            require(news.mover == last.view.turn and not last.view.outcome, "a move is out of turn")
        sent = wire.decode(news.view, form.SENT_VIEW)
        view = form.read_view(sent, seat, seats, last.view if last else None)
        require(view.turn in range(seats) and len(news.totals) == seats, "a seat is missing")
        record = decode_record(bytes(news.record), "its record") if view.outcome else None
        if record:
            alike = record.game == table.setup.game and len(record.players) == seats
            require(alike, "its record is of another game")
            last_view = record.replay().view(seat or 0)
            seen = game.public_view(last_view) if seat is None else last_view
            require(seen == view, "its record is of another game")
        return SeatUpdate(news.number, news.game, news.mover, view, news.clock, news.totals, record)

    def _notice(self, reason: messages.SentNotice) -> Notice:
        kinds: list[type[Code]] = [NetProblem, Problem]
        kinds += [find_game(self.table.setup.game).faults] if self.table else []
        code = next((code for kind in kinds for code in kind if code == reason.code), None)
        if code is None:
            raise malformed(f"it refuses for an unknown reason, {reason.code!r}")
        values = {name: plain(v) if isinstance(v, str) else v for name, v in reason.values.items()}
        notice = Notice(code, read_tile_ids(reason.tiles), values)
        try:
            describe(notice)
        except (KeyError, TypeError):
            raise malformed(f"a refusal for {reason.code!r} has the wrong values") from None
        return notice


def _with_people(news: TableNews) -> TableNews:
    """The news of protocol 1, in which each person is known by a seat and every waiting time runs."""
    seats, runs = list(enumerate(news.seats)), news.host is not None and not news.paused
    people = tuple(
        PersonNews(at, seat.name, at, connected=seat.presence is Presence.PRESENT)
        for at, seat in seats
        if seat.presence not in UNOWNED
    )
    awaited = tuple(at for at, seat in seats if runs and seat.presence is Presence.WAITING)
    return replace(news, people=people, controller=news.host, awaited=awaited, sheet=())


def _require_sound_people(news: TableNews, welcome: Welcome) -> None:
    seat_of = {each.id: each.seat for each in news.people}
    require(seat_of.get(welcome.person, -1) == welcome.seat, "our seat is not ours")
    seated = sorted((each.seat, each.name) for each in news.people if each.seat is not None)
    owned = [(at, seat.name) for at, seat in enumerate(news.seats) if seat.presence not in UNOWNED]
    require(len(seat_of) == len(news.people) and seated == owned, "the people do not match the seats")
    host = None if news.controller is None else seat_of.get(news.controller, -1)
    require(host == news.host, "a stranger has the controls")
    waiting = {at for at, seat in enumerate(news.seats) if seat.presence is Presence.WAITING}
    require(waiting.issuperset(news.awaited), "a seat is awaited that has not dropped")


def _plainly_named(items: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(replace(each, name=plain(each.name)) for each in items)


def move_message(game: str, number: int, move: object) -> messages.MoveRequest:
    stored = find_game(game).saved_form.store(move)
    return messages.MoveRequest(number, msgspec.Raw(msgspec.json.encode(stored)))


@contextmanager
def _blaming_the_host() -> Iterator[None]:
    try:
        yield
    except RomiError as error:
        cause = error.notices[0].values.get("cause", error) if isinstance(error, NetError) else error
        raise NetError.of(NetProblem.BAD_HOST, cause=plain(str(cause))) from None
