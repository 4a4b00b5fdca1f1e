"""A real server on a thread of its own, since Playwright keeps the test's thread to itself."""

import asyncio
import socket
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from time import monotonic, sleep

from tests.sockets import LOOPBACK, PATIENCE, serving


@contextmanager
def serving_on_a_thread(folder, **options):
    """`tests.sockets.serving`. The server's `run(coroutine)` runs one on its thread, and gives the result."""
    started = Future()

    async def serve():
        loop, finished = asyncio.get_running_loop(), asyncio.Event()
        try:
            async with serving(folder, **options) as server:
                server.run = lambda job: asyncio.run_coroutine_threadsafe(job, loop).result(4 * PATIENCE)
                started.set_result((server, lambda: loop.call_soon_threadsafe(finished.set)))
                await finished.wait()
        except Exception as error:
            if started.done():
                raise
            started.set_exception(error)

    with ThreadPoolExecutor(1) as thread:
        served = thread.submit(asyncio.run, serve())
        server, finish = started.result()
        try:
            yield server
        finally:
            finish()
            served.result()


def free_port():
    """For a program that cannot choose its own port and say which it is."""
    with socket.create_server((LOOPBACK, 0)) as free:
        return free.getsockname()[1]


def wait_for_port(port, process):
    deadline = monotonic() + PATIENCE
    while process.poll() is None and monotonic() < deadline:
        with suppress(ConnectionRefusedError), socket.create_connection((LOOPBACK, port)):
            return
        sleep(0.02)
    raise AssertionError(f"{process.args[0]} did not start")
