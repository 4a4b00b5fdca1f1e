"""What Romi's presenter stores beside a saved game."""

import json

import pytest

from romi_engine.games.rummy.moves import Cell, Draw
from romi_engine.games.rummy.workspace import read_workspace
from tests.presenting import RomiTable
from tests.staging import ADA, BO, ROBOT, staged


def stored(table):
    return json.loads(json.dumps(table.presenter.workspace()))


def test_a_workspace_brings_back_the_half_made_turn_with_its_undo_steps(romi, time):
    romi.stage("r7 k1 b2", "r4 r5 r6")
    romi.drag("k1", 0)
    romi.click("r7")
    romi.drag("b2", Cell(5, 5))
    again = RomiTable(time)
    again.sit(romi.link.record, stored(romi))
    assert (again.picture.grid, again.picture.racks) == (romi.picture.grid, romi.picture.racks)
    again.run("undo", "undo")
    assert (again.melds, again.rack) == (["r4 r5 r6"], "k1 r7 b2")


def test_a_workspace_from_before_a_move_keeps_the_racks_order_but_not_the_turn(romi, time):
    romi.stage("r7 k1 b2", "r4 r5 r6")
    romi.drag("k1", 0)
    romi.click("r7")
    again = RomiTable(time)
    again.sit(romi.link.record.with_moves([Draw(), Draw()]), stored(romi))
    assert (again.melds, again.rack[:8], again.presenter.is_touched) == (["r4 r5 r6"], "k1 r7 b2", False)


@pytest.mark.parametrize(
    "workspace", [7, {"melds": [["x9", 0, 0]]}, {"racks": {"0": ["y3"]}}, {"moves": 0, "draft": {"a": 1}}]
)
def test_an_unsound_workspace_loses_no_game(romi, workspace):
    romi.sit(staged("r7 k1", "r4 r5 r6"), workspace)
    assert (romi.melds, romi.rack, romi.presenter.acting) == (["r4 r5 r6"], "r7 k1", True)


def test_a_game_with_fewer_seats_forgets_whose_turn_was_being_made(romi):
    romi.stage("r7", players=(ROBOT, ROBOT, ADA))
    romi.stage("r7", players=(ADA, BO))
    assert read_workspace(romi.presenter.workspace()).moves == 0
