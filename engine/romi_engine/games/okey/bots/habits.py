"""What every level does without thinking."""

from romi_engine.core.tiles import Tile
from ..moves import Finish, Move, Show, Take
from ..view import View


def obvious_move(view: View) -> Move | None:
    """Show the indicator, finish, or take an okey or a tile that finishes."""
    rules, offered = view.rules, view.offered
    if view.twin_to_show:
        return Show()
    if not view.must_take:
        return next(map(Finish, rules.finishes(view.rack)), None)
    if offered and (rules.is_okey(offered) or rules.finishes((*view.rack, offered))):
        return Take()
    return None


def plain_tiles(view: View) -> list[Tile]:
    """The tiles that a computer may discard."""
    okey = view.rules.okey
    return [tile for tile in view.rack if tile.face != okey]
