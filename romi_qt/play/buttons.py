"""The buttons beside the table, and the covers over it, which one click lifts."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from time import monotonic

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QWidget

from romi_qt.art.canvas import downward, draw_glyph, draw_text, grown, painting, square
from romi_qt.scene.spoken import announce
from romi_qt.theme import CARD, GOLD, MUTED, NIGHT, ON_GOLD, RAISED, TEXT, font, shade
from .commands import Command, Words

GUARD_SECONDS = 0.5


class ClickGuard:
    """Ignores clicks for a moment after what lies under the pointer has changed its meaning."""

    def __init__(self) -> None:
        self._until = 0.0

    def raise_(self) -> None:
        self._until = monotonic() + GUARD_SECONDS

    @property
    def is_up(self) -> bool:
        return monotonic() < self._until


class ButtonStyle(Enum):
    PLAIN = auto()
    GOLDEN = auto()
    RIBBON = auto()


class KeyButton(QAbstractButton):
    """A button that Enter presses, as Space does."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)


class CommandButton(KeyButton):
    """Shows a command's icon and name. It paints itself, so that it scales with the window."""

    def __init__(self, parent: QWidget, command: Command, finish: ButtonStyle = ButtonStyle.PLAIN) -> None:
        super().__init__(parent)
        self.command, self.finish = command, finish
        self.guard = ClickGuard()
        self.unit = 12.0
        self.span = 1.0
        """Its share of a pad's row."""
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # A click must not take the keys away from the table.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._run)
        command.changed.connect(self._follow)
        self._follow()

    def bind(self, command: Command) -> None:
        if command is not self.command:
            self.command.changed.disconnect(self._follow)
            self.command = command
            command.changed.connect(self._follow)
            self._follow()

    def set_finish(self, finish: ButtonStyle) -> None:
        if finish is not self.finish:
            self.finish = finish
            self.update()

    def pop_up(self, fill: Callable[[QMenu], object]) -> None:
        """Open a menu over the button, which is low in the window."""
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        fill(menu)
        size = menu.sizeHint()
        menu.popup(self.mapToGlobal(QPoint(self.width() - size.width(), -size.height())))

    def _follow(self) -> None:
        self.setText(self.command.iconText())
        self.setAccessibleName(self.command.iconText())
        self.setToolTip(self.command.toolTip())
        self.setEnabled(self.command.isEnabled())
        self.update()

    def _run(self) -> None:
        if not self.guard.is_up:
            self.command.trigger()

    def paintEvent(self, event: QPaintEvent) -> None:
        golden = self.finish is not ButtonStyle.PLAIN and self.isEnabled()
        ink = ON_GOLD if golden else GOLD if self.command.isChecked() else TEXT
        rect = grown(QRectF(self.rect()), -1)
        with painting(self) as painter:
            self._paint_body(painter, rect, QColor(GOLD if golden else RAISED))
            painter.setOpacity(1 if self.isEnabled() else 0.42)
            rect.translate(0, 1 if self.isDown() else 0)
            if self.finish is ButtonStyle.RIBBON:
                rect.adjust(0.3 * rect.height(), 0, -0.15 * rect.height(), 0)
            if rect.width() > 2.4 * rect.height():
                self._paint_beside(painter, rect, ink)
            else:
                self._paint_stacked(painter, rect, ink)

    def _paint_body(self, painter: QPainter, rect: QRectF, colour: QColor) -> None:
        if self.isEnabled() and self.underMouse():
            colour = colour.darker(112) if self.isDown() else colour.lighter(116)
        painter.setBrush(downward(rect, colour.lighter(112), colour.darker(114)))
        painter.setPen(QPen(QColor("white"), 2) if self.hasFocus() else QPen(shade("white", 0.13), 1))
        if self.finish is ButtonStyle.RIBBON:
            notch = QPointF(0.3 * rect.height(), 0)
            left, right = QPointF(rect.left(), rect.center().y()), QPointF(rect.right(), rect.center().y())
            corners = rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()
            painter.drawPolygon([*corners[:2], right - notch, *corners[2:], left + notch])
        else:
            painter.drawRoundedRect(rect, 0.6 * self.unit, 0.6 * self.unit)

    def _paint_beside(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        side = min(0.55 * rect.height(), 1.5 * self.unit)
        painter.setFont(font(0.75 * side, bold=True))
        room, needed = rect.width() - 1.8 * side, painter.fontMetrics().horizontalAdvance(self.text())
        if needed > room:
            painter.setFont(font(max(9, int(0.73 * side * room / needed)), bold=True))
        width = min(painter.fontMetrics().horizontalAdvance(self.text()) + 1, room)
        left = rect.center().x() - (width + 1.4 * side) / 2
        draw_glyph(painter, self.command.glyph, QRectF(left, rect.center().y() - side / 2, side, side), ink)
        draw_text(painter, QRectF(left + 1.4 * side, rect.top(), width, rect.height()), self.text(), ink)

    def _paint_stacked(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        large = rect.width() > 6 * self.unit
        painter.setFont(font(max(10, (0.92 if large else 0.7) * self.unit), bold=large))
        metrics, room = painter.fontMetrics(), rect.width() - 4
        fits = large or metrics.horizontalAdvance(self.text()) <= room
        lines = [self.text()] if fits else _halves(self.text())
        line, side = 1.12 * painter.font().pixelSize(), (1.75 if large else 1.45) * self.unit
        top = rect.center().y() - (1.15 * side + line * len(lines)) / 2
        draw_glyph(painter, self.command.glyph, square(QPointF(rect.center().x(), top + side / 2), side), ink)
        for index, text in enumerate(lines):
            box = QRectF(rect.left() + 2, top + 1.15 * side + index * line, room, line)
            draw_text(painter, box, text, ink, Qt.AlignmentFlag.AlignHCenter)


def _halves(text: str) -> list[str]:
    """The text on two lines of much the same length."""
    words = text.split()
    ways = [[" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words))]
    return min(ways, key=lambda lines: max(map(len, lines)), default=[text])


class ButtonPad(QWidget):
    """Rows of buttons that share the width. Hidden buttons leave no gaps."""

    rows_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows: list[Sequence[CommandButton]] = []
        self.unit = 12.0

    def arrange(self, rows: Sequence[Sequence[CommandButton]]) -> None:
        rows = [row for row in rows if row]
        if rows == self._rows:
            return
        before, self._rows = len(self._rows), list(rows)
        shown = [button for row in rows for button in row]
        for button in self.findChildren(CommandButton):
            button.setVisible(button in shown)
        self._place()
        if len(rows) != before:
            self.rows_changed.emit()

    def height_for(self, unit: float) -> float:
        return len(self._rows) * 4.2 * unit

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        gap = 0.25 * self.unit
        down = (self.height() + gap) / max(1, len(self._rows))
        for y, row in enumerate(self._rows):
            across, left = (self.width() + gap) / sum(button.span for button in row), 0.0
            for button in row:
                button.unit = self.unit
                box = (left, y * down, button.span * across - gap, down - gap)
                button.setGeometry(QRect(*map(round, box)))
                left += button.span * across


class Cover(KeyButton):
    def __init__(
        self, parent: QWidget, glyph: str, title: Words, hint: Words, lift: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._glyph, self.title, self.hint, self._lift = glyph, title, hint, lift
        self.guard = ClickGuard()
        self.unit = 12.0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._clicked)
        self.hide()

    def put_on(self) -> None:
        self.setAccessibleName(f"{self.title()}. {self.hint()}")
        announce(self, self.accessibleName())
        self.guard.raise_()
        self.show()
        self.raise_()
        self.setFocus()
        self.update()

    def _clicked(self) -> None:
        if not self.guard.is_up:
            self._lift()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, unit = grown(QRectF(self.rect()), -1), self.unit
        centre = Qt.AlignmentFlag.AlignHCenter
        with painting(self) as painter:
            painter.setBrush(downward(rect, CARD, NIGHT))
            painter.setPen(QPen(QColor(GOLD), 2))
            painter.drawRoundedRect(rect, 0.7 * unit, 0.7 * unit)
            line = QRectF(unit, rect.center().y() - 1.7 * unit, rect.width() - 2 * unit, 2 * unit)
            if rect.height() > 7.5 * unit:
                line.translate(0, 1.3 * unit)
                above = QPointF(line.center().x(), line.top() - 1.4 * unit)
                draw_glyph(painter, self._glyph, square(above, 2.3 * unit), GOLD)
            painter.setFont(font(1.45 * unit, bold=True))
            draw_text(painter, line, self.title(), TEXT, centre)
            painter.setFont(font(unit))
            draw_text(painter, line.translated(0, 1.7 * unit), self.hint(), MUTED, centre)
