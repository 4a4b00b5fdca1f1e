"""The picture of an atmosphere in a scene, which can move."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsScene

from romi_qt.art.canvas import blank, downward, painting
from romi_qt.art.scenes import MOTIONS, draw_part, part_bounds
from romi_qt.theme import shade
from .marks import add_picture

_FRAME_MS = 110
_SHADOWS = "#160d07"


class Outlook(NamedTuple):
    """The `whole` drawing covers one rectangle. It is seen through `window`, but for the `hole` in that."""

    whole: QRectF
    window: QRectF
    hole: QRectF | None = None
    is_mirrored: bool = False


class Scenery:
    """A still picture, and over it the frames of its motion. Its timer runs only while it moves in sight."""

    def __init__(self, scene: QGraphicsScene, depth: float) -> None:
        self._still, self._motion = add_picture(scene, depth), add_picture(scene, depth)
        self.shown: tuple[str, Outlook, float] | None = None
        self._frames: dict[int, tuple[QPointF, QPixmap]] = {}
        self._number, self._may_move = 0, False
        self._timer = QTimer(scene, interval=_FRAME_MS)
        self._timer.timeout.connect(self._next_frame)

    @property
    def is_moving(self) -> bool:
        return self._timer.isActive()

    def show(self, scene: str, outlook: Outlook, ratio: float) -> None:
        if self.shown != (scene, outlook, ratio):
            self.shown, self._frames = (scene, outlook, ratio), {}
            corner, pixmap = _picture(scene, "still", outlook, ratio)
            self._still.setPos(corner)
            self._still.setPixmap(pixmap)
            self._show_frame()
            self.move(self._may_move)

    def forget(self) -> None:
        self.shown, self._frames = None, {}
        self._timer.stop()
        for item in self._still, self._motion:
            item.setPixmap(QPixmap())

    def move(self, moving: bool) -> None:
        """Let the rain fall, the fire burn or the lamps twinkle."""
        self._may_move = moving
        if not (moving and self.shown):
            self._timer.stop()
        elif not self.is_moving:
            self._timer.start()

    def _next_frame(self) -> None:
        self._number = (self._number + 1) % MOTIONS
        self._show_frame()

    def _show_frame(self) -> None:
        assert self.shown is not None
        (scene, outlook, ratio), number = self.shown, self._number
        if number not in self._frames:
            self._frames[number] = _picture(scene, f"motion-{number}", outlook, ratio)
        corner, pixmap = self._frames[number]
        self._motion.setPos(corner)
        self._motion.setPixmap(pixmap)


def _picture(scene: str, part: str, outlook: Outlook, ratio: float) -> tuple[QPointF, QPixmap]:
    """One part of the drawing, and where its corner lies. The still part fades into the dark at its foot."""
    whole, window, hole, is_mirrored = outlook
    turn = QTransform(-1, 0, 0, 1, 2 * whole.center().x(), 0) if is_mirrored else QTransform()
    bounds = turn.mapRect(part_bounds(scene, part, whole))
    area = (window if part == "still" else bounds & window).toAlignedRect()
    pixmap = blank(area.width(), area.height(), ratio)
    with painting(pixmap) as painter:
        painter.translate(-area.topLeft())
        if part == "still":
            painter.fillRect(area, QColor(_SHADOWS))
        painter.setTransform(turn, combine=True)
        draw_part(painter, whole, scene, part)
        painter.setTransform(turn, combine=True)
        if part == "still":
            dusk = whole.adjusted(0, 0.6 * whole.height(), 0, 1)
            painter.fillRect(dusk, downward(dusk, shade(_SHADOWS, 0), _SHADOWS))
        if hole is not None:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillRect(hole.toAlignedRect(), QColor("black"))
    return area.topLeft().toPointF(), pixmap
