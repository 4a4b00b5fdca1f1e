"""Plays Okey in the real window."""

from romi_engine.core.tiles import Tile, write_tiles
from romi_engine.okey_common.picture import Place
from tests.okey_games import EASY, drawn, record_of
from tests.qt.driver import Driver


class OkeyDriver(Driver):
    """A target may also be a tile of the rack ("r5"), a slot, or a place on the table."""

    @property
    def scene(self):
        return self.table.scene

    @property
    def view(self):
        return self.table.presenter.own

    @property
    def rack(self):
        return drawn(self.scene.picture.racks[self.table.presenter.near], self.scene.picture.columns)

    @property
    def faces_on_screen(self):
        """The tiles that lie face up."""
        shown = self.scene.layer.shown
        return {tile for tile in shown if shown[tile].look.face == tile.face}

    def stage(self, *racks, players=EASY, moves=(), **game):
        """Deal these racks. The opening seat's 15th tile is the first of `deck`."""
        self.window.shell.autosave.start(record_of(*racks, players=players, **game).with_moves(moves))
        if len(self.table.link.people) == 1:
            self.wait_for_turn()

    def hold_computers(self):
        self.table.link.hold(True)

    def discard(self, tile):
        self.click(tile)
        self.push("Discard")
        self.wait_for_turn()

    def slot(self, tile):
        slots = self.scene.picture.racks[self.table.presenter.near].slots
        return next(slot for slot, each in enumerate(slots) if tile in (each, str(each)))

    def lying_on(self, place):
        """The face on top of a place, as the screen has it, or None for a back or nothing."""
        spot = self.scene.spot(place)
        there = [each for each in self.scene.layer.shown.values() if each.spot == spot]
        face = max(there, key=lambda each: each.depth).look.face if there else None
        return face and str(face)

    def marked(self, mark):
        shown = self.scene.layer.shown
        return write_tiles(sorted(tile for tile in self.faces_on_screen if mark in shown[tile].look))

    def point(self, target):
        if isinstance(target, str | Tile):
            target = self.slot(target)
        if isinstance(target, Place):
            target = self.scene.spot(target).rect.center()
        return super().point(target)
