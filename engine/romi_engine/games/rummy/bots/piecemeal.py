"""A turn that is built a little at a time, as people build theirs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from romi_engine.core.errors import Cancelled
from romi_engine.core.model import Stop
from romi_engine.core.tiles import ALL_FACES, CHANGE, COLOURS, HIGHEST, MIRROR, Face, Tile, Tiles, faces_of
from ..judge import judge
from ..melds import Kind, Meld, Table, is_valid, readings
from ..moves import Draw, Move, Play
from ..position import Position
from ..solver import solve

_JOKERS = [face for face in ALL_FACES if face.is_joker]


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
        return numbers_of(self.rack)

    @property
    def may_use_table(self) -> bool:
        return self._start.opened or (self.rack != self._start.rack and not self._start.wait)

    @property
    def position(self) -> Position:
        """What the next step starts from."""
        return replace(self._start, rack=self.rack, table=self.table, opened=self.may_use_table)

    def rebuild(self, melds: Table, tiles: Tiles) -> bool:
        """Lay the most of `tiles` that these melds allow, unless that is only jokers.

        With no melds, that is laying one's own.
        """
        best = solve(replace(self.position, rack=tiles, table=melds), tidy=False, stop=self._stop)
        return bool(numbers_of(best.laid)) and self._swap(melds, best.table)

    def rebuild_thriftily(self, melds: Table) -> bool:
        """Jokers from the rack are used only if no tile goes down without them."""
        numbers = self.numbers
        return self.rebuild(melds, numbers) or (numbers != self.rack and self.rebuild(melds, self.rack))

    def extend(self, tiles: Tiles) -> bool:
        """Lengthen the first meld that one of the tiles fits."""
        if self._stop():
            raise Cancelled
        faces, wrap = set(faces_of(tiles)), self._start.wrap
        return any(
            self._swap([meld], (longer,))
            for meld in self.table
            if not faces.isdisjoint(_worth_trying(meld, wrap))
            for longer in lengthened(meld, tiles, wrap)
        )

    def _swap(self, old: Sequence[Meld], new: Table) -> bool:
        table = (*(meld for meld in self.table if meld not in old), *new)
        # Steps that are each legal may still add up to a frozen joker off its post.
        if (
            self._start.frozen
            and any(tile.is_joker for meld in new for tile in meld)
            and judge(self._start, table)
        ):
            return False
        laid = {tile for meld in new for tile in meld}
        self.table, self.rack = table, tuple(tile for tile in self.rack if tile not in laid)
        return True


def lengthened(meld: Meld, tiles: Sequence[Tile], wrap: bool) -> list[Meld]:
    """The meld with one of the tiles on an end or, if it is a mirror, with a facing pair on both."""
    if MIRROR in faces_of(meld):
        tries = [(left, *meld, right) for left, right in combinations(tiles, 2)]
    else:
        near = _worth_trying(meld, wrap)
        tries = [longer for tile in tiles if tile.face in near for longer in ((*meld, tile), (tile, *meld))]
    return [longer for longer in tries if is_valid(longer, wrap)]


@lru_cache(maxsize=1 << 12)
def _worth_trying(meld: Meld, wrap: bool) -> frozenset[Face]:
    """Every face that could go on an end of the meld, and a few that cannot."""
    faces = faces_of(meld)
    near = set(_JOKERS)
    for kind, (first, *_, last), _ in readings(faces, wrap):
        for (suit, number), step in (first[0], -1), (last[-1], 1):
            onward = number if kind is Kind.GROUP else (number + step - 1) % HIGHEST + 1
            colours = COLOURS if kind is Kind.GROUP or CHANGE in faces else [suit]
            near.update(Face(colour, onward) for colour in colours)
    return frozenset(near)


def numbers_of(tiles: Tiles) -> Tiles:
    """The tiles without the jokers."""
    return tuple(tile for tile in tiles if not tile.is_joker)
