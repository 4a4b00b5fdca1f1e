"""Notation that tells twins apart, for files: `r7` is the first red 7, and `r7'` the second."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

import msgspec

from romi_engine.core.errors import InputError, Problem
from romi_engine.core.notation import read_faces
from romi_engine.core.notices import Notice
from romi_engine.core.tiles import Tile, Tiles

TileIds = Annotated[str, msgspec.Meta(max_length=1000)]
"""Tiles as `write_tile_ids` writes them. A whole set takes less than half of the limit."""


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
