"""The scene of either Okey: it shows a picture of the room, and says what lies under a point."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF

from romi_engine.core.picture import GLIDE, Badge
from romi_engine.core.rack import Rack
from romi_engine.core.tiles import FALSE_JOKER, Tile, Tiles
from romi_engine.core.translation import sentences
from romi_engine.games import find_game
from romi_engine.okey_common.dealing import SEATS
from romi_engine.okey_common.picture import (
    DECK_TOP,
    FAR,
    LEFT,
    NEAR,
    RIGHT,
    Goal,
    Middle,
    OnTable,
    Pile,
    Place,
    RoomPicture,
)
from romi_engine.okey_common.sliding import ROWS, Aim
from romi_engine.okey_common.spoken import pile_title, place_text, rack_text, seat_text
from romi_qt.art.canvas import grown
from romi_qt.art.tiles import Look, TileArt
from romi_qt.language import tr
from romi_qt.preferences.parts import Appearance
from romi_qt.scene.arrows import Arrows
from romi_qt.scene.marks import Handles, Label, Outline
from romi_qt.scene.spoken import Named, Overview
from romi_qt.scene.tile_layer import Depth, Shown, Spot, TileLayer
from .backdrop import Backdrop
from .labels import Caption, OkeyNote, PileBadge, SeatLabel, SpreadPile
from .page import RoomPage
from .room import Room
from .settings import RoomSettings

_TILES_A_LAYER = 12
_PARTING = 0.14
"""How far two tiles lean apart for one that is held between them, in tile widths."""


def _stand_in(row: int, index: int) -> Tile:
    """A tile that no set has, to stand for a back, since the layer keys on tiles."""
    return Tile(FALSE_JOKER, 100 * (row + 1) + index)


class RoomScene:
    picture: RoomPicture
    room: Room

    def __init__(self, page: RoomPage, art: Callable[[], TileArt], settings: type[RoomSettings]) -> None:
        self._page, self._art, self._settings = page, art, settings
        scene = page.view.scene()
        self.backdrop = Backdrop(scene)
        page.left.connect(self._forget_pictures)
        self.layer = TileLayer(scene, art())
        self.landing, self.band, self.cursor = Outline(scene, 0.22), Outline(scene, 0.12), Outline(scene, 0)
        self.arrows, page.message.art = Arrows(scene), art
        self.arrows.drawn.connect(page.message.show_arrows)
        self._handles = Handles(scene, Depth.RACK - 0.5)
        self._labels: list[Label] = []
        self.seats = [self._new_label() for _ in range(SEATS)]
        self.captions = [self._new_label() for _ in range(2)]
        self.rules, self.note = self._new_label(), self._new_label()
        self.tray = self._new_label(Depth.MARKS + 0.8)
        self.badges = [self._new_label(Depth.MARKS + 0.9) for _ in range(SEATS)]
        self.portraits: Sequence[str] = ()
        self.clears_middle = False
        """Whether the result lies in the middle of the room."""
        self.under_result = QRectF()
        self._carried: Mapping[Tile, Spot] = {}
        self._parted: Aim | None = None

    @property
    def is_laid_out(self) -> bool:
        return hasattr(self, "room")

    def show(
        self, picture: RoomPicture, seconds: float = GLIDE, source: Spot | None = None, stagger: float = 0
    ) -> None:
        self.picture = picture
        if (regions := self._page.regions) is None:
            return
        preferences, ratio = self._page.preferences, self._page.devicePixelRatioF()
        room = self.room = self._page.room(regions)
        scene, surface = preferences[self._settings].scene, preferences[Appearance].surface
        self.backdrop.show(room, ratio, scene, surface, self.under_result)
        for seat, label in enumerate(self.seat_labels()):
            box = (room.seat_aside if self.clears_middle else room.seat)(picture.side(seat))
            scale = min(room.text_scale, room.largest_names)
            sized = label._replace(text_scale=scale, plate_height=room.plate_height, heads_row=room.has_rows)
            self.seats[seat].show(sized, box, ratio)
        self._show_labels(ratio)
        self._handles.show([rect for tile, rect in self._handle_rects() if tile not in self._carried])
        self.layer.restyle(self._art(), ratio)
        tiles = {} if picture.hidden else dict([*self._on_table(), *self._on_racks()])
        self.layer.show(tiles | self._in_hand(), seconds, source, stagger)
        if (arrow := picture.arrow) and isinstance(arrow.goal, Place):
            sources = [tiles[tile].spot.rect for tile in arrow.tiles]
            others = (shown.spot.rect for shown in tiles.values())
            self.arrows.show(sources, self.spot(arrow.goal).rect, room.deck.width, others)
        else:
            self.arrows.hide()

    def _new_label(self, depth: float = Depth.SURROUND) -> Label:
        self._labels.append(label := Label(self._page.view.scene(), depth))
        return label

    def _forget_pictures(self) -> None:
        self.backdrop.forget()
        self.layer.forget()
        for label in self._labels:
            label.forget()

    def seat_labels(self) -> list[SeatLabel]:
        picture, due = self.picture, self.picture.lit_seat
        seats = zip(
            picture.players, self.portraits, picture.points, picture.notes, picture.moods, strict=True
        )
        return [
            SeatLabel(
                player.name, portrait, score, seat == due, note, mood, seat % 2 if picture.partners else None
            )
            for seat, (player, portrait, score, note, mood) in enumerate(seats)
        ]

    def about_seat(self, seat: int) -> str:
        """Whose partner the seat is, and a computer's level and manner."""
        game, players = find_game(self._settings.game), self.picture.players
        level, partner = players[seat].level, players[(seat + 2) % SEATS].name
        side = tr("Partner of {name}.").format(name=partner) if self.picture.partners else ""
        return sentences(side, f"{game.level_names(tr)[level]}.", game.manner(tr, level)) if level else side

    def about(self, point: QPointF) -> str:
        """What a tooltip says there, if anything."""
        seats = (seat for seat, label in enumerate(self.seats) if label.rect.contains(point))
        return next(map(self.about_seat, seats), "")

    def carry(self, tiles: Sequence[Tile], grip: int, centre: QPointF, parted: Aim | None) -> None:
        """Hold the tiles with the middle of number `grip` there. Those beside `parted` make room for them."""
        width = self.room.rack(NEAR).width
        spots = {
            tile: Spot.around(centre + QPointF((at - grip) * width, 0), width)
            for at, tile in enumerate(tiles)
        }
        is_same = (spots.keys(), parted) == (self._carried.keys(), self._parted)
        self._carried, self._parted = spots, parted
        self.layer.carry(self._in_hand())
        if not is_same:
            self.show(self.picture, GLIDE / 2)

    def release(self) -> None:
        """Stop carrying the tiles. The next picture says where they go."""
        self._carried, self._parted = {}, None
        self.landing.hide()

    @property
    def own_rack(self) -> Rack:
        return self.picture.racks.get(self.picture.near, Rack())

    def lean_at(self, slot: int, point: QPointF) -> float:
        """How far the point is from the slot's middle, from -0.5 (its left) to 0.5."""
        spot = self.spot(slot)
        return max(-0.5, min((point.x() - spot.rect.center().x()) / spot.width, 0.5))

    def handle_at(self, point: QPointF) -> Tile | None:
        """The first tile of the meld whose handle is there."""
        return next((tile for tile, rect in self._handle_rects() if rect.contains(point)), None)

    def badge_at(self, point: QPointF) -> Pile | None:
        shown = (side for side, badge in enumerate(self.badges) if badge.what)
        return next((Pile(side) for side in shown if grown(self.room.badge(side), 3).contains(point)), None)

    def is_on_tray(self, point: QPointF) -> bool:
        pile = self.picture.spread
        return pile is not None and self.room.tray(len(self.picture.discards(pile))).contains(point)

    def tiles_in(self, area: QRectF) -> list[Tile]:
        slots = enumerate(self.own_rack.slots)
        return [tile for slot, tile in slots if tile and self.spot(slot).rect.intersects(area)]

    def spot(self, place: Place) -> Spot:
        if isinstance(place, Pile):
            return self.room.pile(place.side)
        if isinstance(place, Middle):
            return self.room.deck if place is Middle.DECK else self.room.indicator
        assert not isinstance(place, OnTable)
        return self.room.rack(NEAR).spot(place)

    def landing_of(self, tiles: Tiles, goal: Goal) -> list[QRectF]:
        """What to outline while tiles of the rack are held over that place."""
        may_land = len(tiles) == 1 and (goal == Pile(NEAR) or isinstance(goal, Middle))
        return [self.spot(goal).rect] * may_land

    def cursor_rows(self) -> Sequence[Sequence[Place]]:
        """The places that the keyboard goes over, from the far side to the player's rack."""
        columns = self.picture.columns
        return [*self._table_rows(), *(range(row * columns, (row + 1) * columns) for row in range(ROWS))]

    def place_text(self, place: Place) -> str:
        return place_text(tr, self.picture, place)

    def overview(self, part: Overview) -> list[str]:
        picture = self.picture
        if part is Overview.RACK:
            return [rack_text(tr, picture, picture.near)] if picture.near in picture.racks else []
        if part is Overview.PLAYERS:
            return [seat_text(tr, picture, seat) for seat in range(SEATS)]
        places: list[Place] = [Middle.INDICATOR, Middle.DECK, *map(Pile, reversed(range(SEATS)))]
        return [] if picture.hidden else [self.place_text(place) for place in places]

    def named_things(self) -> list[Named]:
        """For a screen reader: the seats, what lies on the table, and the tiles of the near rack."""
        picture, room = self.picture, self.room
        things = []
        for seat in range(SEATS):
            things.append(
                Named(seat_text(tr, picture, seat, self.about_seat(seat)), room.seat(picture.side(seat)))
            )
            if seat in picture.racks:
                things.append(Named(rack_text(tr, picture, seat), room.rack(picture.side(seat)).rect))
        if picture.hidden:
            return things
        if picture.house_rules:
            things.append(Named(picture.house_rules, room.rules))
        places = (place for row in self.cursor_rows() for place in row)
        shown = (place for place in places if not isinstance(place, int) or picture.tile_in(place))
        return things + [Named(self.place_text(place), self.spot(place).rect) for place in shown]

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

    def _table_rows(self) -> Sequence[Sequence[Place]]:
        return (Pile(FAR), Pile(RIGHT)), (Pile(LEFT), Middle.DECK, Middle.INDICATOR, Pile(NEAR))

    def _look(self, tile: Tile, lifted: bool = False) -> Look:
        picture = self.picture
        if tile == DECK_TOP or tile in picture.face_down:
            return Look(None, picture.glows.get(tile), lifted=lifted)
        badge = Badge.WILD if picture.shows_crowns and picture.view.rules.is_okey(tile) else None
        return Look(tile.face, picture.glows.get(tile), badge, lifted=lifted)

    def _handle_rects(self) -> Iterator[tuple[Tile, QRectF]]:
        for group in self.own_rack.groups(self.picture.columns) if self.picture.is_playable else ():
            if len(group) > 1:
                tile = self.spot(self.own_rack.slot_of(group[0])).rect
                yield group[0], tile.adjusted(-0.3 * tile.width(), 0, -tile.width(), 0)

    def _lean_of(self, slot: int) -> float:
        if self._parted is None or slot // self.picture.columns != self._parted.slot // self.picture.columns:
            return 0
        return {0: -_PARTING, 1: _PARTING}.get(slot - self._parted.slot + (self._parted.lean < 0), 0)

    def _show_labels(self, ratio: float) -> None:
        self._show_captions(ratio)
        self._show_piles(ratio)

    def _show_captions(self, ratio: float) -> None:
        room, view = self.room, self.picture.view
        height = room.caption_height
        texts = {room.deck: tr.tile_count(view.deck_size), room.indicator: tr("Indicator")}
        between = (room.deck.rect.right() + room.indicator.x) / 2
        for label, (spot, text) in zip(self.captions, texts.items(), strict=True):
            caption = Caption("" if self.picture.spread else text)
            box = QRectF(0, 0, caption.width(height), height)
            box.moveCenter(QPointF(spot.rect.center().x(), spot.rect.bottom() + 0.75 * height))
            # A long caption reaches outwards, away from the other.
            if spot == room.deck:
                box.moveRight(min(box.right(), between - 1))
            else:
                box.moveLeft(max(box.left(), between + 1))
            label.show(caption, box, ratio)
        is_covered = self.clears_middle and room.rules.intersects(room.seat_aside(FAR))
        self.rules.show(Caption("" if is_covered else self.picture.house_rules), room.rules, ratio)
        if self.picture.hidden:
            self.note.hide()
        else:
            self.note.show(OkeyNote(self._art(), view.rules.okey), room.okey, ratio)

    def _show_piles(self, ratio: float) -> None:
        picture, room = self.picture, self.room
        for side, badge in enumerate(self.badges):
            if (count := len(picture.discards(Pile(side)))) and not picture.hidden:
                badge.show(PileBadge(count, picture.spread == Pile(side)), room.badge(side), ratio)
            else:
                badge.hide()
        if (pile := picture.spread) is None:
            self.tray.hide()
            return
        looks = [self._look(tile)._replace(glow=None) for tile in picture.discards(pile)]
        title = pile_title(tr, picture, pile)
        self.tray.show(SpreadPile(self._art(), title, looks), room.tray(len(looks)), ratio)

    def _on_table(self) -> Iterator[tuple[Tile, Shown]]:
        picture, room, view = self.picture, self.room, self.picture.view
        # The top of the deck is there even when the count is 1, so that it can be dragged.
        for depth in reversed(range(ceil(view.deck_size / _TILES_A_LAYER))):
            tile, look = (_stand_in(SEATS, depth), Look(None)) if depth else (DECK_TOP, self._look(DECK_TOP))
            yield tile, Shown(_under(room.deck, depth), look, Depth.TABLE)
        yield view.indicator, Shown(room.indicator, self._look(view.indicator), Depth.TABLE)
        for seat, pile in enumerate(view.piles):
            for depth, tile in enumerate(pile[:-4:-1]):
                spot = _under(room.pile(picture.side(seat)), depth)
                yield tile, Shown(spot, self._look(tile), Depth.TABLE)
        if view.put_out:
            yield view.put_out, Shown(room.deck, self._look(view.put_out), Depth.MARKS)
        if picture.leaving:
            spot = room.hand(picture.side(view.turn))
            yield picture.leaving, Shown(spot, self._look(picture.leaving), Depth.MARKS)

    def _on_racks(self) -> Iterator[tuple[Tile, Shown]]:
        picture = self.picture
        for seat, count in enumerate(() if self.room.has_rows else picture.view.rack_sizes):
            rack = self.room.rack(picture.side(seat))
            if seat in picture.racks:
                for slot, tile in enumerate(picture.racks[seat].slots):
                    if tile:
                        spot, lifted = rack.spot(slot), tile in picture.selection
                        if seat == picture.near:
                            spot = spot._replace(x=spot.x + self._lean_of(slot) * spot.width)
                        look = self._look(tile, lifted)
                        yield tile, Shown(raised(spot) if lifted else spot, look, Depth.RACK)
                continue
            pitch = rack.spot(1).x - rack.spot(0).x
            indent = pitch * (rack.columns - ceil(count / rack.rows)) // 2
            for index in range(count):
                column, row = divmod(index, rack.rows)
                spot = rack.spot(row * rack.columns + column)
                yield _stand_in(seat, index), Shown(spot._replace(x=spot.x + indent), Look(None), Depth.RACK)

    def _in_hand(self) -> dict[Tile, Shown]:
        return {
            tile: Shown(spot, self._look(tile, lifted=True)._replace(glow=None), Depth.CARRIED)
            for tile, spot in self._carried.items()
        }


def raised(spot: Spot) -> Spot:
    return spot._replace(y=spot.y - round(0.28 * spot.width))


def _under(spot: Spot, depth: int) -> Spot:
    """The tiles of a stack peep out from under the top one."""
    step = depth * max(1, round(0.045 * spot.width))
    return Spot(spot.x - step, spot.y + step, spot.width)
