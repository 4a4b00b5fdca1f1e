"""Tiles and racks in files. Twins are told apart: `r7` is the first red 7, and `r7'` the second."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated

import msgspec

from .errors import InputError, Problem
from .notation import read_faces
from .notices import Notice
from .rack import Rack
from .tiles import Tile, Tiles

TileIds = Annotated[str, msgspec.Meta(max_length=1000)]
"""Tiles as `write_tile_ids` writes them. A whole set takes less than half of the limit."""
StoredRacks = dict[int, Annotated[list[str], msgspec.Meta(max_length=1000)]]


def write_tile_ids(tiles: Iterable[Tile]) -> str:
    return " ".join(map(repr, tiles))


def read_tile_ids(text: str) -> Tiles:
    """Read tiles in the order given.

    >>> [(tile.face, tile.copy) for tile in read_tile_ids("r7' J")]
    [(r7, 1), (J, 0)]
    """
    return tuple(map(_read_tile_id, text.split()))


@lru_cache(maxsize=1024)
def _read_tile_id(word: str) -> Tile:
    name = word.rstrip("'")
    faces = read_faces(name)
    if len(faces) != 1:
        raise InputError(Notice(Problem.NOT_A_TILE, values={"text": word}))
    return Tile(faces[0], len(word) - len(name))


def dump_racks(racks: Mapping[int, Rack]) -> StoredRacks:
    return {seat: [repr(tile) if tile else "" for tile in rack.slots] for seat, rack in racks.items()}


def load_racks(data: object) -> dict[int, Rack]:
    """The stored racks. Their order is only a convenience, so unsound data reads as no racks."""
    racks = {}
    try:
        for seat, slots in msgspec.convert(data, StoredRacks, str_keys=True).items():
            tiles = [next(iter(read_tile_ids(slot)), None) for slot in slots]
            first = {tile: at for at, tile in reversed(list(enumerate(tiles)))}
            racks[seat] = Rack(tuple(tile if first[tile] == at else None for at, tile in enumerate(tiles)))
    except (msgspec.ValidationError, InputError):
        return {}
    return racks
