import pytest

from tests.qt.games.okey101.driver import Driver101


@pytest.fixture
def open_101(open_window):
    return lambda language="en": open_window("okey101", Driver101, language)


@pytest.fixture
def okey(open_101):
    return open_101()
