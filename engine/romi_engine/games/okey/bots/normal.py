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
_WORTH_TAKING, _COST_OF_FEEDING = 1.0, 0.2


def normal(view: View, chance: Chance, stop: Stop) -> Move:
    return obvious_move(view) or considered_move(view)


def considered_move(view: View) -> Move:
    outlook, rack, offered = Outlook(view), view.rack, view.offered
    if view.must_take:
        assert offered is not None
        enough = outlook.worth(rack) + _WORTH_TAKING
        gains = any(outlook.worth((*without(rack, tile), offered)) >= enough for tile in plain_tiles(view))
        return Take() if gains else Draw()
    wanted = _wanted_next(view)

    def merit(tile: Tile) -> float:
        feeds = BIT[view.rules.face_of(tile)] in wanted
        return outlook.worth(without(rack, tile)) - _COST_OF_FEEDING * feeds

    return Discard(max(plain_tiles(view), key=merit))


def _wanted_next(view: View) -> set[int]:
    """The faces that go with the discards that the next seat took, and has not thrown since."""
    rules, held = view.rules, set()
    for seat, move, tile in view.history:
        if seat == view.after and tile and isinstance(move, Take):
            held.add(tile)
        elif isinstance(move, Discard):
            held.discard(move.tile)
    plain = (BIT[rules.face_of(tile)] for tile in held if not rules.is_okey(tile))
    return {partner for bit in plain for partner in partners(rules.wrap)[bit]}
