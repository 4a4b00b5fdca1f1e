"""What 101 Okey adds to the room, in words for a screen reader."""

from romi_engine.core.picture import Badge
from romi_engine.core.tiles import Tile
from romi_engine.core.translation import Translator
from ..words import meld_name
from .picture import Okey101Picture


def meld_text(tr: Translator, picture: Okey101Picture, index: int | None) -> str:
    if index is None:
        return tr("Free room on the table, for a new meld")
    meld, rules = picture.melds[index], picture.view.rules
    tiles = tr.tiles(tile for tile in meld.tiles if not rules.is_okey(tile))
    if okeys := sum(map(rules.is_okey, meld.tiles)):
        name = meld_name(tr, meld)
        tiles = (
            tr.plural(
                "{name}, made of {tiles} and {count} okey",
                "{name}, made of {tiles} and {count} okeys",
                okeys,
                name=name,
                tiles=tiles,
            )
            if tiles
            else name
        )
    return tr("{tiles}; laid by {name}").format(tiles=tiles, name=picture.players[meld.owner].name)


def owner_text(tr: Translator, picture: Okey101Picture, seat: int) -> str:
    opening, penalties = picture.owners[seat]
    text = tr("{name} opened with {opening}.") if opening else tr("{name} has not opened.")
    text = text.format(name=picture.players[seat].name, opening=opening)
    return text + " " + tr("Penalties: {points}").format(points=penalties) if penalties else text


def marks_of(tr: Translator, picture: Okey101Picture, tile: Tile | None) -> list[str]:
    """What is marked on a tile of the rack."""
    badges = {Badge.FITS: tr("playable"), Badge.OWED: tr("must be laid or given back")}
    marks = [badges[picture.badges[tile]]] if tile and tile in picture.badges else []
    for tiles, points in picture.rack_notes:
        if tile in tiles:
            marks.append(
                tr("in a pair") if points is None else tr("in a meld worth {points}").format(points=points)
            )
    return marks
