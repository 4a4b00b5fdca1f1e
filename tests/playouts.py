"""One playout harness for every game: what must hold at each move, whoever plays."""

from collections.abc import Callable
from dataclasses import dataclass

from romi_engine.core.chance import Chance
from romi_engine.core.model import never

MOST_MOVES = 1000


@dataclass(frozen=True)
class Game:
    """What the harness must know of a game, beyond its `GameState`."""

    all_tiles: Callable
    """Given a state, every tile in it, wherever it lies."""

    reshuffled: Callable
    """Given a state, a seat and a `Chance`, the state with all that the seat cannot see dealt anew."""

    zero_sum: bool = True


def play_out(game, state, bots, peek_every=0):
    """Play to the end, and return each mover's view and move, and the outcome.

    At every `peek_every`th move the bot is asked again with the secrets reshuffled.
    """
    tiles = sorted(game.all_tiles(state))
    assert len(set(tiles)) == len(tiles), "a tile was dealt twice"
    turns = []
    while state.outcome is None:
        number, seat = len(turns), state.turn
        assert number < MOST_MOVES, "the game does not end"
        view = state.view(seat)
        move = bots[seat](view, Chance(number), never)
        disguised = game.reshuffled(state, seat, Chance(number))
        assert sorted(game.all_tiles(disguised)) == tiles, "reshuffling changed the set"
        assert disguised.view(seat) == view, "a view gives a secret away"
        if peek_every and number % peek_every == 0:
            assert bots[seat](disguised.view(seat), Chance(number), never) == move, "a move rests on a secret"
        state = state.apply(move)
        assert sorted(game.all_tiles(state)) == tiles, "a tile was lost or doubled"
        turns.append((view, move))
    assert len(state.outcome.scores) == len(state.racks)
    assert not game.zero_sum or sum(state.outcome.scores) == 0, "the scores do not sum to zero"
    return turns, state.outcome
