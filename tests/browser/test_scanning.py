from playwright.sync_api import expect

from romi_qt.lobby import hosting
from tests.qt import dialogs
from tests.qt.lobby.people import Person


def test_a_phone_is_seated_by_the_lobby_s_qr_code_a_name_and_one_tap(
    open_window, open_phone, scan, monkeypatch
):
    monkeypatch.setattr(hosting, "PORT", 0)
    ada = open_window(driver=Person)
    ada.host()
    phone = open_phone(scan(ada.window), locale="tr")
    phone.page.fill("[name=name]", "Bora")
    phone.tap(phone.page.locator("[data-id=join]"))
    ada.reads("All is ready.")
    assert ada.names() == ["Ada", "Bora"]
    dialogs.click(ada.dialog, "Say something")
    ada.answer("Good luck!")
    expect(phone.page.get_by_text("Bol şans!").first).to_be_visible()
