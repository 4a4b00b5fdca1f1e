"""One tile of each face, to pick from by click, by dragging or by keyboard."""

from collections.abc import Set

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from romi_engine.core.picture import Glow
from romi_engine.core.tiles import CHANGE, COLOURS, DOUBLE, JOKER, MIRROR, NUMBERS, Face
from romi_qt.art.canvas import grown, painting
from romi_qt.art.tiles import ASPECT, Look, TileArt
from romi_qt.language import tr
from romi_qt.scene.spoken import announce
from romi_qt.theme import CURSOR
from romi_qt.widgets.controls import outline
from romi_qt.widgets.tray import TrayTile, draw_tray_tile

_ROWS = [
    [*(Face(colour, number) for number in NUMBERS), joker]
    for colour, joker in zip(COLOURS, (JOKER, DOUBLE, CHANGE, MIRROR), strict=True)
]
_PLACES = {face: (row, column) for row, faces in enumerate(_ROWS) for column, face in enumerate(faces)}
_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class TilePicker(QWidget):
    """A grid with one tile of each face. Those that are `used_up` are drawn faint."""

    picked = Signal(object)
    """The faces of one click, or of one drag along a row or a column."""

    def __init__(self, art: TileArt, tile_width: float) -> None:
        super().__init__()
        self._art, self._width = art, round(tile_width)
        self._across, self._down = self._width + 3, round(self._width * ASPECT) + 4
        self.used_up: Set[Face] = set()
        self._cursor = _ROWS[0][0]
        self._dragged: list[Face] = []
        self.setFixedSize(len(_ROWS[0]) * self._across + 6, len(_ROWS) * self._down + 6)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Tiles to choose from"))

    def rect_of(self, face: Face) -> QRectF:
        row, column = _PLACES[face]
        return QRectF(4 + column * self._across, 4 + row * self._down, self._width, self._width * ASPECT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self._dragged = [self._nearest(event.position(), list(_PLACES))]
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._dragged or self._dragged[0].is_joker:
            return
        first = self._dragged[0]
        run, group = _ROWS[first.suit][:-1], [row[first.number - 1] for row in _ROWS]
        last = self._nearest(event.position(), run + group)
        line = run if last in run else group
        start, end = line.index(first), line.index(last)
        self._dragged = line[start : end + 1] or line[end : start + 1][::-1]
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged, self._dragged = self._dragged, []
        self.update()
        if dragged:
            self.picked.emit(tuple(sorted(dragged)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            (row, column), (down, across) = _PLACES[self._cursor], _STEPS[event.key()]
            self._cursor = _ROWS[(row + down) % len(_ROWS)][(column + across) % len(_ROWS[0])]
            announce(self, tr.face(self._cursor))
            self.update()
        elif event.key() == Qt.Key.Key_Space:
            self.picked.emit((self._cursor,))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for face in _PLACES:
                look = Look(face, Glow.SELECTED if face in self._dragged else None)
                tile = TrayTile(look, faint=face in self.used_up)
                draw_tray_tile(self, painter, self._art, tile, self.rect_of(face))
            if self.hasFocus():
                outline(painter, grown(self.rect_of(self._cursor), 3), 6, CURSOR, 3)

    def _nearest(self, point: QPointF, faces: list[Face]) -> Face:
        return min(faces, key=lambda face: (self.rect_of(face).center() - point).manhattanLength())
