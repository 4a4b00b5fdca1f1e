"""The scene in words, for a screen reader."""

from romi_engine.core.tiles import Tile
from romi_engine.games.okey.options import SEATS
from romi_engine.games.okey.rack import COLUMNS
from romi_qt.art.tiles import Glow
from romi_qt.games.okey.room import NEAR
from romi_qt.games.okey.scene import Middle, OkeyScene, Picture, Pile, Place
from romi_qt.games.okey.words import house_rules
from romi_qt.language import tr
from romi_qt.scene.spoken import Named
from romi_qt.words import face_name, tile_count, tile_names


def place_text(scene: OkeyScene, place: Place) -> str:
    picture, view = scene.picture, scene.picture.view
    if place is Middle.DECK:
        return tr("Deck: {tiles}").format(tiles=tile_count(view.deck_size))
    if place is Middle.INDICATOR:
        text = tr("Indicator: {indicator}. Okey: {okey}")
        return text.format(indicator=face_name(view.indicator.face), okey=face_name(view.rules.okey))
    tile = scene.tile_in(place)
    what = _tile_text(picture, tile) if tile else tr("empty")
    if isinstance(place, Pile):
        name = picture.seats[picture.seat(place.side)].name
        return tr("Discards of {name}: {tile}").format(name=name, tile=what)
    row, column = divmod(place, COLUMNS)
    return tr("{tile}; rack, row {row}, place {number}").format(tile=what, row=row + 1, number=column + 1)


def named_things(scene: OkeyScene) -> list[Named]:
    """The seats, what lies on the table, and the tiles of the near rack."""
    picture, room = scene.picture, scene.room
    things = []
    for seat, label in enumerate(picture.seats):
        points = "" if label.points is None else tr("{points} pts").format(points=label.points)
        parts = label.name, label.note and label.note.text, points, tr("to play") if label.has_turn else ""
        things.append(Named(", ".join(filter(None, parts)), room.seat(picture.side(seat))))
        if seat in picture.racks and not picture.hidden:
            rack = tr("Rack: {tiles}").format(tiles=tile_names(picture.racks[seat].tiles))
            things.append(Named(rack, room.rack(picture.side(seat)).rect))
    if picture.hidden:
        return things
    if rules := house_rules(picture.view.options):
        things.append(Named(rules, room.rules))
    places: list[Place] = [*Middle, *map(Pile, range(SEATS))]
    places += [slot for slot in range(room.rack(NEAR).slots) if scene.tile_in(slot)]
    return things + [Named(place_text(scene, place), scene.spot(place).rect) for place in places]


def _tile_text(picture: Picture, tile: Tile) -> str:
    marks = {Glow.SELECTED: tr("selected"), Glow.FAULT: tr("left over"), Glow.OWN: tr("just drawn")}
    glow = picture.glows.get(tile)
    parts = face_name(tile.face), picture.view.rules.is_okey(tile) and tr("okey"), glow and marks.get(glow)
    return ", ".join(part for part in parts if part)
