"""The turn's clock, beside the rack."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from romi_engine.core.countdown import LOW_SECONDS
from romi_engine.core.translation import clock_text
from romi_qt.art.canvas import draw_glyph, draw_text, fill_rounded, painting, square
from romi_qt.art.furniture import draw_glass
from romi_qt.language import tr
from romi_qt.theme import BAD, MUTED, ON_GOLD, TEXT, font


class Clock(QWidget):
    """The seconds that are left. It turns red for the last ten, and rests while nobody is timed."""

    seconds: int | None = None

    @property
    def text(self) -> str:
        return "" if self.seconds is None else clock_text(self.seconds) if self.seconds else tr("Time is up")

    def show_seconds(self, seconds: int | None) -> None:
        if seconds != self.seconds:
            self.seconds = seconds
            self.setAccessibleName(self.text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        size = min(0.68 * rect.height(), 0.25 * rect.width())
        is_low = self.seconds is not None and self.seconds <= LOW_SECONDS
        ink = ON_GOLD if is_low else MUTED if self.seconds is None else TEXT
        with painting(self) as painter:
            draw_glass(painter, rect, 0.35 * size, 0.86)
            if is_low:
                fill_rounded(painter, rect, 0.35 * size, BAD)
            draw_glyph(painter, "clock", square(QPointF(0.65 * size, rect.center().y()), 0.75 * size), ink)
            painter.setFont(font(size, bold=True))
            digits = "–:––" if self.seconds is None else clock_text(self.seconds)
            line = rect.adjusted(1.1 * size, 0, -0.2 * size, 0)
            draw_text(painter, line, digits, ink, Qt.AlignmentFlag.AlignHCenter)
