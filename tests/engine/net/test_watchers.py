"""Watchers, latecomers, a host with no seat, and phrases."""

import pytest

from romi_engine.core.model import Player
from romi_engine.core.net_problems import NetProblem
from romi_engine.games import find_game
from romi_engine.games.rummy.moves import Draw
from romi_engine.net import messages
from romi_engine.net.limits import MOST_PEOPLE, MOST_WATCHERS
from romi_engine.net.messages import PROTOCOL, Phrase, Place, Presence, Role, Said, Say
from romi_engine.record import decode_record, encode_record
from romi_engine.replay import moments_of, turns_of
from tests.tables import Evening, Visitor, preview, setup_of

GAMES = ["romi", "okey", "okey101"]


@pytest.mark.parametrize("game", GAMES)
def test_a_watcher_follows_the_public_view_and_gets_the_record_at_the_end(game):
    evening = Evening(setup_of(game))
    watcher = evening.arrive("Watcher", Role.WATCH)
    while evening.host.due is not None:
        assert watcher.update.view == find_game(game).public_view(evening.host.view(1))
        assert (watcher.update.view.rack, watcher.update.record) == ((), None)
        evening.step()
    assert watcher.update.record == watcher.again().update.record == evening.table.hosted.record


@pytest.mark.parametrize(
    ("role", "seats", "start", "seat", "asking"),
    [
        (Role.EITHER, 3, False, 2, False),
        (Role.EITHER, 2, False, None, True),
        (Role.EITHER, 3, True, None, True),
        (Role.WATCH, 3, False, None, False),
    ],
)
def test_a_newcomer_takes_an_empty_seat_or_watches(role, seats, start, seat, asking):
    evening = Evening(setup_of(seats=seats), start=start)
    late = evening.arrive("Person 1", role, portrait="owl")
    expected = messages.PersonNews(2, "Person 1 2", seat, True, False, asking, "owl")
    assert (late.seat, evening.people[0].table.people[2]) == (seat, expected)


def test_a_portrait_can_change_at_any_time_and_is_only_a_name():
    evening = Evening()
    host, guest = evening.people
    assert guest.say(messages.ChoosePortrait("fox")) == []
    for portrait in "../fox", "<svg>", "fox\n", "x" * 33:
        assert guest.say(messages.ChoosePortrait(portrait)) == [NetProblem.MALFORMED]
    assert [each.portrait for each in host.table.people] == ["", "fox"]


def test_a_watcher_sees_previews_and_can_do_nothing_that_needs_a_seat():
    evening = Evening()
    watcher, shown = evening.arrive("Watcher"), preview(evening.mover)
    evening.mover.say(shown)
    assert watcher.heard[-1] == shown
    before = evening.everything()
    for request in shown, messages.Back(), messages.Ready(True):
        assert watcher.say(request) == [NetProblem.NOT_SEATED]
    assert (watcher.move(Draw()), evening.everything()) == ([NetProblem.NOT_SEATED], before)
    evening.restart()
    assert watcher.again().table.controller is None


def test_a_watcher_who_leaves_or_is_removed_is_forgotten_even_in_a_game():
    evening = Evening()
    leaves, removed = evening.arrive("Leaves"), evening.arrive("Removed")
    leaves.say(messages.Leave())
    evening.people[0].say(messages.Remove(removed.id))
    assert (removed.last_words, len(evening.people[0].table.people)) == (NetProblem.REMOVED, 2)
    assert evening.people[0].say(Place(leaves.id, None)) == [NetProblem.NO_SUCH_PERSON]
    assert Visitor(evening).say(messages.Return(PROTOCOL, evening.code, removed.welcome.token)) == [
        NetProblem.WRONG_TOKEN
    ]


def test_watchers_are_limited_and_one_who_is_not_connected_makes_way():
    evening = Evening(setup_of(seats=4), people=4, start=False)
    watchers = [evening.arrive("Watcher") for _ in range(MOST_WATCHERS)]
    before = evening.everything()
    assert evening.join("More", role=Role.WATCH).codes == [NetProblem.TOO_MANY_WATCHERS]
    assert evening.everything() == before
    evening.people[0].say(Place(evening.people[1].id, None))
    assert evening.join("More").codes == [NetProblem.TABLE_FULL]
    watchers[3].drop()
    people = evening.arrive("More", Role.WATCH).table.people
    assert (len(people), watchers[3].id in [each.id for each in people]) == (MOST_PEOPLE, False)


@pytest.mark.parametrize("game", GAMES)
def test_a_latecomer_takes_a_computers_rack_and_the_record_says_from_when(game):
    evening = Evening(setup_of(game, seats=4), people=3)
    while sum(past.seat == 3 for past in evening.host.view(0).history) < 2:
        evening.step()
    host, late, moves = evening.people[0], evening.arrive("Late"), len(evening.host.moves)
    assert host.say(Place(late.id, 3)) == []
    assert (late.seat, late.update.view) == (3, evening.host.view(3))
    assert host.table.seats[3] == messages.SeatNews("Late", Presence.PRESENT)
    evening.restart()
    assert [person.again().told(messages.Missed) for person in evening.people] == [[]] * 4
    evening.play_out()
    record = evening.people[3].update.record
    assert (record.players[3], decode_record(encode_record(record))) == (Player("Late"), record)
    own = [at for at, past in enumerate(evening.host.view(0).history) if past.seat == 3 and at >= moves]
    assert turns_of(record, moments_of(record), [3]) == own != []
    assert evening.people[0].table.sheet[0].entries[3].name == "Late"


def test_a_computer_that_was_thinking_does_not_move_for_the_latecomer():
    evening = Evening(setup_of(seats=3))
    evening.play_until(2)
    job, late = evening.table.bot_job(), evening.arrive("Late")
    evening.people[0].say(Place(late.id, 2))
    evening.table.answer(job.number, job.think(), evening.now)
    assert (late.update.number, late.move(Draw())) == (job.number, [])


def test_in_a_game_only_a_computers_seat_is_given_and_only_to_one_who_asks():
    evening = Evening(setup_of(seats=3))
    host, guest = evening.people
    late = evening.arrive("Late")
    guest.say(messages.Leave())
    while host.presence_of(guest) is not Presence.REPLACED:
        evening.step()
    before = evening.everything()
    assert late.say(Place(late.id, 2)) == [NetProblem.HOST_ONLY]
    assert host.say(Place(late.id, 3)) == [NetProblem.MALFORMED]
    for request in Place(late.id, 1), Place(guest.id, 2), Place(guest.id, None), messages.Remove(guest.id):
        assert host.say(request) == [NetProblem.GAME_STARTED]
    assert evening.everything() == before
    host.say(messages.Decline(late.id))
    assert [each.notices[0].code for each in late.heard[-2:-1]] == [NetProblem.SEAT_DECLINED]
    assert host.say(Place(late.id, 2)) == host.say(messages.Decline(late.id)) == [NetProblem.NOT_ASKING]
    late.say(messages.AskSeat(True))
    assert (host.say(Place(late.id, 2)), host.table.people[2].asking) == ([], False)


@pytest.mark.parametrize("private", [False, True])
def test_a_host_with_no_seat_has_the_controls_and_is_not_one_of_the_two_people(private):
    evening = Evening(start=False, role=Role.WATCH, private=private)
    host, guest = evening.people
    assert (host.seat, guest.seat, guest.table.host, guest.table.controller) == (None, 0, None, host.id)
    assert guest.welcome.server is not private
    assert host.say(messages.Start()) == [NetProblem.TOO_FEW_PEOPLE]
    evening.arrive("Another")
    assert host.say(messages.Start()) == evening.mover.move(Draw()) == []
    host.say(messages.Leave())
    assert guest.table.controller == (None if private else guest.id)
    evening.restart()
    assert host.again().table.controller == host.id


def test_a_table_with_only_watchers_left_ends():
    evening = Evening(people=1, start=False)
    watcher = evening.arrive("Watcher", Role.WATCH)
    evening.people[0].say(messages.Leave())
    assert (watcher.last_words, evening.store) == (NetProblem.TABLE_ENDED, {})


def test_whoever_has_inherited_the_controls_keeps_them_on_standing_up():
    evening = Evening(start=False)
    creator, heir = evening.people
    creator.say(messages.Leave())
    heir.say(Place(heir.id, None))
    assert (heir.seat, heir.table.controller) == (None, heir.id)


def test_a_phrase_reaches_everybody_and_too_many_are_refused_without_hanging_up():
    evening = Evening()
    watcher, before = evening.arrive("Watcher"), evening.everything()
    answers = [watcher.say(Say(Phrase.TEA)) for _ in range(200)]
    assert answers == [[]] * 5 + [[NetProblem.TOO_MANY_PHRASES]] * 195
    assert [each.told(Said) for each in evening.people] == [[Said(watcher.id, Phrase.TEA)] * 5] * 3
    assert (watcher.closed, evening.everything()) == (False, before)
    assert evening.people[0].say(Say(Phrase.HELLO)) == []
    assert watcher.again().say(Say(Phrase.TEA)) == [NetProblem.TOO_MANY_PHRASES]
    evening.wait(3.1)
    assert evening.people[2].say(Say(Phrase.TEA)) == []
    assert evening.people[2].say(b'{"type": "say", "phrase": "my own words"}') == [NetProblem.MALFORMED]
