"""The large buttons of Home. Each paints itself, so that it scales with the window."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from romi_qt.art.canvas import downward, draw_glyph, draw_text, fill_circle, grown, painting, square
from romi_qt.art.portraits import draw_portrait
from romi_qt.play.buttons import KeyButton
from romi_qt.theme import CARD, GOLD, LINE, MUTED, NIGHT, ON_GOLD, RAISED, TEXT, font
from romi_qt.widgets.controls import Draw

_CENTRE = Qt.AlignmentFlag.AlignHCenter


class HomeCard(KeyButton):
    """A card with a `title` and a `line` beneath it. `unit` is the size of ordinary text."""

    unit = 12.0
    is_golden = is_first_choice = False
    pictures: Sequence[str] = ()
    """The names of its glyph or its portraits."""

    def __init__(self, parent: QWidget, title: str, line: str, run: Callable[[], object]) -> None:
        super().__init__(parent)
        self.title, self.line = title, line
        self.setText(title.replace("&", "&&"))
        self.setAccessibleName(title)
        self.setAccessibleDescription(line)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: run())  # noqa: PLW0108 - Qt would pass `checked`.

    @property
    def looks(self) -> tuple[object, ...]:
        """All that the card shows, by which an outdated one is known."""
        return self.title, self.line, self.isEnabledTo(self.parentWidget() or self), self.pictures

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, is_lit = grown(QRectF(self.rect()), -2), self.underMouse() and self.isEnabled()
        colours = ("#fbd579", "#dca63a") if self.is_golden else (RAISED if is_lit else CARD, NIGHT)
        edge = TEXT if self.hasFocus() else GOLD if is_lit else LINE
        with painting(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            painter.setBrush(downward(rect, *colours))
            painter.setPen(QPen(QColor(edge), 3 if self.hasFocus() or is_lit else 1.2))
            painter.drawRoundedRect(rect, 0.9 * self.unit, 0.9 * self.unit)
            self.draw(painter, rect)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def _draw_wrapped(
        self, painter: QPainter, rect: QRectF, pixels: float, ink: str, align: Qt.AlignmentFlag
    ) -> None:
        """The line, in the largest type up to `pixels` that fits."""
        flags = align | Qt.TextFlag.TextWordWrap
        for size in range(round(pixels), 7, -1):
            painter.setFont(font(size))
            needed = painter.boundingRect(rect, flags, self.line)
            if needed.height() <= rect.height() and needed.width() <= rect.width():
                break
        painter.setPen(QColor(ink))
        painter.drawText(rect, flags, self.line)

    def _draw_words(
        self, painter: QPainter, rect: QRectF, inks: tuple[str, str], align: Qt.AlignmentFlag
    ) -> None:
        """The title over the line, each on one line."""
        unit = min(self.unit, rect.height() / 3.7)
        upper = QRectF(rect.left(), rect.center().y() - 1.65 * unit, rect.width(), 1.9 * unit)
        painter.setFont(font(1.5 * unit, bold=True))
        draw_text(painter, upper, self.title, inks[0], align, smallest=0.55)
        painter.setFont(font(unit))
        draw_text(painter, upper.translated(0, 1.6 * unit), self.line, inks[1], align, smallest=0.6)


class GameCard(HomeCard):
    def __init__(
        self, parent: QWidget, title: str, line: str, run: Callable[[], object], picture: Draw
    ) -> None:
        super().__init__(parent, title, line, run)
        self._picture = picture

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        unit = min(self.unit, rect.height() / 15)
        picture, frame = grown(rect, -0.5 * unit), QPainterPath()
        words = grown(rect, -0.5 * unit)
        if rect.width() > 2.4 * rect.height():
            picture.setWidth(0.55 * rect.width())
            words.setTopLeft(QPointF(picture.right() + unit / 2, rect.center().y() - 4 * unit))
        else:
            picture.setBottom(rect.bottom() - 6 * unit)
            words.setTop(picture.bottom() + 0.3 * unit)
        frame.addRoundedRect(picture, 0.5 * unit, 0.5 * unit)
        painter.save()
        painter.setClipPath(frame)
        self._picture(painter, picture)
        painter.restore()
        title = QRectF(words.left() + unit / 2, words.top(), words.width() - unit, 2.6 * unit)
        painter.setFont(font(1.9 * unit, bold=True))
        draw_text(painter, title, self.title, GOLD, _CENTRE)
        below = QRectF(title.bottomLeft(), QPointF(title.right(), rect.bottom() - 0.3 * unit))
        self._draw_wrapped(painter, below, unit, TEXT, _CENTRE)


class ContinueCard(HomeCard):
    """A game in progress, with the `portraits` of those who play it."""

    is_golden = True

    def __init__(
        self, parent: QWidget, title: str, line: str, run: Callable[[], object], portraits: Sequence[str]
    ) -> None:
        super().__init__(parent, title, line, run)
        self.pictures = portraits

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        side = 0.68 * rect.height()
        first = QPointF(rect.right() - 0.7 * side, rect.center().y())
        step = QPointF(0.62 * side, 0)
        for place, portrait in enumerate(reversed(self.pictures)):
            fill_circle(painter, grown(disc := square(first - step * place, side), 2), ON_GOLD)
            draw_portrait(painter, disc, portrait)
        draw_glyph(painter, "play", square(QPointF(rect.left() + 0.6 * side, first.y()), 0.6 * side), ON_GOLD)
        words = rect.adjusted(1.1 * side, 0, -0.8 * side - len(self.pictures) * step.x(), 0)
        self._draw_words(painter, words, (ON_GOLD, ON_GOLD), Qt.AlignmentFlag.AlignLeft)


class SmallCard(HomeCard):
    """`is_waiting` marks something that is there to be done today."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        line: str,
        run: Callable[[], object],
        glyph: str,
        is_waiting: bool = False,
    ) -> None:
        super().__init__(parent, title, line, run)
        self.pictures, self._is_waiting = [glyph], is_waiting

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        unit = min(self.unit, rect.height() / 7.4)
        top = rect.center().y() - 3.3 * unit
        glyph = square(QPointF(rect.center().x(), top + 1.35 * unit), 2.4 * unit)
        draw_glyph(painter, self.pictures[0], glyph, GOLD)
        if self._is_waiting:
            fill_circle(painter, square(rect.topRight() + QPointF(-unit, unit), 0.8 * unit), GOLD)
        title = QRectF(rect.left() + 4, top + 2.8 * unit, rect.width() - 8, 1.6 * unit)
        painter.setFont(font(1.12 * unit, bold=True))
        draw_text(painter, title, self.title, TEXT, _CENTRE, smallest=0.55)
        below = QRectF(title.bottomLeft(), QPointF(title.right(), rect.bottom() - 2))
        self._draw_wrapped(painter, below, 0.88 * unit, MUTED, _CENTRE)


class ProfileCard(HomeCard):
    def __init__(
        self, parent: QWidget, title: str, line: str, run: Callable[[], object], portrait: str
    ) -> None:
        super().__init__(parent, title, line, run)
        self.pictures = [portrait]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        side = 0.8 * rect.height()
        disc = square(QPointF(rect.left() + 0.65 * side, rect.center().y()), side)
        draw_portrait(painter, disc, self.pictures[0])
        words = rect.adjusted(1.32 * side, 0, -0.2 * side, 0)
        self._draw_words(painter, words, (TEXT, GOLD), Qt.AlignmentFlag.AlignLeft)
