"""A short question with a button for each answer."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QLabel, QPushButton, QWidget

from romi_engine.core.picture import Answer
from romi_qt.language import tr
from romi_qt.theme import font
from .layouts import SPACE, column, row


def plain_label(text: str = "") -> QLabel:
    """A label that wraps, and never reads its text as markup."""
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)


class Question(QDialog):
    """A dialog that opens at once, without blocking. The first answer is the default; Esc only closes."""

    def __init__(self, parent: QWidget, title: str, text: str, answers: Sequence[Answer] = ()) -> None:
        super().__init__(parent)
        answers = answers or [Answer(tr("Close"))]
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setAccessibleDescription(text)
        self.setFont(font(max(14, min(18, parent.window().height() / 60))))
        longest = max(map(self.fontMetrics().horizontalAdvance, text.splitlines()), default=0)
        em = self.font().pixelSize()
        self.setMinimumWidth(max(28 * em, min(longest + 50, 44 * em, parent.window().width() - 40)))
        heading, self.text = plain_label(title), plain_label(text)
        heading.setFont(font(1.3 * em, bold=True))
        self.text.setFont(self.font())
        self.buttons = {answer.text: self._button_for(answer) for answer in answers}
        self.buttons[answers[0].text].setDefault(True)
        buttons = row(SPACE, *self.buttons.values())
        self.setLayout(layout := column(heading, self.text, buttons, margins=(22, 18, 22, 18), spacing=12))
        width = max(self.minimumWidth(), layout.minimumSize().width())
        self.resize(width, layout.heightForWidth(width))
        self._move_low(parent.window())
        self.open()

    def centre_on(self, point: QPoint) -> None:
        self.move(point - self.rect().center())

    def _button_for(self, answer: Answer) -> QPushButton:
        button = QPushButton(answer.text)
        button.setFont(self.font())
        button.setToolTip(answer.tip)
        button.clicked.connect(self.accept)
        if action := answer.action:
            button.clicked.connect(lambda: action())  # noqa: PLW0108 - Qt would pass `checked`.
        return button

    def _move_low(self, window: QWidget) -> None:
        """Move over the rack, so that the table that the question is about stays in view."""
        area = window.geometry()
        self.move(area.center().x() - self.width() // 2, max(area.top(), area.bottom() - self.height() - 44))
