"""What is Romi's own at a network table."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Annotated, Any

import msgspec

from romi_engine.core.chance import Chance
from romi_engine.core.game import Bot, Deal, Outcome
from romi_engine.core.host import Host
from romi_engine.core.tile_ids import TileIds
from romi_engine.core.tiles import count_faces
from romi_engine.games.rummy.bots import bot_for
from romi_engine.games.rummy.dealing import deal_by, tile_set
from romi_engine.games.rummy.editing.grid import Grid, Strip
from romi_engine.games.rummy.judge import Fault, judge, laid_tiles
from romi_engine.games.rummy.melds import is_valid
from romi_engine.games.rummy.moves import Cell, Draw, Move, Play, TimeOut
from romi_engine.games.rummy.options import FEWEST_SEATS, MOST_SEATS, Jokers, Level, Options
from romi_engine.games.rummy.view import Turn, View
from romi_engine.net.messages import Preview, SeatNumber
from romi_engine.net.wire import read_tiles, require, write_tiles

_ANY_TILE = frozenset(tile_set(Jokers.TWIST, MOST_SEATS) + tile_set(Jokers.ONE_EACH, MOST_SEATS))
_FARTHEST_CELL = 99
_LONGEST_PREVIEW = len(write_tiles(tuple(_ANY_TILE)))


class _Turn(msgspec.Struct):
    seat: SeatNumber
    laid: TileIds
    drew: Annotated[int, msgspec.Meta(ge=0, le=2)]
    timed_out: bool


class _View(msgspec.Struct):
    rack: TileIds
    table: list[TileIds]
    cells: tuple[Cell, ...]
    rack_sizes: tuple[int, ...]
    opened: tuple[bool, ...]
    pool_size: int
    turn: int
    history: list[_Turn]
    options: Options
    outcome: Outcome | None


class RomiRules:
    """Romi's `rules.Rules`."""

    sent_view: type = _View
    seats = range(FEWEST_SEATS, MOST_SEATS + 1)
    levels: Sequence[str] = tuple(Level)
    faults: type[StrEnum] = Fault

    def options_in_force(self, asked: dict[str, Any]) -> dict[str, Any]:
        if "frozen_computers" not in asked:  # Version 1 spells it out as its default, like any other option.
            return asked
        return asked | {"frozen_computers": asked.get("frozen_people", Options().frozen_people)}

    def deal(
        self, options: Options, seats: int, chance: Chance, last: Host[Move, View] | None
    ) -> tuple[Options, Deal]:
        deal = deal_by(chance, options.jokers, seats)
        if options.winner_starts and last and last.outcome and last.outcome.winner is not None:
            deal = replace(deal, first=last.outcome.winner)
        return replace(options, frozen_computers=options.frozen_people), deal

    def match_goes_on(self, view: View) -> bool:
        return False

    def bot_for(self, level: str) -> Bot[View, Move]:
        return bot_for(level)

    def absent_move(self, view: View) -> Move:
        return Draw()

    def late_move(self, view: View, preview: Preview | None) -> Move | None:
        if not view.options.penalty:
            return None
        grid = grid_of(preview, view.options.wrap) if preview else Grid.empty()
        position = view.position
        if len(laid_tiles(position, grid.table)) == len(view.rack) and not judge(position, grid.table):
            return Play(grid.table, tuple(strip.cell for strip in grid.strips))
        return TimeOut()

    def require_move(self, move: Move) -> None:
        require(not isinstance(move, TimeOut), "only the host keeps the clock")
        if isinstance(move, Play):
            require(sum(map(len, move.table)) <= len(_ANY_TILE), "a play has more tiles than the game")
            require(all(map(_ANY_TILE.issuperset, move.table)), "a tile is not one of the set")
            _require_cells(move.cells, len(move.table))

    def require_preview(self, preview: Preview, view: View) -> None:
        grid = grid_of(preview, view.options.wrap)
        require(all(grid.table) and grid.is_sound, "a preview's tiles do not fit the table")
        tiles = [tile for strip in grid.table for tile in strip]
        if view.turn == view.seat:
            possible = {*view.rack, *view.position.table_tiles}
        else:
            possible = set(tile_set(view.options.jokers, len(view.rack_sizes))).difference(view.rack)
        require(len(possible.intersection(tiles)) == len(tiles), "a preview has tiles that the player lacks")

    def write_view(self, view: View, whole: bool) -> object:
        turns = view.history if whole else view.history[-1:]
        return _View(
            rack=write_tiles(view.rack),
            table=list(map(write_tiles, view.table)),
            cells=view.cells,
            rack_sizes=view.rack_sizes,
            opened=view.opened,
            pool_size=view.pool_size,
            turn=view.turn,
            history=[_Turn(turn.seat, write_tiles(turn.laid), turn.drew, turn.timed_out) for turn in turns],
            options=view.options,
            outcome=view.outcome,
        )

    def read_view(self, sent: _View, seat: int, seats: int, before: View | None) -> View:
        whole = set(tile_set(sent.options.jokers, seats))
        turns = tuple(Turn(t.seat, read_tiles(t.laid, whole), t.drew, t.timed_out) for t in sent.history)
        view = View(
            seat=seat,
            rack=read_tiles(sent.rack, whole),
            table=tuple(read_tiles(meld, whole) for meld in sent.table),
            cells=sent.cells,
            rack_sizes=sent.rack_sizes,
            opened=sent.opened,
            pool_size=sent.pool_size,
            turn=sent.turn,
            history=(before.history if before else ()) + turns,
            options=sent.options,
            frozen=sent.options.frozen_people,
            outcome=sent.outcome,
        )
        _require_possible(view, seats, len(whole))
        if before:
            require([turn.seat for turn in turns] == [before.turn], "a move does not follow the last")
            faces = count_faces(before.position.table_tiles + turns[0].laid)
            fits = count_faces(view.position.table_tiles) == faces and view.options == before.options
            require(fits, "a move does not lead to its position")
        return view


def _require_cells(cells: Sequence[Cell], melds: int) -> None:
    require(len(cells) in (0, melds), "a table has a cell for each meld, or none")
    require(all(0 <= n <= _FARTHEST_CELL for cell in cells for n in cell), "a cell is far off")


def _require_possible(view: View, seats: int, tiles: int) -> None:
    require(len(view.rack_sizes) == len(view.opened) == seats, "a seat is missing")
    require(all(turn.seat < seats for turn in view.history), "a past turn is nobody's")
    shown, counts = view.rack + view.position.table_tiles, (*view.rack_sizes, view.pool_size)
    require(len(set(shown)) == len(shown), "a tile is in two places")
    require(all(is_valid(meld, view.options.wrap) for meld in view.table), "a meld is not valid")
    require(view.rack_sizes[view.seat] == len(view.rack) and min(counts) >= 0, "a count is wrong")
    require(sum(counts) + len(shown) - len(view.rack) == tiles, "the tiles do not add up")
    _require_cells(view.cells, len(view.table))


def preview_of(grid: Grid, number: int) -> Preview:
    return Preview(number, tuple(map(write_tiles, grid.table)), tuple(strip.cell for strip in grid.strips))


def grid_of(preview: Preview, wrap: bool) -> Grid:
    require(len(preview.table) == len(preview.cells), "a preview has a cell for each strip")
    require(sum(map(len, preview.table)) <= _LONGEST_PREVIEW, "a preview has more tiles than the game")
    table = (read_tiles(strip, _ANY_TILE) for strip in preview.table)
    return Grid.empty(wrap).changed(add=map(Strip, (Cell(*cell) for cell in preview.cells), table))
