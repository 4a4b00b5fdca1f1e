import errno
import os
import shutil
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from pathlib import Path
from typing import ClassVar

import msgspec
import pytest

from romi_engine.core.notices import describe
from romi_engine.storage import FileProblem, Home, read_game
from tests.cases import DATA
from tests.records import played

RECORD = played(moves=6)


class Count(msgspec.Struct):
    count: int = 0


def one_more(old):
    return Count(old.count + 1)


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def home(tmp_path, troubles):
    with closing(Home(tmp_path, troubles.append)) as home:
        yield home


def codes(troubles):
    assert all(map(describe, troubles))
    return [notice.code for notice in troubles]


@contextmanager
def disk(monkeypatch, fsync):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        yield


def failing(number):
    def fsync(descriptor):
        raise OSError(number, os.strerror(number))

    return fsync


def test_everything_is_there_after_a_restart(home, troubles):
    assert (home.load("settings", Count), home.load_game("game")) == (None, None)
    home.save("settings", Count(1))
    home.save("workspace", Count(2))
    home.save_game("game", RECORD)
    home.save_bytes("photo", b"\xff\xd8")
    home.close()
    with closing(Home(home.folder, troubles.append)) as again:
        assert (again.load("settings", Count), again.load("workspace", Count)) == (Count(1), Count(2))
        assert (again.load_game("game"), again.path("photo").read_bytes()) == (RECORD, b"\xff\xd8")
        for name in "settings", "workspace", "game", "photo", "never-saved":
            again.remove(name)
        assert again.load_game("game") is None
    assert {path.suffix for path in home.folder.rglob("*") if path.is_file()} <= {".lock"}
    assert not troubles


def test_romi_home_overrides_the_usual_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ROMI_HOME", str(tmp_path / "not" / "yet"))
    with closing(Home()) as home:
        home.save("settings", Count(1))
    assert (tmp_path / "not" / "yet" / "settings.json").read_text() == '{"version":1,"value":{"count":1}}\n'


def test_saving_never_waits_for_the_disk_and_the_newest_value_wins(home, monkeypatch):
    reached, released, syncs = threading.Event(), threading.Event(), []

    def slow(descriptor):
        syncs.append(descriptor)
        reached.set()
        assert released.wait(10)

    with disk(monkeypatch, slow):
        home.save("settings", Count(0))
        assert reached.wait(10)
        for count in range(100):
            home.save("settings", Count(count))
        assert home.load("settings", Count) == Count(99)
        released.set()
        home.flush()
    assert b"99" in (home.folder / "settings.json").read_bytes()
    assert len(syncs) <= 4


@pytest.mark.parametrize("sample", sorted(DATA.glob("damaged/*.romi")), ids=lambda path: path.stem)
def test_a_damaged_or_newer_game_is_set_aside(home, troubles, sample):
    for _ in range(2):
        shutil.copy(sample, home.folder / "slot-1" / "game.romi")
        assert home.load_game("game") is None
        home.save_game("game", RECORD)
        home.flush()
    expected = FileProblem.NEWER_SET_ASIDE if sample.stem == "newer" else FileProblem.DAMAGED_SET_ASIDE
    assert codes(troubles) == [expected] * 2
    kept = {Path(notice.values["kept"]) for notice in troubles}
    assert [path.read_bytes() for path in kept] == [sample.read_bytes()] * 2
    assert home.load_game("game") == RECORD


@pytest.mark.parametrize("how", ["save", "update"])
def test_what_a_newer_romi_wrote_meanwhile_is_not_overwritten(home, troubles, how):
    home.save("settings", Count(5))
    home.flush()
    (home.folder / "settings.json").write_text('{"version": 2}')
    home.save("settings", Count(1)) if how == "save" else home.update("settings", Count, one_more)
    home.flush()
    assert codes(troubles) == [FileProblem.NEWER_SET_ASIDE]
    assert (home.folder / "settings.newer-1.json").read_text() == '{"version": 2}'
    assert home.load("settings", Count) == Count(1)


def test_an_old_document_is_migrated(home, troubles):
    class Total(msgspec.Struct):
        migrations: ClassVar = (lambda old: {"total": old["count"]},)
        total: int

    home.save("settings", Count(3))
    home.flush()
    assert home.load("settings", Total) == Total(3)
    home.save("settings", Total(4))
    home.flush()
    assert (home.load("settings", Total), troubles) == (Total(4), [])
    (home.folder / "settings.json").write_text('{"version": 1, "value": {}}')
    assert (home.load("settings", Total), codes(troubles)) == (None, [FileProblem.DAMAGED_SET_ASIDE])


@pytest.mark.parametrize(
    ("number", "code"), [(errno.ENOSPC, FileProblem.DISK_FULL), (errno.EROFS, FileProblem.READ_ONLY)]
)
def test_a_failing_disk_warns_once_and_catches_up_later(home, troubles, monkeypatch, number, code):
    with disk(monkeypatch, failing(number)):
        for _ in range(3):
            home.save_game("game", RECORD)
            home.update("statistics", Count, one_more)
            home.flush()
        assert (home.load_game("game"), home.load("statistics", Count)) == (RECORD, Count(3))
    home.close()
    assert codes(troubles) == [code]
    with closing(Home(home.folder)) as again:
        assert (again.load_game("game"), again.load("statistics", Count)) == (RECORD, Count(3))


def test_a_folder_that_cannot_be_made_warns_once(tmp_path, troubles):
    (tmp_path / "file").touch()
    with closing(Home(tmp_path / "file" / "romi", troubles.append)) as home:
        assert home.load("settings", Count) is None
        home.save("settings", Count(1))
        home.save_game("game", RECORD)
        home.flush()
        assert home.load("settings", Count) == Count(1)
    assert codes(troubles) == [FileProblem.CANNOT_WRITE]


def test_a_second_copy_has_its_own_game_which_is_not_lost(home):
    other = played(2, moves=3)
    home.save_game("game", RECORD)
    home.save("workspace", Count(1))
    with closing(Home(home.folder)) as second:
        second.save_game("game", other)
        second.save("workspace", Count(2))
        second.save("settings", Count(3))
        second.flush()
        assert home.games_left("game") == []
    home.flush()
    assert (home.load_game("game"), home.load("workspace", Count)) == (RECORD, Count(1))
    assert (home.load("settings", Count), home.games_left("game")) == (Count(3), [other])
    with closing(Home(home.folder)) as second:
        assert second.load_game("game") == other


def start(script, folder):
    prelude = "import sys\nfrom romi_engine.storage import *\nhome = Home(sys.argv[1])\n"
    return subprocess.Popen([sys.executable, "-c", prelude + script, folder], stdout=subprocess.PIPE)


def test_two_processes_lose_none_of_each_other_s_updates(home):
    script = "print(flush=True)\nfor _ in range(30): home.update('statistics', int, lambda n: n + 1)"
    with start(script, home.folder) as other:
        other.stdout.readline()
        for _ in range(30):
            home.update("statistics", int, lambda count: count + 1)
    assert home.load("statistics", int) == 60


def test_a_kill_while_saving_leaves_a_whole_game_and_a_free_slot(tmp_path, troubles):
    sample = DATA / "finished-v1.romi"
    script = f"""
whole = read_game({str(sample)!r})
for count in range(10**6):
    home.save_game("game", whole.with_moves(whole.moves[: 10 + count % 50]))
    home.flush()
    print(flush=True)
"""
    with start(script, tmp_path) as other:
        for _ in range(5):
            other.stdout.readline()
        other.kill()
    with closing(Home(tmp_path, troubles.append)) as home:
        moves = home.load_game("game").moves
    assert len(moves) >= 10
    assert (moves, troubles) == (read_game(sample).moves[: len(moves)], [])


def test_a_workspace_over_its_limit_is_dropped_unread_and_other_documents_are_not(home, troubles):
    large = "x" * 3 * 2**20
    for name in "game-workspace", "statistics":
        home.save(name, large)
    home.flush()
    assert (home.load("game-workspace", str), home.load("statistics", str)) == (None, large)
    assert "larger than the limit of 2 MB" in describe(troubles[0])


def test_many_changes_to_one_file_cost_few_writes(home, monkeypatch):
    released, syncs = threading.Event(), []
    with disk(monkeypatch, lambda descriptor: syncs.append(released.wait(10))):
        for _ in range(100):
            home.update("settings", Count, one_more)
        released.set()
        home.flush()
    assert (home.load("settings", Count), len(syncs) <= 4) == (Count(100), True)
