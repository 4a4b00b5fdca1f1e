"""How large the result's card and its parts are. In a small area the gaps give way before the words do."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

_WIDEST, _ROOMY_LINE, _NARROWEST_LINE, _NARROWEST = 57.0, 50.0, 40.0, 28.0
"""In units. In a card too narrow for one line, a seat's tiles lie under its name."""


class Heights(NamedTuple):
    """The parts of the card from top to bottom, in units. There is a `row` for each seat."""

    title: float
    feat: float
    reason: float
    row: float
    notes: float
    foot: float

    def total(self, rows: int) -> float:
        return sum(self) + (rows - 1) * self.row


_ROOMY, _TIGHT = Heights(3.2, 2.7, 3, 4.4, 1.7, 4.2), Heights(2.5, 2, 1.2, 2.1, 1.25, 3)
_TIGHT_TWO_LINES = 3.4


class ResultLayout(NamedTuple):
    rect: QRectF
    unit: float
    heights: Heights
    has_two_lines: bool


def lay_out(
    area: QRectF, unit: float, rows: int, has_feat: bool, notes: int = 0, needs_two_lines: bool = False
) -> ResultLayout:
    """The card in the area, with words as near to the size `unit` as they can be."""
    roomy = _ROOMY._replace(feat=_ROOMY.feat * has_feat, notes=_ROOMY.notes * notes)
    one_line = _TIGHT._replace(feat=_TIGHT.feat * has_feat, notes=_TIGHT.notes * notes)
    two_lines = one_line._replace(row=_TIGHT_TWO_LINES)
    on_one, on_two = (
        max(1, min(unit, area.height() / heights.total(rows), area.width() / narrowest))
        for heights, narrowest in ((one_line, _NARROWEST_LINE), (two_lines, _NARROWEST))
    )
    has_two_lines = needs_two_lines or (on_two >= on_one and area.width() < _ROOMY_LINE * on_two)
    unit, tight = (on_two, two_lines) if has_two_lines else (on_one, one_line)
    spare = min(1, (area.height() / unit - tight.total(rows)) / (roomy.total(rows) - tight.total(rows)))
    heights = Heights(*(least + spare * (most - least) for least, most in zip(tight, roomy, strict=True)))
    rect = QRectF(0, 0, min(area.width(), _WIDEST * unit), heights.total(rows) * unit)
    rect.moveCenter(area.center())
    return ResultLayout(rect, unit, heights, has_two_lines)
