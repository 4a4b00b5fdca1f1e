"""Where everything lies at a watched table of 101 Okey: a row for each seat, with its melds and its pile."""

from PySide6.QtCore import QPointF, QRectF

from romi_engine.okey_common.dealing import SEATS
from romi_qt.art.canvas import square
from romi_qt.okey_common.shared_room import SharedRoom, centred
from romi_qt.scene.rack_geometry import RackGeometry
from romi_qt.scene.tile_layer import Spot

_SEAT, _PILE, _COLUMN = 4.1, 1.55, 2.95
"""In paces: the widths of a seat, of its pile's place, and of the column with the deck."""


class SharedOkey101Room(SharedRoom):
    has_rows = True

    @property
    def melds(self) -> QRectF:
        return self.felt.adjusted(_SEAT * self.pace, 0, -(_PILE + _COLUMN) * self.pace, 0)

    @property
    def middle(self) -> QRectF:
        return self.felt.adjusted(0, 0, -_COLUMN * self.pace, 0)

    @property
    def clock(self) -> QRectF:
        column = self._column
        return QRectF(column.left(), column.top(), column.width(), self.pace)

    @property
    def deck(self) -> Spot:
        return self._spot(self._down_column(0.29) - QPointF(0.7 * self.pace, 0), 1.1)

    @property
    def indicator(self) -> Spot:
        return self._spot(self._down_column(0.29) + QPointF(0.7 * self.pace, 0), 1.1)

    @property
    def okey(self) -> QRectF:
        return square(self._down_column(0.29) + QPointF(0, 2.15 * self.pace), 1.35 * self.pace)

    @property
    def caption_height(self) -> float:
        return max(15, 0.38 * self.pace)

    @property
    def invitation(self) -> QRectF:
        box = self._column
        box.setTop(max(self.okey.bottom() + 0.2 * self.pace, box.bottom() - 4 / 3 * box.width()))
        return box

    @property
    def rules(self) -> QRectF:
        """On the table's near edge."""
        height = max(16, 0.4 * self.pace)
        return QRectF(self.melds.left(), self.area.bottom() - height, self.melds.width(), height)

    def pile(self, side: int) -> Spot:
        return self._spot(QPointF(self.melds.right() + 0.48 * _PILE * self.pace, self._row(side)), 1.1)

    def badge(self, side: int) -> QRectF:
        return square(self.pile(side).rect.topRight(), max(22, 0.5 * self.pace))

    def seat(self, side: int) -> QRectF:
        middle = QPointF(self.felt.left() + _SEAT / 2 * self.pace, self._row(side))
        return centred(middle, (_SEAT - 0.25) * self.pace, 1.82 * self.pace)

    def standing(self, side: int) -> QRectF:
        """Beside the portrait: how many tiles the seat holds, how it opened, and its penalties."""
        seat = self.seat(side)
        box = QRectF(seat.left(), seat.top() + 0.2 * self.pace, seat.width(), 0.9 * self.plate_height)
        return box.adjusted(1.6 * self.pace, 0, 0, 0)

    def hand(self, side: int) -> Spot:
        seat = self.seat(side)
        return self._spot(seat.topLeft() + QPointF(0.15, 0.85) * self.pace, 0.55)

    def other_rack(self, side: int) -> RackGeometry:
        return RackGeometry.snug(self.hand(side).rect, 1, 1)

    def tea(self, side: int) -> QRectF:
        return QRectF()

    @property
    def _column(self) -> QRectF:
        felt = self.felt
        felt.setLeft(felt.right() - (_COLUMN - 0.1) * self.pace)
        return felt

    def _down_column(self, share: float) -> QPointF:
        column = self._column
        return QPointF(column.center().x(), column.top() + share * column.height() - 0.35 * self.pace)

    def _row(self, side: int) -> float:
        return self.felt.top() + (side + 0.5) / SEATS * self.felt.height()
