"""The mouse and the finger: what a press, a drag and a release mean."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent

from romi_engine.core.rack import Reach
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.okey_common.picture import SOURCES, Place
from romi_engine.okey_common.presenter import AnyRoomPresenter
from romi_qt.art.canvas import grown
from romi_qt.language import tr
from romi_qt.scene.press import Press
from romi_qt.scene.view import SceneView
from .hand import Hand
from .scene import RoomScene

_SHIFT, _CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


class _Doing(Enum):
    NOTHING = auto()
    PRESSING = auto()
    DRAGGING = auto()
    BANDING = auto()


class RoomPointer:
    def __init__(self, scene: RoomScene, presenter: AnyRoomPresenter, view: SceneView) -> None:
        self._scene, self._presenter, self._view = scene, presenter, view
        self._hand, self._press = Hand(presenter, scene), Press(view, self._lift_meld)
        self.double_click_discards = False
        self._doing, self._reach = _Doing.NOTHING, Reach.ONE
        self._source: Place | None = None
        self._tile: Tile | None = None
        """The rack tile of the last press."""
        self._kept: Tiles = ()

    def cancel(self) -> None:
        self._doing = _Doing.NOTHING
        self._press.end()
        self._scene.band.hide()
        self._hand.cancel()

    def press(self, event: QMouseEvent) -> None:
        scene, presenter, point = self._scene, self._presenter, event.position()
        was_busy = self._doing is not _Doing.NOTHING
        self.cancel()
        scene.cursor.hide()
        if was_busy or not scene.is_laid_out:
            return
        is_double = event.type() is QEvent.Type.MouseButtonDblClick and not event.modifiers()
        earlier, self._tile = self._tile, None
        if event.button() is Qt.MouseButton.RightButton:
            self._right_click(point)
        elif event.button() is not Qt.MouseButton.LeftButton:
            return
        elif (pile := scene.badge_at(point)) or scene.is_on_tray(point):
            presenter.look_through(pile)
        elif is_double and self.double_click_discards and earlier:
            presenter.double_click(earlier)
        elif is_double and self._source in SOURCES and self._source == self._place_at(point):
            self._source = None  # The first click took the tile, and the second needs no refusal.
        elif presenter.arranger:
            presenter.catch_up()
            self._press_place(event)
        elif scene.picture.is_watched:
            presenter.click(scene.place_at(point))

    def move(self, event: QMouseEvent) -> None:
        point, scene = event.position(), self._scene
        if self._doing is _Doing.PRESSING and self._press.is_drag(point):
            self._begin_drag(event)
        if self._doing is _Doing.DRAGGING:
            self._hand.hover(point + self._offset)
        elif self._doing is _Doing.BANDING:
            band = grown(QRectF(self._press.point, point).normalized(), 1)
            scene.band.show([band], thickness=1)
            self._presenter.select([*self._kept, *scene.tiles_in(band)])
        if scene.is_laid_out:
            self._view.viewport().setCursor(self._cursor_at(point))

    def release(self, event: QMouseEvent) -> None:
        doing, self._doing = self._doing, _Doing.NOTHING
        self._press.end()
        self._scene.band.hide()
        if doing is _Doing.DRAGGING:
            self._hand.drop(event.position() + self._offset)
        elif doing is _Doing.PRESSING:
            self._click(event)
        self.move(event)

    def wheel(self, event: QWheelEvent) -> None:
        """Ignore the wheel, since the whole room is always in view."""

    def pinch(self, centre: QPointF, factor: float) -> None:
        self.cancel()

    def tip(self, point: QPointF) -> str:
        if not self._scene.is_laid_out:
            return ""
        if self._scene.badge_at(point):
            return tr("Look through this pile")
        if text := self._scene.about(point):
            return text
        return tr("Drag here to move the whole meld") if self._scene.handle_at(point) else ""

    @property
    def _offset(self) -> QPointF:
        """From the pointer to the middle of the tile that it grips."""
        assert self._source is not None
        return self._scene.spot(self._source).rect.center() - self._press.point

    def _press_place(self, event: QMouseEvent) -> None:
        scene, point = self._scene, event.position()
        self._doing, self._source = _Doing.PRESSING, self._place_at(point)
        self._reach = Reach.RIGHTWARD if event.modifiers() & _SHIFT else Reach.ONE
        if first := scene.handle_at(point):
            self._source, self._reach = scene.own_rack.slot_of(first), Reach.MELD
        elif isinstance(self._source, int):
            self._tile = scene.picture.tile_in(self._source)
        self._press.begin(event)

    def _click(self, event: QMouseEvent) -> None:
        presenter, source = self._presenter, self._source
        tile = self._scene.picture.tile_in(source) if isinstance(source, int) else None
        if tile and event.modifiers() & _CTRL:
            presenter.toggle(tile)
        elif self._reach is Reach.MELD and presenter.selection:
            presenter.click(self._place_at(self._press.point))  # The handle lies in a free slot.
        elif tile and self._reach is not Reach.ONE:
            presenter.select(presenter.grab(tile, self._reach))
        else:
            presenter.click(source)

    def _right_click(self, point: QPointF) -> None:
        presenter, place = self._presenter, self._place_at(point)
        tile = self._scene.picture.tile_in(place) if isinstance(place, int) else None
        if tile and presenter.selection in ((), (tile,)):
            presenter.turn_over(tile)
        else:
            presenter.click(None)

    def _begin_drag(self, event: QMouseEvent) -> None:
        self._press.end()
        self._lift()
        if self._doing is _Doing.PRESSING and (self._source is None or isinstance(self._source, int)):
            self._doing = _Doing.BANDING
            self._kept = self._presenter.selection if event.modifiers() & _CTRL else ()

    def _lift_meld(self) -> None:
        if self._doing is _Doing.PRESSING and self._tile:
            self._reach = Reach.MELD
            self._lift()
            if self._hand.held:
                self._hand.hover(self._press.point + self._offset)

    def _lift(self) -> None:
        if self._source is not None:
            self._hand.lift(self._source, self._reach)
        if self._hand.held:
            self._doing, self._tile = _Doing.DRAGGING, None

    def _place_at(self, point: QPointF) -> Place | None:
        """A lifted tile reaches over the row above it."""
        shown = self._scene.layer.shown
        for tile in self._presenter.selection:
            if tile in shown and shown[tile].spot.rect.contains(point):
                return self._scene.own_rack.slot_of(tile)
        return self._scene.place_at(point)

    def _cursor_at(self, point: QPointF) -> Qt.CursorShape:
        if self._hand.held:
            return Qt.CursorShape.ClosedHandCursor
        if self._scene.badge_at(point) or self._scene.is_on_tray(point):
            return Qt.CursorShape.PointingHandCursor
        may_lift = self._scene.handle_at(point) or self._hand.tile_to_lift(self._place_at(point))
        return Qt.CursorShape.OpenHandCursor if may_lift else Qt.CursorShape.ArrowCursor
