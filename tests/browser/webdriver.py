"""Firefox and WebKit as phones, through WebDriver. Playwright drives only its own builds of them."""

import json
import os
import subprocess
from base64 import b64decode
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep

from websockets.sync.client import connect

from tests.browser.hosts import free_port, wait_for_port
from tests.browser.phones import PATIENCE
from tests.programs import find_program
from tests.sockets import LOOPBACK

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_NOTE_ERRORS = """window.errors = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, (event) => errors.push(`${event.message ?? event.reason ?? event.blockedURI}`));
}"""


class DrivenPhone:
    """A browser with one `pointer`, which is "touch" or "mouse". Points are in CSS pixels."""

    def __init__(self, port, capabilities, pointer):
        self._port, self._pointer, self._session = port, pointer, "/session"
        answer = self.ask("", capabilities={"alwaysMatch": capabilities})
        self._session += f"/{answer['sessionId']}"
        self.version = answer["capabilities"]["browserVersion"]
        self._bidi = answer["capabilities"].get("webSocketUrl")

    def ask(self, path, method="POST", **body):
        connection = HTTPConnection(LOOPBACK, self._port, timeout=4 * PATIENCE)
        connection.request(method, self._session + path, json.dumps(body) if method == "POST" else None)
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value

    def evaluate(self, script):
        return self.ask("/execute/sync", script=f"return {script}", args=[])

    def wait(self, script):
        deadline = monotonic() + PATIENCE
        while not (result := self.evaluate(script)):
            assert monotonic() < deadline, f"waited in vain for {script}"
            sleep(0.02)
        return result

    def load(self, link=None):
        """Without a link, it loads the page again."""
        self.ask("/url", url=link) if link else self.ask("/refresh")
        self.ask("/execute/sync", script=_NOTE_ERRORS, args=[])

    def turn(self, size):
        """Firefox's window cannot be as narrow as a phone, so its page is sized apart from it."""
        if self._bidi:
            viewport = {"width": size[0], "height": size[1]}
            values = {"context": self.ask("/window", "GET"), "viewport": viewport}
            with connect(self._bidi, proxy=None) as bidi:
                bidi.send(json.dumps({"id": 1, "method": "browsingContext.setViewport", "params": values}))
                bidi.recv()
        else:
            bars = self.ask("/window/rect", "GET")["height"] - self.evaluate("innerHeight")
            self.ask("/window/rect", width=size[0], height=size[1] + bars)
        self.wait(f"innerWidth === {size[0]} && innerHeight === {size[1]}")

    def screenshot(self):
        return b64decode(self.ask("/screenshot", "GET"))

    def type(self, selector, text):
        self.point(selector)
        element = self.ask("/element", using="css selector", value=selector)[_ELEMENT]
        self.ask(f"/element/{element}/clear")
        self.ask(f"/element/{element}/value", text=text)

    def point(self, target):
        if isinstance(target, tuple):
            return target
        element = f"document.querySelector({json.dumps(target)})"
        self.wait(f"{element}?.offsetWidth && !{element}.disabled")
        self.evaluate(f"{element}.scrollIntoView({{block: 'nearest'}})")
        x, y, width, height = self.evaluate(
            f"['x', 'y', 'width', 'height'].map((key) => {element}.getBoundingClientRect()[key])"
        )
        return x + width / 2, y + height / 2

    def tap(self, target):
        self._stroke(self.point(target))

    def drag(self, source, goal, steps=4):
        (x, y), (to_x, to_y) = self.point(source), self.point(goal)
        self._stroke(*((x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(steps + 1)))

    def _stroke(self, *points):
        first, *rest = (
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in points
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        source = {"type": "pointer", "id": "finger", "parameters": {"pointerType": self._pointer}}
        self.ask("/actions", actions=[source | {"actions": [first, down, *rest, up]}])


def _firefox(_):
    options = {"binary": find_program("firefox-esr", "firefox"), "args": ["-headless"]}
    options["prefs"] = {"dom.w3c_touch_events.enabled": 1, "ui.useOverlayScrollbars": 1}
    return "geckodriver", {"moz:firefoxOptions": options, "webSocketUrl": True}, "touch"


def _webkit(settings):
    """Its driver for GTK makes no touches. Its toolbar is squeezed, to let the window be a phone's width."""
    (settings / "gtk-3.0").mkdir()
    (settings / "gtk-3.0" / "gtk.css").write_text("button, entry { min-width: 0; margin: 0; padding: 0 }")
    return "WebKitWebDriver", {}, "mouse"


BROWSERS = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def driving(browser):
    port = free_port()
    with ExitStack() as stack:
        settings = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        program, capabilities, pointer = BROWSERS[browser](Path(settings))
        environment = os.environ | {"XDG_CONFIG_HOME": settings}
        driver = subprocess.Popen([program, f"--port={port}"], env=environment, stdout=subprocess.DEVNULL)
        stack.enter_context(driver)
        stack.callback(driver.terminate)
        wait_for_port(port, driver)
        phone = DrivenPhone(port, capabilities, pointer)
        stack.callback(phone.ask, "", "DELETE")
        yield phone
