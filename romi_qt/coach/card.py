"""The card on which the coach speaks, where a game has its panel."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QWidget

from romi_qt.art.canvas import painting
from romi_qt.art.furniture import draw_glass
from romi_qt.play.buttons import CommandButton
from romi_qt.play.page import place
from romi_qt.scene.spoken import announce
from romi_qt.theme import GOLD, MUTED, RAISED, TEXT, font

_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
_PAD, _GAP, _BAR, _BUTTON = 0.8, 0.55, 0.36, 2.7
"""In units of the page."""


class CardLine(NamedTuple):
    """A paragraph, whose `size` is in units. With a `share`, a bar that is so full lies under it."""

    text: str
    colour: str = TEXT
    size: float = 1.0
    bold: bool = False
    share: float | None = None


def title(text: str, colour: str = GOLD) -> CardLine:
    return CardLine(text, colour, 1.35, bold=True)


def note(text: str, share: float | None = None) -> CardLine:
    return CardLine(text, MUTED, 0.85, share=share)


class Card(QWidget):
    """Lines of text over `buttons`. The card is as tall as its lines need, unless it `fills` its area."""

    def __init__(self, parent: QWidget, fills: bool = False) -> None:
        super().__init__(parent)
        self._fills = fills
        self.lines: Sequence[CardLine] = ()
        self.buttons: Sequence[CommandButton] = ()
        self._area, self._unit, self._scale = QRectF(), 12.0, 1.0

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    def tell(self, *lines: CardLine) -> None:
        known = {line.text for line in self.lines}
        self.lines = [line for line in lines if line.text]
        if news := [line.text for line in self.lines if line.text not in known]:
            announce(self, " ".join(news))
        self.setAccessibleName(self.text)
        self.fit(self._area, self._unit)

    def fit(self, area: QRectF, unit: float) -> None:
        self._area, self._unit = area, unit
        foot = (_BUTTON + _GAP) * unit if self.buttons else 0
        for percent in range(100, 45, -4):
            self._scale = percent / 100
            height = sum(self._heights()) + (2 * _PAD - _GAP * self._scale) * unit + foot
            if height <= area.height():
                break
        height = area.height() if self._fills else min(height, area.height())
        place(self, QRectF(area.left(), area.top(), area.width(), height))
        pitch = (area.width() - 0.75 * unit) / max(1, len(self.buttons))
        for index, button in enumerate(self.buttons):
            button.unit = unit
            left, top = 0.5 * unit + index * pitch, height - (_BUTTON + 0.5) * unit
            place(button, QRectF(left, top, pitch - 0.25 * unit, _BUTTON * unit))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self._unit
        box = QRectF(_PAD * unit, _PAD * unit, self._width, 0)
        with painting(self) as painter:
            draw_glass(painter, QRectF(self.rect()), 0.6 * unit, 0.88)
            for line, height in zip(self.lines, self._heights(), strict=True):
                box.setHeight(height)
                painter.setFont(self._font(line))
                painter.setPen(QColor(line.colour))
                painter.drawText(box, _WRAPPED, line.text)
                painter.setPen(Qt.PenStyle.NoPen)
                top = box.bottom() - (_GAP * self._scale + _BAR) * unit
                for share, colour in () if line.share is None else ((1, RAISED), (line.share, GOLD)):
                    painter.setBrush(QColor(colour))
                    bar = QRectF(box.left(), top, share * box.width(), _BAR * unit)
                    painter.drawRoundedRect(bar, _BAR * unit / 2, _BAR * unit / 2)
                box.moveTop(box.bottom())

    @property
    def _width(self) -> int:
        return max(1, int(self._area.width() - 2 * _PAD * self._unit))

    def _font(self, line: CardLine) -> QFont:
        return font(line.size * self._scale * max(13.5, self._unit * 0.92), line.bold)

    def _heights(self) -> list[float]:
        room = QRect(0, 0, self._width, 0)
        return [
            QFontMetrics(self._font(line)).boundingRect(room, _WRAPPED, line.text).height()
            + (_GAP * self._scale + (0 if line.share is None else 2 * _BAR)) * self._unit
            for line in self.lines
        ]
