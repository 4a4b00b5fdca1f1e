"""What a watcher is given holds no secret, and is checked as a seat's view is."""

from dataclasses import replace
from itertools import chain, islice

import msgspec
import pytest

from romi_engine.core.chance import Chance
from romi_engine.core.model import NO_SEAT, Player, never
from romi_engine.core.net_problems import NetError
from romi_engine.games import find_game
from tests.toy.game import GAME as TOY

ROMI, OKEY, OKEY101 = map(find_game, ("romi", "okey", "okey101"))
TABLES = {
    "romi": (ROMI, "beginner", {"frozen_computers": True}),
    "twist": (ROMI, "beginner", {"jokers": "twist", "wrap": True}),
    "okey": (OKEY, "easy", {"match": True}),
    "101": (OKEY101, "easy", {"coffee_house": True}),
    "toy": (TOY, "careless", {}),
}


@pytest.fixture(params=TABLES, scope="module")
def played(request):
    """A game, and each of its states. Its seats are people's and computers', whose rules may differ."""
    game, level, options = TABLES[request.param]
    players = [Player("Ada"), Player("Bo", level), Player("Cy"), Player("Di", level)]
    host = game.new_host(players, 5, msgspec.convert(options, game.options))
    states = [host._state]
    while (seat := host.due) is not None:
        host.submit(seat, game.bot_for(level)(host.view(seat), host.chance(), never))
        states.append(host._state)
    return game, states


def sent(game, view, whole=True):
    return msgspec.json.encode(game.wire_form.write_view(view, whole))


def read(game, data, seat, before=None):
    form = game.wire_form
    return form.read_view(msgspec.json.decode(data, type=form.SENT_VIEW), seat, 4, before)


def reshuffled(state, chance):
    stock = next((name for name in ("pool", "deck") if hasattr(state, name)), None)
    hidden = iter(chance.shuffled(chain(*state.racks, getattr(state, stock) if stock else ())))
    state = replace(state, racks=tuple(tuple(islice(hidden, len(rack))) for rack in state.racks))
    return replace(state, **{stock: tuple(hidden)}) if stock else state


def test_the_public_view_is_the_same_from_every_seat_and_however_the_hidden_tiles_lie(played):
    game, states = played
    for number, state in enumerate(states[:-1]):
        public, other = game.public_view(state.view(0)), reshuffled(state, Chance(number))
        assert (public.seat, public.rack) == (NO_SEAT, ())
        assert other.racks != state.racks
        assert [game.public_view(other.view(seat)) for seat in range(4)] == [public] * 4
        assert sent(game, game.public_view(other.view(number % 4))) == sent(game, public)


def test_a_watcher_reads_a_game_move_by_move_or_whole(played):
    game, states = played
    view = None
    for state in states:
        public = game.public_view(state.view(0))
        view = read(game, sent(game, public, whole=view is None), None, view)
        assert (view.seat, sent(game, view)) == (NO_SEAT, sent(game, public))
    assert view.outcome
    assert read(game, sent(game, public), None) == view


def test_a_watcher_believes_no_view_with_a_rack_and_a_seat_none_without(played):
    game, states = played
    for state in states[:-1:9]:
        for seat in range(4):
            with pytest.raises(NetError):
                read(game, sent(game, state.view(seat)), None)
            with pytest.raises(NetError):
                read(game, sent(game, game.public_view(state.view(0))), seat)
