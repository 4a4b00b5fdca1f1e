import asyncio
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from random import Random

import pytest

from romi_engine.cli.serve import add_arguments
from romi_engine.core.net_problems import NetProblem
from romi_engine.net import messages
from romi_engine.net.address import Address
from romi_engine.net.guest import SeatUpdate
from romi_engine.net.messages import PROTOCOL
from tests.sockets import (
    LOOPBACK,
    ROMI,
    Caller,
    address_of,
    in_a_loop,
    make_certificate,
    seated,
    serve,
    until,
)
from tests.tables import setup_of


@pytest.fixture
def start(tmp_path):
    processes = []

    def start(*flags, port=0):
        processes.append(serve(tmp_path / "tables", "--pace", "0", *flags, port=port))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


async def keep_playing(caller):
    """Answers each position that it is due in, again after every return, as fast as the limits allow."""
    answered = None
    while not (caller.update.record and not caller.lost):
        if caller.is_due and caller.update is not answered:
            answered = caller.update
            caller.send_move()
        await asyncio.sleep(0.02)


@pytest.mark.parametrize("game", ["romi", "okey"])
@in_a_loop
async def test_a_host_killed_at_random_moments_loses_no_move_and_makes_none_twice(game, start):
    random, server = Random(1), start()
    people = await seated(address_of(server.port), setup_of(game, seats=4), people=4)
    playing = asyncio.gather(*map(keep_playing, people))
    for _ in range(3):
        await asyncio.sleep(random.uniform(0.01, 0.12))
        server.kill()
        await until(lambda: all(person.lost for person in people))
        server.wait()
        server = start(port=server.port)  # Blocking the guests meanwhile keeps their retries quick.
        await until(lambda: not any(person.lost for person in people))
    await playing
    record = people[0].update.record
    views = [[host.view(seat) for seat in range(4)] for host in record.steps()]
    for person in people:
        updates = [event for event in person.events if isinstance(event, SeatUpdate)]
        assert [update.view for update in updates] == [
            views[update.number][person.seat] for update in updates
        ]
        assert [update.number for update in updates] == sorted(update.number for update in updates)
        assert person.update.record == record


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
@in_a_loop
async def test_computers_think_in_other_processes_and_sigterm_stops_it_cleanly(start):
    server = start()
    first, second = await seated(address_of(server.port), setup_of("okey"))
    await first.move()
    await second.move()
    await second.move()
    await until(lambda: first.is_due)
    os.killpg(server.pid, signal.SIGTERM)  # As a service manager does: the computers get it too.
    log = server.log + (await asyncio.to_thread(server.communicate))[1]
    assert server.returncode == 0
    assert f"listening on ws://{LOOPBACK}:" in log
    assert f"table {first.welcome.code}: Person 2 takes seat 2" in log
    assert log.endswith("stopped; tables kept: 1\n")
    assert not {"failed,", "Traceback"} & set(log.split())
    assert first.welcome.token not in log
    assert not (await until(lambda: first.lost)).final
    number = first.update.number
    start(port=server.port)
    await until(lambda: not first.lost)
    await first.move()
    assert (first.lost, first.update.number) == (None, number + 1)


@pytest.mark.skipif(not shutil.which("openssl"), reason="it takes openssl to make a certificate")
@in_a_loop
async def test_with_a_certificate_it_speaks_tls_and_guests_verify_it(start, tmp_path):
    cert, key = make_certificate(tmp_path)
    port = start("--cert", cert, "--key", key).port
    hello, trusting = (
        messages.Create(PROTOCOL, "Creator", setup_of()),
        ssl.create_default_context(cafile=cert),
    )
    caller = await Caller.calling(Address(LOOPBACK, port), hello, tls=trusting)
    assert caller.client.address.secure
    for address, tls in (Address(LOOPBACK, port), None), (Address("localhost", port, True), trusting):
        assert (await Caller.calling(address, hello, tls=tls)).lost.notice.code is NetProblem.BAD_CERTIFICATE


def test_what_stops_it_from_starting_is_named_and_qt_is_never_loaded(tmp_path):
    (tmp_path / "text.pem").write_text("no certificate")
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = str(taken.getsockname()[1])
        for flags, cause in (
            ([], f"cannot listen on {LOOPBACK}:{port}: "),
            (["--cert", "gone.pem"], "cannot read gone.pem: there is no such file"),
            (["--cert", "text.pem"], "text.pem is not a PEM certificate"),
        ):
            words = [ROMI[0], "-X", "importtime", *ROMI[1:], "serve", "--port", port, "--tables", "t", *flags]
            done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, check=False)
            assert (done.returncode, f"romi: {cause}" in done.stderr) == (2, True)
            assert "websockets" in done.stderr
            assert "PySide6" not in done.stderr


def test_each_unit_in_the_manual_is_whole_and_starts_one_server():
    manual = (Path(__file__).parents[3] / "docs" / "server.md").read_text(encoding="utf-8")
    parser, speaks_tls = ArgumentParser(), []
    add_arguments(parser)
    for unit in re.findall(r"```ini\n(.*?)```", manual, re.DOTALL):
        assert re.findall(r"^\[(\w+)]$", unit, re.MULTILINE) == ["Unit", "Service", "Install"]
        [flags] = re.findall(r"^ExecStart=\S+ serve (.*)$", unit, re.MULTILINE)
        speaks_tls.append(parser.parse_args(flags.split()).cert is not None)
    assert speaks_tls == [False, True]
