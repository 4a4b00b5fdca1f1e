"""What Master could do with a turn, and the traits by which it weighs each choice."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, takewhile
from math import fsum, prod
from typing import NamedTuple

from romi_engine.core.model import Stop
from romi_engine.core.tiles import NUMBER_FACES, Supply, Tiles, count_faces, faces_of
from ...melds import SHORTEST
from ...opening import find_opening
from ...position import Position
from ...solver import Solution, solve
from ...state import rack_value
from ...view import View, visible_tiles
from ..packed import ONE, distinct, each_face, melds_among, pack
from ..piecemeal import numbers_of
from .places import Walk

MOST_DRAWS = 4
"""After this many draws in a row Master plays if it can."""

TRAITS = 28

_TWO_OF_EACH = 2 * pack(NUMBER_FACES)
_MOST_STUCK = 6  # With more stuck tiles than this, no single draw matters.


class Choice(NamedTuple):
    """The tiles to lay, or none for a draw."""

    tiles: Tiles
    traits: tuple[float, ...]


def choices_in(view: View, best: Solution, stop: Stop) -> list[Choice]:
    """The `best` play, the best without jokers, the small parts of that, and a draw."""
    position, wrap, walk = view.position, view.options.wrap, Walk()
    numbers, thrifty = numbers_of(view.rack), best
    if numbers != view.rack:
        thrifty = solve(replace(position, rack=numbers), tidy=False, stop=stop)
    table = walk.pack_table(view.table, wrap)
    tables = {play.laid: walk.pack_table(play.table, wrap) for play in (best, thrifty) if play.laid}
    for tiles in _small_plays(walk, position, table, thrifty.laid):
        tables.setdefault(tiles, table + pack(faces_of(tiles)))
    if _draws_in_a_row(view, view.seat) < MOST_DRAWS:
        tables[()] = table
    outlook = _Outlook(walk, view, best, thrifty, table)
    return [Choice(tiles, outlook.traits(tiles, after)) for tiles, after in tables.items()]


def _small_plays(walk: Walk, position: Position, table: int, layable: Tiles) -> Iterator[Tiles]:
    """A bare opening. After that, one tile, two that need each other, or a meld of three."""
    if not position.opened:
        if layable:
            _, melds = find_opening(count_faces(layable), position.opening, position.wrap)
            yield tuple(sorted(Supply(layable).take(face for meld in melds for face in meld)))
        return
    tiles = {ONE[tile.face]: tile for tile in layable}
    singles = [face for face in tiles if face & walk.places(table)]
    pairs = map(sum, combinations([face for face in tiles if face not in singles], 2))
    threes = [meld for meld in melds_among(sum(tiles), position.wrap) if meld.bit_count() == SHORTEST]
    for faces in *singles, *(pair for pair in pairs if walk.are_melds(table + pair)), *threes:
        yield tuple(sorted(tiles[face] for face in each_face(faces)))


def _draws_in_a_row(view: View, seat: int) -> int:
    """Forced draws count too, since a view does not say which of its past draws a seat chose."""
    turns = (turn for turn in reversed(view.history) if turn.seat == seat)
    return len(list(takewhile(lambda turn: not turn.laid, turns)))


class _Outlook:
    """How the game stands for Master. Each trait is scaled to be about 1."""

    def __init__(self, walk: Walk, view: View, best: Solution, thrifty: Solution, table: int) -> None:
        self._walk, self._view, self._layable = walk, view, best.tiles
        self._draws = _draws_in_a_row(view, view.seat)
        self._unseen = _TWO_OF_EACH - pack(faces_of(visible_tiles(view)))
        self._all_unseen = self._count_unseen(distinct(self._unseen)) or 1
        self._places = walk.places(table)
        self._homeless = self._all_unseen - self._count_unseen(self._places) or 1

        # The tiles that it holds back are a part of the table that only Master can use.
        own_table = walk.pack_table(thrifty.table, view.options.wrap)
        self._own_room = self._share(walk.places(own_table))
        stuck = [tile.face for tile in numbers_of(view.rack) if tile not in thrifty.laid]
        hopes = [0.0]
        if 0 < len(stuck) <= _MOST_STUCK:
            hopes = [self._share(walk.places(own_table + face)) for face in each_face(pack(stuck))]
        left = len(view.rack) - best.tiles
        self._own = left / 5, 2 / (1 + left), len(stuck) / 5, 4 * fsum(hopes) / len(hopes), 4 * min(hopes)

        self._nearest, rival = min(
            (size, seat) for seat, size in enumerate(view.rack_sizes) if seat != view.seat
        )
        drew = _draws_in_a_row(view, rival) > 0
        self._rival = self._nearest / 10, 2 / (1 + self._nearest), view.opened[rival], drew
        laid_by_others = sum(len(turn.laid) for turn in view.history if turn.seat != view.seat)
        self._company = (len(view.rack_sizes) - 2) / 2, laid_by_others / 20

    def traits(self, laid: Tiles, table: int) -> tuple[float, ...]:
        """What laying these tiles leaves on the rack, and what the `table` then offers the others."""
        view, draws, after = self._view, not laid, self._walk.places(table)
        kept = [tile for tile in view.rack if tile not in laid]
        size = len(kept) + draws
        # A rival who lays what it can holds only tiles that have no place, so new places are what help it.
        fed = self._count_unseen(after & ~self._places) / self._homeless
        room = self._share(after)
        return (
            1,
            draws,
            draws * (self._draws + 1) / MOST_DRAWS,
            len(kept) / 10,
            min(max(size - 5, 0), 3) / 3,
            min(max(size - 8, 0), 3) / 3,
            (self._layable - len(laid)) / 5,
            sum(tile.is_joker for tile in kept),
            rack_value(kept) / 100,
            min((after & distinct(pack(faces_of(kept)))).bit_count(), 4) / 2,
            3 * fed,
            3 * prod([fed] * self._nearest),
            2 * room,
            2 * (self._own_room - room),
            *self._own,
            2 * draws * self._own_room,
            *self._rival,
            view.opened[view.seat] or not draws,
            (sum(map(len, view.table)) + len(laid)) / 40,
            *self._company,
        )

    def _share(self, faces: int) -> float:
        """The chance that an unseen number tile has one of these faces."""
        return self._count_unseen(faces) / self._all_unseen

    def _count_unseen(self, faces: int) -> int:
        return (self._unseen & faces).bit_count() + 2 * (self._unseen >> 1 & faces).bit_count()
