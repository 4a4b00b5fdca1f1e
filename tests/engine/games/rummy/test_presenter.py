"""Romi's turns, commands and frames, as its presenter gives them to a screen."""

import json

import pytest

from romi_engine.core.model import Player
from romi_engine.core.picture import POOL, Badge, CommandState, Cue, Glow, Tone
from romi_engine.core.presenter import Mode
from romi_engine.core.tiles import write_tiles
from romi_engine.games.rummy.coach.hint_giver import RummyHints
from romi_engine.games.rummy.moves import Cell, Draw, Play
from romi_engine.games.rummy.presenter import TurnExercise
from romi_engine.games.rummy.workspace import Placement, read_workspace
from romi_engine.replay import ReplayLink
from tests.presenting import RomiTable
from tests.records import played
from tests.screen import FarLink, QueuedJobs
from tests.staging import ADA, BO, ROBOT, staged

IN_TURN = {"draw", "end_turn", "validate", "clean"}
AT_ANY_TIME = {"sort", "arrange", "show_played"}


@pytest.fixture
def romi(romi_table):
    return romi_table


# Commands.


def test_the_commands_follow_the_turn_and_say_why_not(romi):
    romi.stage("r7 k1", "r4 r5 r6", pool=0)
    assert romi.enabled == IN_TURN | AT_ANY_TIME
    romi.click("r7")
    assert romi.enabled == IN_TURN | AT_ANY_TIME | {"undo", "restore"}
    romi.run("undo")
    assert (romi.enabled, romi.message) == (IN_TURN | AT_ANY_TIME | {"redo"}, "Undone.")
    romi.run("draw")
    assert romi.enabled == AT_ANY_TIME
    waiting = CommandState(False, "Wait for your turn: Robot is playing.")
    assert {romi.picture.commands[name] for name in IN_TURN} == {waiting}
    romi.wait()
    assert romi.enabled == AT_ANY_TIME | {"show_result", "show_again"}
    assert romi.picture.commands["draw"] == CommandState(False, "The game is over.")


def test_draw_marks_the_new_tile_and_passes_the_turn(romi):
    romi.stage("r7 k1")
    romi.run("draw")
    romi.wait()
    assert romi.marked(Badge.NEW) == romi.rack.split()[-1]
    assert [turn.seat for turn in romi.presenter.seen.history] == [0, 1]


def test_draw_asks_before_putting_things_back(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    romi.click("r7")
    romi.run("draw")
    romi.answer("Keep playing")
    assert romi.melds == ["r4 r5 r6 r7"]
    romi.run("draw")
    romi.answer("Draw")
    assert romi.melds == ["r4 r5 r6"]
    assert romi.rack.startswith("r7 k1 ")


@pytest.mark.parametrize(("pool", "way_out"), [(20, "Draw"), (0, "Pass")])
def test_ending_with_nothing_laid_offers_to_draw_or_restore(romi, pool, way_out):
    romi.stage("k1", "r4 r5 r6 r7", pool=pool)
    romi.drag("r7", Cell(5, 5))
    romi.run("end_turn")
    assert romi.answers() == [way_out, "Restore", "Keep playing"]
    romi.answer("Restore")
    assert romi.melds == ["r4 r5 r6 r7"]
    romi.run("end_turn")
    assert romi.answers() == [way_out, "Keep playing"]
    romi.answer(way_out)
    assert romi.link.record.moves == (Draw(),)


@pytest.fixture
def broken(romi):
    romi.stage("r7 k1 k2 y9", "r4 r5 r6, b1 b2 b3 b4")
    romi.click("r7", "k1", "k2")
    romi.drag("b4", Cell(6, 15))
    romi.run("end_turn")
    return romi


def test_one_undo_brings_a_restored_attempt_back(broken):
    before = broken.melds
    broken.answer("Restore")
    assert (broken.melds, broken.marked(Glow.FAULT)) == (["r4 r5 r6", "b1 b2 b3 b4"], "")
    broken.run("undo")
    assert broken.melds == before


def test_revert_invalid_takes_back_only_own_tiles_and_keeps_other_faults_marked(broken):
    broken.answer("Revert invalid")
    assert (broken.rack, broken.marked(Glow.FAULT)) == ("y9 k1 k2", "b4")
    broken.run("end_turn")
    assert broken.answers() == ["Modify", "Restore"]


def test_a_fault_stays_marked_until_it_is_mended(broken):
    broken.answer("Modify")
    assert broken.marked(Glow.FAULT) == broken.marked(Badge.FAULT) == "b4 k1 k2"
    broken.drag("b4", "b3")
    assert broken.marked(Glow.FAULT) == "k1 k2"


@pytest.mark.parametrize(
    ("stage", "gestures", "words", "tiles"),
    [
        ({"rack": "r1 r2 r3 k1", "opened": False}, [("r1",), ("r2",), ("r3",)], "worth 6 points", "r1 r2 r3"),
        ({"rack": "r5 k1", "table": "r4 J r6"}, [("r5", "J")], "same turn", "J"),
        (
            {"rack": "r2 k1", "table": "r4 r5 r6 J", "frozen_people": True},
            [("J", Cell(0, 1)), ("r2", Cell(0, 0))],
            "frozen joker",
            "J",
        ),
    ],
)
def test_validate_names_and_marks_each_kind_of_fault(romi, stage, gestures, words, tiles):
    romi.presenter.free_placement = True
    romi.stage(**stage)
    for gesture in gestures:
        (romi.click if len(gesture) == 1 else romi.drag)(*gesture)
    romi.run("validate")
    assert words in romi.message
    assert romi.marked(Glow.FAULT) == tiles
    assert romi.presenter.acting


def test_validate_says_when_all_is_well(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    romi.run("validate")
    assert romi.message == "All is well on the table, but you have not laid a tile yet."
    romi.click("r7")
    romi.run("validate")
    assert romi.message == "All is well. You may end your turn."


# Gestures that are refused.


def test_out_of_turn_only_the_rack_can_be_rearranged(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    romi.run("draw")
    for gesture in lambda: romi.click("r7"), lambda: romi.drag("r4", Cell(5, 5)):
        romi.presenter.say("")
        gesture()
        assert (romi.message, romi.melds) == ("Wait for your turn: Robot is playing.", ["r4 r5 r6"])
    romi.drag("k1", 0)
    romi.wait()
    assert romi.rack.startswith("k1 r7")


@pytest.mark.parametrize(
    ("opened", "gesture", "words"),
    [
        (False, lambda romi: romi.drag("r4", Cell(5, 5)), "locked until you open"),
        (True, lambda romi: romi.drag("r4", 0), "Only tiles that you laid in this turn"),
        (True, lambda romi: romi.presenter.drop(None), "on the table or on your rack"),
    ],
)
def test_a_refused_gesture_is_explained_and_changes_nothing(romi, opened, gesture, words):
    romi.stage("r7 k1", "r4 r5 r6", opened=opened)
    gesture(romi)
    assert words in romi.message
    assert (romi.screen.prompts[-1].tone, romi.screen.cues[-1]) == (Tone.WARNING, Cue.REFUSE)
    assert (romi.melds, romi.rack, romi.presenter.is_touched) == (["r4 r5 r6"], "r7 k1", False)


def test_a_new_meld_is_announced(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    romi.click("r7")
    assert romi.screen.announcements == ["red 4 5 6 7"]
    assert (romi.marked(Glow.OWN), romi.picture.seats[0].tiles) == ("r7", 1)


# Time-outs.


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


# The frames that show a move.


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


# The workspace.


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


# Hints.


def test_each_hint_gives_more_away_until_the_play_is_made(romi):
    romi.stage("r7 k1", "r4 r5 r6")
    hints, told = RummyHints(romi.presenter, romi.jobs), []
    for _ in range(4):
        hints.give()
        romi.wait()
        told.append((romi.message, romi.marked(Glow.HINT)))
    assert told == [
        ("You can lay 1 tile.", ""),
        ("From your rack, lay red 7.", "r7"),
        ("On the table, this changes: red 4 5 6. The next hint shows the first step.", "r4 r5 r6 r7"),
        ("Step 1 of 1: add red 7 to red 4 5 6. This gets red 7 off your rack.", "r7"),
    ]
    assert romi.melds == ["r4 r5 r6"]
    hints.give()
    romi.wait()
    assert (romi.melds, romi.link.record.hinted) == (["r4 r5 r6 r7"], True)


def test_a_slow_hint_is_excused_and_is_dropped_if_the_table_has_changed(romi, time):
    romi.stage("r7 k1", "r4 r5 r6")
    jobs = QueuedJobs()
    RummyHints(romi.presenter, jobs).give()
    time.let_pass(1)
    assert romi.message == "Thinking…"
    romi.click("r7")
    jobs.answer()
    assert (romi.message, romi.link.record.hinted) == ("Lay more tiles, or end your turn.", False)


# Practice, the review and the network.


def test_an_exercise_gives_the_advice_and_admits_only_its_own_move(time):
    romi = RomiTable(time, mode=Mode.PRACTICE)
    romi.presenter.exercise = TurnExercise(
        lambda: f"{len(romi.presenter.draft.laid)} laid", lambda move: move != Draw()
    )
    romi.stage("r7 k1", "r4 r5 r6")
    romi.run("draw")
    assert (romi.message, romi.link.record.moves) == ("0 laid", ())
    romi.click("r7")
    assert romi.message == "1 laid"
    romi.run("end_turn")
    assert [type(move) for move in romi.link.record.moves] == [Play]


def test_an_exercise_that_admits_no_move_never_ends_its_turn(time):
    romi = RomiTable(time, mode=Mode.PRACTICE)
    romi.presenter.exercise = TurnExercise(lambda: "")
    romi.stage("r7", "r4 r5 r6")
    romi.click("r7")
    romi.run("end_turn")
    assert (romi.link.record.moves, romi.presenter.acting) == ((), True)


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


# Showing a round again.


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


@pytest.mark.parametrize(("other", "is_named"), [(BO, False), (Player("Cem", "expert"), True)])
def test_a_rule_for_computers_is_named_only_where_one_plays(romi, other, is_named):
    romi.stage("r7 k1", players=(ADA, other))
    assert ("Computers cannot move jokers" in [rule.name for rule in romi.picture.facts.rules]) is is_named


def test_a_game_with_fewer_seats_forgets_whose_turn_was_being_made(romi):
    romi.stage("r7", players=(ROBOT, ROBOT, ADA))
    romi.stage("r7", players=(ADA, BO))
    assert read_workspace(romi.presenter.workspace()).moves == 0
