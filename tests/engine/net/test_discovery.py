import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from romi_engine.net import discovery, messages
from romi_engine.net.address import Address
from tests.sockets import LOOPBACK, in_a_loop, until
from tests.tables import Evening, setup_of

ALONE = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
"""Runs a command in a network of its own, since mDNS listens on every interface that there is."""


@in_a_loop
async def announce_and_browse():
    seen = [()]
    browsing = asyncio.create_task(discovery.browse(seen.append, LOOPBACK))
    announcing = asyncio.create_task(discovery.announce("<b>Çay\n", "okey", 7000, LOOPBACK, needs=3))
    assert await until(lambda: seen[-1]) == [("<b>Çay", "okey", Address(LOOPBACK, 7000, secure=False), 3)]
    announcing.cancel()
    await until(lambda: not seen[-1])

    discovery._RECORD_LIFE, discovery._LOOK_AGAIN, discovery._LOOKUP_MS = 1, 0.1, 400
    announcing = asyncio.create_task(discovery.announce("Killed", "romi", 7001, LOOPBACK))
    await until(lambda: seen[-1])
    sys.modules["zeroconf"].Zeroconf.async_send = lambda *_, **__: None  # Now it cannot even say goodbye.
    await until(lambda: not seen[-1])
    browsing.cancel()


def run_alone(function):
    """Call a function of this file in a network of its own."""
    pytest.importorskip("zeroconf")
    if not shutil.which("unshare") or subprocess.run([*ALONE, "true"], check=False).returncode:
        pytest.skip("this system makes no network namespace")
    subprocess.run([*ALONE, *python_calling(function)], check=True, cwd=Path(__file__).parents[3])


def python_calling(function):
    name = function.__name__
    return [sys.executable, "-c", f"from tests.engine.net.test_discovery import {name}; {name}()"]


def test_a_table_is_seen_until_it_is_withdrawn_or_its_host_vanishes():
    run_alone(announce_and_browse)


@in_a_loop
async def test_a_table_is_announced_under_its_hosts_name_while_anyone_could_join_or_watch(monkeypatch):
    shown, addresses, places = [], ["127.0.0.1"], []

    async def announce(name, game, port, interface, needs):
        places.append(addresses[0])
        shown.append((name, game, needs))
        try:
            await asyncio.Future()
        finally:
            shown.clear()

    monkeypatch.setattr(discovery, "announce", announce)
    monkeypatch.setattr(discovery, "_FOLLOW_SECONDS", 0.001)
    monkeypatch.setattr(discovery, "own_addresses", lambda _: list(addresses))
    evening = Evening(setup_of(seats=3), start=False)
    host = evening.people[0]
    announcing = asyncio.create_task(discovery.announce_table(evening.table, 7000))
    await until(lambda: shown == [("Person 1", "romi", 1)])
    addresses[0] = "127.0.0.2"
    await until(lambda: places == ["127.0.0.1", "127.0.0.2"])
    host.say(messages.Place(host.id, 1))
    host.say(messages.ChangeSetup(setup_of("okey")))
    await until(lambda: shown == [("Person 1", "okey", 1)])
    host.say(messages.Start())
    await until(lambda: shown == [("Person 1", "okey", 2)])
    watchers = [evening.arrive("Watcher") for _ in range(12)]
    await until(lambda: not shown)
    watchers[0].drop()
    await until(lambda: shown)
    announcing.cancel()
    await until(lambda: not shown)


def ip(*commands):
    for command in commands:
        subprocess.run(["ip", *command.split()], check=True)


def plug_in(cable, address):
    """Join the network 10.1.0.0/16, on a machine that also runs Docker and VirtualBox."""
    ip("link add docker0 type veth peer name vboxnet0")
    for link, own in ("docker0", "172.17.0.1/16"), ("vboxnet0", "192.168.56.1/24"), (cable, f"{address}/16"):
        ip(f"address add {own} dev {link}", f"link set {link} up")
    ip("route add default via 10.1.0.1")


@in_a_loop
async def be_the_host():
    print(flush=True)
    input()
    plug_in("far", "10.1.7.8")
    await discovery.announce("Host", "romi", 7000)


@in_a_loop
async def be_the_guest():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["unshare", "--net", *python_calling(be_the_host)], **pipes) as host:
        try:
            host.stdout.readline()
            ip(f"link add near type veth peer name far netns {host.pid}")
            plug_in("near", "10.1.2.3")
            host.stdin.write(b"\n")
            host.stdin.flush()
            seen = [()]
            browsing = asyncio.create_task(discovery.browse(seen.append))
            assert (await until(lambda: seen[-1]))[0].address.host == "10.1.7.8"
            browsing.cancel()
        finally:
            host.kill()


def test_a_guest_dials_the_host_though_both_have_the_same_docker_and_virtualbox_addresses():
    run_alone(be_the_guest)


def list_own_addresses():
    assert discovery.own_addresses() == [LOOPBACK]
    ip("link add near type veth peer name far", "link set far up", "address add 192.168.122.1/24 dev far")
    plug_in("near", "10.1.2.3")
    assert discovery.own_addresses()[0] == "10.1.2.3"
    # Even a first packet would have made the system look for the router.
    assert subprocess.check_output(["ip", "-4", "neighbour", "show", "nud", "incomplete"]) == b""
    ip("route delete default")
    assert discovery.own_addresses()[:2] == ["192.168.122.1", "10.1.2.3"]


def test_the_default_routes_address_is_offered_first_and_finding_it_sends_nothing():
    run_alone(list_own_addresses)


@in_a_loop
async def test_without_zeroconf_nothing_is_announced_or_found(monkeypatch):
    monkeypatch.setitem(sys.modules, "zeroconf", None)
    assert not discovery.can_discover()
    await discovery.announce("Host", "romi", 7000, LOOPBACK)
    await discovery.browse(pytest.fail, LOOPBACK)
