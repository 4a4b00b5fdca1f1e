"""The settings in force, and what follows from them."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import msgspec
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QInputDevice

from romi_qt.art.tiles import TileArt
from romi_qt.preferences.parts import Appearance, Layout, Part

PartT = TypeVar("PartT", bound=Part)


class Preferences(QObject):
    """`preferences[Layout]` is that part. It is `read` when first wanted, so its game loads only then."""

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
