"""A turn that is built a little at a time, as people build theirs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from romi_engine.core.errors import Cancelled
from romi_engine.core.model import Stop
from romi_engine.core.tiles import MIRROR, Tile, Tiles, faces_of
from ..judge import judge
from ..melds import Meld, Table, is_valid
from ..moves import Draw, Move, Play
from ..position import Position
from ..solver import solve


class Piecemeal:
    """A turn in the making. Every step leaves a table and a rack that the judge accepts."""

    def __init__(self, position: Position, stop: Stop) -> None:
        self._start = position
        self._stop = stop
        self.table = position.table
        self.rack = position.rack

    @property
    def move(self) -> Move:
        return Draw() if self.rack == self._start.rack else Play(self.table)

    @property
    def numbers(self) -> Tiles:
        """The rack without its jokers."""
        return tuple(tile for tile in self.rack if not tile.is_joker)

    @property
    def may_use_table(self) -> bool:
        return self._start.opened or (self.rack != self._start.rack and not self._start.wait)

    def rebuild(self, melds: Sequence[Meld], tiles: Tiles) -> bool:
        """Lay the most of `tiles` that these melds allow. With no melds, that is laying one's own."""
        if not tiles:
            return False
        part = replace(self._start, rack=tiles, table=tuple(melds), opened=self.may_use_table)
        best = solve(part, stop=self._stop)
        return bool(best.laid) and self._swap(melds, best.table)

    def extend(self, tiles: Tiles) -> bool:
        """Lengthen the first meld that one of the tiles fits."""
        if self._stop():
            raise Cancelled
        return any(
            self._swap([meld], (longer,))
            for meld in self.table
            for longer in lengthened(meld, tiles, self._start.wrap)
        )

    def _swap(self, old: Sequence[Meld], new: Table) -> bool:
        table = (*(meld for meld in self.table if meld not in old), *new)
        # Steps that are each legal may still add up to a frozen joker off its post.
        if self._start.frozen and judge(self._start, table):
            return False
        laid = {tile for meld in new for tile in meld}
        self.table, self.rack = table, tuple(tile for tile in self.rack if tile not in laid)
        return True


def lengthened(meld: Meld, tiles: Sequence[Tile], wrap: bool) -> list[Meld]:
    """The meld with one of the tiles on an end or, if it is a mirror, with a facing pair on both."""
    if MIRROR in faces_of(meld):
        tries = [(left, *meld, right) for left, right in combinations(tiles, 2)]
    else:
        tries = [longer for tile in tiles for longer in ((*meld, tile), (tile, *meld))]
    return [longer for longer in tries if is_valid(longer, wrap)]
