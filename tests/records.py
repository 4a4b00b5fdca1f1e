"""Saved games for tests, played without the solver."""

from itertools import count

from romi_engine.core.model import Player
from romi_engine.core.tiles import Supply, count_faces
from romi_engine.games.rummy.dealing import shuffle
from romi_engine.games.rummy.moves import Cell, Draw, Play, TimeOut
from romi_engine.games.rummy.opening import find_opening, opening_goal
from romi_engine.games.rummy.options import Options
from romi_engine.record import Record

PLAYERS = (Player("Ayşe"), Player("Computer", "expert"))


def own_melds(view):
    """Lay melds from the rack alone, or else draw."""
    minimum = 0 if view.opened[view.seat] else view.options.opening
    points, melds = find_opening(count_faces(view.rack), minimum, view.options.wrap)
    if points < opening_goal(minimum):
        return Draw()
    table = view.table + tuple(map(Supply(view.rack).take, melds))
    return Play(table, tuple(Cell(index % 8, index // 8 * 6) for index in range(len(table))))


def played(deal=1, moves=None, players=PLAYERS, **rules):
    """A record of that many moves, or of a whole game. The fourth move is a time-out."""
    options = Options(**rules)
    record = Record.new("romi", options, players, shuffle(deal, options.jokers, len(players)))
    host = record.replay()
    for number in count():
        if host.outcome or number == moves:
            break
        host.submit(host.due, TimeOut(2) if number == 3 else own_melds(host.view(host.due)))
    return record.with_moves(host.moves)
