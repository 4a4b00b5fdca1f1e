import pytest

from romi_engine.games import GAMES
from tests.qt.monkey import Monkey


@pytest.mark.parametrize("game", GAMES)
def test_random_input_breaks_nothing(open_window, game):
    monkey = Monkey(open_window(game).window, seed=list(GAMES).index(game))
    monkey.run(500)
    assert len(monkey.visited) > 2
