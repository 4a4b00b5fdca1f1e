"""What a screen reader is told. Scene items have no accessible names, so unseen widgets carry them."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QWidget


class Named(NamedTuple):
    name: str
    rect: QRectF


def announce(widget: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def is_listening() -> bool:
    return QAccessible.isActive()


class NameTags:
    """Invisible labels over a scene's items, which give a screen reader their names."""

    def __init__(self, parent: QWidget) -> None:
        self._parent = parent
        self._tags: list[QLabel] = []

    def show(self, things: Sequence[Named]) -> None:
        while len(self._tags) < len(things):
            self._tags.append(QLabel(self._parent))
            self._tags[-1].setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for tag, thing in zip(self._tags, things, strict=False):
            if tag.accessibleName() != thing.name:
                tag.setAccessibleName(thing.name)
            tag.setGeometry(thing.rect.toRect())
            tag.show()
        for tag in self._tags[len(things) :]:
            tag.setAccessibleName("")
            tag.hide()
