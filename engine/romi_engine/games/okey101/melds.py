"""The runs, groups and pairs of 101 Okey: what tiles make, and what a laid meld takes."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from romi_engine.core.tiles import COLOURS, HIGHEST, Face, Faces, Suit, Tile, Tiles
from romi_engine.okey_common.view import with_item
from romi_engine.okey_common.wilds import Wilds

SHORTEST = 3
LOW, HIGH = -1, 1
"""The two ends of a meld."""


class Kind(StrEnum):
    RUN = auto()
    GROUP = auto()
    PAIR = auto()


@dataclass(frozen=True, slots=True)
class Meld:
    """A run, a group or a pair. Its first tile stands for `number` in `colour`.

    A group has no colour, and a pair of okeys neither colour nor number. On the table it lies before its
    `owner`, and `laid_by` has the seat that put each tile there.
    """

    kind: Kind
    tiles: Tiles
    number: int
    colour: Suit | None
    owner: int = 0
    laid_by: tuple[int, ...] = ()

    @property
    def numbers(self) -> tuple[int, ...]:
        step = self.kind is Kind.RUN
        return tuple([self.number + step * at for at in range(len(self.tiles))])

    @property
    def points(self) -> int:
        return sum(self.numbers)

    def stands_for(self, at: int, rules: Wilds) -> Faces:
        """The faces that the okey in that place may be. In a group it is any colour that is lacking."""
        if self.kind is Kind.GROUP:
            held = {rules.face_of(tile).suit for tile in self.tiles if not rules.is_okey(tile)}
            return tuple([Face(colour, self.number) for colour in COLOURS if colour not in held])
        return () if self.colour is None else (Face(self.colour, self.numbers[at]),)

    def ends_for(self, tile: Tile, rules: Wilds) -> tuple[int, ...]:
        """The ends at which the tile could be laid off."""
        face, is_okey = rules.face_of(tile), rules.is_okey(tile)
        if self.kind is Kind.RUN:
            ends = (LOW, self.number - 1), (HIGH, self.number + len(self.tiles))
            free = [(end, number) for end, number in ends if 1 <= number <= HIGHEST]
            return tuple([end for end, number in free if is_okey or face == (self.colour, number)])
        has_room = self.kind is Kind.GROUP and len(self.tiles) < len(COLOURS)
        fits = has_room and (is_okey or (face.number == self.number and face in self.stands_for(0, rules)))
        return (HIGH,) if fits else ()

    def swap_place(self, tile: Tile, rules: Wilds) -> int | None:
        """The place of the okey that the tile would free. A group must have four tiles first."""
        if rules.is_okey(tile) or (self.kind is Kind.GROUP and len(self.tiles) < len(COLOURS)):
            return None
        okeys = (at for at, laid in enumerate(self.tiles) if laid.face == rules.okey)
        return next((at for at in okeys if rules.face_of(tile) in self.stands_for(at, rules)), None)

    def takes(self, tile: Tile, rules: Wilds) -> bool:
        return bool(self.ends_for(tile, rules)) or self.swap_place(tile, rules) is not None

    def laid(self, seat: int) -> Self:
        return replace(self, owner=seat, laid_by=(seat,) * len(self.tiles))

    def extended(self, tile: Tile, end: int, seat: int) -> Self:
        if end == HIGH:
            return replace(self, tiles=(*self.tiles, tile), laid_by=(*self.laid_by, seat))
        return replace(self, tiles=(tile, *self.tiles), laid_by=(seat, *self.laid_by), number=self.number - 1)

    def swapped(self, tile: Tile, at: int, seat: int) -> Self:
        return replace(self, tiles=with_item(self.tiles, at, tile), laid_by=with_item(self.laid_by, at, seat))


def read_meld(tiles: Tiles, rules: Wilds, as_group: bool = False) -> Meld | None:
    """What the tiles are, as a `Lay` gives them. A run without an okey may come in any order.

    >>> from romi_engine.core.notation import read_faces
    >>> y9, *faces = read_faces("y9 y9 r5 r6")
    >>> read_meld(tuple(map(Tile, faces)), Wilds(y9)).numbers
    (4, 5, 6)
    """
    if len(tiles) < SHORTEST:
        return _pair(tiles, rules)
    in_order = tiles if any(map(rules.is_okey, tiles)) else tuple(sorted(tiles, key=rules.face_of))
    run, group = _run(in_order, rules), _group(tiles, rules)
    return (group or run) if as_group else (run or group)


def readings(tiles: Tiles, rules: Wilds) -> list[Meld]:
    """All that tiles which lie side by side on a rack may be meant as, the most valuable first.

    A run may lie either way round. Only where its order says nothing is an okey tried in every place.
    """
    if len(tiles) < SHORTEST:
        return list(filter(None, [_pair(tiles, rules)]))
    as_they_lie = [_run(tiles, rules) or _run(tiles[::-1], rules), _group(tiles, rules)]
    found = list(filter(None, as_they_lie)) or _runs_in_any_order(tiles, rules)
    return sorted(found, key=lambda meld: -meld.points)


def _plain_faces(tiles: Tiles, rules: Wilds) -> dict[int, Face]:
    return {at: rules.face_of(tile) for at, tile in enumerate(tiles) if not rules.is_okey(tile)}


def _pair(tiles: Tiles, rules: Wilds) -> Meld | None:
    faces = set(_plain_faces(tiles, rules).values())
    if len(tiles) != 2 or len(faces) > 1:
        return None
    return next((Meld(Kind.PAIR, tiles, it.number, it.suit) for it in faces), Meld(Kind.PAIR, tiles, 0, None))


def _run(tiles: Tiles, rules: Wilds) -> Meld | None:
    starts = {(face.suit, face.number - at) for at, face in _plain_faces(tiles, rules).items()}
    if len(starts) != 1:
        return None
    colour, first = starts.pop()
    return Meld(Kind.RUN, tiles, first, colour) if 1 <= first <= HIGHEST + 1 - len(tiles) else None


def _group(tiles: Tiles, rules: Wilds) -> Meld | None:
    faces = list(_plain_faces(tiles, rules).values())
    if len({face.number for face in faces}) != 1 or len(set(faces)) < len(faces) or len(tiles) > len(COLOURS):
        return None
    return Meld(Kind.GROUP, tiles, faces[0].number, None)


def _runs_in_any_order(tiles: Tiles, rules: Wilds) -> list[Meld]:
    runs = []
    for first in range(1, HIGHEST + 2 - len(tiles)):
        okeys = list(filter(rules.is_okey, tiles))
        plain = {rules.face_of(tile).number: tile for tile in tiles if not rules.is_okey(tile)}
        numbers = range(first, first + len(tiles))
        if sum(number not in plain for number in numbers) == len(okeys):
            runs.append(_run(tuple([plain.get(number) or okeys.pop() for number in numbers]), rules))
    return list(filter(None, runs))
