"""The scene in words, for a screen reader."""

from romi_engine.core.picture import Glow
from romi_engine.core.tiles import Tile
from romi_engine.okey_common.picture import Middle, Pile, Place, RoomPicture
from romi_qt.language import tr
from .labels import SeatLabel


def place_text(picture: RoomPicture, place: Place) -> str:
    view = picture.view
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
    assert isinstance(place, int)
    row, column = divmod(place, picture.columns)
    return tr("{tile}; rack, row {row}, place {number}").format(tile=what, row=row + 1, number=column + 1)


def seat_text(label: SeatLabel, about: str) -> str:
    points = "" if label.points is None else tr("{points} pts").format(points=label.points)
    parts = label.name, label.note and label.note.text, points, tr("to play") if label.has_turn else ""
    return ", ".join(filter(None, (*parts, about)))


def _tile_text(picture: RoomPicture, tile: Tile) -> str:
    marks = {Glow.SELECTED: tr("selected"), Glow.FAULT: tr("left over"), Glow.OWN: tr("just drawn")}
    glow = picture.glows.get(tile)
    okey = picture.shows_crowns and picture.view.rules.is_okey(tile) and tr("okey")
    parts = tr.face(tile.face), okey, tile in picture.face_down and tr("face down"), glow and marks.get(glow)
    return ", ".join(part for part in parts if part)
