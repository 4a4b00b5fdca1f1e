"""What a player can do to the turn being made, and what comes of it."""

from dataclasses import dataclass
from enum import Enum, auto

from romi_engine.core.notices import Notice
from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.games.rummy.editing.grid import Grid
from romi_engine.games.rummy.moves import Cell


class Reach(Enum):
    """How much a grab takes."""

    ONE = auto()  # a plain drag
    RIGHTWARD = auto()  # Shift-drag
    MELD = auto()  # the handle


@dataclass(frozen=True, slots=True)
class Drop:
    """A drop on the table, with `tiles[grip]` over `cell`. `lean` is from -0.5 (its left) to 0.5."""

    tiles: Tiles
    cell: Cell
    grip: int = 0
    lean: float = 0.0


@dataclass(frozen=True, slots=True)
class ToRack:
    """A drop on the rack, with the first tile at `slot`. With no slot each takes its old or a free one."""

    tiles: Tiles
    slot: int | None = None


@dataclass(frozen=True, slots=True)
class Click:
    """Send a rack tile to the table, to find its own place."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Sort:
    """Sort the rack by colour or, if it is so sorted already, by number."""


@dataclass(frozen=True, slots=True)
class CleanTable:
    """Lay the melds out in order."""


@dataclass(frozen=True, slots=True)
class Restore:
    """Take back the whole turn."""


@dataclass(frozen=True, slots=True)
class RevertInvalid:
    """Take the player's own new tiles out of the broken melds."""


Gesture = Drop | ToRack | Click | Sort | CleanTable | Restore | RevertInvalid


@dataclass(frozen=True, slots=True)
class Effect:
    """The table and the rack after a gesture, and what there is to say about it."""

    grid: Grid
    rack: Rack
    refused: bool = False
    notice: Notice | None = None
