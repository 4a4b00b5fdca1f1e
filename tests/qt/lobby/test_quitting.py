"""Every way of closing or quitting asks a host what is to become of the table."""

import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from romi_qt import macos
from romi_qt.startup.crash import CrashHandler


@pytest.fixture(autouse=True)
def activities(monkeypatch):
    """Makes this a Mac. The list has an entry for each activity that keeps App Nap away."""
    activities = []

    @contextmanager
    def nope_scope(reason):
        activities.append(reason)
        try:
            yield
        finally:
            activities.pop()

    monkeypatch.setattr(macos, "IS_MAC", True)
    monkeypatch.setitem(sys.modules, "appnope", SimpleNamespace(nope_scope=nope_scope))
    return activities


def quit_from_the_dock(person):
    """Qt answers the Dock's Quit like this. The event itself would stop the tests' event loops too."""
    QApplication.closeAllWindows()


WAYS = {
    "Cmd+Q": lambda person: person.keys("Ctrl+Q"),
    "Cmd+W": lambda person: person.keys("Ctrl+W"),
    "the Dock": quit_from_the_dock,
}


@pytest.mark.parametrize("way", WAYS)
def test_a_host_is_asked_and_may_stay_or_go(way, ada, bo, playing):
    bo.window.close()
    WAYS[way](ada)
    assert ada.answers() == ["Suspend", "End it for everyone", "Stay"]
    ada.answer("Stay")
    assert ada.window.isVisible()
    assert ada.connection.connected
    WAYS[way](ada)
    ada.answer("End it for everyone")
    assert not ada.window.isVisible()
    assert not list(ada.window.shell.home.folder.rglob("*.table"))


def test_the_dock_asks_a_host_who_has_a_dialog_open(ada, bo, playing):
    bo.window.close()
    ada.keys("Ctrl+J")
    quit_from_the_dock(ada)
    ada.reads("Quit Romi?")
    ada.answer("Suspend")
    assert not ada.window.isVisible()


def test_a_guest_in_mid_game_is_asked_and_comes_back_at_the_next_start(ada, bo, playing, arrive):
    bo.keys("Ctrl+W")
    assert bo.answers() == ["Quit", "Stay"]
    bo.answer("Stay")
    assert bo.connection.connected
    bo.keys("Ctrl+W", "Return")
    assert not bo.window.isVisible()
    ada.wait(lambda: ada.note(1) == "Absent")
    again = arrive("bo")
    again.wait(lambda: again.is_seated)


def test_a_watcher_just_goes(ada, bo, playing, arrive):
    cem = arrive("cem")
    cem.connect_to(*ada.invitation, "Cem")
    cem.wait(lambda: cem.is_seated)
    cem.keys("Ctrl+W")
    assert not cem.window.isVisible()
    assert cem.window.network.tickets.held == ()


def test_the_dock_quits_from_the_first_lobby_and_keeps_the_table(ada, arrive):
    _, code = ada.host()
    quit_from_the_dock(ada)
    assert not ada.window.isVisible()
    again = arrive("ada")
    again.reads("Waiting for a second person.")
    assert again.dialog.invitation.code.text() == code


def test_app_nap_is_kept_away_only_while_at_a_table(ada, bo, activities):
    assert activities == []
    bo.join(*ada.host())
    assert len(activities) == 2
    ada.keys("Esc")
    ada.answer("End it for everyone")
    ada.wait(lambda: not activities)


@pytest.mark.qt_no_exception_capture
def test_quit_after_an_unexpected_error_asks_a_host(ada, bo, playing):
    with CrashHandler() as guard:
        guard.window = ada.window
        QTimer.singleShot(0, lambda: 1 / 0)
        ada.reads("Romi ran into an unexpected error")
    ada.answer("Quit")
    assert ada.answers() == ["Suspend", "End it for everyone", "Stay"]
