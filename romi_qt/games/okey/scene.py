"""The Okey scene: it shows a picture of the room, and says what lies under a point."""

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QPointF, QRectF

from romi_engine.core.picture import GLIDE, Badge
from romi_engine.core.tiles import FALSE_JOKER, Tile
from romi_engine.games.okey.dealing import HAND_SIZE
from romi_engine.games.okey.options import SEATS
from romi_engine.games.okey.picture import DECK_TOP, NEAR, Middle, OkeyPicture, Pile, Place
from romi_engine.games.okey.words import house_rules
from romi_qt.art.canvas import grown
from romi_qt.art.tiles import Look
from romi_qt.language import tr
from romi_qt.play.page import TablePage
from romi_qt.preferences.parts import Appearance
from romi_qt.scene.marks import Label, Outline
from romi_qt.scene.tile_layer import Depth, Shown, Spot, TileLayer
from .backdrop import Backdrop
from .drawings import portraits_for
from .labels import Caption, SeatLabel
from .room import Room
from .settings import OkeySettings

_TILES_A_LAYER = 12


def _stand_in(row: int, index: int) -> Tile:
    """A tile that no set has, to stand for a back or the okey's sample, since the layer keys on tiles."""
    return Tile(FALSE_JOKER, 100 * (row + 1) + index)


_SAMPLE = _stand_in(SEATS + 1, 0)


def _look(picture: OkeyPicture, tile: Tile, lifted: bool = False) -> Look:
    if tile == DECK_TOP:
        return Look(None, picture.glows.get(tile), lifted=lifted)
    badge = Badge.WILD if picture.view.rules.is_okey(tile) else None
    return Look(tile.face, picture.glows.get(tile), badge, lifted=lifted)


def seat_labels(picture: OkeyPicture) -> list[SeatLabel]:
    view, portraits = picture.view, portraits_for(picture.players)
    due = view.outcome.winner if view.outcome else view.turn
    points = view.points if view.options.match else (None,) * SEATS
    return [
        SeatLabel(player.name, portraits[seat], points[seat], seat == due, picture.notes[seat])
        for seat, player in enumerate(picture.players)
    ]


class OkeyScene:
    picture: OkeyPicture
    room: Room

    def __init__(self, page: TablePage) -> None:
        self._page = page
        scene = page.view.scene()
        self.backdrop = Backdrop(scene)
        page.left.connect(self.backdrop.forget)
        self.layer = TileLayer(scene, page.preferences.art)
        self.landing, self.cursor = Outline(scene, 0.22), Outline(scene, 0)
        self._seats = [Label(scene) for _ in range(SEATS)]
        self.captions = [Label(scene) for _ in range(3)]
        self.rules = Label(scene)
        self._carried: tuple[Tile, Spot] | None = None

    @property
    def is_laid_out(self) -> bool:
        return hasattr(self, "room")

    def show(
        self, picture: OkeyPicture, seconds: float = GLIDE, source: Spot | None = None, stagger: float = 0
    ) -> None:
        self.picture = picture
        if (regions := self._page.regions) is None:
            return
        preferences, ratio = self._page.preferences, self._page.devicePixelRatioF()
        room = self.room = Room.within(QRectF(self._page.rect()), regions)
        self.backdrop.show(room, ratio, preferences[OkeySettings].scene, preferences[Appearance].surface)
        for seat, label in enumerate(seat_labels(picture)):
            self._seats[seat].show(label, room.seat(picture.side(seat)), ratio)
        self._show_captions(ratio)
        self.layer.restyle(preferences.art, ratio)
        tiles = {} if picture.hidden else dict([*self._on_table(), *self._on_racks()])
        self.layer.show(tiles | self._in_hand(), seconds, source, stagger)

    def carry(self, tile: Tile, centre: QPointF) -> None:
        self._carried = tile, Spot.around(centre, self.room.rack(NEAR).width)
        self.layer.carry(self._in_hand())

    def release(self) -> None:
        """Stop carrying the tile. The next picture says where it goes."""
        self._carried = None
        self.landing.hide()

    def spot(self, place: Place) -> Spot:
        if isinstance(place, Pile):
            return self.room.pile(place.side)
        if isinstance(place, Middle):
            return self.room.deck if place is Middle.DECK else self.room.indicator
        return self.room.rack(NEAR).spot(place)

    def place_at(self, point: QPointF) -> Place | None:
        if not self.is_laid_out:
            return None
        rack = self.room.rack(NEAR)
        if grown(rack.rect, 0.15 * rack.width).contains(point):
            return rack.slot_at(point)
        places: list[Place] = [*Middle, *map(Pile, range(SEATS))]
        for place in places:
            spot = self.spot(place)
            if grown(spot.rect, (0.6 if isinstance(place, Pile) else 0.3) * spot.width).contains(point):
                return place
        return None

    def _show_captions(self, ratio: float) -> None:
        room, view = self.room, self.picture.view
        height = max(15, 0.4 * room.deck.width)
        texts = {room.deck: tr.tile_count(view.deck_size), room.indicator: tr("Indicator"), room.okey: "Okey"}
        for label, (spot, text) in zip(self.captions, texts.items(), strict=True):
            box = QRectF(0, 0, room.okey.x - room.indicator.x - 2, height)
            box.moveCenter(QPointF(spot.rect.center().x(), spot.rect.bottom() + 0.75 * height))
            label.show(Caption(text), box, ratio)
        self.rules.show(Caption(house_rules(tr, view.options)), room.rules, ratio)

    def _on_table(self) -> Iterator[tuple[Tile, Shown]]:
        picture, room, view = self.picture, self.room, self.picture.view
        # The top of the deck is there even when the count is 1, so that it can be dragged.
        for depth in reversed(range(ceil(view.deck_size / _TILES_A_LAYER))):
            tile, look = (
                (_stand_in(SEATS, depth), Look(None)) if depth else (DECK_TOP, _look(picture, DECK_TOP))
            )
            yield tile, Shown(_under(room.deck, depth), look, Depth.TABLE)
        yield view.indicator, Shown(room.indicator, _look(picture, view.indicator), Depth.TABLE)
        yield _SAMPLE, Shown(room.okey, Look(view.rules.okey, badge=Badge.WILD), Depth.TABLE)
        for seat, pile in enumerate(view.piles):
            for depth, tile in enumerate(pile[:-4:-1]):
                spot = _under(room.pile(picture.side(seat)), depth)
                yield tile, Shown(spot, _look(picture, tile), Depth.TABLE)
        if view.put_out:
            yield view.put_out, Shown(room.deck, _look(picture, view.put_out), Depth.MARKS)
        if picture.leaving:
            spot = room.hand(picture.side(view.turn))
            yield picture.leaving, Shown(spot, _look(picture, picture.leaving), Depth.MARKS)

    def _on_racks(self) -> Iterator[tuple[Tile, Shown]]:
        picture = self.picture
        for seat, count in enumerate(picture.view.rack_sizes):
            rack = self.room.rack(picture.side(seat))
            if seat in picture.racks:
                for slot, tile in enumerate(picture.racks[seat].slots):
                    if tile:
                        spot, lifted = rack.spot(slot), tile == picture.lifted
                        look = _look(picture, tile, lifted)
                        yield tile, Shown(raised(spot) if lifted else spot, look, Depth.RACK)
                continue
            pitch = rack.spot(1).x - rack.spot(0).x
            indent = pitch * (rack.columns - HAND_SIZE / 2) // 2
            for index in range(count):
                column, row = divmod(index, 2)
                spot = rack.spot(row * rack.columns + column)
                yield _stand_in(seat, index), Shown(spot._replace(x=spot.x + indent), Look(None), Depth.RACK)

    def _in_hand(self) -> dict[Tile, Shown]:
        if self._carried is None:
            return {}
        tile, spot = self._carried
        return {tile: Shown(spot, _look(self.picture, tile, lifted=True)._replace(glow=None), Depth.CARRIED)}


def raised(spot: Spot) -> Spot:
    return spot._replace(y=spot.y - round(0.28 * spot.width))


def _under(spot: Spot, depth: int) -> Spot:
    """The tiles of a stack peep out from under the top one."""
    step = depth * max(1, round(0.045 * spot.width))
    return Spot(spot.x - step, spot.y + step, spot.width)
