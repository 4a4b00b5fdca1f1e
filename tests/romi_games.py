"""Romi for the playout harness, and games under random options."""

from dataclasses import replace
from itertools import chain, islice
from random import Random

from romi_engine.core.model import Player
from romi_engine.games.rummy.dealing import shuffle
from romi_engine.games.rummy.options import OPENINGS, Jokers, Options
from romi_engine.games.rummy.state import State
from tests.playouts import Game


def _all_tiles(state):
    return [*chain(*state.racks), *chain(*state.table), *state.pool]


def _reshuffled(state, seat, chance):
    others = [rack for other, rack in enumerate(state.racks) if other != seat]
    hidden = iter(chance.shuffled(chain(state.pool, *others)))
    racks = [rack if at == seat else tuple(islice(hidden, len(rack))) for at, rack in enumerate(state.racks)]
    return replace(state, racks=tuple(racks), pool=tuple(hidden))


ROMI = Game(_all_tiles, _reshuffled)


def random_options(seed, **fixed):
    random = Random(seed)
    switches = {name: random.random() < 0.5 for name in ("wrap", "wait", "frozen_computers")}
    return Options(
        **switches | {"jokers": random.choice(list(Jokers)), "opening": random.choice(OPENINGS)} | fixed
    )


def dealt(number, levels, options):
    players = [Player("", level) for level in levels]
    return State.dealt(shuffle(number, options.jokers, len(players)), options, players)
