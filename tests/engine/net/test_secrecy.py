"""What a guest is sent does not depend on the tiles that it has not seen."""

from dataclasses import replace
from itertools import chain

import pytest

from romi_engine.core.chance import Chance
from romi_engine.core.tile_ids import write_tile_ids
from romi_engine.games import find_game
from romi_engine.games.rummy.moves import Play
from romi_engine.net import messages
from romi_engine.net.messages import Role
from tests.tables import Evening, preview, setup_of

SEAT = 1


def hidden_tiles_changed(record, seed, seat=SEAT):
    """The same game so far, but for the places of the tiles, and of the twins, that the seat has not seen."""
    seen = set()
    for host in record.steps():
        view = host.view(seat) if seat is not None else find_game(record.game).public_view(host.view(0))
        shown = (
            view.table if record.game == "romi" else [[view.indicator, *(past.tile for past in view.history)]]
        )
        seen.update(view.rack, chain(*shown), *(meld.tiles for meld in getattr(view, "melds", ())))
    hidden = iter(Chance(seed).shuffled(tile for tile in record.deal.order if tile not in seen))
    order = tuple(tile if tile in seen else next(hidden) for tile in record.deal.order)
    return replace(record.deal, order=order)


def bytes_sent(setup, record, deal, monkeypatch):
    """All that the seat is sent as it watches, returns and is refused, and the racks that result."""
    monkeypatch.setattr("romi_engine.net.table_registry.new_code", lambda: "BCDFGH")
    monkeypatch.setattr("secrets.token_urlsafe", lambda _, tokens=iter("ABCD"): next(tokens))  # noqa: B008
    monkeypatch.setattr(type(find_game(record.game)), "next_deal", lambda *_: (record.options, deal))
    evening = Evening(setup, people=4)
    visits = [evening.people[SEAT]]
    for number, move in enumerate(record.moves):
        evening.wait(1)
        if isinstance(move, Play):
            assert evening.mover.say(preview(evening.mover, *map(write_tile_ids, move.table[-8:]))) == []
        if number % 7 == 0:
            visits.append(visits[-1].again())
            assert visits[-1].move(move, number + 1) == ["stale_move"]
            assert visits[-1].say(messages.Start()) == ["host_only"]
        assert evening.mover.move(move) == []
    return b"\n".join(data for visit in visits for data in visit.received), evening.host.open_racks()


@pytest.mark.parametrize(
    "setup",
    [
        setup_of(seats=4, options={"seconds": 30, "penalty": True}),
        setup_of(seats=4, options={"jokers": "one-each", "wrap": True}),
        setup_of("okey"),
        setup_of("okey", options={"match": True}),
        setup_of("okey101"),
        setup_of("okey101", options={"coffee_house": True, "partners": True}),
    ],
    ids=["timed", "a joker each", "okey", "okey match", "101", "101 with options"],
)
def test_every_byte_sent_to_a_guest_is_the_same_when_the_hidden_tiles_are_changed(setup, monkeypatch):
    first = Evening(setup, people=4, chance=Chance(len(setup.options)))
    first.play_out()
    whole = first.table.hosted.record
    # The earlier stops also change the tiles that the seat is yet to draw, or to see laid.
    for stop in 0, 3, len(whole.moves) // 2, len(whole.moves) - 1:
        record = whole.with_moves(whole.moves[:stop])
        sent, racks = bytes_sent(setup, record, record.deal, monkeypatch)
        other_sent, other_racks = bytes_sent(setup, record, hidden_tiles_changed(record, stop), monkeypatch)
        assert sent.count(b'"type":"position"') > stop
        assert racks != other_racks
        assert sent == other_sent
    assert (b'"type":"preview"' in sent) == (setup.game == "romi")


def bytes_watched(setup, record, deal, monkeypatch):
    """All that a host with no seat and a watcher are sent, and the racks that result."""
    monkeypatch.setattr("romi_engine.net.table_registry.new_code", lambda: "BCDFGH")
    monkeypatch.setattr("secrets.token_urlsafe", lambda _, tokens=iter("ABCDEF"): next(tokens))  # noqa: B008
    monkeypatch.setattr(type(find_game(record.game)), "next_deal", lambda *_: (record.options, deal))
    evening = Evening(setup, people=5, role=Role.WATCH)
    visits = [evening.people[0], evening.arrive("Watcher")]
    for number, move in enumerate(record.moves):
        if isinstance(move, Play):
            assert evening.mover.say(preview(evening.mover, *map(write_tile_ids, move.table[-8:]))) == []
        if number % 7 == 0:
            visits += [each.again() for each in visits[-2:]]
            assert [each.move(move) for each in visits[-2:]] == [["not_seated"]] * 2
        assert evening.mover.move(move) == []
    return b"\n".join(data for visit in visits for data in visit.received), evening.host.open_racks()


@pytest.mark.parametrize("game", ["romi", "okey", "okey101"])
def test_every_byte_sent_to_those_who_watch_is_the_same_when_any_rack_is_changed(game, monkeypatch):
    first = Evening(setup_of(game, seats=4), people=4)
    first.play_out()
    setup, whole = first.table.setup, first.table.hosted.record
    for stop in 0, len(whole.moves) // 2, len(whole.moves) - 1:
        record = whole.with_moves(whole.moves[:stop])
        changed = hidden_tiles_changed(record, stop, seat=None)
        sent, racks = bytes_watched(setup, record, record.deal, monkeypatch)
        other_sent, other_racks = bytes_watched(setup, record, changed, monkeypatch)
        assert sent.count(b'"type":"position"') > 2 * stop
        assert all(one != other for one, other in zip(racks, other_racks, strict=True) if len(one) > 3)
        assert sent == other_sent
