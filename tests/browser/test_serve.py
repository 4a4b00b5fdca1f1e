"""`romi serve` in a process of its own, with a browser as its guest."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from romi_engine.games import GAMES
from tests.browser.phones import link
from tests.sockets import serve


def test_no_game_makes_the_server_load_qt(open_phone, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")  # Each process then logs all that it imports.
    process = serve(tmp_path, "--pace", "0")
    with ThreadPoolExecutor(1) as reader:
        rest = reader.submit(process.stderr.read)
        try:
            for game in GAMES:
                host = open_phone(link(process.port))
                host.page.fill("[name=name]", "Ada")
                for control in "create", f"game {game}", "open":
                    host.page.tap(f'[data-id="{control}"]')
                guest = open_phone(link(process.port, "/" + host.wait("location.hash")))
                guest.page.fill("[name=name]", "Bo")
                guest.page.tap("[data-id=join]")
                host.page.tap("[data-id=start]")
                expect(guest.page.locator("[data-area=rack] [data-id]").first).to_be_visible()
                for phone in host, guest:
                    phone.page.goto("about:blank")
        finally:
            process.terminate()
    log = process.log + rest.result()
    process.communicate()
    assert [f"opened for {game}," in log for game in GAMES] == [True] * len(GAMES)
    assert "romi_engine.games.okey101.table.presenter" in log
    assert "PySide6" not in log
