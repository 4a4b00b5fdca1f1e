"""The mouse and the finger: what a press, a drag and a release mean."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from romi_engine.core.picture import Cue
from romi_engine.core.tiles import Tile
from romi_engine.games.okey.picture import NEAR, SOURCES, Middle, Pile, Place
from romi_engine.games.okey.presenter import OkeyPresenter
from romi_qt.art.canvas import grown
from romi_qt.scene.view import SceneView
from .scene import OkeyScene


class OkeyPointer:
    def __init__(self, scene: OkeyScene, presenter: OkeyPresenter, view: SceneView) -> None:
        self._scene, self._presenter, self._view = scene, presenter, view
        self._pressed = False
        self._source: Place | None = None
        self._carried: Tile | None = None
        self._start = self._offset = QPointF()

    def cancel(self) -> None:
        self._pressed = False
        if self._carried:
            self._let_go()
            self._presenter.redraw()

    def press(self, event: QMouseEvent) -> None:
        self.cancel()
        self._scene.cursor.hide()
        if event.button() is Qt.MouseButton.LeftButton and self._presenter.arranger:
            self._presenter.catch_up()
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
        self._view.viewport().setCursor(shape)

    def release(self, event: QMouseEvent) -> None:
        if not self._pressed:
            return
        presenter, source, tile, self._pressed = self._presenter, self._source, self._carried, False
        goal = self._scene.place_at(event.position() + self._offset)
        self._let_go()
        # A finger that slips a little has still tapped.
        if tile is None or goal == source:
            presenter.click(source)
        elif isinstance(source, int):
            presenter.drop(tile, goal)
        elif source and isinstance(goal, int):
            presenter.take_from(source, goal)
        self._presenter.redraw()
        self.move(event)

    def wheel(self, event: QWheelEvent) -> None:
        """Ignore the wheel, since the whole room is always in view."""

    def pinch(self, centre: QPointF, factor: float) -> None:
        self.cancel()

    def _place_at(self, point: QPointF) -> Place | None:
        """A lifted tile reaches over the row above it."""
        lifted, arranger = self._presenter.lifted, self._presenter.arranger
        if lifted and arranger and self._scene.layer.shown[lifted].spot.rect.contains(point):
            return arranger.rack.slot_of(lifted)
        return self._scene.place_at(point)

    def _tile_to_carry(self, place: Place | None) -> Tile | None:
        presenter = self._presenter
        may_take = place in SOURCES and not presenter.why_not_take()
        may = presenter.arranger and (isinstance(place, int) or may_take)
        return self._scene.picture.tile_in(place) if may else None

    def _pick_up(self) -> None:
        if self._source is not None and (tile := self._tile_to_carry(self._source)):
            self._carried, self._offset = tile, self._scene.spot(self._source).rect.center() - self._start
            self._presenter.sound(Cue.LIFT)

    def _let_go(self) -> None:
        self._carried = None
        self._scene.release()
