import json

import pytest

from romi_engine.core.net_problems import NetProblem
from romi_engine.net import messages
from romi_engine.net.limits import DAY, Limits
from romi_engine.net.messages import PROTOCOL, Presence
from tests.tables import Evening, Visitor, setup_of


def lobby(people=2, seats=4, **more):
    return Evening(setup_of(seats=seats), people, start=False, **more)


def names(visitor):
    return [seat.name for seat in visitor.table.seats]


def test_everybody_sees_who_sits_where_and_every_rule():
    evening = Evening(setup_of(seats=3, options={"opening": 50}), start=False)
    for person in evening.people:
        assert names(person) == ["Person 1", "Person 2", ""]
        assert person.table.setup.options["opening"] == 50
        assert person.table.setup.options["wrap"] is False
        assert not person.table.setup.hints


@pytest.mark.parametrize(
    ("given", "seated"),
    [
        ("Person 1", "Person 1 2"),
        (" PERSON\t1\n", "PERSON 1 2"),
        ("Per\u202eson\u200b 1", "Person 1 2"),
        ("<b>Ays\u0327e</b>", "<b>Ayşe</b>"),
    ],
)
def test_a_name_is_tidied_and_never_claims_a_seat(given, seated):
    evening = lobby(people=1)
    evening.people[0].drop()
    newcomer = evening.join(given)
    assert (newcomer.seat, names(newcomer)[:2]) == (1, ["Person 1", seated])


def test_a_suffix_keeps_a_long_name_within_the_limit():
    evening = lobby(people=1)
    *_, last = (evening.join("x" * 24) for _ in range(3))
    assert names(last)[1:] == ["x" * 24, "x" * 22 + " 2", "x" * 22 + " 3"]


@pytest.mark.parametrize(("name", "code"), [(" \u200d", "no_name"), ("x" * 25, "name_too_long")])
def test_a_bad_name_is_refused(name, code):
    assert lobby().join(name).codes == [code]


def test_a_code_is_read_in_any_letter_case_and_with_gaps():
    evening = lobby()
    assert evening.join("Guest", f" {evening.code[:3].lower()}-{evening.code[3:]} ").codes == []


def test_each_failure_to_sit_down_is_named_and_changes_nothing():
    evening = lobby(seats=2)
    before = evening.everything()
    assert evening.join("Guest", "AAAAAA").codes == [NetProblem.WRONG_CODE]
    assert evening.join("Guest").codes == [NetProblem.TABLE_FULL]
    stranger = Visitor(evening)
    assert stranger.say(messages.Return(PROTOCOL, evening.code, "")) == [NetProblem.WRONG_TOKEN]
    assert stranger.closed
    assert evening.everything() == before
    evening.people[0].say(messages.Start())
    assert evening.join("Guest").codes == [NetProblem.GAME_STARTED]


@pytest.mark.parametrize(("protocol", "code"), [(0, "guest_too_old"), (PROTOCOL + 1, "host_too_old")])
def test_another_protocol_is_told_who_must_update_whatever_else_it_says(protocol, code):
    assert Visitor(lobby()).say(b'{"type": "unknown", "protocol": %d}' % protocol) == [code]


def test_a_game_needs_two_people_and_without_computers_a_full_table():
    evening = lobby(people=1, seats=3)
    host = evening.people[0]
    assert host.say(messages.Start()) == [NetProblem.TOO_FEW_PEOPLE]
    guest = evening.join("MEI")
    host.say(messages.Fill(False))
    assert host.say(messages.Start()) == [NetProblem.SEATS_EMPTY]
    host.say(messages.Fill(True))
    assert host.say(messages.Start()) == []
    assert guest.table.seats[2] == messages.SeatNews("Stavros", Presence.COMPUTER)
    assert [player.level for player in evening.host.players] == [None, None, "expert"]


@pytest.mark.parametrize(
    ("game", "level", "names"),
    [
        ("romi", "intermediate", ["Rosa", "Kofi"]),
        ("romi", "rung-3", ["Noor", "Tiago"]),
        ("romi", "hoarder", ["Otto", "Dalia"]),
        ("okey", "easy", ["Zeynep", "Ayşe"]),
        ("okey", "normal", ["Zeynep", "Ayşe"]),
    ],
)
def test_characters_take_the_empty_seats(game, level, names):
    evening = Evening(messages.Setup(game=game, seats=4, level=level))
    assert [seat.name for seat in evening.people[1].table.seats[2:]] == names
    assert [(each.name, each.level) for each in evening.host.players[2:]] == [(n, level) for n in names]


@pytest.mark.parametrize(
    "request_",
    [messages.Start(), messages.Fill(False), messages.Pause(True), messages.MarkAbsent(0), messages.End()],
)
def test_only_the_host_has_the_controls(request_):
    evening = Evening()
    before = evening.everything()
    assert evening.people[1].say(request_) == [NetProblem.HOST_ONLY]
    assert evening.everything() == before


def test_the_controls_are_the_creators_and_then_the_longest_connected():
    evening = lobby(people=3)
    creator, second, third = evening.people
    second.drop()
    second.again()
    creator.drop()
    assert third.table.host == third.seat
    creator.again()
    assert third.table.host == creator.seat


def test_whoever_takes_a_creators_freed_seat_is_no_creator():
    evening = lobby()
    evening.people[0].say(messages.Leave())
    assert (evening.join("Late").seat, evening.people[1].table.host) == (0, 1)


def test_a_seat_in_the_lobby_is_freed_by_the_host_or_in_protocol_1_when_waiting_runs_out():
    evening = lobby(people=1)
    host, dropped, removed = evening.people[0], evening.join("Person 2", protocol=1), evening.join("Person 3")
    host.say(messages.MarkAbsent(removed.seat))
    assert removed.heard[-1].notices[0].code is NetProblem.REMOVED
    dropped.drop()
    evening.wait(59)
    assert names(host) == ["Person 1", "Person 2", "", ""]
    evening.wait(1)
    assert names(host) == ["Person 1", "", "", ""]
    host.say(messages.Leave())
    assert not evening.registry.tables
    assert not evening.store


def test_a_token_used_twice_moves_the_seat_to_the_later_connection():
    evening = Evening()
    first = evening.mover
    second = first.again()
    assert first.heard[-1].notices[0].code is NetProblem.SEATED_ELSEWHERE
    first.move()
    first.drop()
    assert (evening.host.moves, second.presence_of(second)) == ((), Presence.PRESENT)


def test_guessing_codes_is_barred_for_that_address_alone_and_never_bars_a_token():
    evening = lobby()
    for _ in range(10):
        assert evening.join("Guess", "AAAAAA").codes == [NetProblem.WRONG_CODE]
    assert evening.join("Guess").codes == [NetProblem.TOO_MANY_WRONG_CODES]
    probe = messages.Return(PROTOCOL, evening.code, "guess")
    assert Visitor(evening).say(probe) == [NetProblem.TOO_MANY_WRONG_CODES]
    assert evening.people[1].again().welcome
    assert evening.join("Neighbour", address="elsewhere").codes == []
    evening.wait(60)
    assert evening.join("Guess").codes == []


def test_tables_are_limited_in_all_and_for_each_address():
    evening = lobby(limits=Limits(tables=3, tables_an_address=1))
    create = messages.Create(PROTOCOL, "Creator", setup_of())
    answers = [Visitor(evening, address).say(create) for address in "aabc"]
    assert answers == [[], [NetProblem.TOO_MANY_TABLES], [], [NetProblem.TOO_MANY_TABLES]]


def test_a_window_hosts_only_its_own_table():
    create = messages.Create(PROTOCOL, "Creator", setup_of())
    assert Visitor(lobby(private=True)).say(create) == [NetProblem.NO_NEW_TABLES]


@pytest.mark.parametrize(
    "setup",
    [
        setup_of("okey", seats=3),
        setup_of(options={"opening": 101}),
        setup_of(options={"jokers": 4}),
        messages.Setup(game="chess", seats=2, level="expert"),
        messages.Setup(game="okey", seats=4, level="master"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(setup):
    evening = lobby()
    assert Visitor(evening).say(messages.Create(PROTOCOL, "Creator", setup)) == [NetProblem.MALFORMED]
    assert list(evening.store) == [evening.code]


@pytest.mark.parametrize(
    ("stage", "match", "seconds"),
    [("lobby", False, 3600), ("game", False, 7 * DAY), ("over", False, 3600), ("over", True, 7 * DAY)],
)
def test_an_abandoned_table_expires(stage, match, seconds):
    evening = Evening(setup_of("okey", options={"match": match}), start=stage != "lobby")
    if stage == "over":
        evening.play_out()
    evening.wait(2 * seconds)
    for person in evening.people:
        person.drop()
    evening.wait(seconds - 1)
    assert evening.store
    evening.wait(1)
    assert (evening.registry.tables, evening.store) == ({}, {})


@pytest.mark.parametrize(("idle", "left"), [(DAY, 6 * DAY), (30 * DAY, 600)])
def test_a_restart_renews_no_table_but_leaves_its_guests_time_to_return(idle, left):
    evening = Evening()
    evening.restart(idle)
    evening.wait(left - 1)
    assert evening.store
    evening.wait(1)
    assert not evening.store


@pytest.mark.parametrize(("request_", "answer"), [(messages.Fill(True), []), (b"rubbish", ["malformed"])])
def test_controls_and_refusals_are_limited_for_each_address(request_, answer):
    evening = lobby()
    host = evening.people[0]
    assert [host.say(request_) for _ in range(121)] == [answer] * 120 + [["too_fast"]]
    assert host.closed
    assert host.again().say(request_) == ["too_fast"]
    evening.wait(1)
    assert host.again().say(request_) == answer


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u2800", "\u0301", "\ufe0f\u200d"])
def test_a_name_that_cannot_be_seen_gets_no_seat_and_no_table(name):
    evening = lobby()
    before = evening.everything()
    assert evening.join(name).codes == [NetProblem.NO_NAME]
    assert Visitor(evening).say(messages.Create(PROTOCOL, name, setup_of())) == [NetProblem.NO_NAME]
    assert evening.everything() == before


def test_a_stored_table_with_a_name_that_cannot_be_seen_plays_on():
    evening = Evening()
    evening.store[evening.code] = evening.store[evening.code].replace(b"Person 2", "\u3164".encode())
    evening.restart()
    for person in list(evening.people):
        assert names(person.again()) == ["Person 1", "\u3164"]
    evening.play_out()
    assert evening.people[0].update.record.players[1].name == "\u3164"


@pytest.mark.parametrize("given", [True, False, None, "many", [1, 2, 3, 4], [99]])
@pytest.mark.parametrize(
    ("game", "options", "key", "in_force"),
    [
        ("romi", {}, "frozen_computers", False),
        ("romi", {"frozen_people": True}, "frozen_computers", True),
        ("okey", {"match": True}, "points", [20] * 4),
    ],
)
def test_an_ignored_option_may_have_any_value_and_changes_nothing(game, options, key, in_force, given):
    evening = Evening(setup_of(game, options=options | {key: given}))
    guest = evening.people[1]
    sent = [json.loads(data) for data in guest.received]
    assert sent[1]["setup"]["options"][key] == sent[-1]["view"]["options"][key] == in_force


def test_a_guest_is_shown_the_frozen_jokers_in_force_though_the_creator_named_none():
    guest = Evening().people[1]
    assert (
        guest.table.setup.options["frozen_computers"] is guest.update.view.options.frozen_computers is False
    )
