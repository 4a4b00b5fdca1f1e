import pytest

from tests.qt.games.okey.driver import OkeyDriver


@pytest.fixture
def okey(open_window):
    return open_window("okey", OkeyDriver)
