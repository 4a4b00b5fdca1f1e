"""What the engine tells a player: a code with arguments, which a terminal or a window puts into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from romi_engine.core.tiles import Tiles


@dataclass(frozen=True, slots=True)
class Notice:
    """A `code`, the `tiles` that it is about, and the other `values` that its sentence needs."""

    code: StrEnum
    tiles: Tiles = ()
    values: Mapping[str, int | str] = field(default_factory=dict, hash=False)
