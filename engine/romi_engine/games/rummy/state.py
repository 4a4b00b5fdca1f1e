"""A game of Romi at one moment, the move that leads to the next, and the score at the end."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from romi_engine.core.arguments import as_table, require_type, wrong_type, wrong_value
from romi_engine.core.errors import IllegalMoveError, require_range
from romi_engine.core.host import Host
from romi_engine.core.model import Deal, Outcome, Player, as_deal_number, as_players
from romi_engine.core.tiles import Face, Supply, Tile, Tiles, faces_of
from .dealing import RACK_SIZE, shuffle
from .judge import judge, laid_tiles
from .melds import Table
from .moves import UNFINISHED_DRAW, Cell, Draw, LatePlay, Move, Play, TimeOut
from .options import Options
from .view import Turn, View, visible_tiles

T = TypeVar("T")
JOKER_PENALTY = 30


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    frozen: tuple[bool, ...]
    racks: tuple[Tiles, ...]
    pool: Tiles
    first: int
    opened: tuple[bool, ...]
    table: Table = ()
    cells: tuple[Cell, ...] = ()
    history: tuple[Turn, ...] = ()
    """Copying it at each turn is cheap, because the tiles run out within 600 turns."""

    @classmethod
    def dealt(cls, deal: Deal, options: Options, players: Sequence[Player]) -> Self:
        seats = range(len(players))
        racks = tuple(deal.order[seat * RACK_SIZE : (seat + 1) * RACK_SIZE] for seat in seats)
        frozen = tuple(map(options.frozen_for, players))
        pool = deal.order[len(seats) * RACK_SIZE :]
        return cls(options, frozen, racks, pool, deal.first, opened=(False,) * len(seats))

    @property
    def turn(self) -> int:
        return (self.first + len(self.history)) % len(self.racks)

    @property
    def outcome(self) -> Outcome | None:
        passes = sum(not (turn.laid or turn.drew) for turn in self.history[-len(self.racks) :])
        return score(self.racks, self.first) if passes == len(self.racks) or not all(self.racks) else None

    def view(self, seat: int) -> View:
        return View(
            seat=seat,
            rack=tuple(sorted(self.racks[seat])),
            table=self.table,
            cells=self.cells,
            rack_sizes=tuple(map(len, self.racks)),
            opened=self.opened,
            pool_size=len(self.pool),
            turn=self.turn,
            history=self.history,
            options=self.options,
            frozen=self.frozen[seat],
            outcome=self.outcome,
        )

    def apply(self, move: Move) -> Self:
        match move:
            case Play():
                return self._play(move)
            case Draw():
                return self._draw(1, timed_out=False)
            case TimeOut(tiles):
                if not self.options.times_out_as_in_box:
                    require_range("tiles", tiles, 1, 2)
                elif tiles not in (1, UNFINISHED_DRAW):
                    raise wrong_value("tiles", f"1 or {UNFINISHED_DRAW}", tiles)
                return self._draw(tiles, timed_out=True)
        raise wrong_type("move", "Draw() or Play(table)", move)

    def _draw(self, count: int, timed_out: bool) -> Self:
        drawn = self.pool[:count]
        return replace(
            self,
            racks=self._with_own(self.racks, self.racks[self.turn] + drawn),
            pool=self.pool[count:],
            history=(*self.history, Turn(self.turn, drew=len(drawn), timed_out=timed_out)),
        )

    def _play(self, play: Play) -> Self:
        position = self.view(self.turn).position
        table = as_table("table", play.table)
        if faults := judge(position, table):
            raise IllegalMoveError(*faults)
        at_hand = position.table_tiles + position.rack
        rack = set(at_hand).difference(*table)
        if len(rack) + sum(map(len, table)) != len(at_hand):
            # The judge looks only at faces, so a play need not tell twins apart.
            supply = Supply(at_hand)
            table = tuple(supply.take(faces_of(meld)) for meld in table)
            rack = set(at_hand).difference(*table)
        timed_out = isinstance(play, LatePlay) and self.options.times_out_as_in_box
        return replace(
            self,
            racks=self._with_own(self.racks, tuple(sorted(rack))),
            opened=self._with_own(self.opened, True),
            table=table,
            cells=play.cells,
            history=(*self.history, Turn(self.turn, laid_tiles(position, table), timed_out=timed_out)),
        )

    def _with_own(self, values: tuple[T, ...], own: T) -> tuple[T, ...]:
        return (*values[: self.turn], own, *values[self.turn + 1 :])


def new_game(players: Sequence[Player], deal: Deal | int, options: Options | None = None) -> Host[Move, View]:
    """Seat two to four players and deal, by default under the standard rules."""
    players, options = as_players(players), options or Options()
    require_type("options", options, Options)
    if not isinstance(deal, Deal):
        deal = shuffle(as_deal_number(deal), options.jokers, len(players))
    return Host(State.dealt(deal, options, players), players, options.seconds, visible_tiles)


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
