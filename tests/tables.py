"""Network tables with no sockets, whose time is what a test says it is."""

import msgspec

from romi_engine.core.chance import Chance
from romi_engine.core.model import never
from romi_engine.games import find_game
from romi_engine.net import messages, wire
from romi_engine.net.guest import Guest, Refusal, move_message
from romi_engine.net.journal import read_table
from romi_engine.net.limits import Limits
from romi_engine.net.messages import PROTOCOL, Role, Setup
from romi_engine.net.table import ServerConfig
from romi_engine.net.table_registry import TableRegistry

LEVELS = {"romi": "expert", "okey": "easy", "okey101": "easy"}


def setup_of(game="romi", seats=None, level=None, **more):
    return Setup(game=game, seats=seats or find_game(game).seats[0], level=level or LEVELS[game], **more)


def best_move(game, view):
    return find_game(game).bot_for(LEVELS[game])(view, Chance(len(view.history)), never)


class Shelf(dict):
    def __init__(self):
        super().__init__()
        self.workspaces = {}

    def put_workspace(self, code, seat, data):
        self.workspaces[code, seat] = data

    def workspace(self, code, seat):
        return self.workspaces.get((code, seat), b"")

    def remove_workspaces(self, code):
        self.workspaces = {key: data for key, data in self.workspaces.items() if key[0] != code}

    def add(self, code, line):
        if code in self:
            self[code] += line
        return code in self

    def put(self, code, line):
        self[code] = line
        return True

    def is_unread(self, code):
        return False

    def remove(self, code):
        del self[code]


class Visitor(Guest):
    """A guest, and the host's channel to it. All that it is sent must pass a real guest's checks."""

    def __init__(self, evening, address="here"):
        super().__init__()
        self.evening, self.address = evening, address
        self.received, self.heard, self.closed = [], [], False

    def send(self, data):
        self.received.append(data)
        self.heard.append(self.read(data))

    def close(self, error=None):
        if error:
            self.send(wire.refusal(error, final=True))
        self.closed = True

    def say(self, message):
        """Send a message, or bytes. Returns the codes of the refusal, if there was one."""
        heard = len(self.heard)
        data = message if isinstance(message, bytes) else wire.encode(message)
        self.evening.registry.receive(self, data, self.evening.now)
        refusals = [each for each in self.heard[heard:] if isinstance(each, Refusal)]
        return [notice.code for each in refusals for notice in each.notices]

    def move(self, move=None, number=None):
        game = self.table.setup.game
        move = move or best_move(game, self.update.view)
        return self.say(move_message(game, self.update.number if number is None else number, move))

    def drop(self):
        self.evening.registry.drop(self, self.evening.now)
        self.closed = True

    def again(self):
        """The same player on a new connection."""
        visitor = Visitor(self.evening)
        visitor.say(messages.Return(self.welcome.protocol, self.welcome.code, self.welcome.token))
        people = self.evening.people
        people[:] = [
            visitor if each and each.welcome.token == self.welcome.token else each for each in people
        ]
        return visitor

    @property
    def seat(self):
        return self.welcome.seat

    @property
    def id(self):
        return self.welcome.person

    @property
    def last_words(self):
        """The code of the refusal that it heard last."""
        return self.heard[-1].notices[0].code

    def told(self, kind):
        return [each for each in self.heard if isinstance(each, kind)]

    def presence_of(self, other):
        return self.table.seats[other.seat].presence


class Evening:
    """One registry with one table, at which `people` sit. The first is its creator, in that `role`."""

    def __init__(
        self, setup=None, people=2, start=True, chance=None, limits=None, pace=0, role=Role.PLAY, **config
    ):
        self.now, self.store, self.limits = 0.0, Shelf(), limits or Limits()
        self.config = ServerConfig(store=self.store, pace=pace, chance=chance or Chance(1), **config)
        self.registry = TableRegistry(self.config, self.limits)
        table, token = self.registry.open(setup or setup_of(), "Person 1", self.now, role=role)
        self.code, self.people = table.code, [Visitor(self)]
        self.people[0].say(messages.Return(PROTOCOL, self.code, token))
        for number in range(2, people + 1):
            self.people.append(self.join(f"Person {number}"))
        if start:
            assert self.people[0].say(messages.Start()) == []

    @property
    def table(self):
        return self.registry.tables[self.code]

    @property
    def host(self):
        return self.table.hosted.host

    @property
    def mover(self):
        return next(person for person in reversed(self.people) if person and person.seat == self.host.due)

    @property
    def watcher(self):
        return next(person for person in self.people if person.seat != self.host.due)

    def join(self, name, code=None, address="here", protocol=PROTOCOL, **wishes):
        visitor = Visitor(self, address)
        visitor.codes = visitor.say(messages.Join(protocol, name, code or self.code, **wishes))
        return visitor

    def arrive(self, name, role=Role.EITHER, **more):
        """One more of the `people`."""
        self.people.append(visitor := self.join(name, role=role, **more))
        assert visitor.codes == []
        return visitor

    def wait(self, seconds):
        self.now += seconds
        for table in self.registry.tables.values():
            if table.alarm <= self.now:
                table.tick(self.now)
        self.registry.sweep(self.now)

    def step(self):
        """Make the move that is due, whether a person's or a computer's."""
        if bot_job := self.table.bot_job():
            self.table.answer(bot_job.number, bot_job.think(), self.now)
        else:
            assert self.mover.move() == []

    def play_until(self, seat):
        while self.host.due not in (seat, None):
            self.step()

    def play_out(self):
        self.play_until(None)

    def restart(self, idle=0):
        """As after a kill: only what was stored is left."""
        self.registry = TableRegistry(self.config, self.limits)
        for code, data in list(self.store.items()):
            self.registry.restore(read_table(data, code), self.now, idle)

    def everything(self):
        """All that a refusal must leave as it was."""
        table, game = self.table, self.table.hosted
        seats = [seat.stored() for seat in table.seats]
        seats += [person.stored() for person in table.people]
        return dict(self.store), seats, table.setup, table.running, game and (game.record, game.preview)


def eventful_evening():
    """A game of Romi and then Okey, around a host with no seat. The third person has heard all there is."""
    evening = Evening(setup_of(seats=3), people=3, role=Role.WATCH)
    host, _, guest = evening.people
    late = evening.arrive("Late", portrait="owl")
    host.say(messages.Place(late.id, 2))
    evening.play_out()
    host.say(messages.ChangeSetup(setup_of("okey")))
    guest.say(messages.Ready(True))
    host.say(messages.Start())
    evening.arrive("Watcher").say(messages.Say(messages.Phrase.TEA))
    evening.play_until(guest.seat)
    host.say(messages.MarkAbsent(guest.seat))
    guest.say(messages.Back())
    late.drop()
    return evening


def preview(visitor, *strips):
    return messages.Preview(visitor.update.number, strips, tuple((row, 0) for row in range(len(strips))))


def altered(data, change):
    content = msgspec.json.decode(data)
    change(content)
    return msgspec.json.encode(content)


def mutations(data, random, count):
    """Messages that each differ from a sound one in one place."""
    odd = [
        None,
        True,
        -1,
        99,
        2**70,
        1.5,
        "",
        "x",
        "r14",
        "r1 r1",
        "F",
        "\0",
        [],
        [[]],
        [0] * 5,
        {},
        {"a": 1},
    ]

    def places(node):
        for key in range(len(node)) if isinstance(node, list) else node:
            yield node, key
            if isinstance(node[key], list | dict):
                yield from places(node[key])

    def change(content):
        node, key = random.choice(list(places(content)))
        if random.random() < 0.2:
            del node[key]
        else:
            node[key] = random.choice(odd)

    for _ in range(count):
        if random.random() < 0.15:
            at = random.randrange(len(data))
            yield data[:at] + random.choice([b"", b"\xff" + data[at:], b"}" + data[at:]])
        else:
            yield altered(data, change)
