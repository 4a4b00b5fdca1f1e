"""A page's messages. An input is a game's name, a hello, and then one message a line."""

import json

from romi_engine.core.net_problems import NetError
from romi_engine.games import GAMES
from romi_engine.net import wire
from romi_engine.net.web.messages import PageHello
from tests.pages import InnerPage, at_own_turn
from tests.tables import setup_of

MOST_MESSAGES = 16
_DOOR = [("settings", None), ("palette", "night"), ("back", None), ("create", None), ("game", "okey101")]


def gestures_of(page):
    """One of each kind, for a page whose turn it is."""
    places = [page.tile(1), {"area": "felt"}, {"area": "cell", "index": 1, "column": 2}, {"area": "stack"}]
    places.append({"area": "meld", "tile": page.tile(0)["tile"], "lean": 0.7})
    return [
        *({"type": "drag", "source": page.tile(at), "goal": goal} for at, goal in enumerate(places)),
        *({"type": "tap", "place": place, "whole": True, "serial": 1} for place in places),
        *({"type": "press", "id": button} for button in ("undo", "evening settings")),
        {"type": "act", "id": "palette", "value": "night", "entries": {"name": "Bo"}},
        {"type": "fit", "columns": 9},
        {"type": "ping"},
    ]


def seeds():
    found = []
    for game in GAMES:
        _, page = at_own_turn(setup_of(game))
        acts = [{"type": "act", "id": it, "value": value} for it, value in (*_DOOR, ("open", None))]
        presses = [{"type": "press", "id": button} for button in page.buttons]
        for lines in gestures_of(page), presses, [each | {"entries": {"name": "Ada"}} for each in acts]:
            hello = page.hello(code="", path="/romi/")
            found.append("\n".join([game, *map(json.dumps, [hello, *lines])]).encode())
    return found


def check(data):
    """A stranger says the hello, and then both it and the player who is due say each other line."""
    game, hello, *lines = *data.split(b"\n"), b""
    game = game.decode(errors="replace")
    evening, player = at_own_turn(setup_of(game if game in GAMES else "romi"))
    try:
        wire.decode(hello, PageHello)
    except NetError:
        hello = None
    stranger = InnerPage(evening, said=hello)
    for line in lines[:MOST_MESSAGES]:
        for page in stranger, player:
            try_message(evening, page, line)


def try_message(evening, page, data):
    """A refusal changes nothing, and nothing ends in a fault, after which the host would hang up."""
    evening.settle(10)
    before = evening.everything(), dict(evening.store.workspaces), dict(page.table), page.card
    if page.say(data):
        assert (evening.everything(), dict(evening.store.workspaces), dict(page.table), page.card) == before
    assert not page.closed
