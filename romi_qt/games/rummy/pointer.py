"""The mouse and the finger: what a press, a drag and a release mean."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent

from romi_engine.core.rack import Reach
from romi_engine.core.tiles import Tile
from romi_engine.games.rummy.presenter import RummyPresenter
from romi_engine.games.rummy.words import joker_text
from romi_qt.art.canvas import grown
from romi_qt.language import tr
from romi_qt.scene.press import Press
from romi_qt.scene.view import SceneView
from .hand import Hand
from .scene import RummyScene

_NOTCH = 120
_ZOOM_A_NOTCH = 1.15
_SHIFT, _CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


class _Doing(Enum):
    NOTHING = auto()
    PRESSING = auto()
    DRAGGING = auto()
    HOLDING = auto()  # A click has picked the tiles up, and the next one puts them down.
    PLACING = auto()
    BANDING = auto()
    PANNING = auto()
    SCROLLING = auto()


class RummyPointer:
    def __init__(self, view: SceneView, scene: RummyScene, hand: Hand, presenter: RummyPresenter) -> None:
        self._view, self._scene, self._hand, self._presenter = view, scene, hand, presenter
        self._doing = _Doing.NOTHING
        self._tile: Tile | None = None
        self._reach = Reach.ONE
        self._last = self._offset = QPointF()
        self._kept: list[Tile] = []
        self._notches = 0.0
        self._press = Press(view, self._lift_meld)

    def cancel(self) -> None:
        self._doing = _Doing.NOTHING
        self._press.end()
        self._scene.band.hide()
        self._hand.cancel()
        self._view.viewport().unsetCursor()

    def press(self, event: QMouseEvent) -> None:
        point, scene, modifiers = event.position(), self._scene, event.modifiers()
        self._last = point
        self._press.begin(event)
        scene.cursor.hide()
        if self._doing is _Doing.HOLDING and event.button() is Qt.MouseButton.LeftButton:
            self._doing = _Doing.PLACING
            self.move(event)
        elif self._hand.held:
            self._presenter.drop_input()
        elif event.button() is Qt.MouseButton.RightButton:
            self._right_click(point)
        elif event.button() is Qt.MouseButton.MiddleButton:
            self._doing = _Doing.PANNING
        elif event.button() is not Qt.MouseButton.LeftButton:
            return
        elif scene.is_playable and (tile := scene.tile_at(point) or scene.handle_at(point)):
            self._press_tile(tile, event)
        elif scene.rack.scrolls and scene.rack.scroll_bar.contains(point):
            self._doing = _Doing.SCROLLING
            self.move(event)
        elif scene.grid.zoom > 1 and scene.grid.rect.contains(point) and not modifiers & (_SHIFT | _CTRL):
            self._doing = _Doing.PANNING
            self._presenter.select([])
        elif scene.is_playable:
            self._doing = _Doing.BANDING
            self._kept = self._presenter.selection if modifiers & _CTRL else []
            self._presenter.select(self._kept)

    def move(self, event: QMouseEvent) -> None:
        point, scene = event.position(), self._scene
        shift, self._last = point - self._last, point
        match self._doing:
            case _Doing.NOTHING:
                over = scene.is_playable and (scene.tile_at(point) or scene.handle_at(point))
                self._show_cursor(Qt.CursorShape.OpenHandCursor if over else Qt.CursorShape.ArrowCursor)
            case _Doing.PRESSING if self._press.is_drag(point):
                self._lift(_Doing.DRAGGING)
            case _Doing.DRAGGING | _Doing.HOLDING | _Doing.PLACING if self._hand.held:
                self._hand.hover(point + self._offset)
            case _Doing.BANDING:
                band = grown(QRectF(self._press.point, point).normalized(), 1)
                scene.band.show([band], thickness=1)
                self._presenter.select(list(dict.fromkeys(self._kept + scene.tiles_in(band))))
            case _Doing.PANNING:
                scene.look_at(scene.grid.panned(shift))
            case _Doing.SCROLLING:
                rack, bar = scene.rack, scene.rack.scroll_bar
                row = (point.y() - bar.top()) / bar.height() * rack.all_rows - rack.rows / 2
                scene.scroll_rack(rack.scrolled_to(round(row)))

    def release(self, event: QMouseEvent) -> None:
        if self._doing is _Doing.HOLDING:
            return
        doing, self._doing = self._doing, _Doing.NOTHING
        self._press.end()
        self._scene.band.hide()
        if doing in (_Doing.DRAGGING, _Doing.PLACING) and self._hand.held:
            # A click that wobbles means the place where it began.
            is_click = doing is _Doing.PLACING and not self._press.is_drag(event.position())
            self._hand.drop((self._press.point if is_click else event.position()) + self._offset)
        elif doing is _Doing.PRESSING and self._tile:
            if event.modifiers() & _CTRL:
                self._presenter.toggle(self._tile)
            else:
                self._click(self._tile)
        self.move(event)

    def wheel(self, event: QWheelEvent) -> None:
        scene, notches = self._scene, event.angleDelta().y() / _NOTCH
        if scene.grid.rect.contains(event.position()):
            scene.look_at(scene.grid.zoomed(_ZOOM_A_NOTCH**notches, event.position()))
        elif scene.rack.rect.contains(event.position()):
            # A touchpad sends many small parts of a notch.
            self._notches += notches
            rows, self._notches = int(self._notches), self._notches - int(self._notches)
            scene.scroll_rack(scene.rack.scrolled_to(scene.rack.top_row - rows))
        if self._hand.held:
            self._hand.hover(event.position() + self._offset)

    def pinch(self, centre: QPointF, factor: float) -> None:
        self._presenter.drop_input()
        self._scene.look_at(self._scene.grid.zoomed(factor, centre))

    def tip(self, point: QPointF) -> str:
        tile = self._scene.joker_at(point)
        return joker_text(tr, tile) if tile and not self._hand.held else ""

    def _click(self, tile: Tile) -> None:
        """A rack tile goes to the table by itself, and a table tile is picked up."""
        if tile not in self._scene.picture.grid:
            self._presenter.click(tile)
            return
        self._offset = QPointF()
        self._lift(_Doing.HOLDING)
        self._presenter.show_holding(bool(self._hand.held))

    def _right_click(self, point: QPointF) -> None:
        tile = self._scene.tile_at(point) if self._scene.is_playable else None
        if tile and tile in self._scene.picture.grid and self._doing is _Doing.NOTHING:
            self._presenter.send_back(tile)
        else:
            self._presenter.drop_input()

    def _press_tile(self, tile: Tile, event: QMouseEvent) -> None:
        self._doing, self._tile = _Doing.PRESSING, tile
        self._offset = self._scene.spot(self._scene.place_of(tile)).rect.center() - event.position()
        if self._scene.tile_at(event.position()) is None:
            self._reach = Reach.MELD
        else:
            self._reach = Reach.RIGHTWARD if event.modifiers() & _SHIFT else Reach.ONE

    def _lift_meld(self) -> None:
        if self._doing is _Doing.PRESSING and self._tile:
            self._reach = Reach.MELD if self._tile in self._scene.picture.grid else Reach.RIGHTWARD
            self._lift(_Doing.DRAGGING)

    def _lift(self, doing: _Doing) -> None:
        self._press.end()
        self._doing = _Doing.NOTHING
        if self._tile and self._hand.lift(self._tile, self._reach):
            self._doing = doing
            self._show_cursor(Qt.CursorShape.ClosedHandCursor)
            self._hand.hover(self._last + self._offset)

    def _show_cursor(self, shape: Qt.CursorShape) -> None:
        if self._view.viewport().cursor().shape() is not shape:
            self._view.viewport().setCursor(shape)
