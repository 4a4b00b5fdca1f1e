"""The other tests in a browser are worth only as much as these fixtures."""

import asyncio

import pytest
from PySide6.QtCore import QTimer

from tests.browser.phones import link
from tests.sockets import CREATE, Caller

PAD = '<meta name="viewport" content="width=device-width"><p style="height: 200px; touch-action: none">'
POLICY = {"Content-Security-Policy": "script-src 'self'"}


@pytest.fixture
def phone(open_phone):
    phone = open_phone()
    phone.page.route(
        link(8000, "/*"), lambda it: it.fulfill(body=PAD, content_type="text/html", headers=POLICY)
    )
    phone.page.goto(link(8000))
    return phone


def test_a_phone_is_small_and_its_context_is_not_secure(phone):
    assert phone.page.evaluate("[innerWidth, innerHeight, isSecureContext]") == [360, 640, False]


def test_a_drag_is_made_by_a_finger(phone):
    phone.page.evaluate("""() => {
        window.seen = [];
        const note = (event) => seen.push([event.type, event.pointerType, event.isTrusted, event.clientX]);
        onpointerdown = onpointerup = onpointercancel = note;
    }""")
    phone.drag("p", (300, 400))
    assert phone.page.evaluate("seen") == [
        ["pointerdown", "touch", True, 180],
        ["pointerup", "touch", True, 300],
    ]


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("console.error('Oh dear')", "Oh dear"),
        ("setTimeout(() => missing())", "missing is not defined"),
        ("void Promise.reject(new Error('Broken'))", "Broken"),
        (
            "document.body.appendChild(document.createElement('script')).append('1')",
            "Content Security Policy",
        ),
    ],
)
def test_each_kind_of_error_is_noticed(phone, script, said):
    phone.page.evaluate(script)
    assert said in phone.wait(lambda: phone.errors)[0]
    phone.allow_errors(said)


def test_a_window_goes_on_while_the_browser_waits(qapp, phone):
    fired = []
    QTimer.singleShot(0, lambda: fired.append(True))
    phone.wait(lambda: fired)


def test_a_server_and_its_guests_run_beside_the_browser(server, phone):
    assert server.run(Caller.calling(server.address, CREATE)).seat == 0


def test_asyncio_can_be_used_after_a_browser():
    assert asyncio.run(asyncio.sleep(0, "done")) == "done"
