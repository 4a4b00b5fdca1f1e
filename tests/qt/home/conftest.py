import pytest

from tests.qt.home.homing import HomeDriver


@pytest.fixture
def launch(open_window):
    """Opens the window as a launch with no arguments does."""
    return lambda **more: open_window(None, HomeDriver, **more)


@pytest.fixture
def newcomer(launch):
    return launch()
