"""What to do next and why, from a view alone. The move is the one that Normal would make."""

from dataclasses import dataclass
from enum import StrEnum, auto

from romi_engine.core.notices import Notice
from romi_engine.core.tiles import Tile
from romi_engine.games.okey.bots.habits import obvious_move
from romi_engine.games.okey.bots.normal import considered_move
from romi_engine.games.okey.bots.outlook import Outlook, partners
from romi_engine.games.okey.hands import without
from romi_engine.games.okey.moves import Discard, Draw, Finish, Move, Show, Take
from romi_engine.games.okey.packing import BIT
from romi_engine.games.okey.view import View


class Reason(StrEnum):
    """A notice's first tile is the one to show, take, leave, discard or put out."""

    SHOW_TWIN = auto()
    TAKE_OKEY = auto()
    TAKE_TO_FINISH = auto()
    TAKE_FOR_MELD = auto()  # then the rest of that meld
    TAKE_FOR_PAIR = auto()
    TAKE_FOR_CHANCES = auto()  # it completes nothing, but leaves more tiles that would
    DRAW_INSTEAD = auto()  # the tile on offer helps too little
    FINISH = auto()
    DISCARD_TO_WAIT = auto()  # then one tile of each face that would finish the hand
    DISCARD_UNPAIRED = auto()  # the hand is going for seven pairs
    DISCARD_SPARE_COPY = auto()
    DISCARD_LONE = auto()  # nothing on the rack goes with it
    DISCARD_DEAD = auto()  # the tiles that it needs have all been seen
    DISCARD_LEAST_USEFUL = auto()


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    why: Notice


def advise(view: View) -> Advice:
    """Advice for a seat whose move is due."""
    move = obvious_move(view) or considered_move(view)
    match move:
        case Show():
            why = _because(Reason.SHOW_TWIN, view.twin_to_show)
        case Draw():
            why = _because(Reason.DRAW_INSTEAD, view.offered)
        case Take():
            why = _why_take(view)
        case Finish(tile):
            why = _because(Reason.FINISH, tile)
        case Discard(tile):
            why = _why_discard(view, tile)
    return Advice(move, why)


def _because(reason: Reason, *tiles: Tile | None) -> Notice:
    return Notice(reason, tuple(filter(None, tiles)))


def _why_take(view: View) -> Notice:
    rules, tile = view.rules, view.offered
    assert tile is not None
    rack = (*view.rack, tile)
    if rules.finishes(rack):
        return _because(Reason.TAKE_TO_FINISH, tile)
    if rules.is_okey(tile):
        return _because(Reason.TAKE_OKEY, tile)
    best = rules.arrange(rack)
    for meld in best.melds:
        if tile in meld:
            reason = Reason.TAKE_FOR_PAIR if best.pairs else Reason.TAKE_FOR_MELD
            return _because(reason, tile, *without(meld, tile))
    return _because(Reason.TAKE_FOR_CHANCES, tile)


def _why_discard(view: View, tile: Tile) -> Notice:
    rules, outlook, kept = view.rules, Outlook(view), without(view.rack, tile)
    if waits := outlook.waits(*rules.pack(kept)):
        return _because(Reason.DISCARD_TO_WAIT, tile, *(Tile(face) for face in BIT if BIT[face] in waits))
    held = {BIT[rules.face_of(other)] for other in kept if not rules.is_okey(other)}
    bit = BIT[rules.face_of(tile)]
    needed = [
        third for other, thirds in partners(rules.wrap)[bit].items() if other in held for third in thirds
    ]
    if bit in held:
        return _because(Reason.DISCARD_SPARE_COPY, tile)
    if rules.arrange(kept).pairs:
        return _because(Reason.DISCARD_UNPAIRED, tile)
    if not needed:
        return _because(Reason.DISCARD_LONE, tile)
    alive = any(outlook.unseen[third] or third in held for third in needed)
    return _because(Reason.DISCARD_LEAST_USEFUL if alive else Reason.DISCARD_DEAD, tile)


def missed_finish(view: View, move: Move) -> tuple[Move, ...]:
    """The moves that would have won the hand in place of this one, if there were any."""
    if isinstance(move, Draw) and view.offered and (outs := view.rules.finishes((*view.rack, view.offered))):
        return Take(), Finish(outs[0])
    if isinstance(move, Discard) and (outs := view.rules.finishes(view.rack)):
        return (Finish(outs[0]),)
    return ()
