import pytest

from romi_engine.core.chance import Chance, SystemChance
from romi_engine.core.errors import Problem
from romi_engine.core.model import Deal
from romi_engine.core.net_problems import NetProblem
from romi_engine.core.tile_ids import read_tile_ids, write_tile_ids
from romi_engine.games import find_game
from romi_engine.games.okey import moves as okey
from romi_engine.games.rummy.dealing import tile_set
from romi_engine.games.rummy.judge import Fault
from romi_engine.games.rummy.moves import Cell, Draw, Play, TimeOut
from romi_engine.games.rummy.options import Jokers
from romi_engine.net import messages
from romi_engine.net.messages import Presence
from romi_engine.net.table import ServerConfig
from romi_engine.record import Takeover, decode_record, encode_record
from tests.tables import Evening, preview, setup_of

GAMES = ["romi", "okey", "okey101"]
TIMED = {"seconds": 30, "penalty": True}


@pytest.mark.parametrize("game", GAMES)
def test_guests_follow_a_whole_game_and_get_its_record_only_at_the_end(game):
    evening = Evening(setup_of(game, seats=4))
    while evening.host.due is not None:
        for person in evening.people:
            assert (person.update.view, person.update.record) == (evening.host.view(person.seat), None)
        evening.step()
    for person in evening.people:
        assert person.update.record == evening.table.hosted.record
        assert person.update.record.deal.number is None


def test_deals_come_from_the_operating_system(monkeypatch):
    assert type(ServerConfig(store={}).chance) is SystemChance
    deals = [Evening(chance=SystemChance()).table.hosted.record.deal for _ in range(2)]
    assert deals[0].order != deals[1].order
    monkeypatch.setattr("os.urandom", lambda count: b"\xff" * count)
    assert SystemChance().shuffled(range(106)) == list(range(106))


@pytest.mark.parametrize("frozen", [False, True])
def test_computers_follow_the_peoples_frozen_jokers(frozen):
    options = {"frozen_people": frozen, "frozen_computers": not frozen}
    assert Evening(setup_of(seats=3, options=options)).host.view(2).frozen is frozen


def test_the_next_game_keeps_the_people_adds_up_scores_and_lets_the_winner_start():
    evening = Evening(setup_of(options={"winner_starts": True}))
    host, guest = evening.people
    assert host.say(messages.Start()) == [NetProblem.GAME_STARTED]
    evening.play_out()
    outcome = evening.host.outcome
    host.say(messages.Start())
    assert (guest.update.game, guest.update.totals, evening.host.due) == (1, outcome.scores, outcome.winner)
    assert evening.mover.move(Draw(), number=0) == [Problem.STALE_MOVE]


def test_an_okey_match_goes_on_from_hand_to_hand():
    evening = Evening(setup_of("okey", options={"match": True, "points": [20, 1, 1, 1]}))
    assert evening.host.view(0).points == (20,) * 4
    evening.play_out()
    points = evening.host.view(0).points
    evening.people[0].say(messages.Start())
    assert (evening.host.view(0).options.points, evening.host.due) == (points, 1)


def test_each_bad_move_gets_its_refusal_and_changes_nothing():
    evening = Evening()
    evening.step()
    mover, watcher = evening.mover, evening.watcher
    own, others = mover.update.view.rack, watcher.update.view.rack
    before, told = evening.everything(), len(watcher.heard)
    assert mover.move(Draw(), number=0) == mover.move(Draw(), number=2) == [Problem.STALE_MOVE]
    assert Fault.TOO_SHORT in mover.move(Play((own[:2],)))
    assert Fault.NOT_YOUR_TILE in mover.move(Play((others,)))
    assert mover.move(TimeOut(2)) == [NetProblem.MALFORMED]
    assert mover.move(Play((own[:3],), (Cell(0, 2**40),))) == [NetProblem.MALFORMED]
    assert mover.move(Play((tuple(tile._replace(copy=99) for tile in own[:3]),))) == [NetProblem.MALFORMED]
    assert len(watcher.heard) == told
    assert watcher.move(Draw()) == [Problem.OUT_OF_TURN]
    assert evening.everything() == before


def test_a_repeated_move_is_refused_even_though_the_same_seat_is_due():
    evening = Evening(setup_of("okey"), people=4)
    evening.step()
    mover, number = evening.mover, evening.mover.update.number
    assert mover.move(okey.Draw(), number) == []
    assert mover.move(okey.Draw(), number) == [Problem.STALE_MOVE]


def test_a_preview_reaches_the_others_and_whoever_returns():
    evening = Evening()
    mover, watcher = evening.mover, evening.watcher
    shown = preview(mover, write_tile_ids(mover.update.view.rack[:2]))
    assert mover.say(shown) == []
    assert watcher.heard[-1] == watcher.again().heard[-1] == shown
    assert shown not in mover.heard


def test_a_preview_cannot_probe_for_hidden_tiles():
    evening = Evening()
    mover, watcher = evening.mover, evening.watcher
    for tile in set(tile_set(Jokers.NORMAL, 2)).difference(mover.update.view.rack):
        assert mover.say(preview(mover, repr(tile))) == [NetProblem.MALFORMED]
    assert len(set(mover.received[-92:])) == 1
    assert watcher.say(preview(watcher)) == [Problem.OUT_OF_TURN]


def test_the_host_keeps_the_clock_and_a_time_out_draws_one_tile():
    evening = Evening(setup_of(options=TIMED))
    mover = evening.mover
    evening.wait(29)
    assert evening.host.moves == ()
    evening.wait(1)
    assert evening.host.moves == (TimeOut(1),)
    assert mover.update.clock == messages.ClockNews(30, running=True)


def test_without_the_penalty_the_clock_only_runs_out():
    evening = Evening(setup_of(options={"seconds": 30}))
    evening.wait(100)
    assert evening.host.moves == ()


def test_a_legal_table_with_an_empty_rack_wins_when_time_is_up(monkeypatch):
    melds = "r1 r2 r3 r4 r5 r6 r7", "b7 b8 b9 b10 b11 b12 b13"
    rack = read_tile_ids(" ".join(melds))
    order = (*rack, *(tile for tile in tile_set(Jokers.NORMAL, 2) if tile not in rack))
    monkeypatch.setattr(
        type(find_game("romi")), "next_deal", lambda self, options, *_: (options, Deal(order, 0))
    )
    evening = Evening(setup_of(options=TIMED))
    evening.mover.say(preview(evening.mover, *melds))
    evening.wait(30)
    assert evening.host.outcome.winner == 0


def test_a_dropped_seat_waits_with_the_clock_stopped_then_draws_twice_and_is_replaced():
    evening = Evening(setup_of(options=TIMED))
    gone, stays = evening.mover, evening.watcher
    evening.wait(10)
    gone.say(preview(gone, repr(gone.update.view.rack[0])))
    gone.drop()
    assert stays.table.clock == messages.ClockNews(20, running=False)
    assert stays.table.seats[gone.seat].seconds == 60
    evening.wait(59)
    assert (stays.presence_of(gone), evening.host.moves) == (Presence.WAITING, ())
    evening.wait(1)
    assert (stays.presence_of(gone), evening.table.hosted.preview) == (Presence.ABSENT, None)
    stays.move(Draw())
    assert (stays.presence_of(gone), evening.host.moves) == (Presence.REPLACED, (Draw(),) * 3)
    evening.play_out()
    record = stays.update.record
    assert record.takeovers == (Takeover(0, gone.seat, "host"), Takeover(3, gone.seat, "computer"))
    assert decode_record(encode_record(record)) == record
    assert any(turn.laid for turn in stays.update.view.history if turn.seat == gone.seat)


@pytest.mark.parametrize("seed", range(12))
def test_an_absent_okey_seat_draws_and_never_discards_an_okey(seed):
    evening = Evening(setup_of("okey"), chance=Chance(seed))
    stays, gone = evening.people
    evening.play_until(gone.seat)
    if seed % 2:
        gone.move(okey.Draw())
    gone.say(messages.Leave())
    while stays.presence_of(gone) is Presence.ABSENT:
        evening.step()
    view = stays.update.view
    past_moves = [past for past in view.history if past.seat == gone.seat]
    assert [type(past.move) for past in past_moves] == [okey.Draw, okey.Discard] * 2
    assert not any(view.rules.is_okey(past.tile) for past in past_moves[1::2])


def test_an_idle_player_is_marked_absent_and_comes_back_without_reconnecting():
    evening = Evening(pace=1)
    host, idle = evening.people
    evening.play_until(host.seat)
    assert host.say(messages.MarkAbsent(0)) == host.say(messages.MarkAbsent(3)) == [NetProblem.NOT_A_GUEST]
    host.say(messages.MarkAbsent(idle.seat))
    assert idle.move(Draw()) == [NetProblem.MARKED_ABSENT]
    host.move(Draw())
    idle.say(messages.Back())
    evening.wait(5)
    assert idle.move(Draw()) == []


def test_an_idle_player_who_is_marked_in_their_turn_cannot_take_that_back():
    evening = Evening(pace=1)
    host, idle = evening.people
    evening.play_until(idle.seat)
    host.say(messages.MarkAbsent(idle.seat))
    assert evening.host.due == host.seat


def test_a_computers_answer_is_dropped_if_the_player_came_back_first():
    evening = Evening()
    stays, gone = evening.people
    gone.say(messages.Leave())
    while not (bot_job := evening.table.bot_job()):
        stays.move(Draw())
    back = gone.again()
    evening.table.answer(bot_job.number, bot_job.think(), evening.now)
    assert back.update.number == bot_job.number
    assert back.move(Draw()) == []


def test_computers_keep_a_pace_that_people_can_follow():
    evening = Evening(setup_of(seats=3), pace=1)
    evening.play_until(2)
    evening.step()
    evening.wait(0.9)
    assert evening.host.due == 2
    evening.wait(0.2)
    assert evening.host.due == 0


@pytest.mark.parametrize("why", ["paused", "nobody is connected", "the window's owner is away"])
@pytest.mark.parametrize(("due", "left"), [(1, (20, 60)), (2, (30, 50))], ids=["the clock", "waiting"])
def test_play_and_every_timer_stop(why, due, left):
    evening = Evening(setup_of(seats=3, options=TIMED), people=3, private=why.startswith("the window"))
    host, guest, gone = evening.people
    evening.play_until(due)
    gone.drop()
    evening.wait(10)
    moves = evening.host.moves
    if why == "paused":
        host.say(messages.Pause(True))
    else:
        host.drop()
    if why == "nobody is connected":
        guest.drop()
    else:
        assert guest.move(Draw()) == [NetProblem.PAUSED]
    evening.wait(1000)
    host, guest = host.again(), guest.again()
    host.say(messages.Pause(False))
    assert evening.host.moves == moves
    assert (guest.table.clock.left, guest.table.seats[gone.seat].seconds) == left


def test_a_host_that_ends_the_table_tells_everybody_and_keeps_nothing():
    evening = Evening()
    evening.people[0].say(messages.End())
    assert {person.heard[-1].notices[0].code for person in evening.people} == {NetProblem.TABLE_ENDED}
    assert (evening.registry.tables, evening.store) == ({}, {})


def test_a_hand_that_would_go_round_for_ever_is_ended(monkeypatch):
    monkeypatch.setattr("romi_engine.net.table.LONGEST_GAME", 40)
    evening = Evening(setup_of("okey"), people=4)
    while evening.store:
        view = evening.mover.update.view
        evening.mover.move(okey.Take() if view.must_take else okey.Discard(view.rack[0]))
    for person in evening.people:
        assert (person.update.number, person.heard[-1].notices[0].code) == (40, NetProblem.TOO_MANY_MOVES)
