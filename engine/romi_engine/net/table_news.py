"""All that a network table tells its guests."""

from .hosted_game import HostedGame
from .messages import Message, Missed, TableNews, Welcome
from .people import Person
from .table_state import TableState
from .wire import encode


class NewsSender:
    """Sends each guest what its protocol has and its seat may see. It remembers what it last told them."""

    def __init__(self, state: TableState, is_server: bool) -> None:
        self._state, self._is_server = state, is_server
        self._told: object = None
        self._told_of_people: object = None

    def forget(self) -> None:
        self._told = None

    def tell(self, controller: Person | None, now: float) -> None:
        """Send the table's news, if there is any beyond the passing of time, and welcome who needs it."""
        state = self._state
        guests, host = state.people.connected, controller.seat if controller else None
        newcomers = [each for each in guests if each.needs_welcome]
        for each in newcomers:
            each.needs_welcome = False
            welcome = Welcome(each.protocol, state.code, each.token, each.seat, each.id, self._is_server)
            self.send(welcome, [each])
        seats = [(seat.name, seat.presence, seat.wait.running) for seat in state.seats]
        told = state.setup, seats, host, state.hosted, state.paused
        people = tuple([each.news() for each in state.people])
        of_people = people, controller, state.sheet, state.is_playing
        if newcomers or told != self._told:
            self._send_table(guests, controller, now)
        elif of_people != self._told_of_people:
            since = TableNews.later_keys["people"]
            self._send_table([each for each in guests if each.protocol >= since], controller, now)
        self._told, self._told_of_people = told, of_people
        if hosted := state.hosted:
            for each in newcomers:
                self._show_game(hosted, each, now)

    def send_positions(self, hosted: HostedGame, mover: int | None, now: float) -> None:
        public = b""
        for person in self._state.people:
            if person.channel and person.seat is None:
                public = public or encode(hosted.position(None, mover, now))
                person.channel.send(public)
            elif person.channel:
                person.channel.send(encode(hosted.position(person.seat, mover, now)))

    def send_missed(self, person: Person) -> None:
        if (hosted := self._state.hosted) and person.seat is not None:
            missed = hosted.missed(person.seat, person.seated_at)
            if missed != Missed((), ()):
                self.send(missed, [person])

    def send(self, news: Message, to: list[Person]) -> None:
        encoded: dict[int, bytes] = {}
        for person in to:
            if person.channel and news.since <= person.protocol:
                if person.protocol not in encoded:
                    encoded[person.protocol] = encode(news, person.protocol)
                person.channel.send(encoded[person.protocol])

    def _send_table(self, to: list[Person], controller: Person | None, now: float) -> None:
        state, hosted = self._state, self._state.hosted
        news = TableNews(
            setup=state.setup,
            seats=tuple(seat.news(now) for seat in state.seats),
            host=controller.seat if controller else None,
            started=hosted is not None,
            paused=state.paused,
            clock=hosted.clock_news(now) if hosted else None,
            people=tuple(each.news() for each in state.people),
            controller=controller.id if controller else None,
            awaited=tuple(number for number, seat in enumerate(state.seats) if seat.wait.running),
            sheet=state.sheet,
        )
        self.send(news, to)

    def _show_game(self, hosted: HostedGame, person: Person, now: float) -> None:
        if person.seat is not None and person.seated_at > hosted.number:
            return  # The game ended before the seat was theirs, so it must not count as one of their own.
        if person.channel:
            person.channel.send(encode(hosted.position(person.seat, None, now)))
        self.send_missed(person)
        if hosted.preview and person.seat != hosted.host.due:
            self.send(hosted.preview, [person])
