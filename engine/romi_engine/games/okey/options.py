"""The house rules of a hand."""

from dataclasses import dataclass
from enum import StrEnum, auto

from romi_engine.core.errors import require_range

SEATS = 4
STARTING_POINTS = 20
# Ties can keep a match going below zero, but never nearly this far.
_FEWEST_POINTS = -999


class Level(StrEnum):
    """The computer's levels, weakest first."""

    EASY = auto()
    NORMAL = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """The rules of a hand. `wrap` is 12-13-1. In a `match`, `points` are each seat's as it begins."""

    wrap: bool = False
    match: bool = False
    points: tuple[int, ...] = (STARTING_POINTS,) * SEATS

    def __post_init__(self) -> None:
        require_range("seats", len(self.points), SEATS, SEATS)
        for points in self.points:
            require_range("points", points, _FEWEST_POINTS, STARTING_POINTS)
