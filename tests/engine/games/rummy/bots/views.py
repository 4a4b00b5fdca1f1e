"""Views that are written by hand, and what a level lays in them."""

from dataclasses import replace

from romi_engine.core.chance import Chance
from romi_engine.core.model import never
from romi_engine.core.tiles import write_tiles
from romi_engine.games.rummy.bots import bot_for
from romi_engine.games.rummy.judge import judge, laid_tiles
from romi_engine.games.rummy.moves import Draw
from romi_engine.games.rummy.options import Level, Options
from romi_engine.games.rummy.position import Position
from tests.romi_games import dealt

# Tiles that make no meld with each other, nor with the red ones and the 12s and 13s of these cases.
JUNK = "y1 y1 y4 y4 y7 y7 y10 y10 b2 b2 b5 b5 b8 b8 k3 k3 k6 k6".split()  # noqa: SIM905


def view_of(rack, table="", *, opened=True, frozen=False, other=14, pool=60, history=(), **rules):
    position = Position.read(rack, table)
    view = dealt(0, [Level.EXPERT] * 2, Options(**rules)).view(0)
    return replace(
        view,
        rack=position.rack,
        table=position.table,
        rack_sizes=(len(position.rack), other),
        opened=(opened, True),
        pool_size=pool,
        frozen=frozen,
        history=history,
    )


def lays(level, *position, seed=0, **rules):
    view = view_of(*position, **rules)
    move = bot_for(level)(view, Chance(seed), never)
    if move == Draw():
        return ""
    assert not judge(view.position, move.table)
    return write_tiles(sorted(laid_tiles(view.position, move.table)))


def padded(rack, size):
    return " ".join([rack, *JUNK[: size - len(rack.split())]])
