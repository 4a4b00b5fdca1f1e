"""The tiles that the player is holding, by mouse, touch or keyboard alike."""

from PySide6.QtCore import QPointF

from romi_engine.core.rack import Reach
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.games.rummy.editing.gestures import Drop, Gesture, Remark, ToRack
from romi_engine.games.rummy.moves import Cell
from romi_engine.games.rummy.presenter import RummyPresenter
from romi_qt.scene.tile_layer import Spot
from romi_qt.theme import BAD, GOLD
from .scene import Place, RummyScene

_LIFT = 1.1


class Hand:
    def __init__(self, presenter: RummyPresenter, scene: RummyScene) -> None:
        self._presenter, self._scene = presenter, scene
        self.held: Tiles = ()
        self._grip = 0
        self._aimed: Gesture | None = None

    def lift(self, tile: Tile, reach: Reach = Reach.ONE) -> bool:
        """Pick up the tile and what goes with it, if the presenter allows it."""
        self.held, self._aimed = self._presenter.grab(tile, reach), None
        self._grip = self.held.index(tile) if self.held else 0
        return bool(self.held)

    def hover(self, point: QPointF, shift: QPointF | None = None) -> None:
        """Carry the tiles with the gripped one's middle at the point, and show where they would land."""
        place = self._scene.place_at(point)
        over_rack = place is not None and not isinstance(place, Cell)
        width = round(_LIFT * (self._scene.rack.width if over_rack else self._scene.grid.tile_width))
        middle = point if shift is None else point + shift
        centres = {tile: middle + QPointF((at - self._grip) * width, 0) for at, tile in enumerate(self.held)}
        self._scene.carry({tile: Spot.around(centre, width) for tile, centre in centres.items()})
        self._aim(self._gesture(place, point))

    def _aim(self, gesture: Gesture | None) -> None:
        draft = self._presenter.draft
        if gesture == self._aimed or draft is None:
            return
        self._aimed = gesture
        effect = draft.preview(gesture) if gesture else None
        if effect is None or effect.refused:
            refused = [gesture.cell] if isinstance(gesture, Drop) else []
            self._scene.landing.show(self._scene.rects(refused), BAD)
            return
        places: list[Place] = [effect.grid.cells[tile] for tile in self.held if tile in effect.grid]
        places += [effect.rack.slot_of(tile) for tile in self.held if tile in effect.rack]
        parked = effect.notice is not None and effect.notice.code is Remark.MISFIT
        self._scene.landing.show(self._scene.rects(places), GOLD if parked else "white")

    def drop(self, point: QPointF) -> None:
        gesture = self._gesture(self._scene.place_at(point), point)
        self._let_go()
        self._presenter.drop(gesture)

    def cancel(self) -> None:
        if self.held:
            self._let_go()
            self._presenter.redraw()

    def _let_go(self) -> None:
        self.held = ()
        self._scene.release()

    def _gesture(self, place: Place | None, point: QPointF) -> Drop | ToRack | None:
        if isinstance(place, Cell):
            # Only the side matters, and a finer lean would ask for a new preview at every pixel.
            lean = 0.25 if self._scene.grid.cell_at(point)[1] > 0 else -0.25
            return Drop(self.held, place, self._grip, lean)
        return None if place is None else ToRack(self.held, max(0, place - self._grip))
