"""Where everything lies at a watched table of classic Okey: a seat in each corner, with its pile."""

from PySide6.QtCore import QPointF, QRectF

from romi_engine.games.okey.presenter import SMALL_COLUMNS
from romi_engine.okey_common.picture import FAR, LEFT, NEAR, RIGHT
from romi_engine.okey_common.sliding import ROWS
from romi_qt.art.canvas import square
from romi_qt.okey_common.shared_room import SharedRoom, centred
from romi_qt.scene.rack_geometry import RackGeometry
from romi_qt.scene.tile_layer import Spot

_CORNERS = {NEAR: (-1, 1), RIGHT: (1, 1), FAR: (1, -1), LEFT: (-1, -1)}
_SEAT, _TILE = 4.5, 1.4
"""In paces: the widths of a seat and of a tile."""


class SharedOkeyRoom(SharedRoom):
    @property
    def deck(self) -> Spot:
        return self._spot(self._in_middle(-1.35), _TILE)

    @property
    def indicator(self) -> Spot:
        return self._spot(self._in_middle(0), _TILE)

    @property
    def okey(self) -> QRectF:
        return square(self._in_middle(1.45), 1.25 * _TILE * self.pace)

    @property
    def clock(self) -> QRectF:
        felt, pace = self.felt, self.pace
        return centred(QPointF(felt.center().x(), felt.top() + 0.7 * pace), 4 * pace, 1.15 * pace)

    @property
    def rules(self) -> QRectF:
        clock, height = self.clock, max(18, 0.46 * self.pace)
        return centred(QPointF(clock.center().x(), clock.bottom() + 0.75 * height), 5 * self.pace, height)

    @property
    def invitation(self) -> QRectF:
        felt, pace = self.felt, self.pace
        width = min(5.4 * pace, self.pile(RIGHT).x - self.pile(NEAR).rect.right() - 0.6 * pace)
        height = min(0.8 * width, felt.height() / 2 - 1.65 * pace)
        return centred(QPointF(felt.center().x(), felt.bottom() - height / 2), width, height)

    @property
    def middle(self) -> QRectF:
        felt = self.felt
        return QRectF(QPointF(felt.left(), self.clock.bottom()), QPointF(felt.right(), self.invitation.top()))

    def pile(self, side: int) -> Spot:
        across, down = _CORNERS[side]
        inward = -across * (_SEAT / 2 + 0.3 + _TILE / 2)
        return self._spot(self._centre(side) + QPointF(inward, 0.55 * down) * self.pace, _TILE)

    def badge(self, side: int) -> QRectF:
        pile = self.pile(side).rect
        return square(pile.topLeft() if _CORNERS[side][0] < 0 else pile.topRight(), max(22, 0.6 * self.pace))

    def other_rack(self, side: int) -> RackGeometry:
        seat, pace = self.seat(side), self.pace
        box = QRectF(seat.left(), seat.bottom() + 0.08 * pace, seat.width(), 1.25 * pace)
        return RackGeometry.snug(box, SMALL_COLUMNS, ROWS)

    def seat(self, side: int) -> QRectF:
        pace = self.pace
        height = min(3.8 * pace, self.felt.height() / 2 - 1.45 * pace)
        return centred(self._centre(side) - QPointF(0, 0.68 * pace), _SEAT * pace, height)

    def seat_aside(self, side: int) -> QRectF:
        """The result lies over the upper seats, and would cut through the lower ones' portraits."""
        box = self.seat(side)
        if _CORNERS[side][1] > 0:
            box.setTop(box.bottom() - 0.9 * self.pace)
        return box

    def tea(self, side: int) -> QRectF:
        seat, pace = self.seat(side), self.pace
        x = seat.center().x() + 1.85 * _CORNERS[side][0] * pace
        return centred(QPointF(x, seat.bottom() - 1.15 * pace), 0.72 * pace, pace)

    def _centre(self, side: int) -> QPointF:
        felt, (across, down) = self.felt, _CORNERS[side]
        return felt.center() + QPointF(
            across * (felt.width() - _SEAT * self.pace) / 2, down * felt.height() / 4
        )

    def _in_middle(self, tiles: float) -> QPointF:
        return self.felt.center() + QPointF(tiles * _TILE, -0.3) * self.pace
