"""The strip that the coach takes from the bottom of a table's page."""

from PySide6.QtCore import QRectF

from romi_qt.play.page import TablePage

GAP = 0.55
"""In units of the page."""


def reserve_strip(page: TablePage, height: float) -> tuple[QRectF, float] | None:
    """The strip, which is so many units high, and its unit.

    It is None if the page had to make room first. The page has then been arranged again.
    """
    unit = min(page.unit, 0.24 * page.height() / height, page.width() / 44)
    if page.contentsMargins().bottom() != (pixels := round(height * unit)):
        page.setContentsMargins(0, 0, 0, pixels)
        page.arrange()
        return None
    gap = GAP * unit
    return QRectF(gap, page.height() - pixels, page.width() - 2 * gap, pixels - gap), unit
