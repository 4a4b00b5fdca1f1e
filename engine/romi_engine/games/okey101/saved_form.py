"""What is 101 Okey's own in a saved game: its moves, and the steps of their laying."""

from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from romi_engine.core.tile_ids import read_tile_ids, write_tile_ids
from romi_engine.okey_common.moves import is_timed_out
from romi_engine.okey_common.saved_form import StoredDraw, StoredMove, StoredTake, is_fair, restore_tile
from .moves import Discard, Draw, GiveBack, Lay, LayOff, Move, RefusedOpening, Step, Swap, Take

__all__ = [
    "STORED_LAYING",
    "STORED_MOVE",
    "StoredStep",
    "is_fair",
    "restore",
    "restore_steps",
    "store",
    "store_steps",
]

# Each limit is well above what a rack of 22 tiles and the two okeys can make.
MOST_STEPS, MOST_MELDS = 64, 22
_Tiles = Annotated[str, Meta(max_length=120)]
_Index = Annotated[int, Meta(ge=0, le=105)]


class _Step(msgspec.Struct, tag_field="step", omit_defaults=True):
    pass


class _Lay(_Step, tag="lay"):
    melds: Annotated[tuple[_Tiles, ...], Meta(max_length=MOST_MELDS)]
    as_group: bool = False


class _LayOff(_Step, tag="lay-off"):
    tile: _Tiles
    meld: _Index
    low: bool = False


class _Swap(_Step, tag="swap"):
    tile: _Tiles
    meld: _Index


StoredStep = _Lay | _LayOff | _Swap
STORED_LAYING: Any = Annotated[tuple[StoredStep, ...], Meta(max_length=MOST_STEPS)]


class _Discard(StoredMove, tag="discard"):
    tile: _Tiles
    laying: STORED_LAYING = ()
    timed_out: bool = False


class _GiveBack(StoredMove, tag="give-back"):
    excused: bool = False
    timed_out: bool = False


class _RefusedOpening(StoredMove, tag="refused-opening"):
    opening: _Lay


STORED_MOVE: Any = StoredDraw | StoredTake | _GiveBack | _RefusedOpening | _Discard


def store(move: Move) -> object:
    match move:
        case Discard(tile, laying):
            return _Discard(repr(tile), store_steps(laying), is_timed_out(move))
        case GiveBack(excused):
            return _GiveBack(bool(excused), is_timed_out(move))
        case RefusedOpening(opening):
            return _RefusedOpening(_store_lay(opening))
    return StoredDraw(is_timed_out(move)) if isinstance(move, Draw) else StoredTake()


def restore(stored: StoredMove) -> Move:
    match stored:
        case _Discard(tile, laying, timed_out):
            return Discard(restore_tile(tile), restore_steps(laying), timed_out=timed_out)
        case _GiveBack(excused, timed_out):
            return GiveBack(excused, timed_out=timed_out)
        case _RefusedOpening(opening):
            return RefusedOpening(_restore_lay(opening))
    return Draw(timed_out=stored.timed_out) if isinstance(stored, StoredDraw) else Take()


def store_steps(steps: Iterable[Step]) -> tuple[StoredStep, ...]:
    return tuple(map(_store_step, steps))


def restore_steps(stored: Iterable[StoredStep]) -> tuple[Step, ...]:
    """The steps, which have yet to be judged. Text that is no tile raises `InputError`."""
    return tuple(map(_restore_step, stored))


def _store_step(step: Step) -> StoredStep:
    if isinstance(step, Lay):
        return _store_lay(step)
    if isinstance(step, LayOff):
        return _LayOff(repr(step.tile), step.meld, bool(step.low))
    return _Swap(repr(step.tile), step.meld)


def _restore_step(stored: StoredStep) -> Step:
    if isinstance(stored, _Lay):
        return _restore_lay(stored)
    if isinstance(stored, _LayOff):
        return LayOff(restore_tile(stored.tile), stored.meld, stored.low)
    return Swap(restore_tile(stored.tile), stored.meld)


def _store_lay(lay: Lay) -> _Lay:
    return _Lay(tuple(map(write_tile_ids, lay.melds)), bool(lay.as_group))


def _restore_lay(stored: _Lay) -> Lay:
    return Lay(tuple(map(read_tile_ids, stored.melds)), stored.as_group)
