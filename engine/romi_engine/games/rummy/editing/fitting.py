"""Which tiles may lie side by side while a turn is being made, and in what order."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from romi_engine.core.tiles import JOKER, MIRROR, Faces, Tile, Tiles, by_number, faces_of
from ..melds import Kind, Reading, is_valid, line_readings, mirror_side, readings, row_length

# Many jokers can be ordered in thousands of ways, of which the first few are all that a player expects.
_MOST_ORDERS = 24


def could_be_meld(tiles: Sequence[Tile], wrap: bool) -> bool:
    """Whether the tiles are a meld, or would be with more at their ends. A falling side needs its `M`."""
    return _could_be_meld(faces_of(tiles), wrap)


@lru_cache(maxsize=1 << 12)
def _could_be_meld(faces: Faces, wrap: bool) -> bool:
    line = _line_of(faces)
    if line is None or (MIRROR in faces and 2 * len(line) + 1 > row_length(wrap)):
        return False
    return all(face.is_joker for face in line) or any(line_readings(line, wrap))


def _line_of(faces: Faces) -> Faces | None:
    """The faces themselves or, for a mirror, the rising side as far as either half spells it."""
    if MIRROR not in faces:
        return faces
    middle = faces.index(MIRROR)
    left, right = faces[:middle], faces[middle + 1 :]
    return mirror_side((*right[len(left) :][::-1], *faces, *left[::-1][len(right) :]))


def awaits_mirror(tiles: Tiles, wrap: bool) -> bool:
    """Whether the tiles could be part of a mirror whose `M` is still to come."""
    mirror = Tile(MIRROR)
    return any(could_be_meld((*tiles[:at], mirror, *tiles[at:]), wrap) for at in range(len(tiles)))


def loose_readings(tiles: Sequence[Tile], wrap: bool) -> tuple[Reading, ...]:
    """The readings of a meld or, for an unfinished one, those of its line so far."""
    faces = faces_of(tiles)
    if found := readings(faces, wrap):
        return found
    line = _line_of(faces)
    return tuple(line_readings(line, wrap)) if line and any(face.number for face in line) else ()


def could_be_group(tiles: Sequence[Tile], wrap: bool) -> bool:
    return any(reading.kind is Kind.GROUP for reading in loose_readings(tiles, wrap))


def has_mirror(tiles: Sequence[Tile]) -> bool:
    return MIRROR in faces_of(tiles)


def is_finished_mirror(tiles: Tiles, wrap: bool) -> bool:
    return has_mirror(tiles) and is_valid(tiles, wrap)


def facing(tiles: Tiles, tile: Tile) -> Tile:
    """The tile across the middle of a finished mirror."""
    return tiles[-1 - tiles.index(tile)]


def orders(tiles: Sequence[Tile], wrap: bool) -> list[Tiles]:
    """Ways to line the tiles up that `could_be_meld`, the most natural first."""
    found = _mirror_orders(tiles, wrap) if has_mirror(tiles) else _line_orders(tiles, wrap)
    return list(islice(found, _MOST_ORDERS))


def gathered(tiles: Sequence[Tile], wrap: bool) -> Tiles:
    """The tiles as one sorted strip: as a meld if they can be one."""
    return next(iter(orders(tiles, wrap)), tuple(sorted(tiles, key=by_number)))


def _line_orders(tiles: Sequence[Tile], wrap: bool) -> Iterator[Tiles]:
    ordered = sorted(tiles, key=by_number)
    numbers = tuple(tile for tile in ordered if not tile.is_joker)
    jokers = tuple(ordered[len(numbers) :])
    yield from _interleaved((), numbers, jokers, wrap)
    if wrap and len(numbers) > 1:
        for at, one in enumerate(numbers):
            if one.number == 1:
                yield from _interleaved((), (*numbers[:at], *numbers[at + 1 :], one), jokers, wrap)


def _interleaved(line: Tiles, numbers: Tiles, jokers: Tiles, wrap: bool) -> Iterator[Tiles]:
    if not could_be_meld(line, wrap):
        return
    if numbers:
        yield from _interleaved((*line, numbers[0]), numbers[1:], jokers, wrap)
    elif not jokers:
        yield line
    for at, joker in enumerate(jokers):
        if not at or joker.face != jokers[at - 1].face:
            yield from _interleaved((*line, joker), numbers, jokers[:at] + jokers[at + 1 :], wrap)


def _mirror_orders(tiles: Sequence[Tile], wrap: bool) -> Iterator[Tiles]:
    middle, *others = [tile for tile in tiles if tile.face == MIRROR]
    if others:
        return
    rest = sorted(tile for tile in tiles if tile != middle)
    side, partners = [], {}
    while rest:
        side.append(tile := rest.pop(0))
        faces = (tile.face,) if tile.is_joker else (tile.face, JOKER)
        if partner := next((other for other in rest if other.face in faces), None):
            partners[tile] = partner
            rest.remove(partner)
    for left in _line_orders(side, wrap):
        mirror = (*left, middle, *(partners[tile] for tile in reversed(left) if tile in partners))
        if could_be_meld(mirror, wrap):
            yield mirror
