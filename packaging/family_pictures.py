"""Renew the pictures of a family night: `python packaging/family_pictures.py`.

It needs Chromium but no display, and keeps to loopback.
"""

import os
import shutil
import tempfile
from io import BytesIO
from unittest.mock import patch

from pictures import FOLDER, SETTINGS, grab
from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QPushButton

from romi_engine.core.chance import Chance, SystemChance
from romi_qt.lobby import hosting, table_connection
from romi_qt.preferences.parts import Network, Sound
from romi_qt.startup.app import start_qt
from romi_qt.theme import NIGHT
from romi_qt.window.main_window import MainWindow

TELEVISION, PHONE, BEZEL = (1280, 720), (360, 720), 12
NAMES, DEAL, TILES_LAID = ("Grandma", "Deniz"), 7, 36
HOME_ADDRESS = "192.168.1.20"
"""Only shown, as a lobby at home would show it."""
FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-background-networking"]


def wait(milliseconds: int) -> None:
    """Unlike `QTest.qWait`, this lets the network's thread run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def click(window: MainWindow, text: str) -> None:
    wait(300)
    next(
        each for each in window.findChildren(QPushButton) if each.isVisible() and each.text() == text
    ).click()


def scan(browser: Browser, window: MainWindow, name: str) -> Page:
    ticket = window.network.joiner.connection.ticket
    viewport = {"width": PHONE[0], "height": PHONE[1]}
    page = browser.new_page(viewport=viewport, has_touch=True, is_mobile=True, locale="en")
    page.goto(f"http://127.0.0.1:{ticket.port}/#{ticket.code}")
    page.fill("[name=name]", name)
    return page


def follow_hints(page: Page) -> None:
    """Make one step of a turn, if it is that page's."""
    if page.title() != "Romi":
        news = page.inner_text(".news").lower()
        is_ready = page.locator(".primary[data-button=end_turn]").count() and "most" in news
        page.keyboard.press(
            "e" if is_ready else "d" if "draw" in news and page.locator(".glad").count() else "h"
        )
    wait(80)


def side_by_side(name: str, window: MainWindow, *pages: Page) -> None:
    wait(1500)
    screens = [grab(window), *(Image.open(BytesIO(page.screenshot())) for page in pages)]
    picture = Image.new("RGB", (sum(each.width + 4 * BEZEL for each in screens), PHONE[1] + 4 * BEZEL), NIGHT)
    left = 2 * BEZEL
    for screen in screens:
        frame = left - BEZEL, BEZEL, left + screen.width + BEZEL, picture.height - BEZEL
        ImageDraw.Draw(picture).rounded_rectangle(frame, 2 * BEZEL, "black", "#4a605c", 2)
        picture.paste(screen, (left, 2 * BEZEL))
        left += screen.width + 4 * BEZEL
    picture.save(FOLDER / f"{name}.jpg", quality=88, subsampling=0)


def evening(window: MainWindow, browser: Browser) -> None:
    window.resize(*TELEVISION)
    window.shell.go_home()
    window.network.host.trigger()
    click(window, "Open the table")
    wait(1500)
    first, second = pages = [scan(browser, window, name) for name in NAMES]
    first.tap("[data-id=join]")
    side_by_side("family-lobby", window, second)
    second.tap("[data-id=join]")
    wait(1000)
    click(window, "Start the game")
    while first.locator(".meld .tile").count() < TILES_LAID or first.title() == "Romi":
        for page in pages:
            follow_hints(page)
    for page in pages:
        page.tap("[data-button=arrange]")
    side_by_side("family-table", window, *pages)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        sync_playwright() as playwright,
        patch.object(table_connection, "own_addresses", lambda interface: [HOME_ADDRESS]),
        patch.object(SystemChance, "below", Chance(DEAL).below),
        patch.object(hosting, "PACE", 0),
    ):
        os.environ |= {"ROMI_HOME": home, "QT_QPA_PLATFORM": "offscreen", "ROMI_INTERFACE": "127.0.0.1"}
        start_qt()
        window = MainWindow("en")
        preferences = window.shell.preferences
        preferences.set(SETTINGS["romi"])
        preferences.change(Sound, muted=True)
        preferences.change(Network, is_shared_table=True, hints=True)
        window.show()
        evening(window, playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS))
        window.network.close()
        window.close()


if __name__ == "__main__":
    main()
