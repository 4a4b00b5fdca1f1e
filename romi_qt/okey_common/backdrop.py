"""What lies under the tiles: the scene, the table, the racks and the tea."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPen, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from romi_qt.art.canvas import blank, grown, painting, stroke_rounded
from romi_qt.art.furniture import draw_rack, draw_table
from romi_qt.art.scenes import Scene, drawing
from romi_qt.art.surface import Surface
from romi_qt.scene.marks import add_picture
from romi_qt.scene.scenery import Outlook, Scenery
from romi_qt.scene.tile_layer import Depth
from romi_qt.theme import GOLD, shade
from .room import Room


class Backdrop:
    """The pictures behind the tiles. Each is drawn again only when what it shows has changed."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.scenery, self._table = Scenery(scene, Depth.SURFACE - 2), add_picture(scene, Depth.SURFACE - 1)
        self._drawn: tuple[Room, float, Surface] | None = None

    def show(self, room: Room, ratio: float, scene: Scene, surface: Surface) -> None:
        # The upper half of a scene shows above the table. The rest fills the corners.
        whole = QRectF(0, 0, room.page.width(), 1.95 * room.horizon)
        self.scenery.show(scene, Outlook(whole, room.page), ratio)
        if self._drawn != (room, ratio, surface):
            self._drawn = room, ratio, surface
            self._table.setPixmap(_furniture(room, ratio, surface))

    def forget(self) -> None:
        self._drawn = None
        self.scenery.forget()
        self._table.setPixmap(QPixmap())


def _furniture(room: Room, ratio: float, surface: Surface) -> QPixmap:
    pixmap = blank(room.page.width(), room.page.height(), ratio)
    with painting(pixmap) as painter:
        radius, rim = room.corner * room.pace, 0.26 * room.pace
        draw_table(painter, room.table, radius, rim, surface)
        stroke_rounded(painter, grown(room.table, -1.7 * rim), radius - 1.7 * rim, shade(GOLD, 0.22), 1)
        for side in range(4):
            rack, pile = room.rack(side), room.pile(side)
            if not room.has_rows:
                draw_rack(painter, rack.rect, [rack.shelf(row) for row in range(rack.rows)])
                drawing("tea").render(painter, room.tea(side))
            painter.setPen(QPen(shade(GOLD, 0.4), 1.5))
            painter.setBrush(shade("black", 0.16))
            painter.drawRoundedRect(grown(pile.rect, 0.14 * pile.width), 0.22 * pile.width, 0.22 * pile.width)
    return pixmap
