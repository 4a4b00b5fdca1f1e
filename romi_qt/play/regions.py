"""How the window is shared between the table, the rack and the panel."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF

_PANEL, _BAR, _STRIP, _CORNER = 14.5, 2.3, 15.0, 13.0
"""The panel's width, the message's height, the least height of a strip, and the Demo button's width."""


@dataclass(frozen=True, slots=True)
class Regions:
    """The areas of a page. `unit` is the size of ordinary text, by which everything but the tiles scales."""

    unit: float
    table: QRectF
    rack: QRectF
    message: QRectF
    corner: QRectF
    panel: QRectF
    buttons: QRectF

    @property
    def banner(self) -> QRectF:
        """The foot of the table, for a notice that leaves the rack in view."""
        banner = QRectF(0, 0, min(30 * self.unit, self.table.width()), 5.2 * self.unit)
        banner.moveCenter(self.table.center())
        banner.moveBottom(self.table.bottom() - self.unit / 2)
        return banner


def unit_for(size: QSizeF) -> float:
    return min(max(size.width(), size.height()) / 66, min(size.width(), size.height()) / 47)


def share_out(
    size: QSizeF,
    rack_height: Callable[[QSizeF], float],
    buttons_height: Callable[[float], float],
    *,
    panel_left: bool,
    tablet: bool,
) -> Regions:
    """`rack_height` says how much a game's rack takes of an area that it shares with the table."""
    unit = unit_for(size)
    gap, panel_width, bar = 0.55 * unit, _PANEL * unit, _BAR * unit
    page = QRectF(gap, gap, size.width() - 2 * gap, size.height() - 2 * gap)
    portrait = size.height() > size.width()
    in_strip = portrait or tablet

    def cut(area: QRectF, side: str, amount: float) -> QRectF:
        """Take a slice off one side of the area, which shrinks."""
        piece = QRectF(area)
        if side == "top":
            piece.setHeight(amount)
            area.setTop(piece.bottom() + gap)
        elif side == "bottom":
            piece.setTop(area.bottom() - amount)
            area.setBottom(piece.top() - gap)
        elif side == "left":
            piece.setWidth(amount)
            area.setLeft(piece.right() + gap)
        else:
            piece.setLeft(area.right() - amount)
            area.setRight(piece.left() - gap)
        return piece

    side = "left" if panel_left else "right"
    message = None
    if in_strip:
        message = cut(page, "top", bar)
        corner = cut(message, "right", _CORNER * unit)
        rack = cut(page, "bottom", max(rack_height(page.size()), (2.2 if portrait else 1) * _STRIP * unit))
        panel = cut(rack, side, panel_width)
        buttons = cut(panel, "bottom", buttons_height(unit)) if portrait else cut(rack, side, panel_width)
    else:
        panel = cut(page, side, panel_width)
        if panel_left:
            message = cut(page, "top", bar)
            corner = cut(message, "right", _CORNER * unit)
        else:
            corner = cut(panel, "top", bar)
        buttons = cut(panel, "bottom", buttons_height(unit))
        spare = 0 if panel_left else bar + gap
        rack = cut(page, "bottom", rack_height(QSizeF(page.width(), page.height() - spare)))
        message = message or cut(page, "bottom", bar)
    return Regions(unit, page, rack, message, corner, panel, buttons)
