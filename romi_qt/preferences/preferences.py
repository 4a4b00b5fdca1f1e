"""The settings in force, and their file, which every running copy of Romi shares."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import partial
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct, ValidationError, convert, defstruct, to_builtins
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QInputDevice

from romi_engine.core.palettes import Palette
from romi_engine.storage import Home
from romi_qt.art.tiles import TileArt
from romi_qt.timers import retry_while
from .parts import Appearance, Layout, Part

PartT = TypeVar("PartT", bound=Part)
_NAME = "settings"


class Preferences(QObject):
    """The settings, in parts such as `preferences[Layout]`. A part and its game load when first wanted."""

    changed = Signal()

    def __init__(self, read: Callable[[type[Any]], Part] = lambda kind: kind()) -> None:
        super().__init__()
        self._read = read
        self._parts: dict[type[Part], Part] = {}
        self.art = TileArt(self[Appearance].tile_palette(), self[Appearance].font)

    def __getitem__(self, kind: type[PartT]) -> PartT:
        if kind not in self._parts:
            self._parts[kind] = self._read(kind)
        return cast(PartT, self._parts[kind])

    def set(self, part: Part) -> None:
        if part == self[type(part)]:
            return
        self._parts[type(part)] = part
        tiles = self[Appearance].tile_palette(), self[Appearance].font
        if tiles != (self.art.palette, self.art.family):
            self.art = TileArt(*tiles)
        self.changed.emit()

    def change(self, kind: type[Part], **values: object) -> None:
        """Change some fields of one part: `change(Sound, muted=True)`."""
        self.set(msgspec.structs.replace(self[kind], **values))

    @property
    def tablet(self) -> bool:
        if (chosen := self[Layout].tablet) is not None:
            return chosen
        return any(device.type() is QInputDevice.DeviceType.TouchScreen for device in QInputDevice.devices())


class StoredPreferences(Preferences):
    """Preferences that store only what the player changes, and so never undo another copy's changes."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._document: dict[str, Any] = home.load(_NAME, dict) or {}
        super().__init__(self._read_part)
        retry_while(self, partial(home.is_unread, _NAME), self._read_again)

    def set(self, part: Part) -> None:
        if part != (before := self[type(part)]):
            self._home.update(_NAME, dict, partial(_changed, before, part), self._document)
            self._document = self._document | {part.key: to_builtins(part)}
        super().set(part)

    def _read_part(self, kind: type[Part]) -> Part:
        try:
            return convert(self._document.get(kind.key, {}), kind)
        except ValidationError:
            self._home.flush()
            newest = self._home.load(_NAME, dict) or self._document
            # Loading the file with this part's type names the fault, and sets the file aside.
            self._home.load(_NAME, defstruct("Settings", [(kind.key, kind, kind())]))
            self._document = {key: part for key, part in newest.items() if key != kind.key}
            self._home.update(_NAME, dict, dict, self._document)
            return kind()

    def _read_again(self) -> None:
        self._document = self._home.load(_NAME, dict) or self._document
        for kind in tuple(self._parts):
            super().set(self._read_part(kind))


def _changed(before: Part, after: Part, document: dict[str, Any]) -> dict[str, Any]:
    try:
        stored = convert(document.get(after.key, {}), type(after))
    except ValidationError:
        stored = before
    return document | {after.key: to_builtins(_merged(before, after, stored))}


def _merged(before: Any, after: Any, stored: Any) -> Any:
    """`stored`, changed just where `after` differs from `before`."""
    if after == before:
        return stored
    if isinstance(after, frozenset):
        return (stored | (after - before)) - (before - after)
    if isinstance(after, tuple):
        return tuple(map(_merged, before, after, stored))
    # A palette's colours were checked against each other, so it is never mixed with another.
    if isinstance(after, Struct) and not isinstance(after, Palette):
        names = after.__struct_fields__
    elif is_dataclass(after):
        names = tuple(field.name for field in fields(after))
    else:
        return after
    parts = {name: _merged(*(getattr(each, name) for each in (before, after, stored))) for name in names}
    return type(before)(**parts)
