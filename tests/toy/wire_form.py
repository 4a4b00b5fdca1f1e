"""The `WireForm`: how a view travels from a host to a guest, who checks it before believing it."""

import msgspec

from romi_engine.core.model import NO_SEAT, Outcome
from romi_engine.core.tile_ids import TileIds
from romi_engine.core.wire_parts import SeatNumber, read_tiles, require, require_rack, write_tiles
from tests.toy.rules import TILE_SET, Options, View
from tests.toy.saved_form import STORED_MOVE, restore, store


class SentView(msgspec.Struct):
    turn: SeatNumber
    history: list[STORED_MOVE]
    options: Options
    outcome: Outcome | None
    rack: TileIds
    rack_sizes: tuple[int, ...]


SENT_VIEW = SentView


def options_in_force(asked):
    """Whoever sets up a table may choose every option."""
    return asked


def require_move(move):
    """A guest may send any move. A game would refuse here those that only a host makes."""


def write_view(view, whole):
    history = list(map(store, view.history if whole else view.history[-1:]))
    return SentView(view.turn, history, view.options, view.outcome, write_tiles(view.rack), view.rack_sizes)


def read_view(sent, seat, seats, before):
    rack = read_tiles(sent.rack, frozenset(TILE_SET))
    seat = NO_SEAT if seat is None else seat
    require(len(sent.rack_sizes) == seats, "a seat is missing")
    require_rack(rack, seat, sent.rack_sizes)
    require(before is None or len(sent.history) == 1, "a move does not follow the last")
    history = (*(before.history if before else ()), *map(restore, sent.history))
    return View(seat, sent.turn, history, sent.options, sent.outcome, rack, sent.rack_sizes)
