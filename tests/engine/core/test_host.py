import pytest

from romi_engine.core.errors import IllegalMoveError, Problem
from romi_engine.games.rummy.judge import Fault
from romi_engine.games.rummy.moves import Draw, Play, TimeOut
from romi_engine.games.rummy.options import Options
from romi_engine.games.rummy.state import new_game
from tests.records import PLAYERS


def draw(view, chance, stop):
    return Draw()


def refusal(host, *submission):
    before = host.moves, host.view(0), host.open_racks()
    with pytest.raises(IllegalMoveError) as raised:
        host.submit(*submission)
    assert (host.moves, host.view(0), host.open_racks()) == before
    return raised.value.notices[0].code


def test_a_refused_move_is_named_and_changes_nothing():
    host = new_game(PLAYERS, 1)
    first = host.due
    assert refusal(host, 1 - first, Draw()) is Problem.OUT_OF_TURN
    assert refusal(host, first, Play(())) is Fault.NOTHING_LAID
    host.submit(first, Draw(), 0)
    assert refusal(host, first, Draw(), 0) is Problem.STALE_MOVE
    assert refusal(host, 1 - first, Draw(), 2) is Problem.STALE_MOVE
    assert host.play_out([draw, draw]) == host.outcome
    assert host.due is None
    assert refusal(host, first, Draw()) is Problem.GAME_OVER


def test_each_turn_has_a_fresh_clock_and_a_refusal_gains_no_time():
    host = new_game(PLAYERS, 1, Options(seconds=60))
    host.clock.start(0)
    refusal(host, host.due, Play(()))
    assert host.clock.left(45) == 15
    host.submit(host.due, Draw())
    assert (host.clock.running, host.clock.left(45)) == (False, 60)


def test_a_fork_goes_on_by_itself():
    host = new_game(PLAYERS, 1, Options(seconds=60))
    host.clock.start(0)
    fork, before = host.fork(), host.view(0)
    fork.submit(fork.due, Draw())
    assert (host.moves, host.view(0), host.clock.running) == ((), before, True)
    host.submit(host.due, TimeOut(2))
    assert (host.moves, fork.moves) == ((TimeOut(2),), (Draw(),))
