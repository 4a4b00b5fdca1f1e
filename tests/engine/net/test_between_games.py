"""The lobby that lasts an evening: changes of the setup and the seats, and the score sheet."""

import pytest
from msgspec.structs import replace

from romi_engine.core.net_problems import NetProblem
from romi_engine.games import find_game
from romi_engine.net import messages
from romi_engine.net.guest import SeatUpdate
from romi_engine.net.messages import ChangeSetup, Place, Presence, Ready, Remove, Role, Start, Welcome
from tests.tables import Evening, setup_of

MATCH = setup_of("okey", options={"match": True})


def after_a_game(setup=None, **more):
    evening = Evening(setup, **more)
    evening.play_out()
    return evening


def names(visitor):
    return [seat.name for seat in visitor.table.seats]


def test_the_game_changes_under_one_code_and_everybody_is_welcomed_again():
    evening = after_a_game(setup_of(seats=3))
    host, guest = evening.people
    welcome, number = guest.welcome, guest.update.number
    assert host.say(ChangeSetup(setup_of("okey101"))) == []
    assert (guest.told(Welcome), guest.update, guest.table.started) == ([welcome] * 2, None, False)
    assert names(guest) == ["Person 1", "Person 2", "", ""]
    evening.restart()
    host, guest = host.again(), guest.again()
    assert evening.join("Plain").seat == 2
    host.say(Start())
    assert (guest.update.game, guest.update.number, guest.update.totals) == (1, number + 1, (0,) * 4)


def test_the_setup_changes_only_between_games_and_only_to_one_that_can_be_played():
    evening = Evening()
    host, guest = evening.people
    assert host.say(ChangeSetup(setup_of("okey"))) == [NetProblem.GAME_STARTED]
    evening.play_out()
    before, heard = evening.everything(), len(guest.heard)
    assert host.say(ChangeSetup(setup_of("okey", seats=3))) == [NetProblem.MALFORMED]
    assert host.say(ChangeSetup(setup_of())) == host.say(ChangeSetup(host.table.setup)) == []
    assert (evening.everything(), len(guest.heard)) == (before, heard)
    assert guest.say(ChangeSetup(setup_of("okey"))) == [NetProblem.HOST_ONLY]
    host.say(ChangeSetup(replace(host.table.setup, hints=True)))
    assert (guest.table.setup.hints, guest.update.record) == (True, evening.table.hosted.record)


def test_with_fewer_seats_people_move_up_and_the_last_watches():
    evening = Evening(setup_of(seats=4), people=4, start=False)
    host, second, third, fourth = evening.people
    host.say(Remove(second.id))
    host.say(ChangeSetup(setup_of(seats=2)))
    assert (second.last_words, third.seat, fourth.seat) == (NetProblem.REMOVED, 1, None)


def test_people_swap_with_each_other_and_with_a_watcher():
    evening = Evening(start=False)
    host, guest = evening.people
    watcher = evening.arrive("Watcher")
    host.say(Place(host.id, 1))
    assert (host.seat, guest.seat, guest.table.host, len(watcher.told(Welcome))) == (1, 0, 1, 1)
    host.say(Place(watcher.id, 0))
    assert (guest.seat, names(guest)) == (None, ["Watcher", "Person 1"])
    assert host.say(Remove(host.id)) == [NetProblem.NOT_A_GUEST]


def test_readiness_is_shown_is_not_needed_and_is_cleared_by_a_change_and_by_a_deal():
    evening = Evening(start=False)
    host, guest = evening.people
    for clearing in ChangeSetup(setup_of(hints=True)), Start():
        guest.say(Ready(True))
        guest.drop()
        assert [each.ready for each in host.table.people] == [False, True]
        assert host.say(clearing) == []
        assert [each.ready for each in host.table.people] == [False, False]
        guest = guest.again()
    assert guest.say(Ready(True)) == [NetProblem.GAME_STARTED]


@pytest.mark.parametrize(
    ("change", "goes_on"),
    [
        (ChangeSetup(setup_of("okey", options=MATCH.options, level="normal", hints=True)), True),
        (Place(3, 3), True),
        (Place(3, 1), True),
        (Place(1, None), True),
        (Remove(1), True),
        (Place(1, 2), False),
        (ChangeSetup(setup_of("okey", options={"match": True, "wrap": True})), False),
    ],
)
def test_a_match_goes_on_while_its_rules_stay_and_nobody_changes_seats(change, goes_on):
    evening = after_a_game(MATCH, people=3)
    host, points = evening.people[0], evening.host.view(0).points
    evening.arrive("Watcher")
    assert host.say(change) == []
    assert host.table.started is goes_on
    assert host.say(Start()) == []
    assert points != (20,) * 4
    assert host.update.view.points == (points if goes_on else (20,) * 4)
    assert [each.name for each in evening.host.players] == names(host)


def test_one_who_is_seated_after_a_game_is_not_shown_it_as_their_own():
    evening = after_a_game(setup_of(seats=3))
    host, late = evening.people[0], evening.arrive("Late")
    host.say(Place(late.id, 2))
    assert (late.seat, late.update, late.table.started) == (2, None, True)
    evening.restart()
    host, late = host.again(), late.again()
    assert (late.told(SeatUpdate), host.say(Start())) == ([], [])
    assert late.update.totals == (*host.told(SeatUpdate)[0].totals[:2], 0)


def test_those_who_have_gone_lose_their_seats_to_a_new_game_and_return_as_watchers():
    evening = after_a_game(setup_of(seats=4), people=4)
    host, gone, idle, asleep = evening.people
    gone.say(messages.Leave())
    host.say(messages.MarkAbsent(idle.seat))
    asleep.drop()
    host.say(ChangeSetup(setup_of("okey")))
    presences = [seat.presence for seat in host.table.seats]
    assert presences == [Presence.PRESENT, Presence.EMPTY, Presence.PRESENT, Presence.WAITING]
    assert (gone.again().seat, asleep.again().seat) == (None, 3)


def test_a_computer_takes_no_watchers_name():
    name = Evening(setup_of(seats=3)).host.players[2].name
    evening = Evening(setup_of(seats=3), start=False)
    evening.arrive(name, messages.Role.WATCH)
    evening.people[0].say(Start())
    assert names(evening.people[0])[2] != name


def test_the_sheet_follows_people_through_seats_games_and_kills():
    evening, expected = Evening(setup_of(seats=3)), []
    partners = setup_of("okey101", options={"partners": True})
    for change in Place(0, 1), ChangeSetup(partners), ChangeSetup(setup_of(seats=3)), None:
        evening.play_out()
        game, host = evening.table.setup.game, evening.host
        winners = find_game(game).winners(host.view(0))
        entries = [
            messages.SheetEntry(each.name, each.is_computer, host.outcome.scores[at], at in winners)
            for at, each in enumerate(host.players)
        ]
        expected.append(messages.SheetRow(game, tuple(entries)))
        assert evening.people[1].table.sheet == tuple(expected)
        evening.restart()
        creator, _ = [each.again() for each in evening.people]
        if change:
            assert creator.say(change) == creator.say(Start()) == []
    assert sum(each.won for each in expected[2].entries) == 2
    own = [it.score for row in expected if row.game == "romi" for it in row.entries if it.name == "Person 1"]
    assert (len(own), creator.update.totals[creator.seat]) == (3, sum(own))


def test_the_sheet_keeps_the_latest_games(monkeypatch):
    monkeypatch.setattr("romi_engine.net.table_state.LONGEST_SHEET", 2)
    monkeypatch.setattr("romi_engine.net.journal.LONGEST_SHEET", 2)
    evening, rows = Evening(setup_of("okey")), []
    for _ in range(3):
        evening.play_out()
        rows.append(evening.people[0].table.sheet[-1])
        evening.people[0].say(Start())
    evening.restart()
    assert evening.people[1].table.sheet == evening.people[1].again().table.sheet == tuple(rows[1:])


def test_added_seats_go_to_the_named_watcher_and_then_to_those_who_ask():
    evening = Evening(start=False)
    host = evening.people[0]
    evening.arrive("Watcher", Role.WATCH)
    _, last, named = (evening.arrive(name) for name in ("First", "Last", "Named"))
    assert host.say(ChangeSetup(setup_of(seats=3), 99)) == [NetProblem.NO_SUCH_PERSON]
    host.say(ChangeSetup(setup_of(seats=3), named.id))
    assert names(host)[2:] == ["Named"]
    host.say(ChangeSetup(setup_of("okey")))
    assert names(host)[2:] == ["Named", "First"]
    assert [each.id for each in host.table.people if each.asking] == [last.id]
