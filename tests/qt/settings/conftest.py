import pytest

from romi_engine.storage import Home
from romi_qt.settings.dialog import SettingsDialog
from romi_qt.settings.model import Settings
from romi_qt.settings.preferences import Preferences
from tests.qt.dialogs import opened, small_window


@pytest.fixture
def preferences(qapp):
    return Preferences(Settings())


@pytest.fixture
def home(own_home):
    home = Home()
    yield home
    home.close()


@pytest.fixture
def open_page(qtbot, preferences, home):
    window = small_window(qtbot)
    return lambda page: opened(SettingsDialog(window, preferences, home, page))
