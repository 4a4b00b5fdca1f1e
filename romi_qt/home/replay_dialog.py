"""The question before a deal is played again."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from romi_engine.core.translation import sentences
from romi_qt.language import tr
from romi_qt.widgets.cards import Form
from romi_qt.widgets.controls import Switch
from romi_qt.widgets.dialogs import button, label
from romi_qt.widgets.layouts import Stretched, row


class ReplayDialog(Form):
    """The dialog that offers the same deal again. `start` is told whether to swap the seats."""

    def __init__(
        self, parent: QWidget, number: int | None, warning: str, start: Callable[[bool], object]
    ) -> None:
        super().__init__(parent, tr("Replay this deal"))
        text = tr("The same tiles come in the same order. A replayed deal counts in no statistics.")
        if number is not None:
            text = sentences(tr("This is deal {number}.").format(number=number), text)
        self._start = start
        self.swap = Switch(tr("Swap the seats, and play with another rack"))
        self.add(label(text), row(Stretched(label(self.swap.text(), "strong")), self.swap))
        if warning:
            self.add(label(warning))
        self.add_buttons(button(tr("Deal"), self._deal))

    def _deal(self) -> None:
        self.accept()
        self._start(self.swap.isChecked())
