"""What a dropped guest loses, and what it is told and given when it returns."""

import pytest

from romi_engine.core.tile_ids import write_tile_ids
from romi_engine.games.rummy.moves import Draw
from romi_engine.net import messages
from romi_engine.net.client import Cause, Lost
from romi_engine.net.journal import read_table
from romi_engine.net.limits import LARGEST_WORKSPACE, Limits
from romi_engine.net.messages import Missed, Presence, Role
from romi_engine.net.store import Store
from romi_engine.net.table import HostedTable, ServerConfig
from tests.sockets import CREATE, Caller, in_a_loop, serving, until
from tests.tables import Evening, setup_of


def test_waiting_runs_only_in_the_seats_own_turn():
    evening = Evening()
    mover, asleep = evening.mover, evening.watcher
    asleep.drop()
    evening.wait(1000)
    assert (mover.presence_of(asleep), mover.table.awaited) == (Presence.WAITING, ())
    mover.move(Draw())
    assert (mover.table.awaited, mover.table.seats[asleep.seat].seconds) == ((asleep.seat,), 60)
    evening.wait(59)
    assert mover.presence_of(asleep) is Presence.WAITING
    evening.wait(1)
    assert (mover.presence_of(asleep), mover.table.awaited) == (Presence.ABSENT, ())


@pytest.mark.parametrize("is_restarted", [False, True])
def test_a_shared_table_keeps_the_game_as_it_is_while_every_phone_is_put_away(is_restarted):
    evening = Evening(people=3, role=Role.WATCH)
    (shared, *players), mover = evening.people, evening.mover
    if is_restarted:
        evening.restart()
        shared = shared.again()
    else:
        for player in players:
            player.drop()
    evening.wait(1000)
    assert (shared.presence_of(mover), shared.table.awaited, evening.host.moves) == (Presence.WAITING, (), ())
    next(player for player in players if player is not mover).again()
    assert (shared.table.awaited, shared.table.seats[mover.seat].seconds) == ((mover.seat,), 60)
    evening.wait(60)
    assert shared.presence_of(mover) is Presence.ABSENT


@pytest.mark.parametrize("after_a_game", [False, True])
def test_a_locked_phone_keeps_its_seat_between_games_and_is_dealt_in(after_a_game):
    evening = Evening(start=after_a_game)
    host, asleep = evening.people
    if after_a_game:
        evening.play_out()
    asleep.drop()
    evening.wait(2 * Limits().idle_lobby)
    assert (host.presence_of(asleep), host.say(messages.Start())) == (Presence.WAITING, [])
    assert asleep.again().update.view == evening.host.view(1)


@pytest.mark.parametrize("game", ["romi", "okey", "okey101"])
def test_a_guest_is_told_what_was_played_for_it_even_after_both_were_restarted(game):
    evening = Evening(setup_of(game))
    host, gone = evening.people
    for _ in range(1 if game == "okey101" else 2):  # The second time, the first absence is old news.
        made, gained = {Presence.ABSENT: [], Presence.REPLACED: []}, []
        evening.play_until(gone.seat)
        evening.play_until(host.seat)
        gone.say(messages.Leave())
        while not made[Presence.REPLACED] or evening.host.due != host.seat:
            presence, known = host.presence_of(gone), len(evening.host.moves)
            rack = evening.host.view(gone.seat).rack
            evening.step()
            gained += [tile for tile in evening.host.view(gone.seat).rack if tile not in rack]
            history = enumerate(host.update.view.history)
            made[presence] += [at for at, past in history if at >= known and past.seat == gone.seat]
        evening.restart()
        host, gone = host.again(), gone.again()
        assert gone.heard[-1] == Missed(*map(tuple, made.values()), write_tile_ids(gained))
        assert host.told(Missed) == []
    evening.play_until(gone.seat)
    evening.step()
    assert gone.again().told(Missed) == []


def test_one_who_was_marked_absent_is_told_on_coming_back():
    evening = Evening()
    host, idle = evening.people
    evening.play_until(idle.seat)
    rack = idle.update.view.rack
    host.say(messages.MarkAbsent(idle.seat))
    idle.say(messages.Back())
    (drawn,) = set(idle.update.view.rack) - set(rack)
    assert idle.heard[-1] == Missed((len(evening.host.moves) - 1,), (), repr(drawn))


@pytest.mark.parametrize(
    "request_", [messages.Start(), messages.ChangeSetup(setup_of("okey")), messages.End()]
)
def test_a_workspace_survives_a_kill_stays_out_of_the_journal_and_goes_with_its_game(request_):
    evening = Evening()
    journal = dict(evening.store)
    evening.table.keep_workspace(1, b"half a turn")
    evening.restart()
    table = evening.table
    assert (table.workspace(0), table.workspace(1), evening.store) == (None, b"half a turn", journal)
    host, _ = [each.again() for each in evening.people]
    evening.play_out()
    host.say(request_)
    assert (table.workspace(1), evening.store.workspaces) == (None, {})


def test_a_workspace_on_the_disk_is_the_last_one_whole_or_else_none(tmp_path):
    evening, other = Evening(), Evening()

    def resumed(source=evening):
        stored = read_table(source.store[source.code].replace(source.code.encode(), b"BCDFGH"), "")
        return HostedTable(stored, ServerConfig(store=store))

    store, path = Store(tmp_path), tmp_path / "BCDFGH.seat1"
    for data in b"a long one\n" * 100, b"short\n\xff":
        resumed().keep_workspace(1, data)
        assert resumed().workspace(1) == data
    assert resumed(other).workspace(1) is None
    sound = path.read_bytes()
    for damaged in b"", sound[:20], sound.replace(b"short", b"shirt"), b"1 2 3\n":
        path.write_bytes(damaged)
        assert resumed().workspace(1) is None
    resumed().keep_workspace(1, b"small")
    resumed().keep_workspace(1, bytes(LARGEST_WORKSPACE + 1))
    assert resumed().workspace(1) is None
    resumed().end()
    store.close()
    assert list(tmp_path.glob("BCDFGH*")) == []


@pytest.mark.parametrize(("is_server", "cause"), [(True, Cause.SERVER), (False, Cause.HOST)])
@in_a_loop
async def test_a_guest_tells_its_own_lost_connection_from_a_host_that_stopped(tmp_path, is_server, cause):
    async with serving(tmp_path, private=not is_server) as server:
        table, token = server.registry.open(CREATE.setup, "Ada", server.now())
        guest = await Caller.calling(server.address, messages.Return(CREATE.protocol, table.code, token))
        guest.client._connection.transport.abort()
        await until(lambda: len(guest.told(messages.Welcome)) == 2)
    await until(lambda: len(guest.told(Lost)) >= 3)
    assert [each.cause for each in guest.told(Lost)[:3]] == [Cause.CONNECTION, cause, cause]
    await guest.quit()
