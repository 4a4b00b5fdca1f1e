"""101 Okey played through its presenter, from positions that are written out."""

from itertools import islice

from romi_engine.core.notation import read_faces
from romi_engine.core.tiles import Supply, write_tiles
from romi_engine.games.okey101.table.rack import COLUMNS
from romi_engine.okey_common.dealing import shuffle
from romi_engine.okey_common.picture import OnTable
from tests.okey101_games import staged
from tests.okey_games import EASY
from tests.presenting import OkeyTable
from tests.staging import StagedRecord

FELT = OnTable()


def position(rack, *others, players=EASY, **game):
    """A record, and a workspace in which the first rack lies as written, with a gap for each comma."""
    state = staged(rack, *others, **game)
    tiles, slots = iter(state.racks[0]), []
    for group in rack.split(","):
        size = len(read_faces(group))
        slots += [""] * (COLUMNS - len(slots)) if len(slots) < COLUMNS < len(slots) + size else []
        slots += [*map(repr, islice(tiles, size)), ""]
    record = StagedRecord("okey101", rack[:64], state.options, tuple(players), shuffle(1), start=state)
    return record, {"racks": {0: slots}}


class Table101(OkeyTable):
    def __init__(self, time, **settings):
        super().__init__(time, "okey101", **settings)

    @property
    def melds(self):
        return [write_tiles(meld.tiles) for meld in self.picture.melds]

    @property
    def tallies(self):
        return [tally.text for tally in self.picture.tallies]

    @property
    def points(self):
        return [note.points for note in self.picture.rack_notes]

    def badged(self, badge):
        return write_tiles(sorted(tile for tile, each in self.picture.badges.items() if each is badge))

    def stage(self, *racks, **game):
        self.sit(*position(*racks, **game))
        self.wait()

    def put(self, tiles, goal):
        """Drop these tiles of the rack on a place."""
        self.presenter.select(Supply(self.presenter.arranger.rack.tiles).take(read_faces(tiles)))
        self.presenter.drop(self.presenter.selection, goal)
