"""What happens to a turn whose time is up, under each kind of penalty."""

from collections.abc import Sequence

from romi_engine.core.model import Player
from .editing.grid import Grid
from .editing.layout import unchanged_strips
from .judge import judge, laid_tiles
from .ladder import HOARDER, RUNG_OF_LEVEL, RUNGS, rung_of
from .moves import UNFINISHED_DRAW, LatePlay, Move, Play, TimeOut
from .options import Level, Options
from .view import View

_DRAWS = {Level.BEGINNER: 0, Level.INTERMEDIATE: 1, Level.EXPERT: 2}


def counts_as(level: str) -> Level:
    """The level whose penalty holds against a computer of that level or rung."""
    rung = rung_of(level)
    if rung == HOARDER or RUNGS.index(rung) >= RUNGS.index(RUNG_OF_LEVEL[Level.EXPERT]):
        return Level.EXPERT
    return Level.BEGINNER if rung == RUNGS[0] else Level.INTERMEDIATE


def time_out_draw(options: Options, players: Sequence[Player], level: str | None) -> int:
    """How many tiles a time-out costs under `penalty`, or 0 if that does not apply.

    On one device the strongest computer decides, or `level` if none is seated. A network table has no
    `level`, and there it costs one tile.
    """
    if options.box_penalty or not (options.penalty and options.seconds):
        return 0
    if level is None:
        return 1
    seated = [player.level for player in players if player.level is not None]
    return max(_DRAWS[counts_as(each)] for each in seated or [level])


def time_out_move(view: View, grid: Grid | None, players: Sequence[Player], level: str | None) -> Move | None:
    """The move for a seat whose turn lies on the `grid`, or None if the player may go on."""
    if view.options.times_out_as_in_box:
        return _as_in_box(view, grid)
    if not (tiles := time_out_draw(view.options, players, level)):
        return None
    # A player who has laid their whole rack in time wins, though they have not ended the turn.
    position = view.position
    if grid and len(laid_tiles(position, grid.table)) == len(view.rack) and not judge(position, grid.table):
        return _play(grid)
    return TimeOut(tiles)


def _as_in_box(view: View, grid: Grid | None) -> Move:
    """Moving whole melds leaves a table untouched. One that is rebuilt with no tile laid is unfinished."""
    if grid is None or len(grid.strips) == len(view.table) == len(unchanged_strips(grid, view.table)):
        return TimeOut(1)
    return TimeOut(UNFINISHED_DRAW) if judge(view.position, grid.table) else _play(grid, LatePlay)


def _play(grid: Grid, kind: type[Play] = Play) -> Play:
    return kind(grid.table, tuple(strip.cell for strip in grid.strips))
