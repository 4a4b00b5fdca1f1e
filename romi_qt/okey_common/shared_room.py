"""Okey's room for those who only watch. It has no near seat, so all four are alike."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Self

from PySide6.QtCore import QPointF, QRectF

from romi_qt.art.canvas import grown
from romi_qt.play.regions import Regions
from romi_qt.scene.tile_layer import Spot
from .labels import tray_height
from .room import Room

_ACROSS, _DOWN = 19.0, 9.0
"""The least size of the table, in paces."""


@dataclass(frozen=True)
class SharedRoom(Room):
    """The whole table is in sight, and fills the `area`."""

    area: QRectF = field(default_factory=QRectF)
    corner = 0.8

    @classmethod
    def within(cls, page: QRectF, regions: Regions) -> Self:
        return cls(page, regions.table.bottom(), QRectF(), area=regions.table)

    # What a game adds.

    @property
    @abstractmethod
    def clock(self) -> QRectF:
        """The clock's place, which the buttons take once the hand is over."""

    @property
    @abstractmethod
    def invitation(self) -> QRectF: ...

    # What follows from the area.

    @property
    def pace(self) -> float:
        return max(4, min(self.area.width() / _ACROSS, self.area.height() / _DOWN))

    @property
    def horizon(self) -> float:
        return self.area.top()

    @property
    def table(self) -> QRectF:
        return self.area

    @property
    def felt(self) -> QRectF:
        return grown(self.area, -0.42 * self.pace)

    @property
    def plate_height(self) -> float:
        return max(20, 0.58 * self.pace)

    @property
    def own_side(self) -> None:
        return None

    def seat_aside(self, side: int) -> QRectF:
        return self.seat(side)

    def tray(self, tiles: int) -> QRectF:
        middle = self.middle
        width = min(middle.width(), 7.4 * self.pace)
        return centred(middle.center(), width, min(tray_height(width, tiles), middle.height()))

    def _spot(self, centre: QPointF, paces: float) -> Spot:
        spot = Spot.around(centre, round(paces * self.pace))
        return Spot(round(spot.x), round(spot.y), spot.width)


def centred(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)
