"""How the people's racks lie, which the saved game does not hold, and its stored form."""

from collections.abc import Iterable, Mapping

import msgspec

from romi_engine.core.errors import InputError
from romi_engine.core.rack import Rack
from romi_engine.core.tile_ids import TileIds, dump_racks, load_racks, read_tile_ids, write_tile_ids
from romi_engine.core.tiles import Tile, Tiles

_FACE_DOWN, _NARROW = "face_down", "narrow"


def dump_workspace(racks: Mapping[int, Rack], face_down: Iterable[Tile], is_narrow: bool = False) -> object:
    """Each rack under its seat's number. The tiles that lie face down, and a narrow shape, are optional."""
    more = (_FACE_DOWN, write_tile_ids(sorted(face_down))), (_NARROW, is_narrow)
    return dict([*dump_racks(racks).items(), *((key, value) for key, value in more if value)])


def has_narrow_racks(data: object) -> bool:
    return isinstance(data, dict) and data.get(_NARROW) is True


def load_workspace(data: object) -> tuple[dict[int, Rack], Tiles]:
    """A workspace is only a convenience, so an unsound part of it reads as empty."""
    parts = dict(data) if isinstance(data, dict) else {}
    parts.pop(_NARROW, None)
    try:
        face_down = read_tile_ids(msgspec.convert(parts.pop(_FACE_DOWN, ""), TileIds))
    except (msgspec.ValidationError, InputError):
        face_down = ()
    return load_racks(parts), face_down
