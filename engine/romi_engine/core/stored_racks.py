"""How each person's rack lies, as plain data to keep beside a saved game."""

from collections.abc import Mapping
from typing import Annotated

import msgspec

from romi_engine.core.errors import InputError
from romi_engine.core.rack import Rack
from romi_engine.core.tile_ids import read_tile_ids

StoredRacks = dict[int, Annotated[list[str], msgspec.Meta(max_length=1000)]]


def dump_racks(racks: Mapping[int, Rack]) -> StoredRacks:
    return {seat: [repr(tile) if tile else "" for tile in rack.slots] for seat, rack in racks.items()}


def load_racks(data: object) -> dict[int, Rack]:
    """They are only a convenience, so unsound data reads as no racks."""
    racks = {}
    try:
        for seat, slots in msgspec.convert(data, StoredRacks, str_keys=True).items():
            tiles = [next(iter(read_tile_ids(slot)), None) for slot in slots]
            first = {tile: at for at, tile in reversed(list(enumerate(tiles)))}
            racks[seat] = Rack(tuple(tile if first[tile] == at else None for at, tile in enumerate(tiles)))
    except (msgspec.ValidationError, InputError):
        return {}
    return racks
