"""What Romi's presenter does when a turn's time is up."""

import pytest

from romi_engine.core.model import Player
from romi_engine.core.picture import Badge
from tests.staging import ADA


@pytest.mark.parametrize(("level", "tiles"), [("beginner", 0), ("intermediate", 1), ("expert", 2)])
def test_a_time_out_takes_the_turn_back_and_costs_by_level(romi, time, level, tiles):
    romi.stage("r7 b2 k1", "r4 r5 r6", seconds=15, penalty=True, players=(ADA, Player("Robot", level)))
    romi.drag("k1", 0)
    romi.click("r7")
    cancelled = romi.screen.drags_cancelled
    time.let_pass(5)
    assert romi.message == "Ten seconds left."
    time.let_pass(10)
    assert romi.message.startswith("Time is up.")
    assert len(romi.marked(Badge.NEW).split()) == tiles
    assert (romi.screen.drags_cancelled == cancelled) == romi.presenter.acting == (tiles == 0)
    assert romi.melds == ["r4 r5 r6" if tiles else "r4 r5 r6 r7"]
    assert romi.rack.startswith("k1 r7 b2") == bool(tiles)


def test_a_legal_table_with_an_empty_rack_wins_on_time_out(romi, time):
    romi.stage("r7", "r4 r5 r6", seconds=5, penalty=True)
    romi.click("r7")
    time.let_pass(5)
    assert romi.link.outcome.winner == 0


def test_a_time_out_is_still_told_when_the_turn_comes_round(romi, time):
    romi.stage("r7 b2", seconds=5, penalty=True)
    time.let_pass(5)
    romi.wait()
    assert romi.message.startswith("Your time ran out, and your turn was taken back. Robot drew")
    romi.run("draw")
    romi.wait()
    assert romi.message.startswith("Robot")


@pytest.mark.parametrize(("level", "is_listed"), [("beginner", False), ("expert", True)])
def test_the_penalty_is_listed_only_where_it_applies(romi, level, is_listed):
    romi.stage("r7", seconds=15, penalty=True, players=(ADA, Player("Robot", level)))
    assert ("Time-out penalty" in dict(romi.picture.facts.rules)) == is_listed
