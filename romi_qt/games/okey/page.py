"""How Okey shares out the window: the room above, and the rack with its buttons below."""

from PySide6.QtCore import QRectF, QSizeF

from romi_engine.games.okey.rack import COLUMNS, ROWS
from romi_qt.play.buttons import ButtonPad
from romi_qt.play.page import TablePage, place
from romi_qt.play.regions import Regions, unit_for
from romi_qt.preferences.preferences import Preferences
from romi_qt.scene.rack_geometry import RackGeometry

_BAR, _CORNER, _PAD = 2.3, 13.0, 12.5
"""In units: the message's height, the width of the corner's buttons, and the least width of a pad."""

_WIDE = 1.6


class OkeyPage(TablePage):
    """`tools` holds the buttons that arrange the rack, and takes the region of Romi's panel."""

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
