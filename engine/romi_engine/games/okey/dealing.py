"""The set of tiles, and the deal that a number gives."""

from romi_engine.core.chance import Chance
from romi_engine.core.model import Deal, chance_of_deal
from romi_engine.core.tiles import FALSE_JOKER, HIGHEST, NUMBER_FACES, Face, Tile, two_of_each

HAND_SIZE = 14


def tile_set() -> list[Tile]:
    """All 106 tiles, sorted."""
    return two_of_each((*NUMBER_FACES, FALSE_JOKER))


def okey_of(indicator: Face) -> Face:
    """The next number in the indicator's colour. 1 follows 13."""
    return Face(indicator.suit, indicator.number % HIGHEST + 1)


def shuffle(source: int | Chance, first: int = 0) -> Deal:
    """Each seat's 14 tiles in turn, the opening seat's 15th, the deck as it is drawn, and the indicator.

    Players keep deal numbers, so what a number gives must never change.
    """
    chance, number = chance_of_deal(source)
    order = chance.shuffled(tile_set())
    indicator = next(tile for tile in reversed(order) if not tile.is_joker)
    order.remove(indicator)
    return Deal((*order, indicator), first, number)
