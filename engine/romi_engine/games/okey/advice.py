"""What to do next and why, from a view alone. The move is Normal's, unless a review would mark that."""

from romi_engine.core.notices import Code, Notice, for_players
from romi_engine.core.tiles import Tile
from romi_engine.okey_common.coach import Advice
from romi_engine.okey_common.wilds import BIT, without
from .bots.habits import obvious_move, plain_tiles
from .bots.normal import considered_move
from .bots.outlook import Outlook, partners
from .moves import Discard, Draw, Finish, Move, Show, Take
from .oversights import find_oversight
from .view import View


class Reason(Code):
    """Why a move is advised. A notice's first tile is the `tile`, and the rest are the `others`."""

    SHOW_TWIN = for_players(
        "show_twin", "Show {tile}, the indicator's twin: it costs the others a point each."
    )
    TAKE_OKEY = for_players("take_okey", "Take {tile}: it is an okey, and stands for any tile.")
    TAKE_TO_FINISH = for_players("take_to_finish", "Take {tile}: it finishes your hand!")
    TAKE_FOR_MELD = for_players("take_for_meld", "Take {tile}: it makes a meld with {others}.")
    TAKE_FOR_PAIR = for_players("take_for_pair", "Take {tile}: it makes another pair.")
    TAKE_FOR_CHANCES = for_players(
        "take_for_chances", "Take {tile}: with it, more tiles would complete a meld."
    )
    DRAW_INSTEAD = for_players("draw_instead", "Draw from the deck: {tile} helps you too little.")
    FINISH = for_players("finish", "Finish by putting out {tile}: the other 14 win!")
    DISCARD_TO_WAIT = for_players(
        "discard_to_wait", "Discard {tile}. Then any of these finishes your hand: {others}."
    )
    DISCARD_UNPAIRED = for_players(
        "discard_unpaired", "Discard {tile}: you are near seven pairs, and it has no twin."
    )
    DISCARD_SPARE_COPY = for_players("discard_spare_copy", "Discard {tile}: you hold another just like it.")
    DISCARD_LONE = for_players("discard_lone", "Discard {tile}: nothing on your rack goes with it.")
    DISCARD_DEAD = for_players("discard_dead", "Discard {tile}: the tiles that it needs have all been seen.")
    DISCARD_SAFE = for_players(
        "discard_safe", "Discard {tile}: you can spare it, and the next seat is unlikely to want it."
    )
    DISCARD_LEAST_USEFUL = for_players(
        "discard_least_useful", "Discard {tile}: it is the least likely to make a meld."
    )


def advise(view: View) -> Advice[Move]:
    """Advice for a seat whose move is due."""
    move = obvious_move(view) or considered_move(view)
    if oversight := find_oversight(view, move):
        move = oversight.better_moves[0]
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
    if not any(outlook.unseen[third] or third in held for third in needed):
        return _because(Reason.DISCARD_DEAD, tile)
    best = max(outlook.worth(without(view.rack, other)) for other in plain_tiles(view))
    is_for_safety = view.options.partners and outlook.worth(kept) < best
    return _because(Reason.DISCARD_SAFE if is_for_safety else Reason.DISCARD_LEAST_USEFUL, tile)


def missed_finish(view: View, move: Move) -> tuple[Move, ...]:
    """The moves that would have won the hand in place of this one, if there were any."""
    if isinstance(move, Draw) and view.offered and (outs := view.rules.finishes((*view.rack, view.offered))):
        return Take(), Finish(outs[0])
    if isinstance(move, Discard) and (outs := view.rules.finishes(view.rack)):
        return (Finish(outs[0]),)
    return ()
