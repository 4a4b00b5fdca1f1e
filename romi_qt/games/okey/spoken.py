"""The scene in words, for a screen reader."""

from romi_engine.core.picture import Glow
from romi_engine.core.tiles import Tile
from romi_engine.games.okey.options import SEATS
from romi_engine.games.okey.picture import NEAR, Middle, OkeyPicture, Pile, Place
from romi_engine.games.okey.sliding import COLUMNS
from romi_engine.games.okey.words import house_rules
from romi_qt.language import tr
from romi_qt.scene.spoken import Named
from .scene import OkeyScene


def place_text(scene: OkeyScene, place: Place) -> str:
    picture, view = scene.picture, scene.picture.view
    if place is Middle.DECK:
        return tr("Deck: {tiles}").format(tiles=tr.tile_count(view.deck_size))
    if place is Middle.INDICATOR:
        text = tr("Indicator: {indicator}. Okey: {okey}")
        return text.format(indicator=tr.face(view.indicator.face), okey=tr.face(view.rules.okey))
    tile = picture.tile_in(place)
    what = _tile_text(picture, tile) if tile else tr("empty")
    if isinstance(place, Pile):
        name = picture.players[picture.seat(place.side)].name
        text = tr("Your discards: {tile}") if picture.is_own(place) else tr("Discards of {name}: {tile}")
        return text.format(name=name, tile=what)
    row, column = divmod(place, COLUMNS)
    return tr("{tile}; rack, row {row}, place {number}").format(tile=what, row=row + 1, number=column + 1)


def named_things(scene: OkeyScene) -> list[Named]:
    """The seats, what lies on the table, and the tiles of the near rack."""
    picture, room = scene.picture, scene.room
    things = []
    for seat, label in enumerate(scene.seat_labels()):
        points = "" if label.points is None else tr("{points} pts").format(points=label.points)
        parts = label.name, label.note and label.note.text, points, tr("to play") if label.has_turn else ""
        text = ", ".join(filter(None, (*parts, scene.about_seat(seat))))
        things.append(Named(text, room.seat(picture.side(seat))))
        if seat in picture.racks:
            rack = tr("Rack: {tiles}").format(tiles=tr.tiles(picture.racks[seat].tiles))
            things.append(Named(rack, room.rack(picture.side(seat)).rect))
    if picture.hidden:
        return things
    if rules := house_rules(tr, picture.view.options):
        things.append(Named(rules, room.rules))
    places: list[Place] = [*Middle, *map(Pile, range(SEATS))]
    places += [slot for slot in range(room.rack(NEAR).slots) if picture.tile_in(slot)]
    return things + [Named(place_text(scene, place), scene.spot(place).rect) for place in places]


def _tile_text(picture: OkeyPicture, tile: Tile) -> str:
    marks = {Glow.SELECTED: tr("selected"), Glow.FAULT: tr("left over"), Glow.OWN: tr("just drawn")}
    glow = picture.glows.get(tile)
    okey = picture.shows_crowns and picture.view.rules.is_okey(tile) and tr("okey")
    parts = tr.face(tile.face), okey, tile in picture.face_down and tr("face down"), glow and marks.get(glow)
    return ", ".join(part for part in parts if part)
