"""The questions before a new deal: which one, and from which seat."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from romi_engine.core.model import LAST_DEAL
from romi_engine.core.translation import sentences
from romi_qt.language import tr
from romi_qt.widgets.cards import Form
from romi_qt.widgets.controls import Switch
from romi_qt.widgets.dialogs import button, label, tell
from romi_qt.widgets.layouts import Stretched, row


class _DealDialog(Form):
    def __init__(self, parent: QWidget, title: str, text: str) -> None:
        super().__init__(parent, title)
        self.add(label(text))

    def finish(self, warning: str, start: Callable[[], object], *others: QPushButton) -> None:
        if warning:
            self.add(label(warning))
        self.add_buttons(button(tr("Deal"), start), *others)


class NewGameDialog(_DealDialog):
    """The dialog that asks for a deal number. `start` is given the number, or None for any deal."""

    def __init__(
        self,
        parent: QWidget,
        players: str,
        warning: str,
        start: Callable[[int | None], object],
        settings: Callable[[], object],
    ) -> None:
        super().__init__(parent, tr("New game"), players)
        self._start, self._settings = start, settings
        self.number = QLineEdit(placeholderText=tr("Deal number, or empty for a fresh shuffle"), maxLength=40)
        self.number.setAccessibleName(tr("Deal number"))
        self.note = label(tr("The same number always gives the same tiles."), "muted")
        self.add(self.number, self.note)
        self.finish(warning, self._deal, button(tr("Rules and players…"), self._open_settings))

    def _deal(self) -> None:
        digits = "".join(char for char in self.number.text() if not char.isspace() and char not in "#,.")
        if self.number.text().strip() and not (digits.isdecimal() and int(digits) <= LAST_DEAL):
            text = tr("A deal number is a whole number from 0 to {last}.").format(last=LAST_DEAL)
            tell(self.note, text, "warning")
            self.fit()
            self.number.selectAll()
            self.number.setFocus()
            return
        self.accept()
        self._start(int(digits) if digits else None)

    def _open_settings(self) -> None:
        self.reject()
        self._settings()


class ReplayDialog(_DealDialog):
    """The dialog that offers the same deal again. `start` is told whether to swap the seats."""

    def __init__(
        self, parent: QWidget, number: int | None, warning: str, start: Callable[[bool], object]
    ) -> None:
        text = tr("The same tiles come in the same order. A replayed deal counts in no statistics.")
        if number is not None:
            text = sentences(tr("This is deal {number}.").format(number=number), text)
        super().__init__(parent, tr("Replay this deal"), text)
        self._start = start
        self.swap = Switch(tr("Swap the seats, and play with another rack"))
        self.add(row(Stretched(label(self.swap.text(), "strong")), self.swap))
        self.finish(warning, self._deal)

    def _deal(self) -> None:
        self.accept()
        self._start(self.swap.isChecked())
