"""The tiles that the player has selected or is holding, by mouse, touch or keyboard alike."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from romi_engine.core.tiles import Tile, Tiles
from romi_engine.games.rummy.editing import Cell, Click, Drop, Gesture, Reach, Refused, Remark, ToRack
from romi_qt.games.rummy.scene import Place
from romi_qt.games.rummy.words import remark_text
from romi_qt.language import tr
from romi_qt.scene.tile_layer import Spot
from romi_qt.sound import Cue
from romi_qt.theme import BAD, GOLD

if TYPE_CHECKING:
    from romi_qt.games.rummy.table import RummyTable

_LIFT = 1.1


class Hand:
    def __init__(self, table: "RummyTable") -> None:
        self._table, self._scene = table, table.scene
        self.selection: list[Tile] = []
        self.held: Tiles = ()
        self._grip = 0
        self._aimed: Gesture | None = None

    def select(self, tiles: list[Tile]) -> None:
        if tiles != self.selection:
            self.selection = tiles
            self._table.redraw()

    def toggle(self, tile: Tile) -> None:
        others = [other for other in self.selection if other != tile]
        self.select(others if tile in self.selection else [*others, tile])

    def click(self, tile: Tile) -> None:
        """A rack tile goes to the table by itself."""
        self._table.catch_up()
        if tile in self._scene.picture.grid:
            self.select([])
        else:
            self._table.edit(Click(tile))

    def lift(self, tile: Tile, reach: Reach = Reach.ONE) -> bool:
        """Pick up the tile and what goes with it, or say why not."""
        table = self._table
        if tile in self._scene.picture.grid:
            table.catch_up()
        if (draft := table.draft) is None:
            return False
        if tile in self._scene.picture.grid and not draft.active:
            table.refuse(table.why_not_now())
            return False
        try:
            selected = tile in self.selection and reach is Reach.ONE
            self.held = draft.grab_selection(self.selection) if selected else draft.grab(tile, reach)
        except Refused as refusal:
            table.refuse(remark_text(refusal.notices[0]))
            return False
        self._grip, self._aimed = self.held.index(tile), None
        table.sound(Cue.LIFT)
        return True

    def hover(self, point: QPointF, shift: QPointF | None = None) -> None:
        """Carry the tiles with the gripped one's middle at the point, and show where they would land."""
        place = self._scene.place_at(point)
        over_rack = place is not None and not isinstance(place, Cell)
        width = round(_LIFT * (self._scene.rack.width if over_rack else self._scene.grid.tile_width))
        middle = point if shift is None else point + shift
        self._scene.carry(
            {
                tile: Spot.around(middle + QPointF((index - self._grip) * width, 0), width)
                for index, tile in enumerate(self.held)
            }
        )
        self._aim(self._gesture(place, point))

    def _aim(self, gesture: Gesture | None) -> None:
        draft = self._table.draft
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
        if isinstance(gesture, Drop):
            self._table.catch_up()
        self._let_go()
        if gesture is None:
            self._table.refuse(tr("Tiles lie on the table or on your rack."))
            self._table.redraw()
        else:
            self._table.edit(gesture)

    def cancel(self) -> None:
        if self.held or self.selection:
            self._let_go()
            self._table.redraw()

    def _let_go(self) -> None:
        self.held, self.selection = (), []
        self._scene.release()

    def _gesture(self, place: Place | None, point: QPointF) -> Gesture | None:
        if isinstance(place, Cell):
            # Only the side matters, and a finer lean would ask for a new preview at every pixel.
            lean = 0.25 if self._scene.grid.cell_at(point)[1] > 0 else -0.25
            return Drop(self.held, place, self._grip, lean)
        return None if place is None else ToRack(self.held, max(0, place - self._grip))
