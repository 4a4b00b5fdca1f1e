"""Where everything lies in the room of 101 Okey. The seats keep to the edges, to leave the felt for melds."""

from PySide6.QtCore import QPointF, QRectF

from romi_engine.games.okey101.options import HAND_SIZE
from romi_engine.games.okey101.table.rack import COLUMNS
from romi_engine.okey_common.picture import FAR, LEFT, NEAR, RIGHT
from romi_qt.art.canvas import square
from romi_qt.okey_common.room import Room
from romi_qt.scene.rack_geometry import RackGeometry
from romi_qt.scene.tile_layer import Spot

_ACROSS, _DOWN = 21.0, 8.5
"""The least size of the room, in paces."""
_SIDE, _FOOT = 3.75, 0.8
"""In paces: how much of the table the left and the right seat take, and how much the near one."""


class Okey101Room(Room):
    columns, rack_share = COLUMNS, 0.23
    widest_table, corner, largest_names = 27, 1.2, 1.1

    @property
    def pace(self) -> float:
        return max(4, min(self.page.width() / _ACROSS, self.floor / _DOWN))

    @property
    def horizon(self) -> float:
        return 1.65 * self.pace + 0.3 * (self.floor - _DOWN * self.pace)

    @property
    def melds(self) -> QRectF:
        """The felt on which melds are laid."""
        left, right, pace = self._across(LEFT, _SIDE), self._across(RIGHT, _SIDE), self.pace
        top = self.other_rack(FAR).rect.bottom() + 0.08 * pace
        return QRectF(left, top, right - left, self.floor - (_FOOT + 0.08) * pace - top)

    @property
    def deck(self) -> Spot:
        return self._spot(LEFT, 1.35, self._lower_row)

    @property
    def indicator(self) -> Spot:
        return self._spot(RIGHT, 1.2, self._lower_row)

    @property
    def okey(self) -> QRectF:
        tile = self._spot(RIGHT, 1.15, self._upper_row)
        return square(tile.rect.center(), 1.15 * tile.width)

    @property
    def rules(self) -> QRectF:
        """On the table's far edge, to the left of the far seat."""
        height = max(16, 0.42 * self.pace) * min(1.3, self.text_scale)
        left, top = self.table.left() + 0.4 * self.pace, self.horizon - 1.1 * height
        if top < 0.07 * self.page.height():
            left = 0.22 * self.page.width()  # The button of the match lies in the corner.
        return QRectF(left, top, self.seat(FAR).left() - left, height)

    @property
    def give_back(self) -> QRectF:
        """Beside the pile that a discard goes back to."""
        box = self._foot()
        box.setRight(self.tea(NEAR).left())
        box.setWidth(min(box.width(), 3.4 * self.pace * self.text_scale))
        return box

    def tally(self, index: int, count: int) -> QRectF:
        """The counts of the player's rack lie to the right of their name."""
        box, height = self._foot(), min(_FOOT, 0.6 * self.text_scale) * self.pace
        left = self.seat(NEAR).right()
        width = (box.right() - left) / count
        return QRectF(left + index * width, box.center().y() - height / 2, width - 0.1 * self.pace, height)

    def pile(self, side: int) -> Spot:
        row = self._upper_row if side in (RIGHT, FAR) else self._lower_row
        return self._spot(RIGHT if side in (NEAR, RIGHT) else LEFT, _SIDE - 0.7, row)

    def other_rack(self, side: int) -> RackGeometry:
        pace = self.pace
        if side == FAR:
            box = QRectF(0, self.horizon + 0.04 * pace, 10 * pace, 0.7 * pace)
            box.moveLeft(self.page.center().x() - box.width() / 2)
            return RackGeometry.snug(box, HAND_SIZE + 1, 1)
        seat = self.seat(side)
        return RackGeometry.snug(QRectF(seat.left(), seat.bottom() + 2, seat.width(), 1.8 * pace), 8, 3)

    def seat(self, side: int) -> QRectF:
        pace, middle = self.pace, self.page.center().x()
        if side == FAR:
            return QRectF(middle - 2.3 * pace, self.horizon - 1.5 * pace, 4.6 * pace, 1.55 * pace)
        if side == NEAR:
            foot = self._foot()
            return QRectF(foot.left() + 0.27 * foot.width(), foot.top(), 3.6 * pace, foot.height())
        box = QRectF(0, 0, (_SIDE - 0.55) * pace, 1.58 * pace)
        centre = (self._upper_row + self._lower_row) / 2 - pace
        box.moveCenter(QPointF(self._across(side, _SIDE / 2 + 0.18), centre))
        return box

    def seat_aside(self, side: int) -> QRectF:
        """While the result lies in the `middle`, the far and near seats' names move out of its way."""
        if side in (LEFT, RIGHT):
            return self.seat(side)
        box = QRectF(0, 0, self.seat(LEFT).width(), _FOOT * self.pace)
        box.moveCenter(
            QPointF(self.seat(LEFT if side == FAR else RIGHT).center().x(), self.horizon - 0.4 * self.pace)
        )
        return box

    def tea(self, side: int) -> QRectF:
        pace = self.pace
        box, rack = QRectF(0, 0, 0.58 * pace, 0.8 * pace), self.other_rack(FAR).rect
        centres = {
            FAR: QPointF(rack.right() + 0.5 * pace, rack.center().y() - 0.1 * pace),
            LEFT: QPointF(self._across(LEFT, 0.95), self.seat(LEFT).center().y()),
            RIGHT: QPointF(self._across(RIGHT, 0.95), self.seat(RIGHT).center().y()),
            NEAR: QPointF(self.seat(NEAR).left() - 0.3 * pace, self.seat(NEAR).center().y()),
        }
        box.moveCenter(centres[side])
        return box

    @property
    def _upper_row(self) -> float:
        return self.horizon + 1.08 * self.pace

    @property
    def _lower_row(self) -> float:
        return self.floor - 1.05 * self.pace

    def _foot(self) -> QRectF:
        left, right = self._across(LEFT, _SIDE), self._across(RIGHT, _SIDE)
        return QRectF(left, self.floor - _FOOT * self.pace, right - left, _FOOT * self.pace)

    def _across(self, side: int, paces: float) -> float:
        """So far in from the table's left or right edge."""
        return (
            self.table.left() + paces * self.pace if side == LEFT else self.table.right() - paces * self.pace
        )

    def _spot(self, side: int, paces: float, y: float) -> Spot:
        spot = Spot.around(QPointF(self._across(side, paces), y), round(0.86 * self.pace))
        return Spot(round(spot.x), round(spot.y), spot.width)
