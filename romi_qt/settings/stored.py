"""The settings in the player's folder, which every running copy of Romi shares."""

from dataclasses import fields, is_dataclass
from functools import partial
from typing import Any

from msgspec import Struct

from romi_engine.storage import Home
from romi_qt.art.palettes import Palette
from romi_qt.play.files import retry_while
from romi_qt.settings.model import Settings
from romi_qt.settings.preferences import Preferences

_NAME = "settings"


class StoredPreferences(Preferences):
    """Preferences that store only what the player changes, and so never undo another copy's changes."""

    def __init__(self, home: Home) -> None:
        super().__init__(home.load(_NAME, Settings) or Settings())
        self._home = home
        retry_while(self, partial(home.is_unread, _NAME), self._read_again)

    def set(self, settings: Settings) -> None:
        if settings != self.settings:
            self._home.update(_NAME, Settings, partial(_merged, self.settings, settings), self.settings)
        super().set(settings)

    def _read_again(self) -> None:
        super().set(self._home.load(_NAME, Settings) or self.settings)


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
