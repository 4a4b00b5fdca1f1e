"""The page over TLS: from the server itself, and behind a real nginx that is set up as the manual says."""

import re
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from romi_engine.net import messages
from romi_engine.net.guest_side.invitation import Invitation, read_link
from romi_engine.net.messages import PROTOCOL
from tests.browser.hosts import free_port, serving_on_a_thread, wait_for_port
from tests.programs import find_program, require
from tests.sockets import LOOPBACK, Caller, make_certificate, serve, until

MANUAL = (Path(__file__).parents[2] / "docs" / "server.md").read_text(encoding="utf-8")
HOST_HEADER = "proxy_set_header Host $http_host;"
TEMPORARY = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
HOUSEHOLD = 6


@pytest.fixture
def certificate(pytestconfig, tmp_path):
    return make_certificate(tmp_path, require(pytestconfig, find_program("openssl"), "openssl"))


@pytest.fixture
def server(tmp_path):
    with serving_on_a_thread(tmp_path / "tables", behind_proxy=True) as server:
        yield server


@pytest.fixture
def start_proxy(nginx, server, certificate, tmp_path):
    """Starts nginx with the manual's text and these changes to it. Returns the address for browsers."""

    def start_proxy(changes):
        port = free_port()
        [text] = re.findall(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)
        own = {
            "listen 443": f"listen {LOOPBACK}:{port}",
            ":7664": f":{server.port}",
            "/etc/letsencrypt/live/romi.example.org/fullchain.pem": f'"{certificate[0]}"',
            "/etc/letsencrypt/live/romi.example.org/privkey.pem": f'"{certificate[1]}"',
        }
        for old, new in (changes | own).items():
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        folders = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
        frame = "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;"
        (tmp_path / "nginx.conf").write_text(f"{frame} {folders} {text} }}")
        words = [nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        process = running.enter_context(subprocess.Popen(words))
        running.callback(process.kill)
        wait_for_port(port, process)
        return f"https://{LOOPBACK}:{port}"

    with ExitStack() as running:
        yield start_proxy


@pytest.fixture
def open_trusting(open_phone):
    """Opens a phone whose owner has accepted the test's certificate."""
    return lambda link: open_phone(link, ignore_https_errors=True, device_scale_factor=2)


@pytest.fixture
def meet(open_trusting, scan, certificate, server):
    """A phone opens a table at the `typed` address. Another joins by its QR code, and so does a window."""

    def meet(typed, page):
        ada = open_trusting(typed)
        ada.page.fill("[name=name]", "Ada")
        for control in "create", "open":
            ada.page.tap(f'[data-id="{control}"]')
        code = ada.wait("location.hash")[1:]
        link = scan(ada.page.locator("#card .qr"))
        assert link == ada.page.inner_text("#card .link") == ada.page.url == f"{page}#{code}"

        # The code must outlast whatever adds the last slash.
        bo = open_trusting(f"{typed}#{code}")
        bo.page.fill("[name=name]", "Bo")
        bo.page.tap("[data-id=join]")
        for phone in ada, bo:
            # A page without its slash asks for some files in the wrong folder, before it loads itself again.
            if typed != page:
                phone.allow_errors(r"404|MIME type")
        expect(ada.page.locator("#card .person b").nth(1)).to_have_text("Bo")

        trusting = ssl.create_default_context(cafile=certificate[0])
        windows = []
        for name, text in ("Cem", link), ("Dua", f"{typed}#{code}"):
            hello = messages.Join(PROTOCOL, name, code)
            windows.append(server.run(Caller.calling(read_link(text).address, hello, tls=trusting)))
        assert Invitation(windows[0].client.address, code).link == link
        return ada, bo, windows

    return meet


def draw_in_turn(server, phones, windows):
    """Deal, and let everyone draw a tile."""
    phones[0].page.tap("[data-id=start]")
    server.run(until(lambda: all(window.update for window in windows)))
    for _ in range(len(phones) + len(windows)):
        number, due = windows[0].update.number, windows[0].update.view.turn
        if due < len(phones):
            expect(phones[due].page).to_have_title(re.compile("Your turn"))
            phones[due].tap('[data-button="draw"]')
            expect(phones[due].page.locator(".rack .tile")).to_have_count(15)
        else:
            server.run(windows[due - len(phones)].move())
        server.run(until(lambda number=number: windows[0].update.number > number))


@pytest.mark.parametrize(
    ("location", "passed", "typed"),
    [
        ("/", "", "/"),
        ("/romi", "", "/romi"),
        ("/romi", "/", "/romi"),
        ("/romi/", "", "/romi/"),
        ("/games/romi/", "/", "/games/romi/"),
    ],
)
def test_phones_and_windows_play_behind_nginx(server, start_proxy, meet, location, passed, typed):
    site = start_proxy({"location / ": f"location {location} ", ":7664;": f":7664{passed};"})
    *phones, windows = meet(site + typed, f"{site}{typed.rstrip('/')}/")
    draw_in_turn(server, phones, windows)
    phones[1].page.reload()
    expect(phones[1].page.locator(".rack .tile")).to_have_count(15)


def test_a_browser_follows_nginx_to_the_last_slash_and_keeps_the_code(start_proxy, open_trusting):
    site = start_proxy({"location / ": "location /romi/ "})
    phone = open_trusting(f"{site}/romi#BCDF23")
    expect(phone.page.locator("#card")).to_contain_text("You are invited to the table BCDF23.")
    assert phone.page.url == f"{site}/romi/#BCDF23"


def test_a_whole_household_loads_the_page_at_once(start_proxy, open_trusting):
    site, phones = start_proxy({}), [open_trusting(None) for _ in range(HOUSEHOLD)]
    for phone in phones:
        phone.page.goto(site, wait_until="commit")
    for phone in phones:
        expect(phone.page.locator("[data-id=join]")).to_be_visible()


@pytest.mark.parametrize(
    ("header", "text"),
    [("", "must pass on the Host header"), ("proxy_set_header X-Forwarded-Host $http_host;", "Your name")],
)
def test_the_page_says_so_if_the_proxy_passes_on_no_host(start_proxy, open_trusting, header, text):
    phone = open_trusting(start_proxy({HOST_HEADER: header}))
    expect(phone.page.get_by_text(text)).to_be_visible()


def test_phones_and_windows_play_at_a_server_with_its_own_certificate(server, meet, certificate, tmp_path):
    with serve(tmp_path / "own", "--cert", certificate[0], "--key", certificate[1]) as process:
        try:
            page = f"https://{LOOPBACK}:{process.port}/"
            *phones, windows = meet(page, page)
            draw_in_turn(server, phones, windows)
            for phone in phones:
                phone.page.goto("about:blank")
        finally:
            process.kill()
