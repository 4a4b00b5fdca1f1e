"""Plays 101 Okey in the real window."""

from itertools import chain

from romi_engine.core.chance import Chance
from romi_engine.core.model import never
from romi_engine.core.tile_ids import load_racks
from romi_engine.core.tiles import write_tiles
from romi_engine.games.okey101.bots import bot_for
from romi_engine.games.okey101.melds import HIGH, LOW, read_meld
from romi_engine.games.okey101.moves import Discard, Draw, Lay, LayOff
from romi_engine.games.okey101.table.rack import laid_out
from tests.okey101_table import position
from tests.okey_games import DECK, MEHMETS, OWN_PILE
from tests.qt.driver import CTRL
from tests.qt.games.okey.driver import OkeyDriver


class Driver101(OkeyDriver):
    @property
    def melds(self):
        return [write_tiles(meld.tiles) for meld in self.scene.picture.melds]

    @property
    def tallies(self):
        return [label.what.tally.text for label in self.scene.tallies if label.what]

    def stage(self, *racks, **game):
        record, workspace = position(*racks, **game)
        self.window.shell.home.save_game = lambda name, record: None  # No file could hold a staged game.
        self.window.shell.autosave.start(record)
        arranger = self.table.presenter.arrangers[0]
        arranger.rack = load_racks(workspace["racks"])[0]
        self.table.presenter.refresh()
        self.wait_for_turn()

    def handle(self, tile):
        """The grip to the left of a meld's first tile."""
        return self.beside(tile, -round(0.65 * self.scene.spot(0).width))

    def make_move(self):
        """Make Normal's move with the mouse alone, and return it."""
        move = bot_for("normal")(self.view, Chance(0), never)
        if not isinstance(move, Discard):
            self.click(DECK if move == Draw() else MEHMETS)
            return move
        for step in move.laying:
            if isinstance(step, Lay):
                self._lay(step)
            else:
                end = (LOW if step.low else HIGH) if isinstance(step, LayOff) else 0
                self.drag(step.tile, self._end_of(step.meld, end))
        self.drag(move.tile, OWN_PILE)
        if self.dialog:
            self.answer("Discard anyway")
        return move

    def _end_of(self, meld, end):
        return self.scene.melds.spot(
            meld, 0 if end == LOW else self.scene.melds.sizes[meld] - 1
        ).rect.center()

    def _lay(self, step):
        """Drag each tile to its place on the rack, and then all the melds to the table."""
        tiles = list(chain(*step.melds))
        wanted = laid_out(
            step.melds, [tile for tile in self.table.presenter.laying.rack if tile not in tiles]
        )
        for tile in wanted.tiles:
            if self.slot(tile) != wanted.slot_of(tile):
                self.drag(tile, wanted.slot_of(tile))
        self.click(*tiles, keys=CTRL)
        self.drag(tiles[0], self.scene.owners[-1].rect.center())
        if self.dialog:
            points = [read_meld(meld, self.view.rules, step.as_group) for meld in step.melds]
            ways = self.table.presenter.overlay.question.answers
            self.answer(
                next(way.text for way in ways if way.effect in {f"{each.points} points" for each in points})
            )
