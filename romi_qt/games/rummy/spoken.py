"""The scene in words, for a screen reader."""

from romi_engine.core.picture import Badge, Glow
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.games.rummy.moves import Cell
from romi_engine.games.rummy.picture import RummyPicture
from romi_qt.language import tr
from romi_qt.scene.spoken import Named
from .scene import Place, RummyScene, look_of


def tile_text(picture: RummyPicture, tile: Tile) -> str:
    marks: dict[object, str] = {
        Badge.NEW: tr("just drawn"),
        Badge.OWED: tr("must be played this turn"),
        Badge.FROZEN: tr("frozen"),
        Badge.FITS: tr("fits a meld on the table"),
        Glow.HINT: tr("pointed out"),
        Glow.FAULT: tr("at fault"),
        Glow.SELECTED: tr("selected"),
        Glow.PLAYED: tr("just played"),
    }
    look = look_of(picture, tile)
    parts = [tr.face(tile.face), marks.get(look.badge), marks.get(look.glow)]
    if look.stands_for:
        parts.insert(1, tr("stands for {tiles}").format(tiles=", ".join(map(tr.face, look.stands_for))))
    return ", ".join(filter(None, parts))


def where(place: Place) -> str:
    if isinstance(place, Cell):
        return tr("row {row}, column {column}").format(row=place.row + 1, column=place.column + 1)
    return tr("rack, place {number}").format(number=place + 1)


def place_text(scene: RummyScene, place: Place, held: Tiles) -> str:
    tile = scene.tile_in(place)
    parts = [tile_text(scene.picture, tile) if tile else tr("empty"), where(place)]
    if tile and isinstance(place, Cell):
        parts.append(_meld_text(scene.picture, scene.picture.grid.strip_of(tile).tiles))
    if held:
        parts.append(tr("holding {tiles}").format(tiles=tr.tiles(held)))
    return "; ".join(parts)


def named_things(scene: RummyScene) -> list[Named]:
    """Each meld followed by its tiles, and then the racks' tiles."""
    picture, shown = scene.picture, scene.layer.shown

    def named(tiles: Tiles) -> list[Named]:
        return [Named(tile_text(picture, tile), shown[tile].spot.rect) for tile in tiles if tile in shown]

    things: list[Named] = []
    for strip in picture.grid.strips:
        name = f"{_meld_text(picture, strip.tiles)}; {where(strip.cell)}"
        things += [Named(name, scene.strip_rect(strip)), *named(strip.tiles)]
    for each, rack in zip(picture.racks, scene.racks, strict=False):
        name = tr("Rack: {tiles}").format(tiles=tr.tiles(each.rack.tiles))
        things += [Named(f"{each.name} {name}".strip(), rack.rect), *named(each.rack.tiles)]
    return things


def _meld_text(picture: RummyPicture, tiles: Tiles) -> str:
    text = tr("Not a meld yet: {tiles}") if tiles in picture.loose else tr("Meld: {tiles}")
    return text.format(tiles=tr.tiles(tiles))
