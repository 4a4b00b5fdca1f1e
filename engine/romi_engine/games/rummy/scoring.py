"""Who wins, and by how much."""

from collections.abc import Iterable, Sequence

from romi_engine.core.model import Outcome
from romi_engine.core.tiles import Face, Tile, Tiles

JOKER_PENALTY = 30


def rack_value(rack: Iterable[Tile | Face]) -> int:
    return sum(tile.number or JOKER_PENALTY for tile in rack)


def score(racks: Sequence[Tiles], first: int) -> Outcome:
    """The lowest rack wins, an empty one above all. Ties go to fewer tiles, then to the playing order."""
    values = [rack_value(rack) for rack in racks]
    seats = range(len(racks))
    winner = min(seats, key=lambda seat: (values[seat], len(racks[seat]), (seat - first) % len(racks)))
    scores = [values[winner] - value for value in values]
    scores[winner] = -sum(scores)
    return Outcome(winner, tuple(scores))
