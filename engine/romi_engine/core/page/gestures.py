"""What a player does at the table of the page. A gesture says where a finger was, and not what that means."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

Word = Annotated[str, Meta(max_length=64)]
_Index = Annotated[int, Meta(ge=0, le=255)]


class Area(StrEnum):
    RACK = auto()
    MELD = auto()
    CELL = auto()
    STACK = auto()
    FELT = auto()


class Place(Struct, frozen=True):
    """A place, with the id of the `tile` that the page shows there, if any.

    `index` is a slot of the rack, the number of a stack, or the row of a cell. `lean` is how far the finger
    was from the middle, in tile widths. Beyond 0.5 it was beside a meld's end.
    """

    area: Area
    tile: Word = ""
    index: _Index = 0
    column: _Index = 0
    lean: Annotated[float, Meta(ge=-1, le=1)] = 0


class _Gesture(Struct, frozen=True, kw_only=True, tag_field="type", tag=str.lower):
    serial: Annotated[int, Meta(ge=0, le=2**31)] = 0
    """The next picture repeats it, so that the page knows when to let a dropped tile go to its place."""


class Tap(_Gesture, frozen=True):
    """With `whole`, it means the tile's meld. With no `place`, it puts the selection down."""

    place: Place | None
    whole: bool = False


class Drag(_Gesture, frozen=True):
    """A finished drag. With no `goal`, it ended over nothing."""

    source: Place
    goal: Place | None
    whole: bool = False


class Press(_Gesture, frozen=True):
    id: Word


class Fit(_Gesture, frozen=True):
    """How many tiles fit side by side on the page's rack."""

    columns: Annotated[int, Meta(ge=6, le=64)]


Gesture = Tap | Drag | Press | Fit
