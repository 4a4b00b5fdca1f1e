"""The set of tiles, and the deal that a number gives."""

from collections.abc import Iterable, Sized

from romi_engine.core.arguments import as_integer_in, as_tuple, wrong_value
from romi_engine.core.chance import Chance
from romi_engine.core.errors import require_range
from romi_engine.core.model import Deal, chance_of_deal
from romi_engine.core.tiles import FALSE_JOKER, NUMBER_FACES, Tile, Tiles, two_of_each

SEATS = 4


def as_seat_points(name: str, points: Iterable[int], low: int, high: int) -> tuple[int, ...]:
    """One whole number in that range for each seat, or else `InputError`."""
    points = as_tuple(name, points, "a number for each seat")
    require_range("seats", len(points), SEATS, SEATS)
    return tuple([as_integer_in(name, each, low, high) for each in points])


def require_four(players: Sized) -> None:
    if len(players) != SEATS:
        raise wrong_value("the number of players", str(SEATS), len(players))


def tile_set() -> list[Tile]:
    """All 106 tiles, sorted."""
    return two_of_each((*NUMBER_FACES, FALSE_JOKER))


def shuffle(source: int | Chance, first: int | None = 0) -> Deal:
    """Each seat's tiles in turn, the starter's extra one, the deck as it is drawn, and the indicator.

    With no `first`, the starter is drawn by lot.
    Players keep deal numbers, so what a number gives must never change.
    """
    chance, number = chance_of_deal(source)
    order = chance.shuffled(tile_set())
    indicator = next(tile for tile in reversed(order) if not tile.is_joker)
    order.remove(indicator)
    return Deal((*order, indicator), chance.below(SEATS) if first is None else first, number)


def hand_out(deal: Deal, hand_size: int) -> tuple[tuple[Tiles, ...], Tiles, Tile]:
    """The racks, the deck and the indicator."""
    racks = [deal.order[seat * hand_size :][:hand_size] for seat in range(SEATS)]
    extra, *deck, indicator = deal.order[SEATS * hand_size :]
    racks[deal.first] += (extra,)
    return tuple(racks), tuple(deck), indicator


def is_whole_set(deal: Deal) -> bool:
    """Whether the deal has every tile once, in the order that its number gives."""
    if deal.number is not None:
        return deal.order == shuffle(deal.number).order
    return sorted(deal.order) == tile_set() and not deal.order[-1].is_joker
