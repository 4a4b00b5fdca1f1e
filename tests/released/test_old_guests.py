"""Guests of protocol 1 at today's host, and today's guests at a host of protocol 1."""

import json

import pytest

from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.games import find_game
from romi_engine.games.rummy.moves import Draw, LatePlay
from romi_engine.net import messages, wire
from romi_engine.net.guest import Guest
from romi_engine.net.messages import PROTOCOL, Create, Join, Return, Role
from tests.released.first_protocol import unknown_to_release
from tests.sockets import Caller, failure, in_a_loop, seated, serving, until
from tests.tables import Evening, Visitor, altered, preview, setup_of

OLD = {
    "a level": setup_of(seats=3, options={"seconds": 30, "penalty": True}),
    "a rung that is a level": setup_of(seats=3, level="rung-9"),
    "a penalty with no clock": setup_of(options={"box_penalty": True}),
    "guests who sit opposite": setup_of(opposite=True),
    "a match from 20": setup_of("okey", options={"match": True, "start": 20}),
    "starting points with no match": setup_of("okey", options={"start": 30}),
}
NEW = {
    "a rung": setup_of(level="rung-3"),
    "the hoarder": setup_of(level="hoarder"),
    "the box's penalty": setup_of(options={"seconds": 60, "box_penalty": True}),
    "a match from 30": setup_of("okey", options={"match": True, "start": 30}),
    "partners": setup_of("okey", options={"partners": True}),
    "101 Okey": setup_of("okey101"),
}
old_setups = pytest.mark.parametrize("setup", OLD.values(), ids=OLD)
new_setups = pytest.mark.parametrize("setup", NEW.values(), ids=NEW)


def with_old_guest(setup):
    evening = Evening(setup, people=1, start=False)
    evening.people.append(evening.join("Old", protocol=1))
    assert evening.people[0].say(messages.Start()) == []
    return evening


@old_setups
def test_an_old_guest_plays_beside_a_new_one_and_is_sent_only_what_it_knows(setup):
    evening = with_old_guest(setup)
    new, first = evening.people
    assert first.say(messages.Start()) == [NetProblem.HOST_ONLY]
    evening.wait(30)
    evening.step()
    evening.restart()
    new, old = new.again(), first.again()
    evening.play_out()
    assert (new.welcome.protocol, old.welcome.protocol) == (PROTOCOL, 1)
    assert old.update.record == new.update.record == evening.table.hosted.record
    assert unknown_to_release(first.received) == unknown_to_release(old.received) == []
    assert json.loads(evening.store[evening.code].splitlines()[0])["version"] == 1


def test_what_the_release_did_not_know_is_noticed():
    evening = Evening(setup_of(level="rung-3", options={"seconds": 60, "box_penalty": True}))
    evening.play_out()
    unknown = unknown_to_release(evening.people[0].received)
    assert {"news(type=welcome).person", "news(type=table).controller"} < set(unknown)
    assert [each for each in unknown if not each.startswith("news")] == [
        "romi-game.options.box_penalty",
        "romi-level = rung-3",
        "romi-view.options.box_penalty",
        "version = 2",
    ]


@old_setups
def test_an_old_guest_creates_a_table(setup):
    guest = Visitor(Evening(start=False))
    assert guest.say(Create(1, "Old", setup)) == []
    assert unknown_to_release(guest.received) == []


@new_setups
def test_at_a_newer_table_an_old_guest_is_told_to_update_and_nothing_changes(setup):
    evening = Evening(setup, people=1, start=False)
    creator, before = evening.people[0], evening.everything()
    for hello in (
        Join(1, "Old", evening.code),
        Return(1, evening.code, creator.welcome.token),
        Create(1, "Old", setup),
    ):
        guest = Visitor(evening)
        assert guest.say(hello) == [NetProblem.GUEST_TOO_OLD]
        assert (guest.closed, unknown_to_release(guest.received)) == (True, [])
        assert guest.heard[0].notices[0].values == {"host": 2, "guest": 1}
    assert (evening.everything(), creator.closed) == (before, False)
    assert json.loads(evening.store[evening.code].splitlines()[0])["version"] == 2


def test_a_later_game_is_one_declaration(monkeypatch):
    monkeypatch.setattr(type(find_game("okey")), "since", 2)
    assert Evening(setup_of("okey"), start=False).join("Old", protocol=1).codes == [NetProblem.GUEST_TOO_OLD]


def test_a_later_message_is_neither_sent_to_an_old_guest_nor_taken_from_one(monkeypatch):
    monkeypatch.setattr(messages.Preview, "since", 2)
    evening = with_old_guest(setup_of())
    new, old = evening.people
    evening.play_until(new.seat)
    heard = len(old.received)
    assert (new.say(preview(new)), len(old.received)) == ([], heard)
    assert not any(isinstance(each, messages.Preview) for each in old.again().heard)
    new.move(Draw())
    assert evening.people[1].say(preview(evening.people[1])) == [NetProblem.MALFORMED]


def test_an_old_guest_hears_nothing_of_watchers_and_phrases_and_sees_a_latecomer_sit_down():
    evening = with_old_guest(setup_of(seats=3))
    new, old = evening.people
    late = evening.arrive("Late", portrait="owl")
    assert late.say(messages.Say(messages.Phrase.HELLO)) == new.say(messages.Place(late.id, 2)) == []
    new.say(messages.MarkAbsent(old.seat))
    evening.play_until(late.seat)
    old.say(messages.Back())
    evening.play_out()
    assert (old.closed, old.table.seats[2].name, old.update.record.players[2].name) == (False, "Late", "Late")
    assert unknown_to_release(old.received) == []
    assert old.say(messages.Ready(True)) == [NetProblem.MALFORMED]


def test_an_old_guest_neither_watches_nor_sits_at_a_table_whose_host_has_no_seat():
    assert Evening().join("Old", protocol=1, role=Role.WATCH).codes == [NetProblem.GAME_STARTED]
    evening = Evening(start=False, role=Role.WATCH)
    assert evening.join("Old", protocol=1).codes == [NetProblem.GUEST_TOO_OLD]
    assert json.loads(evening.store[evening.code].splitlines()[0])["version"] == 2


@pytest.mark.parametrize(
    "change",
    [*map(messages.ChangeSetup, NEW.values()), messages.Place(0, None), messages.Place(1, None)],
    ids=[*NEW, "the host gives up its seat", "the guest is to watch"],
)
def test_a_change_that_needs_more_tells_an_old_guest_to_update_and_keeps_its_place(change):
    evening = with_old_guest(setup_of())
    new, old = evening.people
    evening.play_out()
    assert new.say(change) == []
    assert (old.closed, old.last_words) == (True, NetProblem.GUEST_TOO_OLD)
    assert (old.again().last_words, unknown_to_release(old.received)) == (NetProblem.GUEST_TOO_OLD, [])
    assert Visitor(evening).say(Return(PROTOCOL, evening.code, old.welcome.token)) == []
    version = json.loads(evening.store[evening.code].splitlines()[0])["version"]
    assert version == (1 if change == messages.Place(1, None) else 2)


@pytest.mark.parametrize(
    ("change", "seat"),
    [
        (messages.Place(1, 0), 0),
        (messages.ChangeSetup(setup_of(options={"wrap": True})), 1),
        (messages.ChangeSetup(setup_of(hints=True)), 1),
    ],
)
def test_an_old_guest_is_hung_up_on_and_returns_to_another_seat_or_other_rules(change, seat):
    evening = with_old_guest(setup_of())
    new, old = evening.people
    evening.play_out()
    heard = len(old.received)
    new.say(change)
    assert (old.closed, len(old.received)) == (True, heard)
    back = old.again()
    assert (back.seat, back.table.setup, new.say(messages.Start())) == (seat, new.table.setup, [])
    assert (back.update.game, unknown_to_release(back.received)) == (1, [])


@pytest.mark.parametrize("setup", [setup_of("okey"), setup_of(seats=3)])
def test_an_old_guest_who_has_seen_a_game_must_join_afresh_for_another_kind_of_table(setup):
    evening = with_old_guest(setup_of())
    new, old = evening.people
    evening.play_out()
    new.say(messages.ChangeSetup(setup))
    assert old.last_words is NetProblem.REMOVED
    assert evening.join("Old", protocol=1).table.seats[1].name == "Old"


def test_before_the_first_game_an_old_guest_follows_to_another_game():
    evening = Evening(people=1, start=False)
    old = evening.join("Old", protocol=1)
    evening.people[0].say(messages.ChangeSetup(setup_of("okey")))
    assert old.again().table.setup.game == "okey"


def test_an_old_host_is_not_asked_to_let_somebody_watch():
    with pytest.raises(NetError, match="the host must update"):
        wire.for_older_host(Join(PROTOCOL, "Ada", "BCDFGH", Role.WATCH), 1)


def test_a_guest_takes_no_table_that_is_newer_than_the_protocol_agreed():
    welcome, table, *_ = Evening(NEW["a rung"], start=False).people[0].received
    guest = Guest()
    guest.read(altered(welcome, lambda message: message.update(protocol=1)))
    with pytest.raises(NetError, match="later protocol"):
        guest.read(table)


def test_no_guest_says_that_its_own_time_ran_out():
    evening = Evening(NEW["the box's penalty"])
    assert evening.mover.move(LatePlay(())) == [NetProblem.MALFORMED]


@pytest.fixture
def hellos(monkeypatch):
    """Makes every host refuse other protocols as the first release did, and lists those that guests state."""
    stated = []

    def only_the_first(guest):
        stated.append(guest)
        if guest != 1:
            raise NetError.of(NetProblem.HOST_TOO_OLD, host=1, guest=guest)

    monkeypatch.setattr(wire, "require_known_to_host", only_the_first)
    return stated


@in_a_loop
async def test_a_guest_creates_joins_and_returns_at_an_old_host(tmp_path, hellos):
    async with serving(tmp_path) as server:
        _, guest = await seated(server.address, setup_of(level="rung-5"))
        server.registry.tables[guest.welcome.code].seats[guest.seat].channel.close()
        await until(lambda: len(guest.told(messages.Welcome)) == 2)
        assert [each.protocol for each in guest.told(messages.Welcome)] == [1, 1]
        assert hellos == [PROTOCOL, 1] * 3


def test_an_old_host_is_asked_for_a_rung_by_the_name_that_it_knows():
    hello = wire.for_older_host(Create(PROTOCOL, "Ada", setup_of(level="rung-10")), 1)
    assert (hello.protocol, hello.setup.level) == (1, "master")


@new_setups
@in_a_loop
async def test_an_old_host_is_not_asked_for_what_it_lacks(tmp_path, hellos, setup):
    async with serving(tmp_path) as server:
        assert await failure(server.address, Create(PROTOCOL, "Ada", setup)) is NetProblem.TOO_NEW_FOR_HOST
        assert (hellos, server.registry.tables) == ([PROTOCOL], {})
        assert (await Caller.calling(server.address, Create(PROTOCOL, "Ada", setup_of()))).table
