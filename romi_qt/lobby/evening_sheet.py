"""The evening's score sheet: every game that was played at the table, whichever it was."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from romi_engine.net.guest_side.evening_sheet import EveningSheet, Line
from romi_qt.language import tr
from romi_qt.play.sheet_card import SheetCard, centred
from romi_qt.widgets.dialogs import button
from romi_qt.widgets.layouts import SPACE, boxed, row


class EveningSheetCard(SheetCard):
    def __init__(self, parent: QWidget, sheet: EveningSheet) -> None:
        super().__init__(
            parent, title := tr("The evening's score sheet"), sheet.names, range(len(sheet.names))
        )
        self.usual_width = max(32, 14 + 6 * len(sheet.names))
        self.setAccessibleDescription(sheet.leader)
        self.add(centred(title, "title"), centred(sheet.leader, "muted"))
        games, totals = self._grid(scrolls=True), self._grid()
        self._add_lines(games, sheet.games, "section", "")
        self._add_lines(totals, sheet.totals[:-1], "section", "strong")
        self._add_lines(totals, sheet.totals[-1:], "figure", "title")
        self._add_sheet(self._heads(sheet.portraits), self._mark_latest(games), boxed(totals))
        self.add(row(SPACE, close := button(tr("Close"), self.reject)))
        close.setDefault(True)

    def _add_lines(self, grid: QGridLayout, lines: Sequence[Line], best: str, other: str) -> None:
        """`best` and `other` are the roles of the cells."""
        for line in lines:
            self._add_row(grid, line.title, [(it.text, best if it.is_best else other) for it in line.cells])
