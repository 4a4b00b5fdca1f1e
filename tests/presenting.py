"""Romi and Okey played through their presenters, with tiles named as in "r5"."""

from itertools import chain

from romi_engine.core.chance import Chance
from romi_engine.core.model import never
from romi_engine.core.picture import Badge
from romi_engine.core.tiles import write_tiles
from romi_engine.games import find_game
from romi_engine.games.okey import moves
from romi_engine.games.okey.advice import advise
from romi_engine.games.rummy.editing.gestures import Drop, ToRack
from romi_engine.games.rummy.editing.steps import plan_steps
from romi_engine.games.rummy.moves import Cell, Play
from romi_engine.okey_common.sliding import Aim
from tests.okey_games import DECK, EASY, MEHMETS, drawn, record_of
from tests.screen import Table
from tests.staging import staged


class RomiTable(Table):
    def __init__(self, time, **settings):
        super().__init__("romi", time, **settings)

    @property
    def melds(self):
        return [write_tiles(meld) for meld in self.picture.grid.table]

    @property
    def rack(self):
        return write_tiles(self.picture.racks[0].rack.tiles)

    @property
    def shown(self):
        return {*self.picture.grid.cells, *chain(*(each.rack.tiles for each in self.picture.racks))}

    def stage(self, *position, **options):
        self.sit(staged(*position, **options))

    def tile(self, text):
        return min(tile for tile in self.shown if str(tile) == text)

    def cell(self, text):
        return self.picture.grid.cells[self.tile(text)]

    def marked(self, mark):
        marks = self.picture.badges if isinstance(mark, Badge) else self.picture.glows
        return write_tiles(sorted(tile for tile in self.shown if marks.get(tile) is mark))

    def click(self, *tiles):
        for tile in tiles:
            self.presenter.click(self.tile(tile))

    def drag(self, tile, goal):
        """The goal is a `Cell`, a tile on the table, or a slot of the rack."""
        goal = self.cell(goal) if isinstance(goal, str) else goal
        if tiles := self.presenter.grab(self.tile(tile)):
            self.presenter.drop(Drop(tiles, goal) if isinstance(goal, Cell) else ToRack(tiles, goal))

    def play_turn(self):
        """Make Expert's move, by gestures and commands."""
        view = self.link.view(self.presenter.viewer)
        move = find_game("romi").bot_for("expert")(view, Chance(0), never)
        if isinstance(move, Play):
            for step in plan_steps(self.presenter.draft, move.table):
                self.presenter.edit(step.gesture)
        self.run("end_turn" if isinstance(move, Play) else "draw")


class OkeyTable(Table):
    def __init__(self, time, game="okey", **settings):
        super().__init__(game, time, **settings)

    @property
    def view(self):
        return self.presenter.own

    @property
    def rack(self):
        return drawn(self.picture.racks[self.picture.near], self.picture.columns)

    def stage(self, *racks, players=EASY, moves=(), **game):
        """Deal these racks. The opening seat's 15th tile is the first of `deck`."""
        self.sit(record_of(*racks, players=players, **game).with_moves(moves))
        self.wait()

    def slot(self, tile):
        slots = self.picture.racks[self.picture.near].slots
        return next(slot for slot, each in enumerate(slots) if tile in (each, str(each)))

    def lying_on(self, place):
        tile = self.picture.tile_in(place)
        return tile and str(tile)

    def marked(self, glow):
        return write_tiles(sorted(tile for tile, each in self.picture.glows.items() if each is glow))

    def click(self, *targets):
        for target in targets:
            self.presenter.click(self.slot(target) if isinstance(target, str) else target)

    def drag(self, source, goal):
        goal = Aim(goal) if isinstance(goal, int) else goal
        if isinstance(source, str):
            self.presenter.drop(self.presenter.grab(self.picture.tile_in(self.slot(source))), goal)
        else:
            self.presenter.take_from(source, goal)

    def discard(self, tile):
        self.click(tile)
        self.run("discard")
        self.wait()

    def play_turn(self):
        """Make the move that a hint would advise, by clicks and commands."""
        match advise(self.view).move:
            case moves.Draw():
                self.click(DECK)
            case moves.Take():
                self.click(MEHMETS)
            case moves.Show():
                self.run("show_twin")
            case move:
                self.click(self.slot(move.tile))
                self.run("finish" if isinstance(move, moves.Finish) else "discard")
