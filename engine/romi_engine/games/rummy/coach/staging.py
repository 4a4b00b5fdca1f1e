"""A position taken out of any game: as a game of one seat, and as the text that `romi solve` reads."""

from collections.abc import Iterable

from romi_engine.core.tiles import Tile, write_tiles
from ..editing.draft import Draft
from ..options import Options
from ..position import Position
from ..state import State


def stage(position: Position, pool: Iterable[Tile] = ()) -> State:
    """A game in which one player is to move from the position, with the table laid out clean."""
    options = Options(
        wrap=position.wrap, opening=position.opening, wait=position.wait, frozen_people=position.frozen
    )
    strips = Draft.fresh(position).grid.strips
    return State(
        options,
        frozen=(position.frozen,),
        racks=(position.rack,),
        pool=tuple(pool),
        first=0,
        opened=(position.opened,),
        table=tuple(strip.tiles for strip in strips),
        cells=tuple(strip.cell for strip in strips),
    )


def position_keys(position: Position) -> dict[str, object]:
    """The position as one line of a file of positions. Rules that are the default are left out.

    >>> position_keys(Position.read("r7 k2", "r4 r5 r6", wrap=True))
    {'rack': 'r7 k2', 'table': ['r4 r5 r6'], 'wrap': True}
    """
    plain = Position(())
    rules = {name: getattr(position, name) for name in ("opened", "opening", "wait", "wrap", "frozen")}
    return {
        "rack": write_tiles(position.rack),
        "table": [write_tiles(meld) for meld in position.table],
        **{name: value for name, value in rules.items() if value != getattr(plain, name)},
    }
