"""What a seat can do. A turn is two moves: one that takes a tile, and one that parts with a tile."""

from dataclasses import dataclass
from enum import StrEnum, auto

from romi_engine.core.tiles import Tile


@dataclass(frozen=True, slots=True)
class Draw:
    """Take the top tile of the deck."""


@dataclass(frozen=True, slots=True)
class Take:
    """Take the last discard of the seat just before."""


@dataclass(frozen=True, slots=True)
class Discard:
    """End the turn. This never wins, whatever the other 14 tiles are."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Finish:
    """Put this tile out, and win with the other 14."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Show:
    """In a match, show the indicator's twin. The turn goes on."""


Move = Draw | Take | Discard | Finish | Show


class Fault(StrEnum):
    """Why a move is refused."""

    TAKE_FIRST = auto()
    ALREADY_TAKEN = auto()
    NOT_IN_HAND = auto()  # tiles
    LEFT_OVER = auto()  # tiles: those in no meld or pair
    NEEDS_WRAP = auto()  # tiles: likewise, when 12-13-1 would make the hand whole
    CANNOT_SHOW = auto()
    HAND_SIZE = auto()  # count
    FALSE_INDICATOR = auto()
