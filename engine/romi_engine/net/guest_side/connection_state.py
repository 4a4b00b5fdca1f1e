"""What a guest knows of its table, and of its connection to it."""

from collections.abc import Callable
from time import monotonic

from romi_engine.core.game_link import Callbacks
from romi_engine.core.notices import Notice
from ..guest import Heard, Refusal, SeatUpdate
from ..messages import Presence, Preview, Request, TableNews, Welcome


class ConnectionState:
    """The table's latest `news`, and the guest's place in it. Its owner passes on whatever `Guest` reads."""

    def __init__(self, send: Callable[[Request], object]) -> None:
        self.send = send
        self.welcome: Welcome | None = None
        self.news: TableNews | None = None
        self.connected = False
        self.seat = 0
        self.trouble: Notice | None = None
        """Why there is no connection."""
        self.seated = Callbacks[[]]()
        """The host has given us the seat, or given it back."""
        self.changed = Callbacks[[]]()
        """The news or the connection has changed."""
        self.updated = Callbacks[SeatUpdate]()
        self.previewed = Callbacks[Preview]()
        self.refused = Callbacks[Notice]()
        self._new_welcome: Welcome | None = None
        self._news_time = 0.0

    @property
    def is_host(self) -> bool:
        """Whether this player has the host's controls."""
        return self.connected and self.news is not None and self.news.host == self.seat

    @property
    def is_stalled(self) -> bool:
        """Whether play has stopped, because the host is away or cannot be reached."""
        return not self.connected or self.news is None or self.news.host is None

    @property
    def may_play(self) -> bool:
        """Whether the host would accept a move now."""
        paused = self.news is None or self.news.paused
        return not (self.is_stalled or paused) and self.presence(self.seat) is Presence.PRESENT

    def presence(self, seat: int) -> Presence:
        assert self.news is not None
        return self.news.seats[seat].presence

    def wait_left(self, seat: int) -> float:
        """How much longer the table waits for that seat."""
        assert self.news is not None
        passed = 0 if self.is_stalled or self.news.paused else monotonic() - self._news_time
        return max(0, self.news.seats[seat].seconds - passed)

    def take(self, heard: Heard) -> None:
        match heard:
            case Welcome():
                self._new_welcome = heard
            case TableNews():
                self._take_news(heard)
            case SeatUpdate():
                self.updated.emit(heard)
            case Preview():
                self.previewed.emit(heard)
            case Refusal():
                self.refused.emit(heard.notices[0])

    def lose(self, trouble: Notice) -> None:
        """The connection is gone, and may come back with another welcome."""
        self.connected, self.trouble = False, trouble
        self.changed.emit()

    def _take_news(self, news: TableNews) -> None:
        self.news, self._news_time = news, monotonic()
        if welcome := self._new_welcome:
            self.welcome, self._new_welcome = welcome, None
            self.seat, self.connected, self.trouble = welcome.seat or 0, True, None
            self.seated.emit()
        self.changed.emit()
