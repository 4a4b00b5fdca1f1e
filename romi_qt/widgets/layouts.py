"""Rows and columns of widgets, each written as one expression."""

from typing import NamedTuple

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget


class Stretched(NamedTuple):
    """A widget or a layout that takes the spare room."""

    item: QWidget | QLayout


SPACE = None
"""An empty item, which takes the spare room unless another is `Stretched`."""

Item = QWidget | QLayout | Stretched | None
Margins = tuple[int, int, int, int]
"""Left, top, right and bottom."""


def row(*items: Item, margins: Margins = (0, 0, 0, 0), spacing: int = -1) -> QBoxLayout:
    """A `spacing` of -1 is that of the enclosing layout, or else the style's."""
    return _filled(QHBoxLayout(), items, margins, spacing)


def column(*items: Item, margins: Margins = (0, 0, 0, 0), spacing: int = -1) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, margins, spacing)


def _filled(layout: QBoxLayout, items: tuple[Item, ...], margins: Margins, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    extend(layout, *items)
    return layout


def extend(layout: QBoxLayout, *items: Item) -> None:
    for each in items:
        item, stretch = (each.item, 1) if isinstance(each, Stretched) else (each, 0)
        if item is None:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)


def boxed(layout: QLayout) -> QWidget:
    """A plain widget that holds the layout."""
    box = QWidget()
    box.setLayout(layout)
    return box
