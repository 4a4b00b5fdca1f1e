"""Where everything lies: how the window is shared out, and the places in the room."""

from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSizeF

from romi_engine.games.okey.picture import FAR, LEFT, NEAR, RIGHT
from romi_engine.games.okey.rack import SMALL_COLUMNS
from romi_engine.games.okey.sliding import COLUMNS, ROWS
from romi_qt.art.canvas import grown, square
from romi_qt.play.button_pad import ButtonPad
from romi_qt.play.page import TablePage, place
from romi_qt.play.regions import CORNER, Regions, message_height, unit_for, whole_page
from romi_qt.preferences.preferences import Preferences
from romi_qt.scene.rack_geometry import RackGeometry
from romi_qt.scene.tile_layer import Spot
from .labels import tray_height

_PAD, _WIDEST_PAD, _ONE_ROW = 14.5, 18.0, 58.0
"""In units: the least and the greatest width of a pad, and what a single row of all the buttons needs."""

_WIDE = 1.6
_ACROSS, _DOWN = 17.6, 7.6
"""The least size of the room, in paces."""

_SMALL_RACK = 4.3


class OkeyPage(TablePage):
    """Okey's page. It has no panel, so `tools`, the buttons that arrange the rack, take that region."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.tools = ButtonPad(self)

    @property
    def has_one_row(self) -> bool:
        """Whether all the buttons lie in a single row under the rack."""
        area = self.contentsRect()
        return not self._has_pads_beside and area.width() >= max(area.height(), _ONE_ROW * self.unit)

    @property
    def _has_pads_beside(self) -> bool:
        return self.contentsRect().width() >= _WIDE * self.contentsRect().height()

    def share_out(self, size: QSizeF, panel_left: bool) -> Regions:
        unit = self.tools.unit = self.unit
        page = whole_page(size)
        rack = QRectF(0, 0, page.rect.width(), 0.27 * page.rect.height())
        if self._has_pads_beside:
            rack.setWidth(rack.width() - 2 * (min(_PAD * unit, 0.21 * size.width()) + page.gap))
        rack.setSize(RackGeometry.snug(rack, COLUMNS, ROWS).rect.size())
        if self._has_pads_beside:
            row = page.part("bottom", max(rack.height(), min(_PAD * unit, 0.27 * page.rect.height())))
            width = (row.rect.width() - rack.width()) / 2 - page.gap
            tools, buttons = row.cut("left", width), row.cut("right", width)
            tools.setLeft(max(tools.left(), tools.right() - _WIDEST_PAD * unit))
            buttons.setWidth(min(width, _WIDEST_PAD * unit))
        else:
            pads = page.part("bottom", min((4.4 if self.has_one_row else 9.6) * unit, 0.19 * size.height()))
            tools, buttons = pads.cut("left", 0.47 * pads.rect.width()), pads.rect
            row = page.part("bottom", rack.height())
        rack.moveCenter(row.rect.center())
        if panel_left:
            for pad in tools, buttons:
                pad.moveLeft(size.width() - pad.right())
        place(self.tools, tools)
        message = page.cut("bottom", message_height(size, unit))
        bar = page.part("top", min(CORNER.height() * unit, 0.06 * size.height()))
        corner = bar.cut("right", min(CORNER.width() * unit, 0.24 * size.width()))
        return Regions(unit, page.rect, rack, message, corner, tools, buttons)


@dataclass(frozen=True, slots=True)
class Room:
    """The places in Okey's scene, from the top of the `page` to `floor`. Its unit of length is `pace`."""

    page: QRectF
    floor: float
    own_rack: QRectF
    text_scale: float = 1
    """How much larger than usual the player wants words to be."""

    @classmethod
    def within(cls, page: QRectF, regions: Regions) -> Self:
        return cls(page, regions.table.bottom(), regions.rack, regions.unit / unit_for(page.size()))

    @property
    def pace(self) -> float:
        return max(4, min(self.page.width() / _ACROSS, self.floor / _DOWN))

    @property
    def horizon(self) -> float:
        """The table's far edge."""
        return max(2.7 * self.pace, 0.33 * self.floor)

    @property
    def table(self) -> QRectF:
        """The felt, whose near edge lies below the bottom of the page."""
        width = min(self.page.width() - 0.3 * self.pace, 24 * self.pace * self.text_scale)
        return QRectF(self.page.center().x() - width / 2, self.horizon, width, 2 * self.page.height())

    @property
    def deck(self) -> Spot:
        return self._spot(-1.45 * self._size, 0.535)

    @property
    def indicator(self) -> Spot:
        return self._spot(0, 0.535)

    @property
    def okey(self) -> QRectF:
        """The slip of paper on which the okey is noted."""
        tile = self._spot(1.5 * self._size, 0.55)
        return square(tile.rect.center(), 1.2 * tile.width)

    @property
    def middle(self) -> QRectF:
        """All that lies between the left seat and the right one."""
        left, right = self.rack(LEFT).rect.right(), self.rack(RIGHT).rect.left()
        return grown(QRectF(left, 0, right - left, self.floor), -0.1 * self.pace).translated(
            0, 0.05 * self.pace
        )

    def tray(self, tiles: int) -> QRectF:
        """Where a pile of so many tiles is spread out, in the middle of the table."""
        left, right = self.pile(LEFT).rect.right(), self.pile(NEAR).rect.left()
        width = min(right - left - 0.5 * self.pace, 7.4 * self.pace)
        box = QRectF(0, 0, width, min(tray_height(width, tiles), self.floor - 0.2 * self.pace))
        box.moveCenter(self._at(0, 0.5))
        box.moveBottom(min(box.bottom(), self.floor))
        return box

    def badge(self, side: int) -> QRectF:
        """The count on a pile's outer corner, which spreads the pile out."""
        pile, size = self.pile(side).rect, max(22, 0.5 * self.pace) * min(1.4, self.text_scale)
        if side in (NEAR, RIGHT):
            return square(pile.topRight() + QPointF(0.2, -0.1) * size, size)
        return square(pile.topLeft() - QPointF(0.2, 0.1) * size, size)

    def seat_aside(self, side: int) -> QRectF:
        """While the result lies in the `middle`, the far and near seats' names move out of its way."""
        if side in (LEFT, RIGHT):
            return self.seat(side)
        box = self.seat(NEAR)
        box.moveCenter(self.rack(LEFT if side == FAR else RIGHT).rect.center())
        box.moveTop(0.15 * self.pace if side == FAR else self.floor - 0.85 * self.pace)
        return box

    @property
    def notice(self) -> QRectF:
        """A free patch of felt, under the right seat's rack."""
        rack = self.rack(RIGHT).rect
        box = QRectF(rack.left(), 0, rack.width(), 0.8 * self.pace)
        box.moveBottom(self.floor)
        return box

    @property
    def rules(self) -> QRectF:
        """Where the house rules are named, under the left seat's rack."""
        rack = self.rack(LEFT).rect
        box = QRectF(rack.left(), 0, rack.width(), max(16, 0.45 * self.pace) * min(1.4, self.text_scale))
        box.moveBottom(self.floor - 0.17 * self.pace)
        return box

    def pile(self, side: int) -> Spot:
        """A seat discards to its right, at the corner that it shares with the next seat."""
        across = max(3.3, 0.185 * self.table.width() / self.pace)
        return self._spot(across if side in (NEAR, RIGHT) else -across, 0.25 if side in (RIGHT, FAR) else 0.8)

    def rack(self, side: int) -> RackGeometry:
        if side == NEAR:
            return RackGeometry.snug(self.own_rack, COLUMNS, ROWS)
        box = QRectF(0, 0, _SMALL_RACK * self.pace, 1.34 * self.pace)
        top = self.horizon + 0.12 * self.pace if side == FAR else self.seat(side).bottom() + 0.12 * self.pace
        box.moveCenter(QPointF(self.seat(side).center().x(), top + box.height() / 2))
        return RackGeometry.snug(box, SMALL_COLUMNS, ROWS)

    def seat(self, side: int) -> QRectF:
        """The portrait and the name. The near seat has them side by side."""
        pace = self.pace
        box = QRectF(0, 0, 3.7 * pace, (0.95 if side == NEAR else 2.45) * pace)
        across = self.table.width() / 2 / pace - _SMALL_RACK / 2 - 0.42
        bottom = self._at({RIGHT: across, LEFT: -across}.get(side, 0), {NEAR: 1, FAR: 0}.get(side, 0.46))
        box.moveCenter(bottom - QPointF(0, box.height() / 2))
        return box

    def tea(self, side: int) -> QRectF:
        """A glass stands by each seat."""
        seat, pace = self.seat(side), self.pace
        box = QRectF(0, 0, 0.72 * pace, pace)
        if side in (LEFT, RIGHT):
            inward = 1 if side == LEFT else -1
            box.moveCenter(QPointF(seat.center().x() + inward * 1.5 * pace, seat.bottom() - 1.2 * pace))
        elif side == FAR:
            box.moveCenter(QPointF(seat.center().x() + 2.5 * pace, self.horizon + 0.3 * pace))
        else:
            box.moveCenter(QPointF(seat.right() + 0.3 * pace, seat.center().y()))
        return box

    def hand(self, side: int) -> Spot:
        """Where a hidden tile joins that side's rack, or leaves it."""
        rack = self.rack(side)
        return Spot.around(rack.rect.center(), rack.width)

    @property
    def _size(self) -> float:
        """A tall room has space for larger tiles."""
        return min(1.3, max(1, (self.floor - self.horizon) / self.pace / 5.5))

    def _at(self, across: float, down: float) -> QPointF:
        y = self.horizon + down * (self.floor - self.horizon)
        return QPointF(self.page.center().x() + across * self.pace, y)

    def _spot(self, across: float, down: float) -> Spot:
        spot = Spot.around(self._at(across, down), round(0.86 * self._size * self.pace))
        return Spot(round(spot.x), round(spot.y), spot.width)
