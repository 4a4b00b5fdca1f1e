"""The set of tiles, and the deal that a number gives."""

from romi_engine.core.chance import Chance
from romi_engine.core.errors import require_range
from romi_engine.core.model import Deal, chance_of_deal
from romi_engine.core.tiles import CHANGE, DOUBLE, JOKER, MIRROR, NUMBER_FACES, Tile, two_of_each
from .options import FEWEST_SEATS, MOST_SEATS, Jokers

RACK_SIZE = 14

_SHUFFLED_IN = {Jokers.NORMAL: (JOKER,), Jokers.TWIST: (JOKER, DOUBLE, CHANGE, MIRROR)}


def tile_set(jokers: Jokers, seats: int) -> list[Tile]:
    """Every tile of a game, sorted."""
    handed_out = [Tile(JOKER, seat) for seat in range(seats) if jokers is Jokers.ONE_EACH]
    return two_of_each(NUMBER_FACES + _SHUFFLED_IN.get(jokers, ())) + handed_out


def shuffle(source: int | Chance, jokers: Jokers, seats: int) -> Deal:
    """The deal of a number or of chance: each seat's 14 tiles in turn, and then the pool in the order drawn.

    Players keep deal numbers, so what a number gives must never change.
    """
    chance, number = chance_of_deal(source)
    require_range("seats", seats, FEWEST_SEATS, MOST_SEATS)
    tiles = tile_set(jokers, seats)
    handed_out = tiles[-seats:] if jokers is Jokers.ONE_EACH else []
    order = chance.shuffled(tiles[: len(tiles) - len(handed_out)])
    for seat, joker in enumerate(handed_out):
        order.insert(seat * RACK_SIZE, joker)
    return Deal(tuple(order), chance.below(seats), number)
