"""What a network table consists of, and the changes that its people make to it in an evening."""

from msgspec.structs import replace

from romi_engine.core.chance import Chance
from romi_engine.core.model import Player
from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.core.versions import FIRST
from romi_engine.core.wire_parts import require
from romi_engine.games import find_game
from romi_engine.record import Record
from .hosted_game import HostedGame
from .journal import StoredTable, TableInfo
from .limits import LONGEST_SHEET
from .messages import Place, Presence, Role, Setup
from .people import People, Person
from .seats import Seating, clean_name, unlike
from .wire import options_of, version_needed


class TableState:
    """A table's setup, people, seats, game and score sheet. A method that raises has changed nothing.

    `hosted` is the game on the table, perhaps a finished one. It always fits the setup.
    """

    def __init__(self, stored: StoredTable, pace: float) -> None:
        info = stored.info
        self.code, self.setup, self.paused, self.sheet = info.code, info.setup, info.paused, stored.sheet
        self._pace, self._earlier, self._setup_needs = pace, info.earlier, version_needed(info.setup)
        self.people = People(stored.everybody())
        self.seats = Seating(info.seats, self.people, info.setup.waiting)
        self.hosted = HostedGame(stored.record, info.earlier, pace) if stored.record else None
        if self.hosted:
            self.hosted.host.clock.reset(stored.used)
            if not (stored.people or self.is_playing):  # The first release kept no sheet.
                self.write_down(self.hosted)

    @property
    def is_playing(self) -> bool:
        return self.hosted is not None and self.hosted.host.due is not None

    @property
    def is_deserted(self) -> bool:
        """Whether nobody is left who could ever have the controls."""
        return not any(each.is_creator or each.seat is not None for each in self.people)

    @property
    def has_room(self) -> bool:
        return self.people.has_room(watching=self._free_seat(Role.EITHER) is None)

    def protocol_needed(self, person: Person | None = None) -> int:
        """The oldest protocol that has all that the table uses, and all that this person needs."""
        is_seatless = any(each and each.seat is None for each in (person, self.people.creator))
        return max(self._setup_needs, Place.since if is_seatless else FIRST)

    def info(self) -> TableInfo:
        creator = self.people.creator
        return TableInfo(
            code=self.code,
            setup=self.setup,
            seats=tuple([seat.stored() for seat in self.seats]),
            creator=creator.seat if creator else None,
            paused=self.paused,
            earlier=self.hosted.earlier if self.hosted else self._earlier,
        )

    def join(self, name: str, role: Role, portrait: str, protocol: int) -> Person:
        if role is Role.PLAY and self.hosted:
            raise NetError.of(NetProblem.GAME_STARTED)
        name, seat = clean_name(name), self._free_seat(role)
        if role is Role.PLAY and seat is None:
            raise NetError.of(NetProblem.TABLE_FULL)
        person = self.people.add("", protocol, portrait, watching=seat is None)
        person.name = unlike((each.name for each in (*self.seats, *self.people)), name)
        self._seat(person, seat)
        person.asking = role is Role.EITHER and seat is None
        return person

    def hang_up(self, person: Person, error: NetError | None = None) -> None:
        if channel := person.channel:
            self.seats.disconnect(person)
            channel.close(error)

    def give_up(self, person: Person) -> None:
        """Stop waiting for a person. Only a seat at a game, or the controls, are kept for them."""
        if self.hosted and person.seat is not None:
            self.seats[person.seat].go_absent()
            if person.seat == self.hosted.host.due:  # The table has waited long enough.
                self.hosted.pace.reset(self._pace)
        elif not (self.hosted and person.is_creator):
            self.remove(person)

    def remove(self, person: Person) -> None:
        self.hang_up(person, NetError.of(NetProblem.REMOVED))
        self._seat(person, None)
        self.people.remove(person)

    def require_game(self) -> HostedGame:
        if self.hosted is None:
            raise NetError.of(NetProblem.NOT_STARTED)
        return self.hosted

    def require_no_play(self) -> None:
        if self.is_playing:
            raise NetError.of(NetProblem.GAME_STARTED)

    def place(self, person: Person, seat: int | None, by: Person) -> None:
        require(seat is None or seat < self.setup.seats, "the table has no such seat")
        if seat == (before := person.seat):
            return
        other = None if seat is None else self.seats[seat].person
        if self.hosted and self.is_playing:
            if before is not None or seat is None or other:
                raise NetError.of(NetProblem.GAME_STARTED)
            if not (person.asking or person is by):
                raise NetError.of(NetProblem.NOT_ASKING)
            self.hosted.give_seat(seat, person.name, self._total_of(Player(person.name)))
        elif before is not None and seat is not None:  # A match's points would go to the wrong people.
            self._clear_game(kept=(person, other))
        if other:
            self._seat(other, None)
        self._seat(person, seat)
        if other:
            self._seat(other, before)
        if by.seat is None and self.people.creator is None:  # A mere watcher could not keep the controls.
            by.is_creator = True

    def change_setup(self, setup: Setup, favoured: Person | None = None) -> None:
        """Take a `checked` setup. People whose seats go move up to free ones, or else watch.

        New seats go to a `favoured` watcher, and then to those who are asking, in the order of their coming.
        """
        old = self.setup
        if (setup.game, setup.seats, options_of(setup)) != (old.game, old.seats, options_of(old)):
            self._clear_game()
        if setup.level != old.level:
            self.seats.free_computers()
        self.setup, self._setup_needs = setup, version_needed(setup)
        for person in self.seats.resize(setup.seats, setup.waiting):
            self._seat(person, self._free_seat(Role.EITHER))
        waiting = (it for it in self.people if it.seat is None and (it is favoured or it.asking))
        for person in sorted(waiting, key=lambda it: it is not favoured)[: max(0, setup.seats - old.seats)]:
            self._seat(person, self._free_seat(Role.EITHER))
        for person in self.people:
            person.ready, person.needs_welcome = False, True

    def deal(self, chance: Chance) -> HostedGame:
        self.require_no_play()
        if sum(seat.can_play for seat in self.seats) < 2:
            raise NetError.of(NetProblem.TOO_FEW_PEOPLE)
        if self.seats.having(Presence.EMPTY) and not self.setup.fill:
            raise NetError.of(NetProblem.SEATS_EMPTY)
        setup, last, game = self.setup, self.hosted, find_game(self.setup.game)
        watchers = [each.name for each in self.people if each.seat is None]
        self.seats.fill_with_computers(game, setup.level, watchers)
        players = [Player(seat.name, None if seat.person else setup.level) for seat in self.seats]
        view = last.host.view(0) if last else None
        winner = view.outcome.winner if view else None
        options, deal = game.next_deal(options_of(setup), setup.seats, chance, view, winner)
        carried = dict(zip(last.host.players, last.totals, strict=True)) if last else {}
        totals = tuple(carried[each] if each in carried else self._total_of(each) for each in players)
        earlier = replace(last.tally() if last else self._earlier, scores=totals)
        self.hosted = HostedGame(Record.new(setup.game, options, players, deal), earlier, self._pace)
        self.paused = False
        for person in self.people:
            person.ready = False
        return self.hosted

    def write_down(self, finished: HostedGame) -> None:
        if row := finished.sheet_row():
            self.sheet = (*self.sheet, row)[-LONGEST_SHEET:]

    def _total_of(self, player: Player) -> int:
        entries = (each for row in self.sheet if row.game == self.setup.game for each in row.entries)
        return sum(it.score for it in entries if (it.name, it.computer) == (player.name, player.is_computer))

    def _free_seat(self, role: Role) -> int | None:
        """With `opposite`, the third seat goes before the second."""
        empty = [] if role is Role.WATCH or self.is_playing else self.seats.having(Presence.EMPTY)
        return min(empty, key=lambda seat: (self.setup.opposite is True and seat % 2, seat), default=None)

    def _seat(self, person: Person, seat: int | None) -> None:
        self.seats.move(person, seat)
        person.seated_at = self.hosted.number + (not self.is_playing) if self.hosted else 0
        person.ready = person.asking = False
        person.needs_welcome = True

    def _clear_game(self, kept: tuple[Person | None, ...] = ()) -> None:
        """Back to the lobby, where no seat is played for anybody. Those who have gone return as watchers."""
        if self.hosted is None:
            return
        self._earlier, self.hosted, self.paused = replace(self.hosted.tally(), scores=()), None, False
        self.seats.free_computers()
        for person in self.people:
            person.needs_welcome = True
            if person.seat is not None and self.seats[person.seat].is_played_for:
                self._seat(person, person.seat if person.channel or person in kept else None)
