"""Fixtures for tests in a real browser. See `phones.py` for what a phone can do."""

import asyncio
from contextlib import ExitStack, contextmanager

import pytest

from tests.browser.hosts import serving_on_a_thread
from tests.browser.phones import PATIENCE, Phone, launch
from tests.programs import find_chromium, find_program, require
from tests.qt.conftest import no_collecting_on_other_threads, open_window, own_home, qapp  # noqa: F401
from tests.qt.scanning import scan  # noqa: F401


@contextmanager
def _running(loop):
    """Playwright marks its loop as the thread's running one for good, which would break `asyncio.run` in
    every later test. So the mark is there only while a browser is in use.
    """
    asyncio._set_running_loop(loop)
    try:
        yield
    finally:
        asyncio._set_running_loop(None)


@pytest.fixture(scope="session")
def _browser_and_loop(pytestconfig):
    what = "Chromium, so the page was not tested in a browser. Install it, or set ROMI_CHROMIUM to its path"
    program = require(pytestconfig, find_chromium(), what)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=1000 * PATIENCE)
    with _running(None):
        playwright = sync_playwright().start()
        loop = asyncio.get_running_loop()
        browser = launch(playwright, program)
    yield browser, loop
    with _running(loop):
        browser.close()
        playwright.stop()


@pytest.fixture
def browser(_browser_and_loop, request):
    """The worker's one Chromium. If the test has a window, that goes on working while Playwright waits."""
    browser, loop = _browser_and_loop
    with _running(loop), ExitStack() as stack:
        if "qapp" in request.fixturenames:
            stack.enter_context(_pumping(request.getfixturevalue("qapp"), loop))
        yield browser


@contextmanager
def _pumping(application, loop):
    def pump():
        nonlocal next_call
        next_call = loop.call_later(0.005, pump)
        application.processEvents()

    next_call = loop.call_soon(pump)
    try:
        yield
    finally:
        next_call.cancel()


@pytest.fixture
def open_phone(browser, request):
    """Opens a `Phone`, at a link if one is given. An error in any of them fails the test."""
    phones = request.node.stash.setdefault(_PHONES, [])

    def open_phone(link=None, **options):
        phones.append(phone := Phone(browser, **options))
        if link:
            phone.page.goto(link)
        return phone

    yield open_phone
    for phone in phones:
        phone.close()


_PHONES = pytest.StashKey()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Errors are read before the fixtures end, because a page complains when its host goes away."""

    def errors():
        return "\n".join(error for phone in item.stash.get(_PHONES, ()) for error in phone.errors)

    try:
        result = yield
    except Exception as failure:
        if found := errors():
            failure.add_note(f"The browser reported:\n{found}")
        raise
    if found := errors():
        pytest.fail(f"The browser reported:\n{found}", pytrace=False)
    return result


@pytest.fixture
def server(tmp_path):
    with serving_on_a_thread(tmp_path / "tables") as server:
        yield server


@pytest.fixture
def nginx(pytestconfig):
    return require(pytestconfig, find_program("nginx"), "nginx")
