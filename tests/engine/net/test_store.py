import os
import shutil
from pathlib import Path
from random import Random

import pytest

from romi_engine.core.file_problems import FileError, FileProblem
from romi_engine.games.rummy.moves import Draw
from romi_engine.net import messages
from romi_engine.net.journal import read_table, write_table
from romi_engine.net.limits import Limits
from romi_engine.net.messages import PROTOCOL, Presence
from romi_engine.net.store import Store
from romi_engine.net.table import ServerConfig
from romi_engine.net.table_registry import TableRegistry
from tests.tables import Evening, Visitor, altered, mutations, setup_of

DATA = Path(__file__).parents[2] / "data"


@pytest.mark.parametrize("game", ["romi", "okey"])
def test_a_table_is_the_same_after_a_restart_at_any_move(game):
    evening, random = Evening(setup_of(game, seats=4), people=3), Random(1)
    evening.people.pop().say(messages.Leave())
    while evening.host.due is not None:
        evening.step()
        if random.random() < 0.3:
            record, away = evening.table.hosted.record, evening.table.seats[2].stored()
            evening.restart()
            assert (evening.table.hosted.record, evening.table.seats[2].stored()) == (record, away)
            for person in list(evening.people):
                assert person.again().update.view == person.update.view


def test_a_clean_stop_keeps_the_clock_and_the_pause():
    evening = Evening(setup_of(options={"seconds": 30}))
    evening.wait(12)
    evening.people[0].say(messages.Pause(True))
    evening.table.suspend(evening.now)
    evening.restart()
    news = evening.people[0].again().table
    assert (news.paused, news.clock.left, news.seats[1].presence) == (True, 18, Presence.WAITING)


def test_a_journal_cut_anywhere_in_its_last_line_holds_every_earlier_move():
    evening = Evening()
    evening.mover.move(Draw())
    sound = len(evening.store[evening.code])
    evening.mover.move(Draw())
    data = evening.store[evening.code]
    for end in range(sound, len(data) - 1):
        assert read_table(data[:end], "table").record.moves == (Draw(),)


def test_a_journal_holds_no_token():
    evening = Evening()
    assert not any(person.welcome.token.encode() in evening.store[evening.code] for person in evening.people)


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("romi-v1.table", 12),
        ("okey-v1.table", 12),
        ("romi-v2.table", 12),
        ("okey-v2.table", 12),
        ("okey101-v2.table", 12),
    ],
)
@pytest.mark.parametrize("saved", [bytes, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n")])
def test_a_table_stored_by_any_version_resumes(name, moves, saved):
    evening = Evening(pace=1)
    stored = read_table(saved((DATA / name).read_bytes()), name)
    evening.registry.restore(stored, 0)
    visitor = Visitor(evening)
    assert visitor.say(messages.Return(PROTOCOL, stored.info.code, "token-1")) == []
    assert (visitor.seat, visitor.update.number) == (0, moves)


@pytest.mark.parametrize("name", ["okey-v1.table", "okey-v2.table", "okey101-v2.table"])
def test_a_table_is_written_again_as_its_own_version_wrote_it(name):
    first, *_ = (DATA / name).read_bytes().splitlines(keepends=True)
    assert write_table(read_table(first, name)) == first


def test_a_stored_evening_resumes_with_its_people_and_its_sheet():
    evening, stored = Evening(), read_table((DATA / "evening-v2.table").read_bytes(), "table")
    evening.registry.restore(stored, 0)
    host = Visitor(evening)
    host.say(messages.Return(PROTOCOL, "BCDFGH", "token-1"))
    assert (host.table.controller, host.table.setup.game, host.update.game) == (host.id, "okey", 1)
    assert [(each.name, each.seat, each.asking, each.portrait) for each in host.table.people] == [
        ("Person 1", None, False, ""),
        ("Person 2", 0, False, ""),
        ("Person 3", 1, False, ""),
        ("Late", 2, False, "owl"),
        ("Watcher", None, True, ""),
    ]
    assert [[it.name for it in row.entries] for row in host.table.sheet] == [["Person 2", "Person 3", "Late"]]


def test_a_game_that_the_first_release_stored_as_finished_begins_the_sheet():
    evening = Evening()
    evening.play_out()
    sheet, stored = evening.people[1].table.sheet, read_table(evening.store[evening.code], "")
    evening.store[evening.code] = write_table(stored._replace(people=(), sheet=()))
    for _ in range(2):
        evening.restart()
        news = evening.people[1].again().table
        assert (news.sheet, evening.people[0].again().table.host) == (sheet, 0)


@pytest.mark.parametrize("name", ["romi-v1.table", "evening-v2.table"])
def test_a_damaged_journal_is_a_file_error_or_else_a_table_that_runs(name):
    random, lines, refused = Random(1), (DATA / name).read_bytes().splitlines(), 0
    for index, line in enumerate(lines):
        for damaged in mutations(line, random, max(15, 250 // len(lines))):
            try:
                stored = read_table(b"\n".join([*lines[:index], damaged, *lines[index + 1 :], b""]), "table")
            except FileError:
                refused += 1
            else:
                evening = Evening(people=1, start=False)
                evening.registry.restore(stored, 0)
                Visitor(evening).say(messages.Return(PROTOCOL, stored.info.code, "token-1"))
    assert refused > 150


def test_a_file_that_cannot_be_read_is_set_aside_once_and_the_others_load(tmp_path):
    shutil.copy(DATA / "romi-v1.table", tmp_path / "BCDFGH.table")
    shutil.copy(DATA / "damaged" / "illegal-move.table", tmp_path / "CCCCCC.table")
    (tmp_path / "DDDDDD.table").write_text('{"version": 9999}\n')
    troubles = []
    store = Store(tmp_path, troubles.append)
    for _ in range(2):
        assert [table.info.code for table, _ in store.load()] == ["BCDFGH"]
    assert [each.code for each in troubles] == [FileProblem.DAMAGED_SET_ASIDE, FileProblem.NEWER_SET_ASIDE]
    assert (tmp_path / "CCCCCC.damaged-1.table").exists()
    store.close()


@pytest.mark.parametrize(("cut", "moves"), [(0, 3), (1, 3), (5, 2)])
def test_a_resumed_journal_grows_unless_its_last_line_was_cut(cut, moves, tmp_path):
    evening = Evening()
    for _ in range(2):
        evening.mover.move(Draw())
    path, data = tmp_path / f"{evening.code}.table", evening.store[evening.code]
    path.write_bytes(data[: len(data) - cut])
    store = Store(tmp_path)
    evening.registry = TableRegistry(ServerConfig(store=store), Limits())
    evening.registry.restore(next(store.load())[0], 0)
    for person in list(evening.people):
        person.again()
    evening.mover.move(Draw())
    assert path.read_bytes().startswith(data) == (not cut)
    assert [table.record.moves for table, _ in store.load()] == [(Draw(),) * moves]
    store.close()


def test_two_hosts_cannot_share_a_folder(tmp_path):
    store = Store(tmp_path)
    with pytest.raises(FileError, match="another host is using it"):
        Store(tmp_path)
    store.close()


def test_play_goes_on_while_the_disk_fails_and_is_stored_whole_afterwards(tmp_path):
    evening, troubles, folder = Evening(), [], tmp_path / "tables"
    store = Store(folder, troubles.append)
    evening.registry = TableRegistry(ServerConfig(store=store), Limits())
    evening.registry.restore(read_table(evening.store[evening.code], ""), 0)
    for person in list(evening.people):
        person.again()
    path = folder / f"{evening.code}.table"
    path.unlink()
    path.mkdir()
    assert evening.mover.move(Draw()) == evening.mover.move(Draw()) == []
    assert len(troubles) == 1
    path.rmdir()
    evening.mover.move(Draw())
    assert [table.record.moves for table, _ in store.load()] == [(Draw(),) * 3]
    store.close()


@pytest.mark.parametrize("used", [10**30, 1e300, -5])
@pytest.mark.parametrize("changed", [0, 2**33])
def test_impossible_times_cost_only_the_turns_clock(used, changed, tmp_path):
    evening = Evening(setup_of(options={"seconds": 30, "penalty": True}))
    evening.mover.move(Draw())
    *lines, last = evening.store[evening.code].splitlines()
    path = tmp_path / f"{evening.code}.table"
    path.write_bytes(b"\n".join([*lines, altered(last, lambda entry: entry.update(used=used)), b""]))
    os.utime(path, (changed, changed))
    store = Store(tmp_path)
    [(stored, idle)] = store.load()
    store.close()
    evening.registry = TableRegistry(evening.config, Limits())
    evening.registry.restore(stored, 0, idle)
    evening.wait(1)
    update = evening.mover.again().update
    assert (update.number, update.clock.left) == (1, 30)
