"""Normal counts the tiles that it has seen, and minds what the next seat takes."""

from romi_engine.core.chance import Chance
from romi_engine.core.model import Stop
from romi_engine.core.tiles import Tile
from romi_engine.okey_common.wilds import BIT, without
from ..moves import Discard, Draw, Move, Take
from ..view import View
from .habits import obvious_move, plain_tiles
from .outlook import Outlook, partners

# In units of `Outlook.worth`. A take gains more than a discard gives up, so no tile circulates for ever.
_WORTH_TAKING, _COST_OF_FEEDING, _MOST_COST = 1.0, 0.2, 0.9
_COST_OF_A_MELD = 0.00125
"""With Partners: for each two tiles that would make a meld with the discard, and each tile drawn so far."""
_AS_UNSEEN_COPIES = 4
"""How much more likely the next seat is to hold a tile that it took than one that nobody has seen."""
_FULL_DECK = 48


def normal(view: View, chance: Chance, stop: Stop) -> Move:
    return obvious_move(view) or considered_move(view)


def considered_move(view: View) -> Move:
    outlook, rack, offered = Outlook(view), view.rack, view.offered
    if view.must_take:
        assert offered is not None
        enough = outlook.worth(rack) + _WORTH_TAKING
        gains = any(outlook.worth((*without(rack, tile), offered)) >= enough for tile in plain_tiles(view))
        return Take() if gains else Draw()
    costs = _costs_to_side(view, outlook) if view.options.partners else _costs_alone(view)

    def merit(tile: Tile) -> float:
        return outlook.worth(without(rack, tile)) - costs.get(BIT[view.rules.face_of(tile)], 0)

    return Discard(max(plain_tiles(view), key=merit))


def _costs_alone(view: View) -> dict[int, float]:
    """What it costs to discard a face that goes with one that the next seat took."""
    return {other: _COST_OF_FEEDING for bit in _taken_next(view) for other in partners(view.rules.wrap)[bit]}


def _costs_to_side(view: View, outlook: Outlook) -> dict[int, float]:
    """What each discard costs with Partners, where helping the next seat harms the partner's hand too.

    It grows with the melds that the face could complete there, and with the tiles that have been drawn.
    A face that the next seat has taken, thrown or passed over costs nothing.
    """
    rules = view.rules
    shown = (past.tile for past in view.history if past.seat == view.after and past.tile)
    safe = {BIT[rules.face_of(tile)] for tile in (*shown, *view.piles[view.seat]) if not rules.is_okey(tile)}
    copies = outlook.unseen | dict.fromkeys(_taken_next(view), _AS_UNSEEN_COPIES)
    rate = _COST_OF_A_MELD * (_FULL_DECK - view.deck_size)
    costs = {}
    for bit in {BIT[rules.face_of(tile)] for tile in view.rack} - safe:
        thirds = partners(rules.wrap)[bit]
        melds = sum(copies[one] * copies[other] for one in thirds for other in thirds[one] if one < other)
        costs[bit] = min(_MOST_COST, rate * melds)
    return costs


def _taken_next(view: View) -> set[int]:
    """The faces of the discards that the next seat took, and has not thrown since."""
    rules, held = view.rules, set()
    for seat, move, tile in view.history:
        if seat == view.after and tile and isinstance(move, Take):
            held.add(tile)
        elif isinstance(move, Discard):
            held.discard(move.tile)
    return {BIT[rules.face_of(tile)] for tile in held if not rules.is_okey(tile)}
