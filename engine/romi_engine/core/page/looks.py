"""How tiles look on the page, and what a screen reader calls them."""

from collections.abc import Iterable
from functools import lru_cache

from ..picture import Badge, Glow
from ..spoken import tile_text
from ..tiles import Faces, Tile
from ..translation import Translator
from .parts import Look


@lru_cache(maxsize=256)
def id_of(tile: Tile) -> str:
    return repr(tile)


def ids_of(tiles: Iterable[Tile]) -> list[str]:
    return list(map(id_of, tiles))


def look_of(
    tr: Translator, tile: Tile, glow: Glow | None = None, badge: Badge | None = None, stands_for: Faces = ()
) -> Look:
    return _look(tr.language, tuple(tr.suit_symbols), tile, glow, badge, stands_for)


def back(spoken: str, glow: Glow | None) -> Look:
    return Look("", spoken, _name(glow))


@lru_cache(maxsize=8192)
def _look(
    language: str, symbols: tuple[str, ...], tile: Tile, glow: Glow | None, badge: Badge | None, faces: Faces
) -> Look:
    """Cached for all readers of a language, since every picture has some hundred tiles."""
    spoken = tile_text(_reader(language, symbols), tile.face, glow, badge, faces)
    return Look(str(tile.face), spoken, _name(glow), _name(badge), tuple(map(str, faces)))


@lru_cache(maxsize=64)
def _reader(language: str, symbols: tuple[str, ...]) -> Translator:
    tr = Translator(language)
    tr.suit_symbols = symbols
    return tr


def _name(mark: Glow | Badge | None) -> str:
    return mark.name.lower() if mark else ""
