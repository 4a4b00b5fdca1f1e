"""A server whose disk fills, or whose files another program holds."""

import errno
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from romi_engine.games.rummy.moves import Draw
from romi_engine.net import messages
from romi_engine.net.journal import read_table
from romi_engine.net.messages import PROTOCOL
from tests.cases import DATA
from tests.sockets import CREATE, Caller, in_a_loop, seated, serving, until
from tests.tables import setup_of


@contextmanager
def refusing(number, modes="w+"):
    """Opening a file in one of those modes fails with that error, until the list given is emptied."""
    real, refused = Path.open, list(modes)

    def refuse(path, mode="r", *arguments, **options):
        if set(mode) & set(refused) and path.suffix in (".table", ".tmp"):
            raise OSError(number, os.strerror(number))
        return real(path, mode, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        yield refused


@pytest.fixture
def quick_chores(monkeypatch):
    monkeypatch.setattr("romi_engine.net.server._CHORES", 0.01)


def stored_moves(folder):
    tables = [read_table(path.read_bytes(), path.name) for path in folder.glob("*.table")]
    return sorted(len(table.record.moves) if table.record else 0 for table in tables)


async def draw(people, times):
    for _ in range(times):
        await until(lambda: len({person.update.number for person in people}) == 1)
        await next(person for person in people if person.is_due).move(Draw())


async def play_on_a_full_disk(server):
    """Leaves a game of three moves, one of two, and a lobby that never had a file."""
    first, second = [await seated(server.address, setup_of()) for _ in range(2)]
    with refusing(errno.ENOSPC):
        await draw(first, 3)
        await draw(second, 2)
        await Caller.calling(server.address, CREATE)


@in_a_loop
async def test_a_stop_stores_what_a_full_disk_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("romi_engine.net.server._CHORES", 3600)
    async with serving(tmp_path) as server:
        await play_on_a_full_disk(server)
        assert stored_moves(tmp_path) == [0, 0]
    assert stored_moves(tmp_path) == [0, 2, 3]


@in_a_loop
async def test_every_table_is_stored_once_there_is_room_though_nobody_moves(tmp_path, quick_chores, caplog):
    async with serving(tmp_path) as server:
        await play_on_a_full_disk(server)
        await until(lambda: stored_moves(tmp_path) == [0, 2, 3])
    assert [record.levelname for record in caplog.records].count("ERROR") == 1


@in_a_loop
async def test_a_table_that_is_still_unstored_at_the_stop_is_named(tmp_path, caplog):
    with refusing(errno.ENOSPC):
        async with serving(tmp_path) as server:
            creator = await Caller.calling(server.address, CREATE)
    assert f"table {creator.welcome.code}: its last changes could not be stored" in caplog.text


@in_a_loop
async def test_a_table_that_ends_on_a_full_disk_is_not_written_afterwards(tmp_path):
    async with serving(tmp_path) as server:
        people = await seated(server.address, setup_of())
        table = server.registry.tables[people[0].welcome.code]
        with refusing(errno.ENOSPC):
            await draw(people, 1)
            table.end()
    assert stored_moves(tmp_path) == []


@in_a_loop
async def test_a_file_that_is_held_at_the_start_resumes_once_it_is_free(tmp_path, quick_chores, caplog):
    shutil.copy(DATA / "romi-v1.table", tmp_path / "BCDFGH.table")
    with refusing(errno.EBUSY, "r") as held:
        async with serving(tmp_path, pace=60) as server:
            guest = await Caller.calling(server.address, messages.Return(PROTOCOL, "BCDFGH", "token-1"))
            assert not guest.lost.final
            held.clear()
            assert (await until(lambda: guest.update)).number == 12
    assert caplog.text.count("BCDFGH.table") == 1
