"""The host's end of one page. It takes the page's messages, and keeps what the page shows up to date."""

import logging
from collections.abc import Callable

import msgspec

from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.core.page.gestures import Press
from romi_engine.core.wire_parts import malformed
from .. import wire
from ..address import Address
from ..limits import LARGEST_GESTURE, Allowance
from ..messages import Message
from ..wire import Channel
from .messages import Act, CardNews, Frame, PageHello, PageRequest, Ping, Pong
from .overlay import Overlay
from .page_host import PageHost, Timers
from .visitor import HangUpError, Visitor
from .words import trouble_texts

_log = logging.getLogger(__package__)


class PageGuest:
    """A page that has said hello over the `channel`, from the `site`. No method raises."""

    def __init__(self, host: PageHost, channel: Channel, hello: PageHello, site: Address) -> None:
        self._host, self.channel, site = host, channel, site._replace(path=hello.path)
        self._allowance = Allowance(host.limits.gesture_burst, host.limits.gestures_a_second)
        self._timers = Timers(host, self._guard)
        self.visitor = Visitor(host, hello, channel.address, site, self._post, self._wake, self._guard)
        self._overlay = Overlay(self.visitor, self._timers, self._post, self._wake)
        self._frame: Frame | None = None
        self._card: CardNews | None = None
        self._is_stopped = False
        self._guard(lambda: self.visitor.begin(hello.yields))
        self._update()

    def receive(self, data: bytes) -> None:
        """The answer goes out before this returns, ahead of what waits for other guests."""
        self._guard(lambda: self._receive(data))

    def stop(self) -> None:
        """Do nothing more, as the host is closing."""
        self._is_stopped = True
        self._timers.stop_all()
        self._host.forget(self._update)

    def close(self, by_fault: bool = False) -> None:
        self.stop()
        try:
            self.visitor.end_visit(by_fault)
        except Exception:
            _log.exception("table %s: a fault in Romi, as a browser guest left", self.visitor.code)

    def _receive(self, data: bytes) -> None:
        try:
            request = self._read(data)
            if isinstance(request, Ping):
                self._post(Pong())
                return
        except NetError as error:
            self.channel.send(wire.refusal(error, final=False))
            return
        self.visitor.follow_visit()
        try:
            self._take(request)
        except NetError as error:
            self.channel.send(wire.refusal(error, final=False))
        self._renew()

    def _read(self, data: bytes) -> PageRequest:
        if not self._allowance.spend(self._host.now()):
            raise NetError.of(NetProblem.TOO_FAST)
        if len(data) > LARGEST_GESTURE:
            raise NetError.of(NetProblem.TOO_LARGE)
        request: PageRequest = wire.decode(data, PageRequest)
        return request

    def _take(self, request: PageRequest) -> None:
        visit = self.visitor.visit
        if isinstance(request, Act):
            self._overlay.use(request)
        elif isinstance(request, Ping) or not (visit and visit.table):
            raise malformed("there is no game on the table")
        elif isinstance(request, Press) and (action := self._overlay.table_actions.get(request.id)):
            action()
        else:
            visit.table.take(request)

    def _guard(self, action: Callable[[], object]) -> None:
        """A fault ends this connection alone. The page comes back, to a new presenter."""
        if self._is_stopped:
            return
        try:
            action()
        except HangUpError as hang_up:
            self.close()
            self.channel.close(hang_up.reason)
        except Exception:
            _log.exception("table %s: a fault in Romi, for a browser guest", self.visitor.code)
            self.close(by_fault=True)
            self.channel.close()

    def _post(self, message: Message) -> None:
        self.channel.send(wire.encode(message))

    def _wake(self) -> None:
        if not self._is_stopped:
            self._host.soon(self._update)

    def _update(self) -> None:
        self._guard(self._renew)

    def _renew(self) -> None:
        visitor, overlay = self.visitor, self._overlay
        visitor.follow_visit()
        overlay.renew()
        picture = visitor.visit.picture() if visitor.visit else None
        self._host.forget(self._update)
        if (frame := self._new_frame()) != self._frame:
            self._frame = frame
            self._post(frame)
        if picture:
            self.channel.send(msgspec.json.encode(picture))
        if (card := CardNews(overlay.card)) != self._card:
            self._card = card
            self._post(card)

    def _new_frame(self) -> Frame:
        visitor, tr = self.visitor, self.visitor.tr
        table = visitor.visit and visitor.visit.table
        is_turn = bool(table and table.presenter.acting and visitor.connection.may_play)
        your_turn = tr("Your turn")
        return Frame(
            language=tr.language,
            title=f"● {your_turn} · Romi" if is_turn else "Romi",
            code="" if visitor.asks_code else visitor.code,
            words=trouble_texts(tr.language, self._host.is_server),
            palette=visitor.palette,
            has_sound=visitor.preferences.sound,
            has_vibration=visitor.preferences.vibration,
            has_table=bool(table),
            is_playing=bool(table and visitor.connection.is_playing and visitor.connection.seat is not None),
            is_turn=is_turn,
            is_over=bool(visitor.ending),
            banner=self._overlay.banner,
        )
