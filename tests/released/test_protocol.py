"""A whole game of each kind, as version 1 played it over the wire.

A line of a transcript is a guest's number, `>` for what it sent or `<` for what it got, and the message.
"""

import json
import os
import secrets
from itertools import count

import pytest

from romi_engine.core.chance import Chance
from romi_engine.net import table_registry, wire
from romi_engine.net.guest import Guest
from romi_engine.net.limits import Limits
from romi_engine.net.table import ServerConfig
from tests.cases import DATA
from tests.tables import Shelf


class RecordingLink:
    def __init__(self, guest, lines):
        self.address, self._lines = guest, lines

    def send(self, data):
        self._lines.append(f"{self.address} < {data.decode()}".replace("\n", " "))

    def close(self, error=None):
        if error:
            self.send(wire.refusal(error, final=True))


class RecordedHost:
    """A host whose deals, table code, tokens and game ids are the same each time."""

    def __init__(self, monkeypatch):
        tokens = count(1)
        monkeypatch.setattr(table_registry, "new_code", lambda: "BCDFGH")
        monkeypatch.setattr(secrets, "token_urlsafe", lambda _: f"token-{next(tokens)}")
        monkeypatch.setattr(os, "urandom", bytes)
        self.registry = table_registry.TableRegistry(
            ServerConfig(store=Shelf(), pace=0, chance=Chance(1)), Limits()
        )
        self.lines, self._links = [], {}

    def receive(self, guest, message):
        self.lines.append(f"{guest} > {message}")
        link = self._links.setdefault(guest, RecordingLink(guest, self.lines))
        self.registry.receive(link, message.encode(), 0)


def parted(lines):
    return [line.split(" ", 2) for line in lines]


@pytest.fixture(params=["romi", "okey"])
def transcript(request):
    return parted((DATA / "released-v1" / f"{request.param}-game.txt").read_text("utf-8").splitlines())


def test_the_host_answers_released_guests_as_the_release_did(transcript, monkeypatch):
    host = RecordedHost(monkeypatch)
    for guest, way, message in transcript:
        if way == ">":
            host.receive(guest, message)
    for today, released in zip(parted(host.lines), transcript, strict=True):
        assert (*today[:2], json.loads(today[2])) == (*released[:2], json.loads(released[2]))


def test_a_guest_follows_a_released_host_to_the_end(transcript):
    guests = {}
    for guest, way, message in transcript:
        if way == "<":
            guests.setdefault(guest, Guest()).read(message.encode())
    finished = [guest.update for guest in guests.values() if guest.update and guest.update.record]
    assert len(finished) == guests["1"].table.setup.seats
    assert all(update.record.replay().outcome == update.view.outcome for update in finished)
