"""Hints and exercises at Romi's table."""

from romi_engine.core.picture import Glow
from romi_engine.core.presenter import Mode
from romi_engine.games.rummy.coach.hint_giver import RummyHints
from romi_engine.games.rummy.moves import Draw, Play
from romi_engine.games.rummy.presenter import TurnExercise
from tests.presenting import RomiTable
from tests.screen import QueuedJobs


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
