"""The places that Okey's room has. Each game says where they lie."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

from PySide6.QtCore import QPointF, QRectF

from romi_engine.okey_common.picture import FAR, LEFT, NEAR, RIGHT
from romi_engine.okey_common.sliding import ROWS
from romi_qt.art.canvas import grown, square
from romi_qt.play.regions import Regions, unit_for
from romi_qt.scene.rack_geometry import RackGeometry
from romi_qt.scene.tile_layer import Spot
from .labels import tray_height


@dataclass(frozen=True)
class Room(ABC):
    """The places in the scene, from the top of the `page` to `floor`. Its unit of length is `pace`."""

    columns: ClassVar[int]
    rack_share: ClassVar[float]
    """The most of the page's height that the player's rack takes."""
    largest_names: ClassVar[float] = 1.5
    """How far the seats' names may grow with the text size."""
    widest_table: ClassVar[float] = 24
    corner: ClassVar[float] = 2.4
    """In paces: the table's greatest width, and the radius of its corners."""

    has_rows: ClassVar[bool] = False
    """Whether the seats lie one under another, each at the head of its melds, with no rack."""

    page: QRectF
    floor: float
    own_rack: QRectF
    text_scale: float = 1
    """How much larger than usual the player wants words to be."""

    @classmethod
    def within(cls, page: QRectF, regions: Regions) -> Self:
        return cls(page, regions.table.bottom(), regions.rack, regions.unit / unit_for(page.size()))

    # What a game adds.

    @property
    @abstractmethod
    def pace(self) -> float: ...

    @property
    @abstractmethod
    def horizon(self) -> float:
        """The table's far edge."""

    @property
    @abstractmethod
    def deck(self) -> Spot: ...

    @property
    @abstractmethod
    def indicator(self) -> Spot: ...

    @property
    @abstractmethod
    def okey(self) -> QRectF:
        """The slip of paper on which the okey is noted."""

    @property
    @abstractmethod
    def rules(self) -> QRectF:
        """Where the house rules are named."""

    @abstractmethod
    def pile(self, side: int) -> Spot:
        """A seat discards to its right, at the corner that it shares with the next seat."""

    @abstractmethod
    def other_rack(self, side: int) -> RackGeometry: ...

    @abstractmethod
    def seat(self, side: int) -> QRectF:
        """The portrait and the name."""

    @abstractmethod
    def tea(self, side: int) -> QRectF:
        """A glass stands by each seat."""

    # What follows from those.

    @property
    def own_side(self) -> int | None:
        """The side that has the large rack."""
        return NEAR

    @property
    def plate_height(self) -> float:
        """That of the seats' names, or 0 if it follows from their places."""
        return 0

    @property
    def caption_height(self) -> float:
        return max(15, 0.4 * self.deck.width) * min(1.3, self.text_scale)

    def rack(self, side: int) -> RackGeometry:
        is_own = side == self.own_side
        return RackGeometry.snug(self.own_rack, self.columns, ROWS) if is_own else self.other_rack(side)

    @property
    def table(self) -> QRectF:
        """The felt, whose near edge lies below the bottom of the page."""
        width = min(self.page.width() - 0.3 * self.pace, self.widest_table * self.pace * self.text_scale)
        return QRectF(self.page.center().x() - width / 2, self.horizon, width, 2 * self.page.height())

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
        box.moveCenter(QPointF(self.page.center().x(), (self.horizon + self.floor) / 2))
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

    def hand(self, side: int) -> Spot:
        """Where a hidden tile joins that side's rack, or leaves it."""
        rack = self.rack(side)
        return Spot.around(rack.rect.center(), rack.width)
