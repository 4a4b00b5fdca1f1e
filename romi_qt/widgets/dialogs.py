"""The base classes of the dialogs, and the labels and buttons that they share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QDialog,
    QFrame,
    QLabel,
    QLayout,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QScrollArea,
    QScroller,
    QWidget,
)

from romi_qt.art.canvas import icon
from romi_qt.language import tr
from romi_qt.scene.spoken import announce
from romi_qt.theme import GOLD, MUTED, font, style_sheet
from romi_qt.timers import single_shot
from .layouts import SPACE, Item, Stretched, column, extend, row
from .question import plain_label

MARGIN = 20

WidgetT = TypeVar("WidgetT", bound=QWidget)


class Section(NamedTuple):
    """A page, as the list shows it."""

    key: str
    title: str
    glyph: str
    note: str = ""


def label(text: str = "", role: str = "") -> QLabel:
    """Plain text. The style sheet gives each role its look."""
    result = plain_label(text)
    result.setProperty("role", role)
    return result


def named(name: str, widget: WidgetT) -> WidgetT:
    """The widget, with a name for screen readers."""
    widget.setAccessibleName(name)
    return widget


def tell(where: QLabel, text: str, role: str) -> None:
    """Put a message in a label. A warning is also read out by a screen reader."""
    where.setText(text)
    where.setProperty("role", role)
    where.style().unpolish(where)
    where.style().polish(where)
    if role == "warning":
        announce(where, text)


def frame(role: str, layout: QLayout | None = None) -> QFrame:
    result = QFrame()
    result.setProperty("role", role)
    if layout is not None:
        result.setLayout(layout)
    return result


def button(text: str, action: Callable[[], object]) -> QPushButton:
    result = QPushButton(text, autoDefault=False)
    result.clicked.connect(lambda: action())  # noqa: PLW0108 - Qt would pass `checked`.
    return result


def scroll_by_touch(area: QAbstractScrollArea) -> None:
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    scroll_by_touch(area)
    return area


class StyledDialog(QDialog):
    """A dialog in Romi's style. `em` is its font size, which grows with the window and scales the rest."""

    def __init__(self, parent: QWidget, em: int | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window = parent.window()
        self.em = em or max(14, min(24, window.height() // 60, window.width() // 58))
        self.setFont(font(self.em))
        sizes = {"*": 1, '*[role="muted"]': 0.9, '*[role="title"]': 1.5, '*[role="figure"]': 1.6}
        rules = (f"{which} {{ font-size: {round(size * self.em)}px; }}" for which, size in sizes.items())
        self.setStyleSheet(style_sheet("dialogs") + "\n".join(rules))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, and only otherwise the default one."""
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)


class Form(StyledDialog):
    """A small dialog: a title, whatever is added, and a row of buttons."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(34 * self.em)
        self.column = column(label(title, "title"), margins=(MARGIN, MARGIN, MARGIN, MARGIN), spacing=12)
        self.setLayout(self.column)

    def add(self, *items: Item) -> None:
        extend(self.column, *items)

    def add_buttons(self, main: QPushButton, *others: QPushButton, cancel: bool = True) -> None:
        buttons = row(*others, SPACE, main)
        if cancel:
            buttons.addWidget(button(tr("Cancel"), self.reject))
        self.add(buttons)
        main.setDefault(True)

    def fit(self) -> None:
        """Take the height that the content needs now."""
        self.column.activate()
        width = max(self.minimumWidth(), self.column.minimumSize().width())
        self.resize(width, self.column.heightForWidth(width))


class PagedDialog(StyledDialog):
    """A dialog with a list of pages at the left, one page, and a row of buttons.

    A subclass says what the pages are, and calls `rebuild`. A change of language calls it again.
    """

    def __init__(self, parent: QWidget, key: str) -> None:
        super().__init__(parent)
        self.key = key
        self.contents = QListWidget()
        self.contents.setIconSize(QSize(1, 1) * round(1.45 * self.em))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.currentRowChanged.connect(self._turn_to)
        self.heading = label(role="title")
        self.heading.setContentsMargins(MARGIN, 16, MARGIN, 8)
        self.body: QWidget = QWidget()
        self.footer = frame("footer")
        self._sections: Sequence[Section] = ()
        self._column = column(self.heading, Stretched(self.body), self.footer)
        self.setLayout(row(self.contents, Stretched(self._column), margins=(1, 1, 1, 1), spacing=0))
        QShortcut(QKeySequence.StandardKey.NextChild, self, lambda: self._step(1))
        QShortcut(QKeySequence.StandardKey.PreviousChild, self, lambda: self._step(-1))
        # Later, because the control that chose the language is still handling its event.
        self._retranslate = single_shot(self, self.rebuild)
        room = self.screen().availableSize() - QSize(20, 48)
        tall = max(39 * self.em, min(46 * self.em, parent.window().height() - 54))
        self.resize(QSize(round(55.5 * self.em), tall).boundedTo(room.expandedTo(QSize(560, 420))))

    def title(self) -> str:
        raise NotImplementedError

    def sections(self) -> Sequence[Section]:
        raise NotImplementedError

    def page(self, key: str) -> QWidget:
        raise NotImplementedError

    def buttons(self) -> Sequence[QPushButton]:
        """The buttons at the left of Close, for the page that shows."""
        return ()

    def main_button(self) -> QPushButton | None:
        """What the dialog is for, unless it is only to be closed."""
        return None

    def show_page(self, key: str) -> None:
        """Turn to that page, or to the first if there is none such."""
        keys = [section.key for section in self._sections]
        self.contents.setCurrentRow(keys.index(key) if key in keys else 0)

    def rebuild(self) -> None:
        """Make every text anew. The page, and the focus in it, stay."""
        focused = self.focusWidget()
        name = focused.objectName() if focused else ""
        self.setWindowTitle(self.title())
        self.contents.setAccessibleName(self.title())
        self._sections = self.sections()
        with QSignalBlocker(self.contents):
            self.contents.clear()
        for section in self._sections:
            picture = icon(section.glyph, MUTED)
            picture.addPixmap(icon(section.glyph, GOLD).pixmap(64), QIcon.Mode.Selected)
            self.contents.addItem(QListWidgetItem(picture, f"{section.title}\n{section.note}".strip()))
        widest = self.contents.sizeHintForColumn(0) + 24
        self.contents.setFixedWidth(max(11 * self.em, min(17 * self.em, widest)))
        self.show_page(self.key)
        again = self.body.findChild(QWidget, name) if name else None
        (again or self.contents).setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.LanguageChange:
            self._retranslate.start()
        super().changeEvent(event)

    def _step(self, by: int) -> None:
        self.contents.setCurrentRow((self.contents.currentRow() + by) % self.contents.count())

    def _turn_to(self, index: int) -> None:
        if index < 0:
            return
        self.key = self._sections[index].key
        self.heading.setText(self._sections[index].title)
        old = self.body, self.footer
        self.body, main = self.page(self.key), self.main_button()
        self.close_button = button(tr("Cancel"), self.reject) if main else button(tr("Close"), self.accept)
        closing = [main, self.close_button] if main else [self.close_button]
        buttons = row(*self.buttons(), SPACE, *closing, margins=(MARGIN, 10, MARGIN, 12), spacing=8)
        self.footer = frame("footer", buttons)
        self._column.replaceWidget(old[0], self.body)
        self._column.replaceWidget(old[1], self.footer)
        for widget in old:
            widget.hide()
            widget.deleteLater()
        closing[0].setDefault(True)
