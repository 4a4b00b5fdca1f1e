"""The tiles that the player is dragging, and where they would land."""

from PySide6.QtCore import QPointF, QRectF

from romi_engine.core.picture import Cue
from romi_engine.core.rack import Reach
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.okey_common.picture import SOURCES, Goal, Place
from romi_engine.okey_common.presenter import AnyRoomPresenter
from romi_engine.okey_common.sliding import Aim, landed, slides_in
from romi_qt.art.canvas import grown
from romi_qt.theme import GOLD
from .scene import RoomScene


class Hand:
    def __init__(self, presenter: AnyRoomPresenter, scene: RoomScene) -> None:
        self._presenter, self._scene = presenter, scene
        self.held: Tiles = ()
        self._grip = 0
        self._source: Place = 0

    def tile_to_lift(self, place: Place | None) -> Tile | None:
        presenter = self._presenter
        may_take = place in SOURCES and place is not None and not presenter.why_not_take(place)
        may = presenter.arranger and (isinstance(place, int) or may_take)
        return self._scene.picture.tile_in(place) if may else None

    def lift(self, place: Place, reach: Reach) -> None:
        """Pick up the tile that lies there, and what goes with it, if it may be moved."""
        if tile := self.tile_to_lift(place):
            self.held = self._presenter.grab(tile, reach) if isinstance(place, int) else (tile,)
            self._source, self._grip = place, self.held.index(tile)
            self._presenter.sound(Cue.LIFT)

    def hover(self, point: QPointF) -> None:
        """Carry the tiles with the gripped one's middle at the point, and show where they would land."""
        scene, goal = self._scene, self._goal_at(point)
        if isinstance(goal, Aim) and slides_in(scene.own_rack, self.held, goal):
            side = 0.5 if goal.lean > 0 else -0.5
            # The tiles are held high, so that the gap that opens for them shows.
            lift = QPointF(0, 0.45 * scene.spot(goal.slot).width)
            scene.carry(self.held, self._grip, point - lift, Aim(goal.slot, side))
            tile = scene.spot(goal.slot).rect
            gap = QRectF(0, 0, 0.1 * tile.width(), tile.height())
            gap.moveCenter(tile.center() + QPointF(1.05 * side * tile.width(), 0))
            scene.landing.show([gap], GOLD, 3)
            return
        scene.carry(self.held, self._grip, point, None)
        rects = []
        if isinstance(goal, Aim):
            rack = landed(scene.own_rack, self.held, goal, scene.picture.columns)
            rects = [scene.spot(rack.slot_of(tile)).rect for tile in self.held]
        elif goal and isinstance(self._source, int):
            rects = scene.landing_of(self.held, goal)
        scene.landing.show([grown(rect, 2) for rect in rects])

    def drop(self, point: QPointF) -> None:
        presenter, tiles, source, goal = self._presenter, self.held, self._source, self._goal_at(point)
        self._let_go()
        if len(tiles) == 1 and source == (goal.slot if isinstance(goal, Aim) else goal):
            presenter.click(source)  # A finger that slips a little has still tapped.
        elif isinstance(source, int):
            presenter.drop(tiles, goal)
        elif isinstance(goal, Aim):
            presenter.take_from(source, goal)
        presenter.redraw()

    def cancel(self) -> None:
        if self.held:
            self._let_go()
            self._presenter.redraw()

    def _let_go(self) -> None:
        self.held = ()
        self._scene.release()

    def _goal_at(self, point: QPointF) -> Aim | Goal | None:
        place = self._scene.place_at(point)
        return Aim(place, self._scene.lean_at(place, point), self._grip) if isinstance(place, int) else place
