"""Chromium as a phone on a home network: a small screen, a finger, and plain HTTP."""

import re
import time

HOST = "romi.test"
"""Leads to loopback. A browser takes 127.0.0.1 for a secure context, which a home network is not."""
UPRIGHT, SIDEWAYS, TABLET = (360, 640), (640, 360), (820, 1180)
PATIENCE = 20

_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def launch(playwright, program):
    """A browser that can look up no name but `HOST`."""
    return playwright.chromium.launch(executable_path=program, args=_FLAGS)


def link(port, rest="/"):
    return f"http://{HOST}:{port}{rest}"


class Phone:
    """One device, with its own storage. A target is a locator, a selector, or a point in CSS pixels.

    Without `touch` it is a computer with a mouse. `options` are those of Playwright's `new_context`.
    """

    def __init__(self, browser, size=UPRIGHT, locale="en-GB", touch=True, **options):
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport, locale=locale, has_touch=touch, is_mobile=touch, **options
        )
        self.context.set_default_timeout(1000 * PATIENCE)
        self._errors, self._allowed = [], []
        # Chromium reports a breach of the Content-Security-Policy as an error on the console.
        self.context.on("console", self._note_message)
        self.context.on("weberror", lambda event: self._errors.append(event.error.stack or str(event.error)))
        self.page = self.context.new_page()
        self.devtools = self.context.new_cdp_session(self.page)
        self._finger = None

    def _note_message(self, message):
        if message.type in ("error", "assert"):
            self._errors.append(f"{message.text} ({message.location['url']})")

    def allow_errors(self, pattern):
        """Errors that the test brings about, such as "WebSocket connection" once it has killed the host."""
        self._allowed.append(pattern)

    @property
    def errors(self):
        if not self.page.is_closed():
            self.page.evaluate("new Promise((done) => setTimeout(done))")  # Lets the last of them arrive.
        return [error for error in self._errors if not any(re.search(it, error) for it in self._allowed)]

    def close(self):
        self.context.close()

    def turn(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def evaluate(self, script):
        return self.page.evaluate(script)

    def pause(self, seconds):
        self.page.wait_for_timeout(1000 * seconds)

    def wait(self, condition):
        """Until a function, or a JavaScript expression, gives something true, which is returned.

        Playwright's own `wait_for_function` needs `eval`, which the page's policy forbids.
        """
        deadline = time.monotonic() + PATIENCE
        while not (result := condition() if callable(condition) else self.page.evaluate(condition)):
            assert time.monotonic() < deadline, f"waited in vain for {condition}; errors: {self.errors}"
            self.page.wait_for_timeout(10)
        return result

    def point(self, target):
        """The middle of the target, once it has come to rest."""
        if isinstance(target, tuple):
            return target
        element = (self.page.locator(target) if isinstance(target, str) else target).element_handle()
        element.wait_for_element_state("stable")
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, target):
        self.press(target)
        self.release()

    def drag(self, source, target, steps=6):
        self.press(source)
        self.move(target, steps)
        self.release()

    def press(self, target):
        self._finger = self.point(target)
        self._touch("touchStart", self._finger)

    def move(self, target, steps=6):
        (x, y), (to_x, to_y) = self._finger, self.point(target)
        for step in range(1, steps + 1):
            self._finger = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            self._touch("touchMove", self._finger)

    def release(self):
        self._touch("touchEnd")

    def cancel(self):
        """As when a call comes in while a finger is down."""
        self._touch("touchCancel")

    def _touch(self, kind, *points):
        fingers = [{"x": x, "y": y} for x, y in points]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
