import pytest

from tests.qt.games.okey.driver import OkeyDriver


@pytest.fixture
def open_okey(open_window):
    return lambda language="en": open_window("okey", OkeyDriver, language)


@pytest.fixture
def okey(open_okey):
    return open_okey()
