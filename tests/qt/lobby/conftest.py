import pytest

from romi_qt.lobby import hosting, table
from tests.qt.lobby.people import Person
from tests.qt.scanning import scan  # noqa: F401
from tests.sockets import serve


@pytest.fixture
def arrive(open_window, tmp_path, monkeypatch):
    """Starts Romi for the person of that name, in a home of their own."""
    monkeypatch.setattr(hosting, "PORT", 0)
    monkeypatch.setattr(hosting, "PACE", 0)
    monkeypatch.setattr(table, "_BRIEF_LOSS_MS", 0)

    def arrive(name):
        monkeypatch.setenv("ROMI_HOME", str(tmp_path / name))
        person = open_window(driver=Person)
        person.window.network.return_by_itself()
        return person

    return arrive


@pytest.fixture
def ada(arrive):
    return arrive("ada")


@pytest.fixture
def bo(arrive):
    return arrive("bo")


@pytest.fixture
def playing(ada, bo):
    """Ada hosts a game of Romi, which has begun."""
    bo.join(*ada.host())
    ada.start(bo)


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path / "server") as process:
        yield f"127.0.0.1:{process.port}"
        process.kill()


@pytest.fixture
def cem(arrive):
    return arrive("cem")
