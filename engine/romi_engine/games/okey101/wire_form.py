"""What is 101 Okey's own at a network table.

Only the racks and the deck are secret, so a guest judges each move itself and so works out the rest.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import Annotated, Any

import msgspec

from romi_engine.core.errors import RomiError
from romi_engine.core.game import SentPreview
from romi_engine.core.model import NO_SEAT, Deal
from romi_engine.core.tile_ids import TileIds
from romi_engine.core.tiles import Tile
from romi_engine.core.wire_parts import SeatNumber, malformed, read_tiles, require, require_rack, write_tiles
from romi_engine.okey_common.dealing import SEATS
from romi_engine.okey_common.moves import is_timed_out
from romi_engine.okey_common.view import with_item
from romi_engine.okey_common.wire_form import WHOLE_SET, SentView, read_one_tile, shared_fields
from .laying import Laying
from .melds import Kind, Meld
from .moves import UNSEEN_OPENING, Discard, Draw, GiveBack, Lay, Move, Step
from .options import Options
from .saved_form import STORED_LAYING, STORED_MOVE, restore, restore_steps, store, store_steps
from .state import UNKNOWN, State
from .view import Offence, Stage, View, visible_tiles

MOST_MOVES = 1000
"""No hand is this long: a turn that does not draw must lay a tile, and refused openings are limited."""


class _SentMove(msgspec.Struct):
    seat: SeatNumber
    move: STORED_MOVE
    tile: TileIds


class _SentMeld(msgspec.Struct):
    kind: Kind
    tiles: TileIds
    number: int
    owner: SeatNumber
    laid_by: tuple[SeatNumber, ...]


class _SentOpening(msgspec.Struct):
    in_pairs: bool
    worth: int


class _SentPenalty(msgspec.Struct):
    seat: SeatNumber
    offence: Offence
    points: int


class _View(SentView):
    history: Annotated[list[_SentMove], msgspec.Meta(max_length=MOST_MOVES)]
    options: Options
    melds: list[_SentMeld]
    openings: list[_SentOpening | None]
    penalties: list[_SentPenalty]
    stage: Stage
    taken: TileIds


SENT_VIEW: Any = _View


def options_in_force(asked: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in asked.items() if key not in ("played", "totals")}


def require_move(move: Move) -> None:
    require(not is_timed_out(move), "only the host keeps the clock")
    require(not (isinstance(move, GiveBack) and move.excused), "only the host excuses a discard given back")


def write_view(view: View, whole: bool) -> object:
    history = view.history if whole else view.history[-1:]
    return _View(
        **shared_fields(view),
        history=[_SentMove(past.seat, store(past.move), _write_tile(past.tile)) for past in history],
        options=view.options,
        melds=list(map(_write_meld, view.melds)),
        openings=[opening and _SentOpening(*opening) for opening in view.openings],
        penalties=[_SentPenalty(*penalty) for penalty in view.penalties],
        stage=view.stage,
        taken=_write_tile(view.taken),
    )


def read_view(sent: _View, seat: int | None, seats: int, before: View | None) -> View:
    require(not before or len(sent.history) == 1, "a move does not follow the last")
    state = State.behind(before) if before else _dealt(sent)
    for past in sent.history:
        state = _after(state, past)
    outcome, rack = sent.outcome, read_tiles(sent.rack, WHOLE_SET)
    if outcome and state.outcome:  # The scores follow from the racks, which only the record shows.
        require(outcome.winner == state.outcome.winner and len(outcome.scores) == SEATS, "the end is wrong")
        state = replace(state, outcome=outcome)
    view = replace(state.view(0), seat=NO_SEAT if seat is None else seat, rack=tuple(sorted(rack)))
    require(write_view(view, before is None) == sent, "the moves do not lead to the position")
    shown = visible_tiles(view)
    require(len(set(shown)) == len(shown) and set(shown) <= WHOLE_SET, "a tile cannot be there")
    require_rack(rack, view.seat, view.rack_sizes)
    require(not view.taken or (view.taken in rack) == (view.turn == seat), "the taken tile is misplaced")
    require(not before or _rack_follows(before, view), "a move does not lead to the rack")
    return view


def write_laying(laying: Laying) -> tuple[object, ...]:
    return tuple(msgspec.to_builtins(store_steps(laying.steps)))


def read_preview(sent: SentPreview, view: View) -> Laying:
    """The turn of the seat that is due. In another seat's view, the rest of its rack is `UNKNOWN`."""
    require(not (sent.table or sent.cells), "a preview has only a laying")
    require(view.stage is Stage.LAYING and view.outcome is None, "nothing can be laid now")
    with _judging():
        steps = restore_steps(msgspec.convert(sent.laying, STORED_LAYING))
        if view.seat != view.turn:
            mover = _holding(State.behind(view), _tiles_of(steps)).view(view.turn)
            require(
                set(visible_tiles(view)).isdisjoint(mover.rack), "a preview has tiles that the player lacks"
            )
            view = mover
        return Laying.of(view, steps)


def _dealt(sent: _View) -> State:
    indicator = read_one_tile(sent.indicator)
    require(not indicator.is_joker, "the indicator is a false joker")
    return State.dealt(Deal((*UNKNOWN[1:], indicator), sent.first), sent.options)


def _after(state: State, past: _SentMove) -> State:
    """The state after the move, if its seat held the tiles that it shows."""
    require(past.seat == state.turn and state.outcome is None, "a move is out of turn")
    with _judging():
        move = restore(past.move)
        if move == UNSEEN_OPENING:
            return state.after_refusal()
        shown = (move.tile, *_tiles_of(move.laying)) if isinstance(move, Discard) else ()
        return _holding(state, shown).apply(move)


@contextmanager
def _judging() -> Iterator[None]:
    """What the judge refuses cannot be true."""
    try:
        yield
    except (RomiError, msgspec.ValidationError) as error:
        cause = error.notices[0].values.get("cause", error) if isinstance(error, RomiError) else error
        raise malformed(cause) from None


def _holding(state: State, tiles: Iterable[Tile]) -> State:
    """The state in which the seat that is due holds these tiles, but for any that it gets by a swap."""
    shown = {*tiles, *filter(None, [state.taken])}.difference(*(meld.tiles for meld in state.melds))
    size = len(state.racks[state.turn])
    require(len(shown) <= size and shown <= WHOLE_SET, "a move shows tiles that its seat cannot hold")
    return replace(state, racks=with_item(state.racks, state.turn, (*shown, *UNKNOWN[: size - len(shown)])))


def _tiles_of(steps: Iterable[Step]) -> Iterator[Tile]:
    return chain(*(chain(*step.melds) if isinstance(step, Lay) else [step.tile] for step in steps))


def _rack_follows(before: View, after: View) -> bool:
    if before.turn != before.seat:
        return before.rack == after.rack
    had, has = set(visible_tiles(before)), set(visible_tiles(after))
    return had <= has and len(has - had) == isinstance(after.history[-1].move, Draw)


def _write_tile(tile: Tile | None) -> str:
    return repr(tile) if tile else ""


def _write_meld(meld: Meld) -> _SentMeld:
    return _SentMeld(meld.kind, write_tiles(meld.tiles), meld.number, meld.owner, meld.laid_by)
