"""The options, the moves, the secret state, and what a seat may see of it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from romi_engine.core.errors import IllegalMoveError, require_range
from romi_engine.core.model import Deal, Outcome, chance_of_deal
from romi_engine.core.notices import Code, Notice, for_players
from romi_engine.core.tiles import NUMBER_FACES, Tile, Tiles

TILE_SET = tuple(map(Tile, NUMBER_FACES))


@dataclass(frozen=True)
class Options:
    """Files and network setups are read straight into this, so it has types and checks itself."""

    rack_size: int = 5
    seconds: int = 0

    def __post_init__(self):
        require_range("rack_size", self.rack_size, 1, 13)
        require_range("seconds", self.seconds, 0, 600)


class Fault(Code):
    """Why a move is refused. The code travels to a guest, where it is put into words."""

    NOT_HELD = for_players("not_held", "You do not hold {tiles}.")
    TOO_LOW = for_players("too_low", "You must lay a higher tile than {tiles}.")
    MUST_LAY = for_players("must_lay", "The pile is empty, so you must lay a tile.")


class Move(NamedTuple):
    """Lay the tile or, with none, pass. A move itself is never None, which means that none is made."""

    tile: Tile | None = None

    def __str__(self):
        """`romi replay` prints this, unless the game has a `Terminal` of its own."""
        return str(self.tile or "nothing")


@dataclass(frozen=True)
class View:
    """All that a presenter, a bot or a guest gets. Other racks are only counted.

    Every game's view must have `seat`, `rack`, `turn`, `history`, `options` and `outcome`.
    """

    seat: int
    turn: int
    history: tuple[Move, ...]
    options: Options
    outcome: Outcome | None
    rack: Tiles
    rack_sizes: tuple[int, ...]

    @property
    def top(self):
        return self.history[-1].tile if self.history else None

    def fault(self, move):
        """The one judge. It needs no secret, so a presenter and a bot can ask it too."""
        if move.tile is None:
            return None if self.top else Notice(Fault.MUST_LAY)
        if move.tile not in self.rack:
            return Notice(Fault.NOT_HELD, (move.tile,))
        if self.top and move.tile.number <= self.top.number:
            return Notice(Fault.TOO_LOW, (self.top,))
        return None


@dataclass(frozen=True)
class State:
    """A `GameState`. Only the host holds it, and a move gives a new one."""

    options: Options
    racks: tuple[Tiles, ...]
    turn: int
    history: tuple[Move, ...] = ()

    @classmethod
    def dealt(cls, deal, options, seats):
        racks = tuple(deal.order[seat::seats][: options.rack_size] for seat in range(seats))
        return cls(options, racks, deal.first)

    @property
    def outcome(self):
        if all(self.racks):
            return None
        left = sum(map(len, self.racks))
        return Outcome(self.racks.index(()), tuple(-len(rack) or left for rack in self.racks))

    def view(self, seat):
        sizes = tuple(map(len, self.racks))
        return View(seat, self.turn, self.history, self.options, self.outcome, self.racks[seat], sizes)

    def apply(self, move):
        if fault := self.view(self.turn).fault(move):
            raise IllegalMoveError(fault)
        racks = tuple(tuple(tile for tile in rack if tile != move.tile) for rack in self.racks)
        return replace(self, racks=racks, turn=(self.turn + 1) % len(racks), history=(*self.history, move))


def shuffle(source, first=0):
    """The deal of a deal number, which is always the same, or of a `Chance`."""
    chance, number = chance_of_deal(source)
    return Deal(tuple(chance.shuffled(TILE_SET)), first, number)
