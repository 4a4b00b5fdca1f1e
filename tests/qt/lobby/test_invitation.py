"""The lobby's QR code and link, and whether the lobby fits the window."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from romi_qt.language import use_language
from romi_qt.lobby import table_connection
from romi_qt.preferences.parts import Appearance, Network
from tests.qt import dialogs
from tests.qt.lobby.people import finish


def test_the_qr_code_is_read_back_from_the_window_and_seats_a_guest(ada, bo, scan):
    address, code = ada.host()
    link = scan(ada.window)
    assert link == f"http://{address}/#{code.replace(' ', '')}"
    QApplication.clipboard().setText(link)
    bo.set(Network, address="example.org")
    bo.keys("Shift+F9", "Shift+Tab", "End", "Ctrl+V", "Return")
    ada.reads("All is ready.")
    bo.reads("Lobby")
    assert scan(bo.window) == link
    ada.start(bo)
    bo.keys("Ctrl+J")
    assert scan(bo.window) == link


def test_the_host_chooses_among_its_addresses_and_the_lobby_keeps_the_choice(ada, bo, scan, monkeypatch):
    monkeypatch.setattr(table_connection, "own_addresses", lambda _: ["127.0.0.1", "127.0.0.2"])
    bo.join(*ada.host())
    ada.reads("This address works on this computer only.")
    ada.dialog.invitation.choice.setFocus()
    ada.keys("Down")
    ada.start(bo)
    ada.keys("Ctrl+J")
    ada.answer("Copy the link")
    link = f"http://127.0.0.2:{ada.connection.ticket.port}/#{ada.connection.ticket.code}"
    assert scan(ada.window) == QApplication.clipboard().text() == link


@pytest.mark.parametrize("game", ["Romi", "Okey", "101 Okey"])
def test_a_latecomer_can_scan_the_shared_table(ada, bo, cem, scan, game):
    invitation = ada.host("Ada", game, "Be the shared table")
    bo.join(*invitation)
    cem.join(*invitation, "Cem")
    ada.start(bo, cem)
    ada.resize(1366, 768)
    assert scan(ada.window) == ada.connection.invitation.link


def test_the_lobby_and_its_cards_fit_in_both_languages_with_the_largest_text(ada, bo, request):
    request.addfinalizer(lambda: use_language("en"))
    bo.join(*ada.host("Ada", "Okey"), "W" * 24)
    ada.start(bo)
    finish(ada, bo)
    for language in "tr", "en":
        for person in ada, bo:
            person.set(Appearance, text_size=200, language=language)
            for keys in "Ctrl+J", "Ctrl+Shift+K", "Ctrl+Shift+E":
                person.keys(keys)
                dialogs.settle()
                card, scroller = person.dialog, person.dialog.scroller
                bars = scroller.horizontalScrollBar(), scroller.verticalScrollBar()
                assert (language, keys, [bar.maximum() for bar in bars]) == (language, keys, [0, 0])
                buttons = [each for each in card.findChildren(QPushButton) if each.isVisible()]
                assert [it.text() for it in buttons if it.width() < it.minimumSizeHint().width()] == []
                labels = [it for it in card.findChildren(QLabel) if it.isVisible() and it.wordWrap()]
                assert [it.text() for it in labels if it.height() < it.heightForWidth(it.width())] == []
                person.keys("Esc")


def test_the_link_follows_a_laptop_that_changes_network(ada, scan, monkeypatch):
    hosts = ["127.0.0.1"]
    monkeypatch.setattr(table_connection, "own_addresses", lambda _: list(hosts))
    monkeypatch.setattr(table_connection, "_LOOK_AGAIN_SECONDS", 0.01)
    ada.host()
    choice, ticket = ada.dialog.invitation.choice, ada.connection.ticket
    assert not choice.isVisible()
    hosts[:] = "192.0.2.7", "192.0.2.8"
    ada.reads("Scan it with a phone on the same Wi-Fi")
    assert scan(ada.window) == f"http://192.0.2.7:{ticket.port}/#{ticket.code}"
    choice.setFocus()
    ada.keys("Down")
    ada.reads("192.0.2.8")
    hosts[:] = ["192.0.2.9"]
    ada.reads("192.0.2.9")
    assert not choice.isVisible()


def test_the_lobby_goes_to_full_screen_by_its_key_and_grows_with_the_window(ada, bo):
    bo.join(*ada.host())
    ada.resize(800, 600)
    lobby = ada.dialog
    parts = lobby.rows[1], lobby.note, lobby.invitation.qr
    heights = [part.height() for part in parts]
    ada.resize(1920, 1080)
    dialogs.settle()
    assert [part.height() > 1.3 * height for part, height in zip(parts, heights, strict=True)] == [True] * 3
    ada.keys("F11")
    assert (ada.window.isFullScreen(), ada.dialog) == (True, lobby)
    ada.keys("F11")
    assert not ada.window.isFullScreen()
