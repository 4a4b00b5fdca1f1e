"""A page of settings: cards of rows, each row a name, a short explanation and a control."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, ClassVar, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QAbstractButton, QComboBox, QGridLayout, QLineEdit, QSlider, QWidget

from romi_engine.storage import Home
from romi_qt.theme import font
from romi_qt.widgets.controls import Choice, Option, Switch, ignore_wheel
from romi_qt.widgets.dialogs import MARGIN, frame, label, named, unspoken
from romi_qt.widgets.layouts import Stretched, boxed, column, row
from .parts import Part
from .preferences import Preferences


class Field(NamedTuple):
    """How a control reads its setting, and how it changes it."""

    read: Callable[[], Any]
    write: Callable[[Any], object]


class Rows(QWidget):
    """A column of cards with controls, which follow the settings whoever changes them."""

    def __init__(self, preferences: Preferences, em: int) -> None:
        super().__init__()
        self.preferences, self.em = preferences, em
        self.column, self._card = column(margins=(MARGIN, 2, MARGIN, 14), spacing=8), column()
        self.setLayout(self.column)
        self._watchers: list[Callable[[], object]] = []
        preferences.changed.connect(self.refresh)

    def field(self, part: type[Part], name: str) -> Field:
        return Field(
            lambda: getattr(self.preferences[part], name),
            lambda value: self.preferences.change(part, **{name: value}),
        )

    def watch(self, show: Callable[[], object]) -> None:
        """Call `show` now, and after every change."""
        self._watchers.append(show)
        show()

    def refresh(self) -> None:
        for show in self._watchers:
            show()
        self.update()

    def section(self, title: str = "") -> QWidget:
        """Start a new card."""
        if title:
            heading = label(title, "section")
            heading.setContentsMargins(2, 6 if self.column.count() else 0, 0, 0)
            self.column.addWidget(heading)
        self._card = column(margins=(14, 11, 14, 11), spacing=10)
        self.column.addWidget(card := frame("card", self._card))
        return card

    def add(self, widget: QWidget) -> QWidget:
        """Add a row. What is returned has the line above it too, so that both can be hidden."""
        if self._card.count():
            rule = frame("rule")
            rule.setFixedHeight(1)
            widget = boxed(column(rule, widget, spacing=self._card.spacing()))
        self._card.addWidget(widget)
        return widget

    def add_note(self, note: QWidget) -> None:
        """Add a widget under the last row, with no dividing line between them."""
        self._card.addWidget(note)

    def row(
        self, title: str, text: str | Callable[[], str], beside: QWidget | None, below: QWidget | None = None
    ) -> QWidget:
        """`text` explains the row. A function gives a text that follows the settings."""
        box, explanation = QWidget(), label(role="muted")
        heading, control = label(title, "strong"), below or beside
        # A layout that is centred by itself never grows past its size hint, however its text wraps.
        words = boxed(column(heading, explanation, spacing=2))
        # A box round several controls never has the focus, so what describes it is never read.
        is_described = isinstance(control, Choice | QAbstractButton | QComboBox | QLineEdit)
        if control:
            unspoken(heading)
        if is_described:
            unspoken(explanation)
        grid = QGridLayout(box)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(self.em)
        grid.setVerticalSpacing(7)
        grid.setColumnStretch(0, 1)
        grid.addWidget(words, 0, 0, Qt.AlignmentFlag.AlignVCenter)
        if beside:
            grid.addWidget(beside, 0, 1, Qt.AlignmentFlag.AlignVCenter)
        if below:
            grid.addWidget(below, 1, 0, 1, 2)

        def explain() -> None:
            explanation.setText(text if isinstance(text, str) else text())
            explanation.setHidden(not explanation.text())
            if isinstance(control, Choice):
                control.explain(explanation.text())
            elif control and is_described:
                control.setAccessibleDescription(explanation.text())

        whole = self.add(box)
        self.watch(explain)
        return whole

    def switch(self, title: str, text: str | Callable[[], str], field: Field) -> QWidget:
        switch = named(title, Switch())
        switch.clicked.connect(lambda: field.write(switch.isChecked()))
        self.watch(lambda: switch.setChecked(field.read()))
        return self.row(title, text, switch)

    def choice(
        self, name: str, options: Mapping[Any, str | Option], field: Field, columns: int = 0
    ) -> Choice:
        choice = Choice(name, options, columns)

        def choose(value: Hashable) -> None:
            field.write(value)
            choice.show_value(field.read())  # The change may have been refused.

        choice.chosen.connect(choose)
        self.watch(lambda: choice.show_value(field.read()))
        return choice

    def menu(self, name: str, options: Mapping[Any, str], field: Field) -> QComboBox:
        menu, values = named(name, QComboBox(maxVisibleItems=12)), list(options)
        menu.addItems(list(options.values()))
        ignore_wheel(menu)
        menu.activated.connect(lambda index: field.write(values[index]))
        self.watch(lambda: menu.setCurrentIndex(values.index(field.read()) if field.read() in values else 0))
        return menu

    def line(self, name: str, longest: int, field: Field, placeholder: str = "") -> QLineEdit:
        line = named(name, QLineEdit(field.read(), maxLength=longest, placeholderText=placeholder))
        line.textChanged.connect(lambda text: field.write(storable(text)))
        return line

    def slider(self, name: str, most: int, step: int, words: Callable[[int], str], field: Field) -> QWidget:
        """From 0 to `most`, with the value in words beside it."""
        slider, value = named(name, QSlider(Qt.Orientation.Horizontal)), label(role="section")
        slider.setRange(0, most // step)
        slider.setPageStep(max(1, most // step // 10))
        ignore_wheel(slider)
        slider.valueChanged.connect(lambda steps: field.write(steps * step))
        value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        widths = map(QFontMetrics(font(self.em, bold=True)).horizontalAdvance, map(words, (0, step, most)))
        value.setFixedWidth(max(6 * self.em, *widths) + 2)

        def show() -> None:
            with QSignalBlocker(slider):
                slider.setValue(round(field.read() / step))
            value.setText(words(field.read()))
            slider.setAccessibleDescription(value.text())

        self.watch(show)
        return boxed(row(Stretched(slider), value))


class SettingsPage(Rows):
    """A page that edits one `part` of the settings. If it `waits`, changes wait for the next game."""

    key: ClassVar[str]
    part: ClassVar[type[Part]]
    glyph: ClassVar[str]
    waits: ClassVar[bool] = False

    def __init__(self, preferences: Preferences, home: Home, em: int) -> None:
        super().__init__(preferences, em)
        self.home = home
        self.build()
        self.column.addStretch()

    @staticmethod
    def title() -> str:
        raise NotImplementedError

    def build(self) -> None:
        raise NotImplementedError

    def restore_defaults(self) -> None:
        self.preferences.set(self.part())


def storable(name: str) -> str:
    """The length limit can cut an emoji in half, and half of one cannot be saved."""
    return name.encode(errors="ignore").decode()
