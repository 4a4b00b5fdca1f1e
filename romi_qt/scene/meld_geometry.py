"""Where the laid melds lie: each owner has a band of the felt, and the tiles are as large as will fit."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF

from romi_qt.art.tiles import ASPECT
from romi_qt.scene.tile_layer import Spot

_GAP, _ROW = 0.42, ASPECT + 0.1
"""In tile widths: between two melds, and from one row to the next."""
_PADDING = 2


class MeldGeometry(NamedTuple):
    """The `bands` from top to bottom, where the first tile of each meld lies, and a tile's `width`."""

    bands: Sequence[QRectF]
    firsts: Sequence[Spot]
    sizes: Sequence[int]
    width: int

    @classmethod
    def fitting(
        cls,
        area: QRectF,
        melds: Sequence[tuple[int, int]],
        bands: int,
        indent: float,
        widest: float,
        steady: bool = False,
    ) -> Self:
        """Each meld is given as its band and its number of tiles. The first `indent` of a band stays free.

        If it is to be `steady`, all bands are equally high, and the tiles shrink in a few large steps.
        """
        across = area.width() - indent
        for width in range(max(4, int(widest)), 3, -max(1, int(widest / 24) * steady)):
            places, rows = _flowed(melds, bands, across / width)
            heights = [max(rows)] * bands if steady else rows
            spare = area.height() - sum(heights) * _ROW * width
            if spare >= bands * _PADDING and all(size + _GAP / 2 <= across / width for _, size in melds):
                break
        rects, top = [], area.top()
        for count in heights:
            height = count * _ROW * width + spare / bands
            rects.append(QRectF(area.left(), top + _PADDING / 2, area.width(), height - _PADDING))
            top += height
        firsts = []
        for (band, _), (row, column) in zip(melds, places, strict=True):
            y = rects[band].center().y() + ((row - (rows[band] - 1) / 2) * _ROW - ASPECT / 2) * width
            firsts.append(Spot(round(area.left() + indent + column * width), round(y), width))
        return cls(rects, firsts, [size for _, size in melds], width)

    def spot(self, meld: int, place: float) -> Spot:
        first = self.firsts[meld]
        return first._replace(x=first.x + place * first.width)

    def rect(self, meld: int) -> QRectF:
        return self.spot(meld, 0).rect | self.spot(meld, self.sizes[meld] - 1).rect

    def free_spot(self, band: int) -> Spot:
        """At the band's right end, where the last meld seldom reaches."""
        rect = self.bands[band]
        return Spot.around(QPointF(rect.right() - 0.8 * self.width, rect.center().y()), self.width)

    def meld_at(self, point: QPointF) -> tuple[int, int] | None:
        """The meld there or close by, and the end: -1 for its left third, 1 for its right, or else 0."""

        def distance(meld: int) -> float:
            rect = self.rect(meld)
            across = max(rect.left() - point.x(), point.x() - rect.right(), 0)
            down = max(rect.top() - point.y(), point.y() - rect.bottom(), 0)
            return (across + 2 * down) / self.width

        meld = min(range(len(self.sizes)), key=distance, default=None)
        if meld is None or distance(meld) > 1:
            return None
        rect = self.rect(meld)
        lean = (point.x() - rect.center().x()) / rect.width()
        return meld, (lean > 1 / 6) - (lean < -1 / 6)


def _flowed(
    melds: Sequence[tuple[int, int]], bands: int, across: float
) -> tuple[list[tuple[int, float]], list[int]]:
    """Each meld's row and column in its band, and each band's number of rows."""
    rows, ends, places = [1] * bands, [0.0] * bands, []
    for band, size in melds:
        if ends[band] and ends[band] + size + _GAP / 2 > across:
            rows[band], ends[band] = rows[band] + 1, 0
        places.append((rows[band] - 1, ends[band]))
        ends[band] += size + _GAP
    return places, rows
