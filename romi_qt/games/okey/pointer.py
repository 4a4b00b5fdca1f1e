"""The mouse and the finger: what a press, a drag and a release mean."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from romi_engine.core.tiles import Tile
from romi_qt.art.canvas import grown
from romi_qt.games.okey.hand import SOURCES
from romi_qt.games.okey.room import NEAR
from romi_qt.games.okey.scene import Middle, Pile, Place
from romi_qt.sound import Cue

if TYPE_CHECKING:
    from romi_qt.games.okey.table import OkeyTable


class OkeyPointer:
    def __init__(self, table: "OkeyTable") -> None:
        self._table, self._scene = table, table.scene
        self._pressed = False
        self._source: Place | None = None
        self._carried: Tile | None = None
        self._start = self._offset = QPointF()

    def cancel(self) -> None:
        self._pressed = False
        if self._carried:
            self._let_go()
            self._table.redraw()

    def press(self, event: QMouseEvent) -> None:
        self.cancel()
        self._scene.cursor.hide()
        if event.button() is Qt.MouseButton.LeftButton and self._table.arranger:
            self._table.catch_up()
            self._pressed, self._start = True, event.position()
            self._source = self._place_at(self._start)

    def move(self, event: QMouseEvent) -> None:
        point, scene = event.position(), self._scene
        far = (point - self._start).manhattanLength() >= QApplication.startDragDistance()
        if self._pressed and far and not self._carried:
            self._pick_up()
        if self._carried:
            scene.carry(self._carried, point + self._offset)
            goal = scene.place_at(point + self._offset)
            on_table = goal == Pile(NEAR) or isinstance(goal, Middle)
            lands = isinstance(goal, int) or (on_table and isinstance(self._source, int))
            scene.landing.show([grown(scene.spot(goal).rect, 2)] if lands and goal is not None else [])
        shape = Qt.CursorShape.ArrowCursor
        if self._carried:
            shape = Qt.CursorShape.ClosedHandCursor
        elif self._tile_to_carry(self._place_at(point)):
            shape = Qt.CursorShape.OpenHandCursor
        self._table.page.view.viewport().setCursor(shape)

    def release(self, event: QMouseEvent) -> None:
        if not self._pressed:
            return
        hand, source, tile, self._pressed = self._table.hand, self._source, self._carried, False
        goal = self._scene.place_at(event.position() + self._offset)
        self._let_go()
        # A finger that slips a little has still tapped.
        if tile is None or goal == source:
            hand.click(source)
        elif isinstance(source, int):
            hand.drop(tile, goal)
        elif source and isinstance(goal, int):
            hand.take(source, wish=goal)
        self._table.redraw()
        self.move(event)

    def wheel(self, event: QWheelEvent) -> None:
        """The whole room is always in view."""

    def pinch(self, centre: QPointF, factor: float) -> None:
        self.cancel()

    def _place_at(self, point: QPointF) -> Place | None:
        """A lifted tile reaches over the row above it."""
        lifted, arranger = self._table.hand.lifted, self._table.arranger
        if lifted and arranger and self._scene.layer.shown[lifted].spot.rect.contains(point):
            return arranger.rack.slot_of(lifted)
        return self._scene.place_at(point)

    def _tile_to_carry(self, place: Place | None) -> Tile | None:
        table = self._table
        may = table.arranger and (
            isinstance(place, int) or (place in SOURCES and not table.hand.why_not_take())
        )
        return self._scene.tile_in(place) if may else None

    def _pick_up(self) -> None:
        if self._source is not None and (tile := self._tile_to_carry(self._source)):
            self._carried, self._offset = tile, self._scene.spot(self._source).rect.center() - self._start
            self._table.sound(Cue.LIFT)

    def _let_go(self) -> None:
        self._carried = None
        self._scene.release()
