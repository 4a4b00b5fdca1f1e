"""Where everything lies in the room of classic Okey."""

from PySide6.QtCore import QPointF, QRectF

from romi_engine.games.okey.presenter import COLUMNS, SMALL_COLUMNS
from romi_engine.okey_common.picture import FAR, LEFT, NEAR, RIGHT
from romi_engine.okey_common.sliding import ROWS
from romi_qt.art.canvas import square
from romi_qt.okey_common.room import Room
from romi_qt.scene.rack_geometry import RackGeometry
from romi_qt.scene.tile_layer import Spot

_ACROSS, _DOWN = 17.6, 7.6
"""The least size of the room, in paces."""

_SMALL_RACK = 4.3


class OkeyRoom(Room):
    columns, rack_share = COLUMNS, 0.27

    @property
    def pace(self) -> float:
        return max(4, min(self.page.width() / _ACROSS, self.floor / _DOWN))

    @property
    def horizon(self) -> float:
        return max(2.7 * self.pace, 0.33 * self.floor)

    @property
    def deck(self) -> Spot:
        return self._spot(-1.45 * self._size, 0.535)

    @property
    def indicator(self) -> Spot:
        return self._spot(0, 0.535)

    @property
    def okey(self) -> QRectF:
        tile = self._spot(1.5 * self._size, 0.55)
        return square(tile.rect.center(), 1.2 * tile.width)

    @property
    def notice(self) -> QRectF:
        """A free patch of felt, under the right seat's rack."""
        rack = self.rack(RIGHT).rect
        box = QRectF(rack.left(), 0, rack.width(), 0.8 * self.pace)
        box.moveBottom(self.floor)
        return box

    @property
    def rules(self) -> QRectF:
        """Under the left seat's rack."""
        rack = self.rack(LEFT).rect
        box = QRectF(rack.left(), 0, rack.width(), max(16, 0.45 * self.pace) * min(1.4, self.text_scale))
        box.moveBottom(self.floor - 0.17 * self.pace)
        return box

    def pile(self, side: int) -> Spot:
        across = max(3.3, 0.185 * self.table.width() / self.pace)
        return self._spot(across if side in (NEAR, RIGHT) else -across, 0.25 if side in (RIGHT, FAR) else 0.8)

    def other_rack(self, side: int) -> RackGeometry:
        box = QRectF(0, 0, _SMALL_RACK * self.pace, 1.34 * self.pace)
        top = self.horizon + 0.12 * self.pace if side == FAR else self.seat(side).bottom() + 0.12 * self.pace
        box.moveCenter(QPointF(self.seat(side).center().x(), top + box.height() / 2))
        return RackGeometry.snug(box, SMALL_COLUMNS, ROWS)

    def seat(self, side: int) -> QRectF:
        """The near seat has its portrait and name side by side."""
        pace = self.pace
        box = QRectF(0, 0, 3.7 * pace, (0.95 if side == NEAR else 2.45) * pace)
        across = self.table.width() / 2 / pace - _SMALL_RACK / 2 - 0.42
        bottom = self._at({RIGHT: across, LEFT: -across}.get(side, 0), {NEAR: 1, FAR: 0}.get(side, 0.46))
        box.moveCenter(bottom - QPointF(0, box.height() / 2))
        return box

    def tea(self, side: int) -> QRectF:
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
