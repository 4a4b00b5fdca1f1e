"""The dialog in which any puzzle of a level is picked by its number."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from romi_engine.games.rummy.coach.puzzles import Progress, PuzzleId, bank_size
from romi_qt.art.canvas import draw_glyph, draw_text, fill_rounded, grown, square, stroke_rounded
from romi_qt.language import tr
from romi_qt.theme import GOLD, GOOD, ON_GOLD, RAISED, TEXT
from romi_qt.widgets.cards import Form
from romi_qt.widgets.dialogs import button, label, named, scroll_by_touch
from .puzzles import solved_text

_Index = QModelIndex | QPersistentModelIndex
_MARK = Qt.ItemDataRole.UserRole
_GROUNDS = {"": RAISED, "tick": GOOD, "hint": GOLD}
"""By the glyph that marks a puzzle as solved alone, or with hints."""


class PuzzlePicker(Form):
    """A grid of a level's numbers, which opens on the first that is not solved."""

    least_size, usual_width = QSize(44, 30), 44

    def __init__(
        self, parent: QWidget, progress: Progress, level: int, play: Callable[[PuzzleId], object]
    ) -> None:
        super().__init__(parent, tr("Level {level}").format(level=level))
        self._level, self._play = level, play
        self.grid = grid = named(tr("Puzzles"), QListWidget())
        grid.setViewMode(QListView.ViewMode.IconMode)
        grid.setMovement(QListView.Movement.Static)
        grid.setResizeMode(QListView.ResizeMode.Adjust)
        grid.setUniformItemSizes(True)
        grid.setItemDelegate(_NumberDelegate(grid, self.em))
        grid.setFixedHeight(19 * self.em)
        scroll_by_touch(grid)
        marks = dict.fromkeys(progress.helped, "hint") | dict.fromkeys(progress.alone, "tick")
        states = {"": tr("Not solved"), "tick": tr("Solved alone"), "hint": tr("Solved with hints")}
        for number in range(1, bank_size(level) + 1):
            item, mark = QListWidgetItem(str(number), grid), marks.get(PuzzleId(level, number), "")
            item.setData(_MARK, mark)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{number}. {states[mark]}")
            item.setToolTip(states[mark])
        grid.setCurrentRow(progress.next_puzzle(level, grid.count()).number - 1)
        grid.itemClicked.connect(self._choose)
        legend = tr("A tick marks a puzzle that you solved alone, and a bulb one that took hints.")
        self.add(label(solved_text(progress, level), "strong"), grid, label(legend, "muted"))
        self.add_buttons(button(tr("Play", "take part"), self._choose))

    def _choose(self) -> None:
        self.accept()
        self._play(PuzzleId(self._level, self.grid.currentRow() + 1))


class _NumberDelegate(QStyledItemDelegate):
    def __init__(self, grid: QListWidget, em: int) -> None:
        super().__init__(grid)
        self._grid, self._em = grid, em

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(round(3.8 * self._em), round(2.5 * self._em))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        em, mark, box = self._em, index.data(_MARK), grown(QRectF(self._grid.visualRect(index)), -3)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill_rounded(painter, box, 0.4 * em, _GROUNDS[mark])
        if index.row() == self._grid.currentRow():
            stroke_rounded(painter, grown(box, 1.5), 0.5 * em, TEXT, 2.5)
        if mark:
            glyph = square(box.center(), em)
            glyph.moveRight(box.right() - 0.25 * em)
            draw_glyph(painter, mark, glyph, ON_GOLD)
            box.setRight(glyph.left())
        draw_text(painter, box, index.data(), ON_GOLD if mark else TEXT, Qt.AlignmentFlag.AlignHCenter)
        painter.restore()
