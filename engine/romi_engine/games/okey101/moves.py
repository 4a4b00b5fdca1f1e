"""What a seat can do in 101 Okey. All that it lays in a turn is submitted with its discard."""

from collections.abc import Iterable
from dataclasses import dataclass

from romi_engine.core.arguments import (
    as_integer,
    as_table,
    as_tuple,
    require_switches,
    require_tile,
    require_type,
    wrong_type,
)
from romi_engine.core.notices import Code, worded
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.okey_common import moves
from romi_engine.okey_common.moves import Draw, Take

__all__ = [
    "Discard",
    "Draw",
    "Fault",
    "GiveBack",
    "Lay",
    "LayOff",
    "Move",
    "RefusedOpening",
    "Step",
    "Swap",
    "Take",
]


@dataclass(frozen=True, slots=True)
class Lay:
    """Lay new melds or pairs from the rack. A seat's first `Lay` is its opening.

    A run is given from its lowest number up, so that an okey's place says what it stands for. One tile with
    both okeys is a run if it can be, unless it is laid `as_group`.
    """

    melds: tuple[Tiles, ...]
    as_group: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "melds", as_table("melds", self.melds))
        require_switches(self, "as_group")


@dataclass(frozen=True, slots=True)
class LayOff:
    """Add a tile to the table's `meld` of that index. An okey that fits both ends of a run may go `low`."""

    tile: Tile
    meld: int
    low: bool = False

    def __post_init__(self) -> None:
        _check_addition(self)
        require_switches(self, "low")


@dataclass(frozen=True, slots=True)
class Swap:
    """Put the tile in place of the okey that stands for it in the table's `meld`, and take the okey."""

    tile: Tile
    meld: int

    def __post_init__(self) -> None:
        _check_addition(self)


Step = Lay | LayOff | Swap


def require_step(step: Step) -> None:
    if not isinstance(step, Step):
        raise wrong_type("each step", "a Lay, LayOff or Swap", step)


def as_steps(name: str, steps: Iterable[Step]) -> tuple[Step, ...]:
    steps = as_tuple(name, steps, "a sequence of steps")
    for step in steps:
        require_step(step)
    return steps


def _check_addition(step: LayOff | Swap) -> None:
    require_tile("tile", step.tile)
    object.__setattr__(step, "meld", as_integer("meld", step.meld))


@dataclass(frozen=True, slots=True)
class Discard(moves.Discard):
    """Make the steps of `laying` in their order, and then discard the tile. The last tile finishes."""

    laying: tuple[Step, ...] = ()

    def __post_init__(self) -> None:
        moves.Discard.__post_init__(self)
        object.__setattr__(self, "laying", as_steps("laying", self.laying))


@dataclass(frozen=True, slots=True)
class GiveBack(moves.TimedMove):
    """Return the discard that was taken. It is `excused` when a host does it for the player."""

    excused: bool = False


@dataclass(frozen=True, slots=True)
class RefusedOpening:
    """Under coffee-house penalties, an opening that was tried and is not allowed. The turn goes on."""

    opening: Lay

    def __post_init__(self) -> None:
        require_type("opening", self.opening, Lay)


UNSEEN_OPENING = RefusedOpening(Lay(()))
"""A refused opening as a view's history has it. Its tiles stay on the rack, so they stay secret."""

Move = Draw | Take | GiveBack | RefusedOpening | Discard


class Fault(Code):
    """Why a move, or a step of a turn's laying, is refused."""

    TAKE_FIRST = worded("take_first", "a turn begins by taking a tile")
    HAS_TAKEN = worded("has_taken", "the seat has its tile for this turn, and must part with one")
    NOT_IN_HAND = worded("not_in_hand", "{tiles} is not on the seat's rack")
    DECK_ONLY = worded(
        "deck_only",
        "after a discard is given back, only the deck may be taken from",
        "You gave that tile back, so you must draw from the deck.",
    )
    NOTHING_TO_GIVE_BACK = worded(
        "nothing_to_give_back",
        "no discard was taken in this turn",
        "You have taken no discard in this turn.",
    )
    NO_MELD = worded("no_meld", "{tiles} is no run, group or pair", "{tiles} is no run, group or pair.")
    MIXED_OPENING = worded(
        "mixed_opening",
        "an opening is all melds or all pairs",
        "An opening is all melds or all pairs, and never both.",
    )
    TOO_FEW_POINTS = worded(
        "too_few_points",
        "the opening is worth {worth}, and needs {needed}",
        "Your melds are worth {worth}, and an opening needs {needed}.",
    )
    TOO_FEW_PAIRS = worded(
        "too_few_pairs",
        "an opening needs {needed} pairs, not {worth}",
        "An opening needs {needed} pairs, and you have {worth}.",
    )
    OPENS_WITHOUT_TAKEN = worded(
        "opens_without_taken",
        "the opening must hold the discard that was taken, {tiles}",
        "You took {tiles}, so it must be part of your opening.",
    )
    TAKEN_NOT_LAID = worded(
        "taken_not_laid",
        "the discard that was taken, {tiles}, must be laid or given back",
        "You took {tiles}: lay it in this turn, or give it back.",
    )
    OPEN_FIRST = worded(
        "open_first",
        "a seat must open before it lays off or swaps",
        "Open first. Only then may you add to the melds on the table.",
    )
    PAIRS_ONLY = worded(
        "pairs_only",
        "a seat that opened with pairs lays no new melds",
        "You opened with pairs, so you lay no new melds.",
    )
    NO_PAIRS_YET = worded(
        "no_pairs_yet",
        "pairs may be laid only once a seat has opened with pairs",
        "You may lay pairs only once somebody has opened with pairs.",
    )
    NO_SUCH_MELD = worded("no_such_meld", "the table has no meld {meld}")
    DOES_NOT_FIT = worded("does_not_fit", "{tiles} does not fit that meld", "{tiles} does not fit that meld.")
    TWO_A_TURN = worded(
        "two_a_turn",
        "the seat may add at most two tiles to a run in a turn",
        "You may add at most two tiles to each run in a turn.",
    )
    NO_SWAP = worded("no_swap", "{tiles} frees no okey of that meld", "{tiles} frees no okey of that meld.")
    KEEP_ONE = worded("keep_one", "one tile must be kept to discard", "You must keep one tile to discard.")
    NOT_PENALISED = worded("not_penalised", "that is not an opening which is refused at a penalty")
