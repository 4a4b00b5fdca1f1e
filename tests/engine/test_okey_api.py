"""Both Okeys through their public modules."""

from functools import partial

import pytest

from romi_engine import IllegalMoveError, Player, okey, okey101, run_arena
from romi_engine.core.model import never
from tests.engine.cli.running import romi
from tests.okey101_games import random_record

PLAYERS = [Player(name) for name in "ABCD"]
each_okey = pytest.mark.parametrize("game", [okey, okey101], ids=["okey", "okey101"])


def assert_judged_alike(game, host, moves):
    for seat in range(4):
        for move in moves:
            try:
                host.fork().submit(seat, move)
            except IllegalMoveError as error:
                faults = error.notices
            else:
                faults = ()
            assert game.judge(host.view(seat), move) == faults


def test_the_judge_of_classic_okey_agrees_with_the_host_from_a_view_alone():
    host, bot = okey.new_game(PLAYERS, 3, okey.Options(match=True)), okey.bot_for("normal")
    while (seat := host.due) is not None:
        move, tile = bot(host.view(seat), host.chance(), never), host.view(0).rack[0]
        assert_judged_alike(
            okey, host, [move, okey.Draw(), okey.Take(), okey.Show(), okey.Finish(tile), okey.Discard(tile)]
        )
        host.submit(seat, move)
    assert host.outcome.winner is not None
    assert_judged_alike(okey, host, [okey.Draw()])


def test_the_judge_of_101_okey_agrees_with_the_host_from_a_view_alone():
    record = random_record(58)
    for host in record.steps():
        assert_judged_alike(okey101, host, set(record.moves))


@each_okey
def test_a_win_counts_for_both_partners_and_the_drawn_games_are_the_rest(game):
    bots = [game.bot_for(level) for level in ("normal", "easy", "easy", "easy")]
    standings = run_arena(bots, partial(game.new_game, options=game.Options(partners=True)), games=12)
    first, second, third, fourth = (seat.wins for seat in standings.seats)
    assert (first, second) == (third, fourth)
    assert 0 < first + second == standings.games - standings.drawn


def test_the_command_plays_classic_okey_with_partners():
    (standings,) = romi("arena", "normal", *["easy"] * 3, "--partners", "--games", 4, "--json").answers
    assert sum(seat["wins"] for seat in standings["seats"]) == 2 * (4 - standings["drawn"]) > 0


@each_okey
def test_an_arena_gives_the_same_standings_in_several_processes(game):
    play = partial(run_arena, [game.bot_for("easy")] * 4, game.new_game, games=2)
    assert play(jobs=2) == play(jobs=1)
