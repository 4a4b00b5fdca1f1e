"""Games of Romi that begin in the middle, from a position that is written out."""

from dataclasses import dataclass

from romi_engine.core.host import Host
from romi_engine.core.model import Player
from romi_engine.core.notation import read_faces
from romi_engine.games.rummy.dealing import shuffle
from romi_engine.games.rummy.moves import Cell
from romi_engine.games.rummy.options import Options
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.state import State
from romi_engine.record import Record

ADA, BO, ROBOT = Player("Ada"), Player("Bo"), Player("Robot", "expert")


@dataclass(frozen=True)
class StagedRecord(Record):
    """A game that begins in the middle."""

    start: State = None

    def steps(self):
        host = Host(self.start, self.players, getattr(self.options, "seconds", 0))
        yield host
        for move in self.moves:
            host.submit(host.due, move)
            yield host


def staged(
    rack, table="", *, other="y1 k13", pool=20, opened=True, players=(ADA, ROBOT), cells=None, **options
):
    """The first seat is to play. Melds lie one a row from column 2, unless `cells` says where."""
    options = Options(**options)
    own = len(read_faces(rack))
    position = Position.read(f"{rack} {other}", table, wrap=options.wrap)
    deal = shuffle(1, options.jokers, len(players))
    rest = [tile for tile in deal.order if tile not in position.rack + position.table_tiles]
    racks = [position.rack[:own], position.rack[own:], *((rest.pop(),) for _ in players[2:])]
    state = State(
        options,
        tuple(map(options.frozen_for, players)),
        tuple(racks),
        tuple(rest[:pool]),
        first=0,
        opened=(opened, *(True for _ in players[1:])),
        table=position.table,
        cells=tuple(Cell(*cell) for cell in cells or [(row, 2) for row in range(len(position.table))]),
    )
    return StagedRecord("romi", f"{rack} {table}"[:64], options, tuple(players), deal, start=state)
