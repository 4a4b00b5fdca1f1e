"""The table of a page with no browser and no host: a local game, and what a page would know of it."""

import msgspec

from romi_engine.core.chance import Chance
from romi_engine.core.model import Player
from romi_engine.core.page.gestures import Area, Drag, Place, Press, Tap
from romi_engine.core.translation import Translator
from romi_engine.games import find_game
from romi_engine.local_link import LocalLink
from romi_engine.record import Record
from tests.screen import QueuedJobs

FELT = Place(Area.FELT)


def dealt(game, number, level, **options):
    rules = find_game(game)
    players = [Player("Ada"), *(Player(f"Robot {seat}", level) for seat in range(1, rules.seats[0]))]
    return Record.dealt(game, rules.options(**options), players, Chance(number))


class LocalPage:
    """`parts` and `looks` are put together from the pictures alone, as the page does it."""

    def __init__(self, time, record, workspace=None, language="en", link=LocalLink):
        self.time, self.jobs, self.bots = time, QueuedJobs(), QueuedJobs()
        self.table = find_game(record.game).page_table(Translator(language), time.new_timer, tuple, self.jobs)
        self.presenter = self.table.presenter
        self.presenter.speed = 0
        self.parts, self.looks = {}, {}
        self.presenter.sit(link.of(record, self.bots), workspace)
        self.presenter.resume()
        self.wait()

    def wait(self):
        while self.jobs.busy or self.bots.busy or self.presenter.script.playing:
            if self.jobs.busy or self.bots.busy:
                (self.jobs if self.jobs.busy else self.bots).answer()
            else:
                self.time.run_next_timer()
        self.last = msgspec.json.decode(msgspec.json.encode(self.table.news()))
        self.parts |= self.last
        self.looks |= self.last.get("looks", {})

    def make(self, gesture):
        self.table.take(gesture)
        self.wait()

    @property
    def bands(self):
        return self.parts["felt"]["bands"] if self.parts["felt"] else []

    @property
    def melds(self):
        return [" ".join(meld["tiles"]).replace("'", "") for band in self.bands for meld in band["melds"]]

    @property
    def slots(self):
        return self.parts["rack"]["slots"]

    @property
    def rows(self):
        """The rack's rows, with a dot for each gap before a tile."""
        slots, columns = [each.rstrip("'") or "." for each in self.slots], self.parts["rack"]["columns"]
        return [" ".join(slots[at : at + columns]).rstrip(" .") for at in range(0, len(slots), columns)]

    @property
    def places(self):
        """Where each tile is seen."""
        laid = (tile for band in self.bands for meld in band["melds"] for tile in meld["tiles"])
        places = {tile: Place(Area.MELD, tile) for tile in laid}
        for index, stack in enumerate(self.parts["stacks"]):
            places |= {tile: Place(Area.STACK, index=index) for tile in stack["tiles"]}
        slots = enumerate(self.slots if self.parts["rack"] else ())
        return places | {tile: Place(Area.RACK, tile, index) for index, tile in slots if tile}

    @property
    def buttons(self):
        return {button["id"]: button for buttons in self.parts["buttons"].values() for button in buttons}

    @property
    def moves(self):
        return [button["text"] for button in self.parts["buttons"]["moves"]]

    @property
    def selected(self):
        return [tile for tile in self.places if self.looks[tile].get("glow") == "selected"]

    def place(self, target, lean=0):
        """Of a tile as in "r5", a slot's number, or a stack's position."""
        if not isinstance(target, str):
            return Place(Area.RACK, self.slots[target], target) if isinstance(target, int) else target
        positions = [stack["position"] for stack in self.parts["stacks"]]
        if target in positions:
            return Place(Area.STACK, index=positions.index(target))
        place = next(place for tile, place in self.places.items() if target in (tile, tile.rstrip("'")))
        return msgspec.structs.replace(place, lean=lean)

    def tap(self, *targets, whole=False):
        for target in targets:
            self.make(Tap(self.place(target), whole))

    def drag(self, source, goal, lean=0, whole=False):
        self.make(Drag(self.place(source), self.place(goal, lean), whole))

    def press(self, *buttons):
        for button in buttons:
            self.make(Press(button))
