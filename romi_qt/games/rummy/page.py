"""How Romi's page is shared between the table, the rack and the panel."""

from math import ceil
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from romi_qt.play.page import TablePage
from romi_qt.play.regions import CORNER, FreeArea, Regions, message_height, whole_page
from romi_qt.scene.rack_geometry import columns_in, height_in_tiles
from .grid_geometry import height_for_width

_PANEL, _CLOCK, _STRIP, _UPRIGHT_STRIP = 14.5, 8.5, 13.0, 21.0
"""In units: the widths of the panel and the clock, and the heights of the strips under the table."""
_ACROSS, _ACROSS_UPRIGHT = 16.7, 12.5
"""The rack's width, in its tiles. A wide window has a whole deal on one shelf."""
_WATCHED_PANEL, _LEAST_INVITATION = 13.0, 110
"""The panel's width in units, and a height in pixels at which a QR code can still be read."""
_TWO_PANELS = 78
"""The units of width from which a tablet's strip has room for the log."""

Side = Literal["left", "right"]


class Contents(NamedTuple):
    """What the shares depend on: the longest rack's slots, the number of racks, and the clock."""

    slots: int = 0
    racks: int = 1
    is_timed: bool = False


class RummyPage(TablePage):
    contents = Contents()

    def make_room(self, contents: Contents) -> None:
        """Share the page out anew, if the new contents call for that."""
        before, self.contents = self.contents, contents
        if contents != before and self.regions and self.regions != self.wanted_regions():
            self.arrange()

    def regions_for(self, slots: int) -> Regions:
        """The regions as they would be if the rack needed so many slots."""
        contents, self.contents = self.contents, self.contents._replace(slots=slots)
        regions, self.contents = self.wanted_regions(), contents
        return regions

    def share_out(self, size: QSizeF, panel_left: bool) -> Regions:
        side: Side = "left" if panel_left else "right"
        if size.height() > size.width():
            return self._upright(size, side)
        return self._tablet(size, side) if self.preferences.tablet else self._sideways(size, side)

    def share_out_watched(self, size: QSizeF, panel_left: bool) -> Regions:
        unit, page = self.unit, whole_page(size)
        share = 0.32 if size.height() > size.width() else 0.26
        panel = page.part("left" if panel_left else "right", min(_WATCHED_PANEL * unit, share * size.width()))
        message = page.cut("top", message_height(size, unit))
        corner = panel.cut("top", min(CORNER.height() * unit, 0.06 * size.height()))
        clock = invitation = QRectF()
        if self.contents.is_timed or self.pad.height_for(unit):
            clock = panel.cut("top", min(2.7 * unit, 0.085 * size.height()))
        if self.has_invitation:
            invitation = panel.cut("bottom", max(_LEAST_INVITATION, 0.46 * panel.rect.width()))
        return Regions(unit, page.rect, QRectF(), message, corner, panel.rect, clock, clock, invitation)

    def _sideways(self, size: QSizeF, side: Side) -> Regions:
        unit, page = self.unit, whole_page(size)
        panel = page.part(side, min(_PANEL * unit, 0.3 * size.width()))
        if side == "right":
            corner = panel.cut("top", min(CORNER.height() * unit, 0.07 * size.height()))
            message, rack, clock = self._message_over_table(page, size)
        else:
            message, corner = self._top_bar(page, size)
            rack, clock = self._with_clock(page.part("bottom", self._rack_height(page.rect.size(), _ACROSS)))
        buttons = panel.cut("bottom", min(self.pad.height_for(unit), 0.36 * size.height()))
        return Regions(unit, page.rect, rack, message, corner, panel.rect, buttons, clock)

    def _tablet(self, size: QSizeF, side: Side) -> Regions:
        unit, page = self.unit, whole_page(size)
        message, corner = self._top_bar(page, size)
        spare = page.rect.height() - height_for_width(page.rect.width())
        strip = page.part("bottom", min(max(_STRIP * unit, spare), 0.33 * size.height()))
        width = min(_PANEL * unit, 0.24 * size.width())
        panel = strip.cut(side, (1.85 if size.width() >= _TWO_PANELS * unit else 1) * width)
        buttons = strip.cut(side, width)
        rack, clock = self._with_clock(strip)
        return Regions(unit, page.rect, rack, message, corner, panel, buttons, clock)

    def _upright(self, size: QSizeF, side: Side) -> Regions:
        unit, page = self.unit, whole_page(size)
        bar = page.part("top", min(CORNER.height() * unit, 0.05 * size.height()))
        corner = bar.cut("right", min(CORNER.width() * unit, 0.6 * size.width()))
        strip = page.part("bottom", min(_UPRIGHT_STRIP * unit, 0.27 * size.height()))
        panel = strip.cut(side, 0.64 * strip.rect.width())
        buttons = strip.cut("bottom", min(1.5 * self.pad.height_for(unit), strip.rect.height()))
        message, rack, clock = self._message_over_rack(page, size, _ACROSS_UPRIGHT)
        return Regions(unit, page.rect, rack, message, corner, panel, buttons, clock)

    def _top_bar(self, page: FreeArea, size: QSizeF) -> tuple[QRectF, QRectF]:
        """The message and the corner."""
        bar = page.part("top", message_height(size, self.unit))
        corner = bar.cut("right", min(CORNER.width() * self.unit, 0.28 * size.width()))
        return bar.rect, corner

    def _message_over_table(self, page: FreeArea, size: QSizeF) -> tuple[QRectF, QRectF, QRectF]:
        """The clock must be near the rack. If it would narrow the rack, it takes the message down with it."""
        whole = QRectF(page.rect)
        message = page.cut("top", message_height(size, self.unit))
        rack = page.cut("bottom", self._rack_height(page.rect.size() + QSizeF(0, page.gap), _ACROSS))
        shorter, clock = self._with_clock(FreeArea(rack, page.gap))
        columns = columns_in(shorter.width() / rack.height() * height_in_tiles(2))
        if not self.contents.is_timed or columns >= max(columns_in(_ACROSS), self.contents.slots / 2):
            return message, shorter, clock
        page.rect = whole
        return self._message_over_rack(page, size, _ACROSS)

    def _message_over_rack(
        self, page: FreeArea, size: QSizeF, across: float
    ) -> tuple[QRectF, QRectF, QRectF]:
        """The message, the rack, and the clock, which is beside the message."""
        height = message_height(size, self.unit)
        rack = page.cut("bottom", self._rack_height(page.rect.size() - QSizeF(0, height), across))
        message, clock = self._with_clock(page.part("bottom", height))
        return message, rack, clock

    def _with_clock(self, area: FreeArea) -> tuple[QRectF, QRectF]:
        if not self.contents.is_timed:
            return area.rect, QRectF()
        clock = area.cut("right", min(_CLOCK * self.unit, 0.22 * area.rect.width()))
        clock.setHeight(min(clock.height(), 0.55 * clock.width()))
        return area.rect, clock

    def _rack_height(self, area: QSizeF, across: float) -> float:
        """The rack takes the rows that it needs, as far as the table can spare them."""
        rows = max(2, ceil(self.contents.slots / columns_in(across)))
        if self.contents.racks > 1:
            rows, across = (3 if self.contents.racks == 2 else 4), _ACROSS
        spare = area.height() - height_for_width(area.width())
        return min(area.width() / across * height_in_tiles(rows), max(0.235 * area.height(), spare))
