"""Sides: the seats that win and lose together."""

from collections.abc import Sequence
from typing import Any

Side = tuple[int, ...]
Sides = tuple[Side, ...]


def each_alone(seats: int) -> Sides:
    return tuple((seat,) for seat in range(seats))


def side_with(seat: int | None, sides: Sides) -> Side:
    """The seat's side. It is alone if none of the `sides` has it, and no seat has no side."""
    if seat is None:
        return ()
    for side in sides:
        if seat in side:
            return side
    return (seat,)


def sole_best(sides: Sides, ranks: Sequence[Any]) -> Side:
    """The side with the highest of the `ranks`, or none if that rank is shared."""
    best = max(ranks)
    return sides[ranks.index(best)] if ranks.count(best) == 1 else ()
