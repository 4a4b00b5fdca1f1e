"""The search behind every plan in 101 Okey: the cheapest way to share tiles out among pieces.

A state is one integer, with a field of three bits for the count of each face, from the lowest number up. The
okeys come next, and then whatever else a piece uses up, such as the end of a run. To take more than a field
holds sets its third bit, so one subtraction and one mask say whether a piece fits.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

from romi_engine.core.tiles import COLOURS, HIGHEST, JOKER, NUMBERS, Face, Faces, Tile, Tiles
from romi_engine.okey_common.wilds import Wilds
from ..melds import SHORTEST, Kind

OKEY = JOKER
"""How a piece writes an okey."""
IMPOSSIBLE = 1 << 40

_FACES = (*(Face(colour, number) for number in NUMBERS for colour in COLOURS), OKEY)
BIT = {face: 1 << 3 * index for index, face in enumerate(_FACES)}
SPARE_OWED = BIT[OKEY] << 3
"""The field for how many tiles of an owed face need not be laid."""
OWN_OKEY = SPARE_OWED << 3
"""The field for the okeys that were on the rack before any swap. Only those can be part of an opening."""
_TILES = SPARE_OWED - 1
_MOST_MELDS = 53
OVERDRAWN = sum(4 << 3 * index for index in range(len(_FACES) + 2 + 2 * _MOST_MELDS))
_LONGEST = 2 * SHORTEST - 1
"""A longer run is two runs."""


class Piece(NamedTuple):
    """Faces that are laid together, as a new meld of a `kind`, or else at an `end` of the table's `meld`.

    It takes `needs` from a state, after which none of the `barred` bits may be set. `stand_ins` are the faces
    that its okeys stand for.
    """

    needs: int
    barred: int
    faces: Faces
    stand_ins: Faces = ()
    kind: Kind | None = None
    meld: int = 0
    end: int = 0

    @property
    def meant(self) -> Faces:
        """The faces that its tiles stand for, in order."""
        return tuple(sorted([face for face in (*self.faces, *self.stand_ins) if face != OKEY]))

    @property
    def points(self) -> int:
        return sum([face.number for face in (*self.faces, *self.stand_ins)])


def written(tile: Tile, rules: Wilds) -> Face:
    return OKEY if rules.is_okey(tile) else rules.face_of(tile)


def room_at(meld: int, high: bool) -> int:
    """The field that says whether one end of a meld on the table is still free."""
    return OWN_OKEY << 3 * (1 + 2 * meld + high)


def piece_of(meant: Faces, wild: Iterable[Face] = (), kind: Kind | None = None, room: int = 0) -> Piece:
    """The piece that lays the faces that are `meant`, with an okey for each of the `wild` ones."""
    wild = tuple(wild)
    faces = tuple([OKEY if face in wild else face for face in meant])
    return Piece(sum(map(BIT.__getitem__, faces)) + room, OVERDRAWN, faces, wild, kind)


@cache
def melds_from(lowest: Face, okeys: int) -> tuple[Piece, ...]:
    """The runs and groups whose first plain tile is `lowest`. Those that another always equals are left out.

    An okey goes below a run only if there is no room above. It never stands for a tile that is still free,
    since the two could change places.
    """
    colour, number = lowest
    shapes = []
    for length in range(SHORTEST, _LONGEST + 1):
        first = min(number, HIGHEST + 1 - length)
        shapes.append((Kind.RUN, tuple([Face(colour, first + at) for at in range(length)])))
    for length in SHORTEST, len(COLOURS):
        groups = (each for each in combinations(COLOURS, length) if colour in each)
        shapes += [(Kind.GROUP, tuple([Face(suit, number) for suit in each])) for each in groups]
    pieces = []
    for kind, meant in shapes:
        at = meant.index(lowest)
        for more in range(okeys - at + 1):
            for wild in combinations(meant[at + 1 :], more):
                piece = piece_of(meant, (*meant[:at], *wild), kind)
                pieces.append(piece._replace(barred=OVERDRAWN | sum(3 * BIT[face] for face in wild)))
    return tuple(pieces)


class Packing:
    """These tiles, the pieces that they may go into, and the cheapest choice for any part of them.

    A tile in no piece costs its `leaving`. A tile with the `owed` face must go into one.
    """

    def __init__(
        self, tiles: Iterable[Tile], rules: Wilds, leaving: Callable[[Face], int], owed: Tile | None = None
    ) -> None:
        self._tiles: dict[Face, list[Tile]] = {}
        for tile in sorted(tiles, key=lambda tile: (tile != owed, tile)):
            self._tiles.setdefault(written(tile, rules), []).append(tile)
        self.counts = {face: len(self._tiles[face]) for face in _FACES if face in self._tiles}
        self.start = sum(BIT[face] * count for face, count in self.counts.items())
        self._owed = written(owed, rules) if owed else None
        if self._owed:
            self.start += SPARE_OWED * (self.counts[self._owed] - 1)
        self._choices: dict[int, list[tuple[int, int, int, Piece | None]]] = {
            _field(BIT[face]): [(leaving(face), self._left(face), OVERDRAWN, None)] for face in self.counts
        }
        self._known: dict[int, int] = {}

    def melds(self) -> Iterator[Piece]:
        """The runs and groups that the tiles can make."""
        okeys, start = self.counts.get(OKEY, 0), self.start
        for face in filter(OKEY.__ne__, self.counts):
            yield from [each for each in melds_from(face, okeys) if not (start - each.needs) & OVERDRAWN]

    def pairs(self) -> Iterator[Piece]:
        for face, count in self.counts.items():
            if count > 1:
                yield piece_of((face, face), kind=Kind.PAIR)
            if face != OKEY and OKEY in self.counts:
                yield piece_of((face, OKEY), kind=Kind.PAIR)._replace(stand_ins=(face,))

    def allow(self, pieces: Iterable[tuple[Piece, int]], room: int = 0) -> None:
        """Add pieces with their costs, and the `room` that they need. This comes before any search."""
        self.start += room
        for piece, cost in pieces:
            self._choices[_field(piece.needs)].append((cost, piece.needs, piece.barred, piece))
        for choices in self._choices.values():
            choices.sort(key=itemgetter(0))

    def keeping(self, face: Face) -> int | None:
        """The state with one tile put by, unless that tile is owed."""
        state = self.start - self._left(face)
        return None if state & OVERDRAWN else state

    def cost(self, state: int) -> int:
        """The least that the tiles of this state can cost, which may be `IMPOSSIBLE`."""
        if not state & _TILES:
            return 0
        known, least = self._known, IMPOSSIBLE
        if state in known:
            return known[state]
        for cost, needs, barred, _ in self._choices[((state & -state).bit_length() - 1) // 3]:
            if cost >= least:
                break
            rest = state - needs
            if not rest & barred and (total := cost + self.cost(rest)) < least:
                least = total
        known[state] = least
        return least

    def choice(self, state: int) -> Iterator[Piece | Face]:
        """The pieces that give the least cost, and the faces that are left. The cost must be possible."""
        while state & _TILES:
            least, field = self.cost(state), _field(state)
            for cost, needs, barred, piece in self._choices[field]:
                if not (state - needs) & barred and cost + self.cost(state - needs) == least:
                    yield piece or _FACES[field]
                    state -= needs
                    break

    def pieces(self, state: int) -> list[tuple[Piece, Tiles]]:
        """The pieces of the `choice`, each with its tiles."""
        return self.with_tiles(each for each in self.choice(state) if isinstance(each, Piece))

    def with_tiles(self, pieces: Iterable[Piece]) -> list[tuple[Piece, Tiles]]:
        free = {face: iter(tiles) for face, tiles in self._tiles.items()}
        return [(piece, tuple([next(free[face]) for face in piece.faces])) for piece in pieces]

    def _left(self, face: Face) -> int:
        return BIT[face] + SPARE_OWED * (face == self._owed)


def _field(state: int) -> int:
    """The lowest field that is not empty."""
    return ((state & -state).bit_length() - 1) // 3
