"""What lies round the tiles: the felt, the cells, the melds' handles, the racks and their names."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter, QPen, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from romi_engine.games.rummy.moves import Cell
from romi_qt.art.canvas import blank, draw_name, fill_rounded, grown, painting
from romi_qt.art.furniture import covered_by_table, draw_glass, draw_rack, draw_table
from romi_qt.art.surface import Surface
from romi_qt.play.regions import Regions, unit_for
from romi_qt.scene.large_picture import LargePicture
from romi_qt.scene.rack_geometry import RackGeometry
from romi_qt.scene.tile_layer import Depth
from romi_qt.theme import GOLD, TEXT, font, shade
from .grid_geometry import GridGeometry
from .outlook import felt_of


class Backdrop:
    """The pictures behind the tiles. Each is drawn again only when what it shows has changed."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._grid, self._surround, self._racks = (
            LargePicture(scene, depth) for depth in (Depth.SURFACE, Depth.SURROUND, Depth.SURROUND)
        )
        self._cells = scene.addRect(QRectF(), Qt.PenStyle.NoPen)
        self._cells.setZValue(Depth.SURFACE)
        self._drawn: dict[str, object] = {}

    def show(
        self,
        surface: Surface,
        ratio: float,
        regions: Regions,
        grid: GridGeometry,
        racks: Sequence[RackGeometry],
    ) -> None:
        page = self._scene.sceneRect()
        if self._is_stale("surround", surface, ratio, page, felt_of(regions), regions.message, grid.rect):
            self._draw_surround(surface, ratio, page, regions, grid.rect)
        if self._is_stale("cells", ratio, grid):
            self._draw_cells(grid, ratio)
        self._cells.setVisible(bool(racks))  # The melds of a watched table do not keep to cells.
        if self._is_stale("racks", ratio, *racks):
            self._draw_racks(racks, ratio)

    def forget(self) -> None:
        self._drawn = {}
        for picture in self._grid, self._surround, self._racks:
            picture.forget()

    def _is_stale(self, part: str, *inputs: object) -> bool:
        stale = self._drawn.get(part) != inputs
        self._drawn[part] = inputs
        return stale

    def _draw_surround(
        self, surface: Surface, ratio: float, page: QRectF, regions: Regions, table: QRectF
    ) -> None:
        felt, radius, rim = felt_of(regions), table.width() / 90, 0.34 * unit_for(page.size())

        def draw_whole(painter: QPainter) -> None:
            draw_table(painter, page, grown(felt, rim), 3 * rim, rim, surface)

        def draw_frame(painter: QPainter) -> None:
            draw_whole(painter)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            fill_rounded(painter, table, radius, "black")
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            if felt.contains(regions.message):
                edge = table.adjusted(radius, 0, -radius, 0)
                painter.setPen(QPen(shade(GOLD, 0.35), 1.5))
                painter.drawLine(edge.bottomLeft(), edge.bottomRight())

        self._grid.paint(draw_whole, grown(table, 1), ratio)
        self._surround.paint(draw_frame, grown(felt, 2 * rim) & page, ratio, covered_by_table(table, radius))

    def _draw_cells(self, grid: GridGeometry, ratio: float) -> None:
        """Paint the cells with a brush of one cell, so that zooming never redraws a large picture."""
        pitch, width, first = grid.pitch, grid.tile_width, grid.spot(Cell(0, 0)).rect
        box = QRectF(QPointF(), pitch)
        pixmap = blank(pitch.width() * ratio, pitch.height() * ratio, 1)
        across, down = pitch.width() / pixmap.width(), pitch.height() / pixmap.height()
        cell = grown(first, -0.05 * width)
        cell.moveCenter(box.center())
        with painting(pixmap) as painter:
            painter.scale(1 / across, 1 / down)
            fill_rounded(painter, cell, 0.12 * width, shade("black", 0.055))
        brush = QBrush(pixmap)
        brush.setTransform(QTransform.fromScale(across, down))
        self._cells.setBrush(brush)
        self._cells.setPos(first.center() - box.center())
        self._cells.setRect(0, 0, grid.columns * pitch.width() - 1, grid.rows * pitch.height() - 1)

    def _draw_racks(self, racks: Sequence[RackGeometry], ratio: float) -> None:
        def draw(painter: QPainter) -> None:
            for rack in racks:
                draw_rack(painter, rack.rect, [rack.shelf(row) for row in range(rack.rows)])
                if rack.scrolls:
                    _draw_scroll_bar(painter, rack)

        area = QRectF()
        for rack in racks:
            area = area.united(grown(rack.rect, 0.3 * rack.width))
        self._racks.paint(draw, area, ratio)


def _draw_scroll_bar(painter: QPainter, rack: RackGeometry) -> None:
    track = rack.scroll_bar
    track.adjust(0.25 * track.width(), 0, -0.25 * track.width(), 0)
    row = track.height() / rack.all_rows
    thumb = QRectF(track.left(), track.top() + rack.top_row * row, track.width(), rack.rows * row)
    for rect, colour in (track, shade("black", 0.5)), (thumb, QColor(GOLD)):
        fill_rounded(painter, rect, rect.width() / 2, colour)


class NamePlates:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: list[QGraphicsPixmapItem] = []
        self._shown: object = None

    def show(self, plates: Sequence[tuple[str, QRectF]], unit: float, ratio: float) -> None:
        if self._shown == (plates, unit, ratio):
            return
        self._shown = plates, unit, ratio
        while self._items:
            self._scene.removeItem(self._items.pop())
        lettering = font(max(10, 0.8 * unit), bold=True)
        for name, rack in plates:
            width = min(QFontMetrics(lettering).horizontalAdvance(name) + 1.6 * unit, rack.width() / 2)
            plate = QRectF(0, 0, width, 1.25 * unit)
            pixmap = blank(plate.width(), plate.height(), ratio)
            with painting(pixmap) as painter:
                draw_glass(painter, plate, plate.height() / 2, opacity=1)
                painter.setFont(lettering)
                draw_name(painter, plate.adjusted(4, 0, -4, 0), name, TEXT, Qt.AlignmentFlag.AlignHCenter)
            self._items.append(self._scene.addPixmap(pixmap))
            self._items[-1].setPos(round(rack.left() + unit), round(rack.top() - 0.95 * unit))
            self._items[-1].setZValue(Depth.MARKS)
