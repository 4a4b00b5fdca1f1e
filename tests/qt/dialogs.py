"""Finding and pressing a dialog's controls as a player would: by the names that they show."""

from contextlib import contextmanager
from gettext import NullTranslations

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from romi_qt.language import tr, use_language
from romi_qt.widgets.controls import Choice
from romi_qt.widgets.question import Question


def small_window(qtbot):
    window = QWidget()
    window.resize(800, 600)
    qtbot.addWidget(window)
    window.show()
    return window


def settle():
    for _ in range(3):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()


def opened(dialog):
    dialog.open()
    dialog.activateWindow()
    settle()
    return dialog


def name_of(widget):
    return widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")


def control(dialog, name, kind=QWidget):
    settle()
    [found] = [it for it in dialog.findChildren(kind) if it.isVisible() and name_of(it) == name]
    return found


def click(dialog, name, among=None):
    target = control(control(dialog, among, Choice) if among else dialog, name, QAbstractButton)
    QTest.mouseClick(target, Qt.MouseButton.LeftButton)
    settle()


def answer(dialog, text):
    settle()
    click(dialog.findChild(Question), text)


def texts(dialog):
    settle()
    return [label.text() for label in dialog.findChildren(QLabel) if label.isVisible()]


def _longer(text):
    return f"{text} {'ş' * (len(text) * 3 // 10 % 9)}" + " ğüş" * (len(text) // 16)


class _Longer(NullTranslations):
    def gettext(self, text):
        return _longer(text)

    def pgettext(self, note, text):
        return _longer(text)

    def ngettext(self, one, many, count):
        return _longer(one if count == 1 else many)


@contextmanager
def longer_language():
    """Turkish help, and every other text about a third longer than in English."""
    use_language("tr")
    tr._catalogue = _Longer()
    try:
        settle()
        yield
    finally:
        use_language("en")
