"""Rows of buttons, in which the lesser ones lie together in groups."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from romi_qt.art.canvas import painting
from romi_qt.art.furniture import draw_glass
from .buttons import ButtonStyle, CommandButton
from .commands import Command

_FLAT_HEIGHT = 3.3


class ButtonPad(QWidget):
    """Rows of buttons that share the width. Hidden buttons leave no gaps."""

    rows_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows: list[Sequence[CommandButton]] = []
        self.unit = 12.0

    def add_to_group(self, group: str, command: Command) -> CommandButton:
        button = CommandButton(self, command, ButtonStyle.FLAT)
        button.pane, button.row_height = group, _FLAT_HEIGHT
        return button

    def arrange(self, rows: Sequence[Sequence[CommandButton]]) -> None:
        rows = [row for row in rows if row]
        if rows == self._rows:
            return
        before, self._rows = self.height_for(1), list(rows)
        shown = [button for row in rows for button in row]
        for button in self.findChildren(CommandButton):
            button.setVisible(button in shown)
        for row in rows:
            for button in row:
                button.peers = [each for each in (shown if button.pane else row) if each.pane == button.pane]
        self._place()
        if self.height_for(1) != before:
            self.rows_changed.emit()

    def height_for(self, unit: float) -> float:
        return sum(map(_height_of, self._rows)) * unit

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def panes(self) -> dict[str, QRect]:
        """The ground of each group."""
        panes: dict[str, QRect] = {}
        for button in (button for row in self._rows for button in row if button.pane):
            panes[button.pane] = panes.get(button.pane, QRect()) | button.geometry()
        return panes

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for pane in self.panes().values():
                draw_glass(painter, QRectF(pane), 0.6 * self.unit, 0.86)

    def _place(self) -> None:
        gap, top = min(0.3 * self.unit, self.width() / 50), 0.0
        down = (self.height() + gap) / max(1, self.height_for(1))
        for row in self._rows:
            across, left = (self.width() + gap) / sum(button.span for button in row), 0.0
            for button in row:
                button.unit = self.unit
                box = (left, top, button.span * across - gap, _height_of(row) * down - gap)
                button.setGeometry(QRect(*map(round, box)))
                left += button.span * across
            top += _height_of(row) * down
        self.update()


def _height_of(row: Sequence[CommandButton]) -> float:
    return max(button.row_height for button in row)
