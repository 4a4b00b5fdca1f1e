"""The computers. Each is a function at the top of a module, so that it can be sent to another process."""

from tests.toy.rules import Move


def legal_moves(view):
    """From the lowest tile to the highest, and then the pass."""
    moves = [*map(Move, sorted(view.rack, key=lambda tile: tile.number)), Move()]
    return [move for move in moves if not view.fault(move)]


def careless(view, chance, stop):
    """A bot takes its luck from `chance` alone, so that the same deal gives the same game."""
    moves = legal_moves(view)
    return moves[chance.below(len(moves))]


def thrifty(view, chance, stop):
    """A longer search would have to poll `stop`."""
    return legal_moves(view)[0]


BOTS = {"careless": careless, "thrifty": thrifty}
