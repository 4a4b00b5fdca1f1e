"""What is Okey's own at a network table."""

from itertools import chain
from typing import Any, cast

import msgspec

from romi_engine.core.model import Outcome
from romi_engine.core.tile_ids import TileIds
from romi_engine.core.tiles import Tile
from romi_engine.core.versions import written_options
from romi_engine.core.wire_parts import Score, SeatNumber, read_tiles, require, write_tiles
from romi_engine.okey_common.dealing import SEATS, tile_set
from romi_engine.okey_common.moves import PastMove
from .moves import Discard, Draw, Finish, Move, Show, Take
from .options import HAND_SIZE, Options
from .view import View

_SET = frozenset(tile_set())


class _SentMove(msgspec.Struct):
    seat: SeatNumber
    move: str
    tile: TileIds


class _View(msgspec.Struct):
    rack: TileIds
    indicator: TileIds
    piles: tuple[TileIds, ...]
    rack_sizes: tuple[int, ...]
    deck_size: int
    first: SeatNumber
    turn: SeatNumber
    history: list[_SentMove]
    options: Options
    points: tuple[Score, ...]
    winning_hand: TileIds
    outcome: Outcome | None


SENT_VIEW: Any = _View


def options_in_force(asked: dict[str, Any]) -> dict[str, Any]:
    ignored = ("points",) if asked.get("match") else ("points", "start")
    return {key: value for key, value in asked.items() if key not in ignored}


def require_move(move: Move) -> None:
    """Every move of Okey may be sent."""


def write_view(view: View, whole: bool) -> object:
    return _View(
        rack=write_tiles(view.rack),
        indicator=repr(view.indicator),
        piles=tuple(map(write_tiles, view.piles)),
        rack_sizes=view.rack_sizes,
        deck_size=view.deck_size,
        first=view.first,
        turn=view.turn,
        history=list(map(_write_past_move, view.history if whole else view.history[-1:])),
        options=cast(Options, written_options(view.options)),
        points=view.points,
        winning_hand=write_tiles(view.winning_hand),
        outcome=view.outcome,
    )


def read_view(sent: _View, seat: int, seats: int, before: View | None) -> View:
    past_moves = tuple(map(_read_past_move, sent.history))
    view = View(
        seat=seat,
        rack=read_tiles(sent.rack, _SET),
        indicator=_one_tile(sent.indicator),
        piles=tuple(read_tiles(pile, _SET) for pile in sent.piles),
        rack_sizes=sent.rack_sizes,
        deck_size=sent.deck_size,
        first=sent.first,
        turn=sent.turn,
        history=(before.history if before else ()) + past_moves,
        options=sent.options,
        points=sent.points,
        winning_hand=read_tiles(sent.winning_hand, _SET),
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
    require(list(view.rack_sizes) == sizes and sizes[view.seat] == len(view.rack), "a count is wrong")
    hidden = view.deck_size + sum(sizes) - len(view.rack) + bool(view.winning_hand)
    require(view.deck_size >= 0 and hidden + len(shown) == len(_SET), "the tiles do not add up")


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
    return _SentMove(past.seat, type(past.move).__name__.lower(), repr(past.tile) if past.tile else "")


def _read_past_move(past: _SentMove) -> PastMove[Move]:
    if past.move == "draw":
        return PastMove(past.seat, Draw())
    tile = _one_tile(past.tile)
    moves: dict[str, Move] = {
        "take": Take(),
        "show": Show(),
        "discard": Discard(tile),
        "finish": Finish(tile),
    }
    require(past.move in moves, "a past move is not one of Okey's")
    return PastMove(past.seat, moves[past.move], tile)


def _one_tile(text: str) -> Tile:
    tiles = read_tiles(text, _SET)
    require(len(tiles) == 1, "one tile was expected")
    return tiles[0]
