"""Both ends of the protocol, with no sockets. An input is a conversation: one message a line."""

from itertools import product

from romi_engine.core.net_problems import NetError
from romi_engine.core.tile_ids import write_tile_ids
from romi_engine.net import messages, wire
from romi_engine.net.guest import Guest, Refusal, move_message
from romi_engine.net.journal import read_table
from romi_engine.net.messages import PROTOCOL, News, Phrase, Role
from tests.released.first_protocol import unknown_to_release
from tests.tables import Evening, Visitor, best_move, eventful_evening, preview, setup_of

SETUPS = {
    b"romi": setup_of("romi"),
    b"okey": setup_of("okey"),
    b"box": setup_of("romi", level="rung-3", options={"seconds": 60, "box_penalty": True}),
    b"from-30": setup_of("okey", options={"match": True, "start": 30}),
    b"okey101": setup_of("okey101", options={"coffee_house": True}),
}
MOST_MESSAGES = 12


def request_seeds():
    seeds = []
    for name, setup in SETUPS.items():
        evening, game, lines = _evening(setup), setup.game, []
        for _ in range(4):
            update = evening.mover.update
            rack = write_tile_ids(update.view.rack[:3])
            for message in (
                messages.Preview(update.number, (rack,), ((0, 0),)),
                messages.Preview(update.number, (), (), ({"step": "lay", "melds": [rack]},)),
                move_message(game, update.number, best_move(game, update.view)),
            ):
                evening.mover.say(message)
                lines.append(wire.encode(message))
        controls = [messages.Pause(True), messages.Fill(False), messages.MarkAbsent(1), messages.Back()]
        controls += [messages.Ready(True), messages.AskSeat(True), messages.Say(Phrase.TEA)]
        controls += [messages.ChoosePortrait("owl"), messages.Decline(1), messages.Remove(1)]
        controls += [messages.Place(1, 0), messages.ChangeSetup(SETUPS[b"okey"])]
        hellos = [messages.Create(protocol, "Ada", setup) for protocol in range(1, PROTOCOL + 1)]
        hellos.append(messages.Join(PROTOCOL, "Bo", "BCDFGH", Role.EITHER, "owl"))
        rest = [*controls, messages.Start(), messages.Leave(), messages.End(), *hellos]
        seeds += [b"\n".join([name, *each]) for each in (lines, *([wire.encode(m)] for m in rest))]
    return seeds


def requests(data):
    """The first line names the setup. A stranger and the player who is due each say all the others."""
    name, *lines = data.split(b"\n")
    evening = _evening(SETUPS.get(name, SETUPS[b"romi"]))
    stranger = Visitor(evening, "elsewhere")
    for line in lines[:MOST_MESSAGES]:
        if not stranger.closed:
            stranger.say(line)
        if evening.code not in evening.registry.tables or evening.host.due not in range(len(evening.people)):
            break
        before, mover = evening.everything(), evening.mover
        if mover.say(line) and not mover.closed:
            assert evening.everything() == before
    evening.wait(60)
    _in_a_lobby(lines[:MOST_MESSAGES])
    if stranger.welcome and stranger.welcome.protocol == 1:
        assert unknown_to_release(stranger.received) == []
    for code, journal in evening.store.items():
        game = evening.registry.tables[code].hosted
        assert read_table(journal, code).record == (game and game.record)


def _in_a_lobby(lines):
    """The host and a watcher say them again where the seats and the setup may change."""
    evening = Evening(setup_of(seats=3), start=False)
    for guest, line in product([evening.people[0], evening.arrive("Watcher", Role.WATCH)], lines):
        if not guest.closed:
            before = evening.everything()
            if guest.say(line) and not guest.closed:
                assert evening.everything() == before
    for code, journal in evening.store.items():
        assert read_table(journal, code).people == tuple(each.stored() for each in evening.table.people)


def _evening(setup):
    return Evening(setup, people=setup.seats)


def news_seeds():
    seeds = [b"\n".join(each.received) for each in eventful_evening().people[2:]]
    for setup in SETUPS.values():
        evening = _evening(setup)
        if setup.options.get("box_penalty"):
            evening.mover.say(preview(evening.mover, repr(evening.mover.update.view.rack[0])))
            evening.wait(60)
        for _ in range(4):
            evening.mover.say(messages.Preview(evening.mover.update.number, (), ()))
            evening.step()
        evening.people[1].say(messages.End())
        seeds.append(b"\n".join(evening.people[1].received))
        evening.play_out()
        seeds.append(b"\n".join(evening.people[1].again().received))
    return seeds


def news(data):
    guest = Guest()
    for line in data.split(b"\n"):
        before = dict(vars(guest))
        try:
            heard = guest.read(line)
        except NetError as error:
            str(error)
            assert vars(guest) == before
        else:
            message = wire.decode(line, News)
            assert wire.decode(wire.encode(message), News) == message
            if isinstance(heard, Refusal):
                str(NetError(*heard.notices))
