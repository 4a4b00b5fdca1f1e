"""What is Romi's own in a saved game: its options, its moves and its deal."""

from collections.abc import Sequence
from typing import Annotated, Any

import msgspec

from romi_engine.core.errors import require_range
from romi_engine.core.game import Deal, Player
from romi_engine.core.host import Host
from romi_engine.core.tile_ids import TileIds, read_tile_ids, write_tile_ids
from romi_engine.core.tiles import JOKER, faces_of
from romi_engine.games.rummy.dealing import RACK_SIZE, shuffle, tile_set
from romi_engine.games.rummy.moves import Cell, Draw, Move, Play, TimeOut
from romi_engine.games.rummy.options import FEWEST_SEATS, MOST_SEATS, Jokers, Level, Options
from romi_engine.games.rummy.state import new_game
from romi_engine.games.rummy.view import View

_MOST_MELDS = 40


class _Play(msgspec.Struct, tag="play", tag_field="move", omit_defaults=True):
    table: Annotated[tuple[TileIds, ...], msgspec.Meta(max_length=_MOST_MELDS)]
    cells: tuple[Cell, ...] = ()


class _Draw(msgspec.Struct, tag="draw", tag_field="move"):
    pass


class _TimeOut(msgspec.Struct, tag="time-out", tag_field="move"):
    tiles: int


_StoredMove = _Play | _Draw | _TimeOut


class RomiFormat:
    """Romi's `record.Format`."""

    options: type = Options
    stored_move: Any = _StoredMove

    def store(self, move: Move) -> _StoredMove:
        match move:
            case Play(table, cells):
                return _Play(tuple(map(write_tile_ids, table)), cells)
            case Draw():
                return _Draw()
            case TimeOut(tiles):
                return _TimeOut(tiles)

    def restore(self, stored: _StoredMove) -> Move:
        match stored:
            case _Play():
                return Play(tuple(map(read_tile_ids, stored.table)), stored.cells)
            case _Draw():
                return Draw()
            case _TimeOut():
                return TimeOut(stored.tiles)

    def require_players(self, players: Sequence[Player]) -> None:
        require_range("seats", len(players), FEWEST_SEATS, MOST_SEATS)
        for player in players:
            if player.level is not None:
                Level(player.level)

    def is_fair(self, deal: Deal, options: Options, seats: int) -> bool:
        if deal.first not in range(seats):
            return False
        if deal.number is not None:
            # The first seat is not compared, since Winner starts overrules the lot.
            return deal.order == shuffle(deal.number, options.jokers, seats).order
        racks = [faces_of(deal.order[seat * RACK_SIZE :][:RACK_SIZE]) for seat in range(seats)]
        if options.jokers is Jokers.ONE_EACH and not all(JOKER in rack for rack in racks):
            return False
        return sorted(deal.order) == tile_set(options.jokers, seats)

    def new_game(self, players: Sequence[Player], deal: Deal, options: Options) -> Host[Move, View]:
        return new_game(players, deal, options)
