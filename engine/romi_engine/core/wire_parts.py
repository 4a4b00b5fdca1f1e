"""What a game's wire form is made of, and the checks of what the other side has sent."""

from collections.abc import Sequence, Set
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from .errors import InputError
from .model import NO_SEAT
from .net_problems import NetError, NetProblem
from .tile_ids import read_tile_ids, write_tile_ids
from .tiles import Tile, Tiles

MOST_SEATS = 4
Score = Annotated[int, Meta(ge=-(2**31), le=2**31)]
SeatNumber = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]


@lru_cache(maxsize=8192)
def write_tiles(tiles: Tiles) -> str:
    """The tiles as text. It is cached, since most melds and racks are sent again with every move."""
    return write_tile_ids(tiles)


def require_rack(rack: Tiles, seat: int, rack_sizes: Sequence[int]) -> None:
    """A view's rack has as many tiles as everyone counts on it, and the public view has none."""
    require(len(rack) == (0 if seat == NO_SEAT else rack_sizes[seat]), "a count is wrong")


def read_tiles(text: str, possible: Set[Tile]) -> Tiles:
    try:
        tiles = read_tile_ids(text)
    except InputError as error:
        raise malformed(error) from None
    require(possible >= set(tiles), "a tile is not one of the set")
    require(write_tiles(tiles) == text, "tiles are not written in the one way that the protocol has")
    return tiles


def malformed(cause: object) -> NetError:
    return NetError.of(NetProblem.MALFORMED, cause=cause)


def require(condition: object, cause: str) -> None:
    if not condition:
        raise malformed(cause)
