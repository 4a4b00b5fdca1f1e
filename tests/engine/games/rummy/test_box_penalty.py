"""The time-out penalty of the boxed game, on one device and at a network table."""

import pytest

from romi_engine.core.errors import InputError
from romi_engine.core.model import Player
from romi_engine.core.picture import Badge
from romi_engine.core.tile_ids import write_tile_ids
from romi_engine.games.rummy.moves import Cell, LatePlay, Play, TimeOut
from romi_engine.local_link import LocalLink
from tests.presenting import RomiTable
from tests.staging import ADA, BO, staged
from tests.tables import Evening, best_move, preview, setup_of

BOX = {"seconds": 60, "box_penalty": True}
RACK, TABLE = "r7 b2 k5 k1", "r1 r2 r3 r4 r5 r6, y5 b5 J"


@pytest.fixture
def romi(time):
    return RomiTable(time)


def move_a_whole_meld(romi):
    romi.presenter.select([romi.tile(each) for each in ("y5", "b5", "J")])
    romi.drag("y5", Cell(5, 5))
    assert romi.cell("y5").row == 5


def split_a_run(romi):
    romi.presenter.select([romi.tile(each) for each in ("r4", "r5", "r6")])
    romi.drag("r4", Cell(5, 5))
    assert "r4 r5 r6" in romi.melds


def owe_a_joker(romi):
    romi.drag("k5", "J")
    assert romi.presenter.draft.owed


def lay_and_undo(romi):
    romi.click("r7")
    romi.run("undo")


@pytest.mark.parametrize(
    ("gestures", "tiles", "news"),
    [
        (lambda romi: None, 1, "Your time ran out. You drew 1 tile."),
        (move_a_whole_meld, 1, "Your time ran out. You drew 1 tile."),
        (lay_and_undo, 1, "Your time ran out. You drew 1 tile."),
        (
            lambda romi: romi.drag("k1", Cell(5, 5)),
            3,
            "Your time ran out, and your turn was taken back. You drew 3",
        ),
        (split_a_run, 3, "Your time ran out, and your turn was taken back. You drew 3"),
        (owe_a_joker, 3, "Your time ran out, and your turn was taken back. You drew 3"),
    ],
)
def test_an_untouched_table_costs_one_tile_and_an_unfinished_one_three(romi, time, gestures, tiles, news):
    romi.stage(RACK, TABLE, **BOX)
    gestures(romi)
    time.let_pass(60)
    assert romi.link.record.moves == (TimeOut(tiles),)
    assert romi.message.startswith("Time is up. You drew")
    assert (len(romi.marked(Badge.NEW).split()), sorted(romi.melds)) == (tiles, TABLE.split(", "))
    romi.wait()
    assert romi.message.startswith(news)


def test_a_legal_table_stands(romi, time):
    romi.stage(RACK, TABLE, **BOX)
    romi.click("r7")
    time.let_pass(60)
    assert (romi.message, romi.rack) == ("Time is up. You laid red 7.", "b2 k1 k5")
    romi.wait()
    assert romi.message.startswith("Your time ran out, and your play stood.")


def test_the_next_person_is_told_that_a_play_stood(romi, time):
    romi.stage(RACK, TABLE, players=(ADA, BO), **BOX)
    romi.presenter.lift_cover()
    romi.click("r7")
    time.let_pass(60)
    romi.wait()
    romi.presenter.lift_cover()
    assert romi.message == "Time is up. Ada laid red 7."


def test_an_opening_that_is_too_low_is_unfinished(romi, time):
    romi.stage("r1 r2 r3 k9", opened=False, **BOX)
    romi.click("r1", "r2", "r3")
    time.let_pass(60)
    assert romi.link.record.moves == (TimeOut(3),)


@pytest.mark.parametrize(("pool", "news"), [(2, "You drew 2 tiles."), (0, "You passed.")])
def test_a_short_pool_gives_what_it_has(romi, time, pool, news):
    romi.stage(RACK, TABLE, other="r7 y1 k13", pool=pool, **BOX)
    romi.drag("k1", Cell(5, 5))
    time.let_pass(60)
    romi.wait()
    assert romi.message.startswith(f"Your time ran out, and your turn was taken back. {news}")


def test_a_replay_of_the_last_round_is_not_taken_for_the_players_turn(romi, time):
    romi.stage("b2 k1", TABLE, other="r7 y1 k13", **BOX)
    romi.run("draw")
    romi.wait()
    time.let_pass(59)
    romi.presenter.speed = 0.1
    romi.run("show_again")
    time.let_pass(2)
    assert romi.link.record.moves[2] == TimeOut(1)


@pytest.mark.parametrize("level", ["beginner", "hoarder"])
@pytest.mark.parametrize("penalty", [False, True])
def test_it_holds_at_every_level_in_place_of_the_other_penalty(romi, time, level, penalty):
    romi.stage(RACK, players=(ADA, Player("Robot", level)), penalty=penalty, **BOX)
    assert [name for name, _ in romi.picture.facts.rules if "Time" in name] == ["Time-out as in the box"]
    time.let_pass(60)
    assert romi.link.record.moves == (TimeOut(1),)


def test_it_needs_a_clock(romi):
    romi.stage(RACK, box_penalty=True)
    assert [name for name, _ in romi.picture.facts.rules if "Time" in name] == []


@pytest.mark.parametrize(("options", "tiles"), [(BOX, 2), (BOX, 4), ({"box_penalty": True}, 3)])
def test_no_other_number_of_tiles_is_drawn(options, tiles):
    with pytest.raises(InputError):
        staged(RACK, **options).with_moves([TimeOut(tiles)]).replay()


def test_a_player_who_sits_down_again_shows_the_host_the_half_made_turn(romi, time, monkeypatch):
    romi.stage(RACK, TABLE, **BOX)
    romi.click("r7")
    shared = []
    monkeypatch.setattr(LocalLink, "share", lambda _, grid: shared.append(grid))
    RomiTable(time).sit(romi.link.record, romi.presenter.workspace())
    assert shared == [romi.picture.grid]


def test_the_play_that_a_host_lets_stand_may_lack_the_last_gesture(romi):
    romi.stage("r7 r8 k1", TABLE, **BOX)
    romi.click("r7")
    seen = LatePlay(romi.presenter.draft.grid.table)
    romi.click("r8")
    romi.link.submit(0, seen)
    assert (sorted(romi.rack.split()), romi.message) == (["k1", "r8"], "Time is up. You laid red 7.")
    assert "r1 r2 r3 r4 r5 r6 r7" in romi.melds


def test_a_host_judges_a_time_out_by_the_last_preview():
    evening = Evening(setup_of(options=BOX | {"opening": 0}))
    evening.wait(60)
    evening.mover.say(preview(evening.mover, repr(evening.mover.update.view.rack[0])))
    evening.wait(60)
    assert evening.host.moves == (TimeOut(1), TimeOut(3))
    while not isinstance(play := best_move("romi", evening.mover.update.view), Play):
        evening.step()
    evening.mover.say(preview(evening.mover, *map(write_tile_ids, play.table)))
    evening.wait(60)
    evening.restart()
    view = evening.watcher.again().update.view
    assert (view.table, view.history[-1].timed_out, view.history[1].drew) == (play.table, True, 3)
