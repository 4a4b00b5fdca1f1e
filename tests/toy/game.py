"""The `Game`, which is all that files, commands, the server and a screen know of Climb."""

from romi_engine.core.errors import require_range
from romi_engine.core.game import Game
from romi_engine.core.host import Host
from romi_engine.core.model import Deal
from tests.toy import saved_form, wire_form
from tests.toy.bots import BOTS, legal_moves
from tests.toy.presenter import ClimbPresenter
from tests.toy.rules import Fault, Options, State, shuffle


class Climb(Game):
    name, since = "climb", 2
    seats = range(2, 5)
    levels = tuple(BOTS)
    options = Options
    faults = Fault
    saved_form = saved_form
    # A larger game makes these two properties that import late, so that its commands start quickly.
    wire_form = wire_form
    presenter = ClimbPresenter

    def new_host(self, players, deal, options):
        require_range("seats", len(players), self.seats[0], self.seats[-1])
        state = State.dealt(deal if isinstance(deal, Deal) else shuffle(deal), options, len(players))
        return Host(state, players, options.seconds, visible_tiles=lambda view: view.rack)

    def next_deal(self, options, seats, source, last, winner):
        """The last winner starts. Said here once, it holds at a local table and at a network table."""
        return options, shuffle(source, first=winner or 0)

    def bot_for(self, level):
        return BOTS[level]

    def absent_move(self, view):
        return legal_moves(view)[-1]

    def time_out_move(self, view, preview, players, level):
        return self.absent_move(view)


GAME = Climb()
"""The registry looks for this name in the module that a `Registration` gives."""
