"""The line that gives the news, and says what to do next."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import Prompt, Tone
from romi_qt.art.canvas import painting
from romi_qt.art.furniture import draw_glass
from romi_qt.scene.spoken import announce
from romi_qt.theme import BAD, GOOD, MUTED, TEXT, font

_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_COLOURS = {Tone.PLAIN: MUTED, Tone.GLAD: GOOD, Tone.WARNING: BAD}
_SMALLEST = 8


class Paragraph(NamedTuple):
    """The news or the instruction, as it is painted."""

    text: str
    colour: str
    font: QFont
    rect: QRect


class MessageLine(QWidget):
    """The news in small type, over the instruction in large."""

    unit = 12.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.prompt = Prompt()

    def say(self, prompt: Prompt) -> None:
        before, self.prompt = self.prompt, prompt
        # A refusal is read out again each time that it is earned.
        is_repeated = prompt == before and prompt.tone is not Tone.PLAIN
        spoken = Prompt(
            prompt.news if is_repeated or prompt.news != before.news else "",
            instruction=prompt.instruction if prompt.instruction != before.instruction else "",
        )
        if spoken.text:
            announce(self, spoken.text)
        self.setAccessibleName(prompt.text)
        self.update()

    def paragraphs(self) -> list[Paragraph]:
        """The text in the largest type that fits."""
        news, tone, instruction, _ = self.prompt
        colour = TEXT if tone is Tone.PLAIN and not instruction else _COLOURS[tone]
        parts = [(news, colour, 0.94 if instruction else 1), (instruction, TEXT, 1)]
        room, result = QRect(0, 0, round(self.width() - 1.6 * self.unit), 0), list[Paragraph]()
        for pixels in range(max(14, round(1.12 * self.unit)), _SMALLEST - 1, -1):
            result, height = [], 0
            for text, colour, size in parts:
                if text:
                    lettering = font(size * pixels)
                    size_needed = QFontMetrics(lettering).boundingRect(room, _WRAPPED, text).size()
                    left = (self.width() - size_needed.width()) // 2
                    rect = QRect(left, height, size_needed.width(), size_needed.height())
                    result.append(Paragraph(text, colour, lettering, rect))
                    height += rect.height()
            if height <= self.height() - 2:
                break
        top = (self.height() - sum(each.rect.height() for each in result)) // 2
        return [each._replace(rect=each.rect.translated(0, top)) for each in result]

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (paragraphs := self.paragraphs()):
            return
        unit = self.unit
        pane = QRectF(paragraphs[0].rect | paragraphs[-1].rect).adjusted(-unit, -unit / 2, unit, unit / 2)
        with painting(self) as painter:
            draw_glass(painter, pane & QRectF(self.rect()), 1.1 * unit, 0.86)
            for text, colour, lettering, rect in paragraphs:
                painter.setFont(lettering)
                painter.setPen(QColor(colour))
                painter.drawText(rect.adjusted(-1, 0, 1, 0), _WRAPPED, text)
