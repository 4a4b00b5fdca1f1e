"""Whatever a page sends, or its presenter does, costs nobody else anything and shows it no secret."""

import json
from random import Random

import pytest

from romi_engine.core.chance import Chance
from romi_engine.games import GAMES, find_game
from romi_engine.net import messages
from romi_engine.net.guest import move_message
from romi_engine.net.limits import Limits
from romi_engine.net.messages import Presence
from tests.engine.net.test_secrecy import SEAT, hidden_tiles_changed
from tests.fuzz import pages as fuzzing
from tests.pages import PageEvening, at_own_turn
from tests.tables import Evening, mutations, setup_of


def all_of(evening, page):
    return evening.everything(), dict(evening.store.workspaces), dict(page.table), page.card


@pytest.mark.parametrize(
    ("message", "code"),
    [
        (b"", "malformed"),
        (b"\xff", "malformed"),
        ({"type": "tap"}, "malformed"),
        ({"type": "tap", "place": {"area": "rack", "tile": "r99"}}, "malformed"),
        ({"type": "drag", "source": {"area": "rack", "index": -1}, "goal": None}, "malformed"),
        ({"type": "press", "id": "close_link"}, "malformed"),
        ({"type": "press", "id": "evening pause"}, "malformed"),
        ({"type": "fit", "columns": 10**6}, "malformed"),
        ({"type": "act", "id": "start"}, "malformed"),
        ({"type": "page"}, "malformed"),
        ({"type": "move", "number": 0, "move": {"move": "draw"}}, "malformed"),
        (b"[" * 100, "too_deep"),
        ({"type": "press", "id": "draw", "more": "x" * 1024}, "too_large"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_gesture_is_refused_and_changes_nothing(message, code):
    evening, page = at_own_turn()
    before = all_of(evening, page)
    assert page.say(message) == [code]
    assert all_of(evening, page) == before
    assert not page.closed


def test_a_flood_of_gestures_is_refused_until_it_has_ebbed_and_a_fast_player_never_is():
    evening, page = at_own_turn()
    for _ in range(200):
        evening.settle(0.1)
        assert page.gesture("tap", place=page.tile(0)) == []
    taken = sum(page.say({"type": "ping"}) == [] for _ in range(100))
    assert taken == pytest.approx(Limits().gesture_burst, abs=1)
    before = all_of(evening, page)
    assert page.press("draw") == ["too_fast"]
    assert all_of(evening, page) == before
    evening.settle(1)
    assert page.press("draw") == []
    assert all_of(evening, page) != before


@pytest.mark.parametrize("game", GAMES)
def test_changed_gestures_are_refused_or_carried_out(game, caplog):
    evening, page = at_own_turn(setup_of(game, hints=True))
    random = Random(3)
    for seed in fuzzing.gestures_of(page):
        for data in mutations(json.dumps(seed).encode(), random, 12):
            fuzzing.try_message(evening, page, data)
    assert not caplog.records


@pytest.mark.parametrize("broken", ["take", "news"])
def test_a_fault_in_one_presenter_costs_only_that_connection(broken, monkeypatch, caplog):
    evening, page = at_own_turn(setup_of(seats=3))
    other = evening.page("Cem", "watch")
    page.drag(page.tile(0), {"area": "felt"})
    monkeypatch.setattr(page.guest.visitor.visit.table, broken, lambda *_, **__: 1 / 0)
    page.gesture("tap", place=page.tile(0))
    assert (page.closed, other.closed, evening.table.seats[1].presence) == (True, False, Presence.WAITING)
    assert "ZeroDivisionError" in caplog.text
    assert page.again().melds == page.melds


def test_a_workspace_that_breaks_a_presenter_does_so_only_once(monkeypatch):
    evening, page = at_own_turn()
    page.drag(page.tile(0), {"area": "felt"})
    presenter = type(page.guest.visitor.visit.table.presenter)
    sit = presenter.sit
    monkeypatch.setattr(
        presenter, "sit", lambda own, link, stored, *more: sit(own, link, stored and 1 / 0, *more)
    )
    assert page.again().closed
    back = page.again()
    evening.settle(10)
    assert back.is_turn


def bytes_to_pages(setup, record, deal, monkeypatch):
    """All that a player's page and a watcher's are sent as they follow, fiddle and reload."""
    monkeypatch.setattr("romi_engine.net.table_registry.new_code", lambda: "BCDFGH")
    monkeypatch.setattr("secrets.token_urlsafe", lambda _, tokens=iter("ABCDE"): next(tokens))  # noqa: B008
    monkeypatch.setattr(type(find_game(record.game)), "next_deal", lambda *_: (record.options, deal))
    evening = PageEvening(setup, people=1, start=False)
    pages = [evening.page("Bo")]
    evening.people += None, evening.join("Cem"), evening.join("Di")
    pages.append(evening.page("Eda", "watch"))
    evening.people[0].say(messages.Start())
    for number, move in enumerate(record.moves):
        evening.settle(5)
        if number % 9 == 4:
            pages += pages[-2].again(), pages[-1].again()
        player = pages[-2]
        player.gesture("tap", place=player.tile(0))
        player.gesture("tap", place=None)
        if evening.host.due == SEAT:
            if number < 9:
                player.press("hint")
            visit = player.guest.visitor.visit
            visit.say(move_message(record.game, visit.game.link.latest.number, move))
        else:
            assert evening.mover.move(move) == []
    evening.settle(5)
    assert len(evening.host.moves) == len(record.moves)
    return [b"\n".join(page.received) for page in pages], evening.host.open_racks()


@pytest.mark.parametrize("game", GAMES)
def test_every_byte_to_a_players_page_and_a_watchers_is_the_same_when_hidden_tiles_are_changed(
    game, monkeypatch
):
    setup = setup_of(game, seats=4, hints=True)
    first = Evening(setup, people=4, chance=Chance(2))
    first.play_out()
    whole = first.table.hosted.record
    for stop in 3, min(30, len(whole.moves) - 1):
        record = whole.with_moves(whole.moves[:stop])
        sent, racks = bytes_to_pages(setup, record, record.deal, monkeypatch)
        other, other_racks = bytes_to_pages(setup, record, hidden_tiles_changed(record, stop), monkeypatch)
        assert all(b'"type":"picture"' in each for each in sent)
        assert racks != other_racks
        assert sent == other
