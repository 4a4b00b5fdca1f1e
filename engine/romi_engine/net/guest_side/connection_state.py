"""What a guest knows of its table, and of its connection to it."""

from collections.abc import Callable
from time import monotonic

from romi_engine.core.game_link import Callbacks
from romi_engine.core.notices import Notice
from romi_engine.core.versions import FIRST
from ..client import Cause
from ..guest import Heard, Refusal, SeatUpdate
from ..messages import Missed, PersonNews, Phrase, Presence, Preview, Request, Said, TableNews, Welcome


class ConnectionState:
    """The table's latest `news`, and the guest's place in it. Its owner passes on whatever `Guest` reads.

    `known_portrait` gives the portrait of a person who has sent none, if this device knows their name.
    """

    def __init__(
        self, send: Callable[[Request], object], known_portrait: Callable[[str], str] = lambda _: ""
    ) -> None:
        self.send, self.known_portrait = send, known_portrait
        self.welcome: Welcome | None = None
        self.news: TableNews | None = None
        self.connected = False
        self.seat: int | None = None
        self.trouble: Notice | None = None
        """Why there is no connection."""
        self.cause = Cause.CONNECTION
        self.is_playing = False
        """Whether a game is in progress. Otherwise the table is between games."""
        self.seated = Callbacks[[]]()
        """The host has let us in, or back in, or has changed our seat or the setup."""
        self.changed = Callbacks[[]]()
        """The news, the connection or `is_playing` has changed."""
        self.updated = Callbacks[SeatUpdate]()
        self.previewed = Callbacks[Preview]()
        self.missed = Callbacks[Missed]()
        self.said = Callbacks[PersonNews, Phrase]()
        self.refused = Callbacks[Notice]()
        self._new_welcome: Welcome | None = None
        self._news_time = 0.0

    @property
    def me(self) -> PersonNews | None:
        return self.person(self.welcome.person) if self.welcome else None

    @property
    def has_evening(self) -> bool:
        """Whether the host has watchers, phrases and a lobby between games, which protocol 1 lacks."""
        return self.welcome is not None and self.welcome.protocol > FIRST

    @property
    def is_host(self) -> bool:
        """Whether this person has the host's controls."""
        news, welcome = self.news, self.welcome
        return self.connected and bool(news and welcome and news.controller == welcome.person)

    @property
    def is_stalled(self) -> bool:
        """Whether play has stopped, because the host is away or cannot be reached."""
        return not self.connected or self.news is None or self.news.controller is None

    @property
    def is_present(self) -> bool:
        return self.seat is not None and self.presence(self.seat) is Presence.PRESENT

    @property
    def may_play(self) -> bool:
        """Whether the host would accept a move now."""
        return not (self.is_stalled or self.news is None or self.news.paused) and self.is_present

    @property
    def is_counting_down(self) -> bool:
        """Whether the table's wait for some seat is running out."""
        return self.news is not None and bool(self.news.awaited) and not (self.is_stalled or self.news.paused)

    def person(self, number: int | None) -> PersonNews | None:
        return next((each for each in self.news.people if each.id == number), None) if self.news else None

    def person_in(self, seat: int) -> PersonNews | None:
        return next((each for each in self.news.people if each.seat == seat), None) if self.news else None

    def presence(self, seat: int) -> Presence:
        assert self.news is not None
        return self.news.seats[seat].presence

    def wait_left(self, seat: int) -> float | None:
        """How much longer the table waits for that seat, or None while that time is not running."""
        if self.news is None or not self.is_counting_down or seat not in self.news.awaited:
            return None
        return max(0, self.news.seats[seat].seconds - (monotonic() - self._news_time))

    def take(self, heard: Heard) -> None:
        match heard:
            case Welcome():
                self._new_welcome = heard
            case TableNews():
                self._take_news(heard)
            case SeatUpdate():
                was_playing, self.is_playing = self.is_playing, heard.record is None
                self.updated.emit(heard)
                if was_playing != self.is_playing:
                    self.changed.emit()
            case Preview():
                self.previewed.emit(heard)
            case Missed():
                self.missed.emit(heard)
            case Said():
                if person := self.person(heard.person):
                    self.said.emit(person, heard.phrase)
            case Refusal():
                self.refused.emit(heard.notices[0])

    def lose(self, trouble: Notice, cause: Cause = Cause.CONNECTION) -> None:
        """The connection is gone, and may come back with another welcome."""
        self.connected, self.trouble, self.cause = False, trouble, cause
        self.changed.emit()

    def _take_news(self, news: TableNews) -> None:
        self.news, self._news_time = news, monotonic()
        self.is_playing &= news.started
        if welcome := self._new_welcome:
            self.is_playing &= welcome.seat == self.seat  # If a game goes on, its position follows.
            self.welcome, self._new_welcome = welcome, None
            self.seat, self.connected, self.trouble = welcome.seat, True, None
            self.seated.emit()
        self.changed.emit()
