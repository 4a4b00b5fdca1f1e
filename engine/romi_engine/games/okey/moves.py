"""What a seat can do. A turn is two moves: one that takes a tile, and one that parts with a tile."""

from dataclasses import dataclass

from romi_engine.core.arguments import require_tile
from romi_engine.core.notices import Code, worded
from romi_engine.core.tiles import Tile
from romi_engine.okey_common.moves import Discard, Draw, Take

__all__ = ["Discard", "Draw", "Fault", "Finish", "Move", "Show", "Take"]


@dataclass(frozen=True, slots=True)
class Finish:
    """Put this tile out, and win with the other 14. A `Discard` never wins, whatever they are."""

    tile: Tile

    def __post_init__(self) -> None:
        require_tile("tile", self.tile)


@dataclass(frozen=True, slots=True)
class Show:
    """In a match, show the indicator's twin. The turn goes on."""


Move = Draw | Take | Discard | Finish | Show


class Fault(Code):
    """Why a move is refused."""

    TAKE_FIRST = worded("take_first", "a turn begins by taking a tile")
    ALREADY_TAKEN = worded("already_taken", "the seat holds 15 tiles, and must part with one")
    NOT_IN_HAND = worded("not_in_hand", "{tiles} is not on the seat's rack")
    LEFT_OVER = worded("left_over", "the best layout leaves {tiles} over")
    NEEDS_WRAP = worded(
        "needs_wrap", "the best layout leaves {tiles} over; the hand would win with 12-13-1 on"
    )
    CANNOT_SHOW = worded(
        "cannot_show", "only a seat dealt the indicator's twin may show it, as its first move in a match"
    )
    HAND_SIZE = worded("hand_size", "a hand has 14 tiles, or 15 before its discard, not {count}")
