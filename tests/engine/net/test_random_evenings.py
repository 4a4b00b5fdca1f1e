"""Seeded evenings of random requests, drops and kills. Every message passes a real guest's checks."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from romi_engine.net import messages, wire
from romi_engine.net.journal import read_table
from romi_engine.net.limits import Limits
from romi_engine.net.messages import PROTOCOL, Presence, Role
from romi_engine.net.table import HostedTable
from tests.released.first_protocol import unknown_to_release
from tests.tables import Evening, Visitor, mutations, setup_of

SETUPS = [
    setup_of(),
    setup_of(seats=3, options={"seconds": 30, "penalty": True}),
    setup_of(seats=4, hints=True, waiting=10),
    setup_of("okey", options={"match": True}),
    setup_of("okey", options={"match": True}, level="normal", opposite=True),
    setup_of("okey101", options={"partners": True}),
]
NO_LIMITS = Limits(refusals_a_minute=10**6, controls_a_minute=10**6, wrong_codes_a_minute=10**6)


def request(random, table):
    person, seat = random.choice(table.people).id, random.choice([None, *range(len(table.seats))])
    return random.choice(
        [
            *[messages.Place(person, seat), messages.Start()] * 3,
            messages.ChangeSetup(random.choice(SETUPS)),
            random.choice([messages.Remove(person), messages.MarkAbsent(seat or 0), messages.Leave()]),
            messages.Decline(person),
            messages.Ready(random.random() < 0.8),
            messages.AskSeat(random.random() < 0.8),
            messages.Say(random.choice(list(messages.Phrase))),
            messages.Pause(random.random() < 0.1),
            messages.Back(),
            messages.ChoosePortrait(random.choice(["", "owl"])),
        ]
    )


def lasting(table):
    """All that a kill must not change."""
    state, seats = table.state, [(seat.name, seat.absent_turns, seat.mover) for seat in table.seats]
    people = [(each.stored(), each.seat) for each in table.people]
    game = table.hosted and (table.hosted.record, table.hosted.number, table.hosted.totals)
    return wire.checked(state.setup), state.paused, state.sheet, state.info().earlier, seats, people, game


def play_on(evening, moves):
    table = evening.table
    for _ in range(moves):
        if not (table.state.is_playing and table.running):
            return
        seat = table.seats[evening.host.due]
        if seat.presence is Presence.PRESENT:
            assert seat.channel.move() == []
        elif table.bot_job():
            evening.step()
        else:
            evening.wait(60)


def check(evening):
    table = evening.table
    assert lasting(HostedTable(read_table(evening.store[evening.code], ""), evening.config)) == lasting(table)
    for person in table.people.connected:
        guest = person.channel
        assert (guest.seat, guest.closed) == (person.seat, False)
        assert replace(guest.table.setup, opposite=table.setup.opposite) == wire.checked(table.setup)
        assert [seat.presence for seat in guest.table.seats] == [seat.presence for seat in table.seats]
        if person.protocol == PROTOCOL:
            assert guest.table.people == tuple(each.news() for each in table.people)
            assert guest.table.sheet == table.state.sheet
        if table.state.is_playing:
            rack = () if person.seat is None else evening.host.view(person.seat).rack
            assert (guest.update.number, guest.update.view.rack) == (table.hosted.number, rack)


def act(evening, random, visits, done):
    table, dice = evening.table, random.random()
    here = [each.channel for each in table.people.connected]
    if dice < 0.2 or not here:
        welcome = random.choice([each.welcome for each in visits if each.welcome])
        visits.append(Visitor(evening))
        visits[-1].say(messages.Return(welcome.protocol, evening.code, welcome.token))
    elif dice < 0.28:
        protocol, role = random.choice([1, 2, 2]), random.choice(list(Role))
        visits.append(evening.join(random.choice(["Ada", "Bo", "Kofi"]), protocol=protocol, role=role))
    elif dice < 0.33:
        random.choice(here).drop()
    elif dice < 0.35:
        evening.restart()
    elif dice < 0.5:
        play_on(evening, random.choice([3, 300]))
    else:
        guest = table.controller.channel if table.controller and dice < 0.85 else random.choice(here)
        sound = request(random, guest.table)
        data = wire.encode(sound) if random.random() < 0.8 else next(mutations(wire.encode(sound), random, 1))
        before = evening.everything()
        if guest.say(data) and not guest.closed:
            assert evening.everything() == before
        else:
            done[type(sound)] += 1


@pytest.mark.parametrize("seed", range(8))
def test_whatever_happens_the_guests_and_the_journal_keep_up_with_the_table(seed):
    random, done = Random(seed), Counter()
    role = Role.WATCH if seed % 4 == 3 else Role.PLAY
    evening = Evening(
        SETUPS[seed % len(SETUPS)], people=3 if seed % 4 == 3 else 2, role=role, limits=NO_LIMITS
    )
    visits = list(evening.people)
    for _ in range(150):
        act(evening, random, visits, done)
        if evening.code not in evening.registry.tables:
            break
        check(evening)
    old = [each for each in visits if each.welcome and each.welcome.protocol == 1]
    assert [fact for each in old for fact in unknown_to_release(each.received)] == []
    assert len(done) >= 5
