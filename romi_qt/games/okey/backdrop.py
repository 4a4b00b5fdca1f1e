"""What lies under the tiles: the scene, the table, the racks and the tea."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from romi_qt.art.canvas import blank, downward, grown, halo, painting
from romi_qt.art.furniture import draw_rack
from romi_qt.art.surface import Surface, draw_surface
from romi_qt.scene.marks import add_picture
from romi_qt.scene.tile_layer import Depth
from romi_qt.theme import GOLD, shade
from .drawings import MOTIONS, draw_part, drawing, part_bounds
from .room import Room
from .settings import Scene

_FRAME_MS = 110
_SHADOWS = "#160d07"


class Backdrop:
    """The pictures behind the tiles. Each is drawn again only when what it shows has changed."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scenery, self._motion, self._table = (
            add_picture(scene, Depth.SURFACE - 3 + at) for at in range(3)
        )
        self._drawn: tuple[Room, float] | None = None
        self._scene: Scene | None = None
        self._surface: Surface | None = None
        self._frames: dict[int, tuple[QPointF, QPixmap]] = {}
        self._number = 0
        self._timer = QTimer(scene, interval=_FRAME_MS)
        self._timer.timeout.connect(self._next_frame)

    @property
    def is_moving(self) -> bool:
        return self._timer.isActive()

    def show(self, room: Room, ratio: float, scene: Scene, surface: Surface) -> None:
        reshaped, self._drawn = self._drawn != (room, ratio), (room, ratio)
        if reshaped or scene != self._scene:
            self._scene, self._frames = scene, {}
            self._scenery.setPixmap(_scenery(room, ratio, scene))
            self._show_frame()
        if reshaped or surface != self._surface:
            self._surface = surface
            self._table.setPixmap(_furniture(room, ratio, surface))

    def forget(self) -> None:
        self._drawn, self._frames = None, {}
        for item in self._scenery, self._motion, self._table:
            item.setPixmap(QPixmap())

    def move(self, moving: bool) -> None:
        """Let the rain fall, the fire burn or the lamps twinkle."""
        if not moving:
            self._timer.stop()
        elif not self.is_moving:
            self._timer.start()

    def _next_frame(self) -> None:
        self._number = (self._number + 1) % MOTIONS
        self._show_frame()

    def _show_frame(self) -> None:
        if self._drawn is None or self._scene is None:
            return
        (room, ratio), number = self._drawn, self._number
        if number not in self._frames:
            part = f"motion-{number}"
            area = part_bounds(self._scene, part, _view(room)).intersected(room.page).toAlignedRect()
            pixmap = blank(area.width(), area.height(), ratio)
            with painting(pixmap) as painter:
                painter.translate(-area.topLeft())
                draw_part(painter, _view(room), self._scene, part)
            self._frames[number] = area.topLeft().toPointF(), pixmap
        corner, pixmap = self._frames[number]
        self._motion.setPos(corner)
        self._motion.setPixmap(pixmap)


def _view(room: Room) -> QRectF:
    """The upper half of a scene shows above the table. The rest fills the corners."""
    height = 1.95 * room.horizon
    return QRectF(0, 0, room.page.width(), height)


def _scenery(room: Room, ratio: float, scene: Scene) -> QPixmap:
    pixmap, view = blank(room.page.width(), room.page.height(), ratio), _view(room)
    pixmap.fill(QColor(_SHADOWS))
    with painting(pixmap) as painter:
        draw_part(painter, view, scene, "still")
        dusk = view.adjusted(0, 0.6 * view.height(), 0, 1)
        painter.fillRect(dusk, downward(dusk, shade(_SHADOWS, 0), _SHADOWS))
    return pixmap


def _furniture(room: Room, ratio: float, surface: Surface) -> QPixmap:
    pixmap = blank(room.page.width(), room.page.height(), ratio)
    with painting(pixmap) as painter:
        _draw_table(painter, room, ratio, surface)
        for side in range(4):
            rack, pile = room.rack(side), room.pile(side)
            draw_rack(painter, rack.rect, [rack.shelf(row) for row in range(rack.rows)])
            painter.setPen(QPen(shade(GOLD, 0.4), 1.5))
            painter.setBrush(shade("black", 0.16))
            painter.drawRoundedRect(grown(pile.rect, 0.14 * pile.width), 0.22 * pile.width, 0.22 * pile.width)
            drawing("tea").render(painter, room.tea(side))
    return pixmap


def _draw_table(painter: QPainter, room: Room, ratio: float, surface: Surface) -> None:
    pace, table = room.pace, room.table
    radius, rim = 2.4 * pace, 0.26 * pace
    halo(painter, table, radius, 0.25 * pace, shade("black", 0.55))
    painter.setBrush(downward(table.intersected(room.page), "#a86d35", "#7a4720", "#5a3015"))
    painter.setPen(QPen(shade("#ffdca6", 0.5), 1.5))
    painter.drawRoundedRect(table, radius, radius)
    cloth = blank(room.page.width(), room.page.height(), ratio)
    with painting(cloth) as own:
        draw_surface(own, table.intersected(room.page), surface)
    felt = QPainterPath()
    felt.addRoundedRect(grown(table, -rim), radius - rim, radius - rim)
    painter.fillPath(felt, QBrush(cloth))
    painter.strokePath(felt, QPen(shade("black", 0.45), 0.05 * pace))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(shade(GOLD, 0.22), 1))
    painter.drawRoundedRect(grown(table, -1.7 * rim), radius - 1.7 * rim, radius - 1.7 * rim)
