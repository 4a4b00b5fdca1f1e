"""What is Okey's own at a network table."""

from itertools import chain
from typing import Any, cast

import msgspec

from romi_engine.core.model import NO_SEAT
from romi_engine.core.tile_ids import TileIds
from romi_engine.core.versions import written_options
from romi_engine.core.wire_parts import Score, SeatNumber, read_tiles, require, require_rack, write_tiles
from romi_engine.okey_common.dealing import SEATS
from romi_engine.okey_common.moves import PastMove, is_timed_out
from romi_engine.okey_common.wire_form import WHOLE_SET, SentView, read_one_tile, shared_fields
from .moves import Discard, Draw, Finish, Move, Show, Take
from .options import HAND_SIZE, Options
from .view import View


class _SentMove(msgspec.Struct, omit_defaults=True):
    seat: SeatNumber
    move: str
    tile: TileIds
    timed_out: bool = False


class _View(SentView):
    history: list[_SentMove]
    options: Options
    points: tuple[Score, ...]
    winning_hand: TileIds


SENT_VIEW: Any = _View


def options_in_force(asked: dict[str, Any]) -> dict[str, Any]:
    ignored = ("points",) if asked.get("match") else ("points", "start")
    return {key: value for key, value in asked.items() if key not in ignored}


def require_move(move: Move) -> None:
    require(not is_timed_out(move), "only the host keeps the clock")


def write_view(view: View, whole: bool) -> object:
    return _View(
        **shared_fields(view),
        history=list(map(_write_past_move, view.history if whole else view.history[-1:])),
        options=cast(Options, written_options(view.options)),
        points=view.points,
        winning_hand=write_tiles(view.winning_hand),
    )


def read_view(sent: _View, seat: int | None, seats: int, before: View | None) -> View:
    past_moves = tuple(map(_read_past_move, sent.history))
    view = View(
        seat=NO_SEAT if seat is None else seat,
        rack=read_tiles(sent.rack, WHOLE_SET),
        indicator=read_one_tile(sent.indicator),
        piles=tuple(read_tiles(pile, WHOLE_SET) for pile in sent.piles),
        rack_sizes=sent.rack_sizes,
        deck_size=sent.deck_size,
        first=sent.first,
        turn=sent.turn,
        history=(before.history if before else ()) + past_moves,
        options=sent.options,
        points=sent.points,
        winning_hand=read_tiles(sent.winning_hand, WHOLE_SET),
        outcome=sent.outcome,
    )
    _require_possible(view)
    if before:
        require([past.seat for past in past_moves] == [before.turn], "a move does not follow the last")
        same = (view.options, view.indicator) == (before.options, before.indicator)
        require(same and _follows(before, view), "a move does not lead to its position")
    return view


def _require_possible(view: View) -> None:
    require(len(view.piles) == len(view.rack_sizes) == len(view.points) == SEATS, "a seat is missing")
    shown = (*view.rack, view.indicator, *chain(*view.piles))
    require(len(set(shown)) == len(shown) and not view.indicator.is_joker, "a tile cannot be there")
    sizes = [HAND_SIZE] * SEATS
    sizes[view.turn] += view.rack_sizes[view.turn] > HAND_SIZE
    require(list(view.rack_sizes) == sizes, "a count is wrong")
    require_rack(view.rack, view.seat, sizes)
    hidden = view.deck_size + sum(sizes) - len(view.rack) + bool(view.winning_hand)
    require(view.deck_size >= 0 and hidden + len(shown) == len(WHOLE_SET), "the tiles do not add up")


def _follows(before: View, after: View) -> bool:
    seat, move, tile = after.history[-1]
    piles = list(before.piles)
    if isinstance(move, Take):
        if piles[seat - 1][-1:] != (tile,):
            return False
        piles[seat - 1] = piles[seat - 1][:-1]
    elif isinstance(move, Discard):
        piles[seat] += (move.tile,)
    changed = set(before.rack) ^ set(after.rack)
    return tuple(piles) == after.piles and len(changed) == (seat == after.seat and not isinstance(move, Show))


def _write_past_move(past: PastMove[Move]) -> _SentMove:
    name, tile = type(past.move).__name__.lower(), repr(past.tile) if past.tile else ""
    return _SentMove(past.seat, name, tile, is_timed_out(past.move))


def _read_past_move(past: _SentMove) -> PastMove[Move]:
    if past.move == "draw":
        return PastMove(past.seat, Draw(timed_out=past.timed_out))
    tile = read_one_tile(past.tile)
    moves: dict[str, Move] = {
        "take": Take(),
        "show": Show(),
        "discard": Discard(tile, timed_out=past.timed_out),
        "finish": Finish(tile),
    }
    require(past.move in moves, "a past move is not one of Okey's")
    return PastMove(past.seat, moves[past.move], tile)
