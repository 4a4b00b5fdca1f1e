"""Where everything lies: how the window is shared out, and the places in the room."""

from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSizeF

from romi_engine.games.okey.picture import FAR, LEFT, NEAR, RIGHT
from romi_engine.games.okey.rack import COLUMNS, ROWS, SMALL_COLUMNS
from romi_qt.play.buttons import ButtonPad
from romi_qt.play.page import TablePage, place
from romi_qt.play.regions import Regions, unit_for
from romi_qt.preferences.preferences import Preferences
from romi_qt.scene.rack_geometry import RackGeometry
from romi_qt.scene.tile_layer import Spot

_BAR, _CORNER, _PAD = 2.3, 13.0, 12.5
"""In units: the message's height, the width of the corner's buttons, and the least width of a pad."""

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
        return area.height() <= area.width() < _WIDE * area.height()

    def share_out(self, size: QSizeF, panel_left: bool) -> Regions:
        unit = self.tools.unit = unit_for(size)
        gap = 0.55 * unit
        page = QRectF(gap, gap, size.width() - 2 * gap, size.height() - 2 * gap)
        beside = size.width() / size.height() >= _WIDE
        rack = QRectF(0, 0, page.width() - 2 * (_PAD * unit + gap) * beside, 0.27 * page.height())
        rack.setSize(RackGeometry.snug(rack, COLUMNS, ROWS).rect.size())
        rack.moveCenter(page.center())
        if beside:
            rack.moveBottom(page.bottom())
            width = min(rack.left() - 2 * gap, 16 * unit)
            tools = QRectF(rack.left() - gap - width, rack.top(), width, rack.height())
            buttons = QRectF(rack.right() + gap, rack.top(), width, rack.height())
        else:
            height = (4.2 if self.has_one_row else 8.4) * unit
            tools = QRectF(gap, page.bottom() - height, 0.49 * page.width(), height)
            buttons = QRectF(tools.right() + gap, tools.top(), page.width() - tools.width() - gap, height)
            rack.moveBottom(tools.top() - gap)
        if panel_left:
            for pad in tools, buttons:
                pad.moveLeft(size.width() - pad.right())
        place(self.tools, tools)
        message = QRectF(gap, rack.top() - gap - _BAR * unit, page.width(), _BAR * unit)
        corner = QRectF(page.right() - _CORNER * unit, gap, _CORNER * unit, _BAR * unit)
        table = QRectF(gap, corner.bottom() + gap, page.width(), message.top() - corner.bottom() - 2 * gap)
        return Regions(unit, table, rack, message, corner, tools, buttons)


@dataclass(frozen=True, slots=True)
class Room:
    """The places in Okey's scene, from the top of the `page` to `floor`. Its unit of length is `pace`."""

    page: QRectF
    floor: float
    own_rack: QRectF

    @classmethod
    def within(cls, page: QRectF, regions: Regions) -> Self:
        return cls(page, regions.table.bottom(), regions.rack)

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
        width = min(self.page.width() - 0.3 * self.pace, 24 * self.pace)
        return QRectF(self.page.center().x() - width / 2, self.horizon, width, 2 * self.page.height())

    @property
    def deck(self) -> Spot:
        return self._spot(-1.45 * self._size, 0.535)

    @property
    def indicator(self) -> Spot:
        return self._spot(0, 0.535)

    @property
    def okey(self) -> Spot:
        return self._spot(1.45 * self._size, 0.535)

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
        box = QRectF(rack.left(), 0, rack.width(), max(16, 0.45 * self.pace))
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
