"""How Romi's presenter shows the others' moves: as they come, in a review, and once more."""

import pytest

from romi_engine.core.model import Player
from romi_engine.core.picture import POOL, Badge, Glow
from romi_engine.core.presenter import Mode
from romi_engine.core.tiles import write_tiles
from romi_engine.games.rummy.moves import Cell, Draw, Play
from romi_engine.games.rummy.workspace import Placement, read_workspace
from romi_engine.replay import ReplayLink
from tests.presenting import RomiTable
from tests.records import played
from tests.screen import FarLink
from tests.staging import ADA, BO, staged


@pytest.fixture
def watching(time):
    """The player has drawn, and the computer is about to make two melds."""
    romi = RomiTable(time, speed=1)
    romi.stage("y1", "r4 r5 r6 r7, b1 b2 b3", other="b7 k7 k10 k11 k12 y13")
    romi.run("draw")
    return romi


def test_a_computers_play_is_shown_step_by_step_and_other_melds_stay(watching):
    watching.wait()
    seen = [picture.grid for picture in watching.screen.pictures]
    assert sorted({len(grid.cells) for grid in seen}) in ([7, 9, 12], [7, 10, 12])
    assert {grid.cells[watching.tile("b1")] for grid in seen} == {Cell(1, 2)}
    assert "Robot: lay black 10 11 12" in watching.news()


def test_a_computer_moves_only_once_the_last_move_has_been_shown(watching, time):
    watching.jobs.answer()
    assert len(watching.link.record.moves) == 1
    time.run_next_timer()
    assert len(watching.link.record.moves) == 2


def test_a_player_whose_turn_has_come_need_not_watch_the_rest(watching, time):
    watching.jobs.answer()
    time.run_next_timer()
    assert (len(watching.picture.grid.cells) < 12, watching.presenter.acting) == (True, False)
    watching.click("y1")
    assert (len(watching.picture.grid.cells), watching.presenter.acting) == (13, True)


def test_another_seats_draw_flies_as_a_back(romi):
    romi.stage("r7 k1")
    romi.run("draw")
    own = [motion for motion in romi.screen.motions if motion.source == POOL]
    romi.wait()
    others = [motion for motion in romi.screen.motions if motion.source == POOL][1:]
    assert [(write_tiles(each.reveal), each.backs) for each in own] == [(romi.marked(Badge.NEW), [])]
    assert [(each.reveal, each.backs) for each in others] == [((), [(1, 0)])]


def test_a_review_shows_any_moment_with_every_rack_and_nobody_plays(time):
    romi = RomiTable(time, mode=Mode.REVIEW)
    link = ReplayLink(played(moves=30), romi.jobs)
    romi.presenter.sit(link)
    romi.presenter.resume()
    link.wind_to(20)
    views = [link.view(0), link.view(1)]
    romi.presenter.show_moment(views[0], Placement.load(read_workspace(None), views), views[1].rack[:1])
    assert [set(each.rack.tiles) for each in romi.picture.racks] == list(map(set, link.open_racks()))
    assert sorted(romi.picture.grid.table) == sorted(views[0].table)
    assert romi.marked(Glow.HINT) == write_tiles(views[1].rack[:1])
    assert (romi.enabled, romi.jobs.busy) == (set(), False)


def test_another_guests_turn_is_watched_as_it_is_made_and_is_not_shown_again(time):
    record = staged("r7 k1", "r4 r5 r6", players=(ADA, BO, Player("Cem")))
    ada, cem = RomiTable(time), RomiTable(time, mode=Mode.NETWORK, speed=1)
    ada.sit(record)
    cem.sit(record, link=FarLink)

    def share(grid):
        cem.link.preview = grid
        cem.link.previewed.emit()

    ada.link.share = share
    ada.presenter.lift_cover()
    ada.click("r7")
    assert (cem.melds, cem.marked(Glow.PLAYED), cem.picture.seats[0].tiles) == (["r4 r5 r6 r7"], "r7", 1)
    ada.run("end_turn")
    cem.link.make(0, *ada.link.record.moves)
    cem.wait()
    assert list(filter(None, cem.news())) == ["Ada laid red 7."]
    assert cem.picture.grid == ada.picture.grid


def opened_after_a_split():
    """The computer has split the run that was on the table, and the game is then opened anew."""
    record = staged("k1 k2", "r4 r5 r6 r7", other="y4 b4 k13")
    host = record.replay()
    host.submit(0, Draw())
    run, rack = host.view(1).table[0], host.view(1).rack
    host.submit(1, Play((run[1:], (run[0], *rack[:2]))))
    return record.with_moves(host.moves)


def test_a_round_from_before_the_game_was_opened_is_shown_as_it_was_played(time):
    romi = RomiTable(time, speed=1)
    romi.sit(opened_after_a_split())
    romi.wait()
    romi.run("show_again")
    assert romi.melds == ["r4 r5 r6 r7"]
    assert [(seat.tiles, seat.has_turn) for seat in romi.picture.seats] == [(3, False), (3, True)]
    romi.wait()
    assert sorted(romi.melds) == ["r4 y4 b4", "r5 r6 r7"]
    assert [(seat.tiles, seat.has_turn) for seat in romi.picture.seats] == [(3, True), (1, False)]


def test_a_guest_who_never_saw_the_earlier_table_is_not_told_that_this_was_it(time):
    romi = RomiTable(time, speed=1)
    romi.sit(opened_after_a_split())
    romi.wait()
    romi.link.last_views = lambda seat, count: ()
    romi.run("show_again")
    assert romi.message == "These tiles were laid since your last turn."


def test_the_seat_that_is_said_to_be_playing_is_the_one_that_is_lit(time):
    romi = RomiTable(time, speed=1)
    romi.stage("k1 k2", "r4 r5 r6", other="r7 k13")
    seen, show = set(), romi.presenter.screen.show

    def note(picture, motion):
        seen.update((picture.prompt.instruction, seat.name) for seat in picture.seats if seat.has_turn)
        show(picture, motion)

    romi.presenter.screen.show = note
    romi.run("draw")
    romi.wait()
    assert {name for instruction, name in seen if instruction == "Robot is playing."} == {"Robot"}


def test_the_others_tiles_are_still_lit_when_an_untouched_turn_is_taken_up_again(time):
    first, second = RomiTable(time), RomiTable(time)
    first.sit(opened_after_a_split())
    second.sit(opened_after_a_split(), first.presenter.workspace())
    assert second.marked(Glow.PLAYED) == first.marked(Glow.PLAYED) == "y4 b4"
