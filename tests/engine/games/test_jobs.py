"""A presenter's long searches can be made in another process, and the table goes on meanwhile."""

import pickle

import pytest

from romi_engine.core.jobs import JobQueue, to_the_end
from romi_engine.games.okey.coach import OkeyHints
from romi_engine.games.okey101.coach.hints import Okey101Hints
from romi_engine.games.okey101.laying import Laying
from romi_engine.games.okey101.solver.laying_off import lay_off_all
from romi_engine.games.okey101.table.marks import faces_taken
from romi_engine.games.okey101.table.next_step import has_lay_off
from romi_engine.games.okey101.view import Stage
from romi_engine.games.rummy.coach.hint_giver import RummyHints
from romi_engine.games.rummy.moves import Draw
from romi_engine.okey_common.dealing import tile_set
from romi_engine.okey_common.picture import OnTable
from tests.okey101_games import MELDS, OPENING
from tests.okey101_table import Table101
from tests.presenting import OkeyTable, RomiTable
from tests.screen import QueuedJobs
from tests.tables import Evening, setup_of


class FarJobs(QueuedJobs):
    """Jobs and their results are copied, as they are on their way to another process and back."""

    def ask(self, job, answer):
        super().ask(copied(job), lambda result: answer(copied(result)))

    def finish(self):
        while self.busy:
            self.answer()


def copied(value):
    return pickle.loads(pickle.dumps(value))


def far(table):
    table.presenter.use_jobs(jobs := FarJobs())
    return jobs


def test_jobs_of_different_kinds_take_turns_and_one_of_the_same_kind_gives_way():
    queue, answers = JobQueue(), []
    queue.runner, one, other = FarJobs(), queue.lane(), queue.lane()
    for lane, number in (one, -1), (other, -2), (other, -3), (one, -4):
        lane.ask(to_the_end(abs, number), answers.append)
    assert (one.busy, other.busy, answers) == (True, True, [])
    queue.runner.finish()
    assert (one.busy, other.busy, answers) == (False, False, [3, 4])


def test_a_job_that_is_never_answered_holds_up_no_later_one():
    queue, answers = JobQueue(), []
    queue.runner, lost = FarJobs(), queue.lane()
    lost.ask(to_the_end(abs, -1), answers.append)
    queue.runner.cancel()
    queue.lane().ask(to_the_end(abs, -2), answers.append)
    queue.runner.finish()
    assert (lost.busy, answers) == (False, [2])


def test_a_gesture_that_follows_arrange_waits_for_it(time):
    table = RomiTable(time)
    table.stage("k1 k2 k3 r9 y9 b9 r4")
    jobs, before = far(table), table.rack
    table.run("arrange", "sort")
    assert table.rack == before
    jobs.finish()
    assert None not in table.picture.racks[0].rack.slots
    table.run("undo")
    assert table.rack == "r9 y9 b9 k1 k2 k3 r4"


def test_a_long_row_of_clicks_and_the_end_of_the_turn_keep_their_order(time):
    here, there, rack = RomiTable(time), RomiTable(time), "r9 r10 r11 k1 k2 k3 y5 b5 k5 b1"
    for table in here, there:
        table.stage(rack)
    jobs = far(there)
    for table in here, there:
        table.click(*rack.split()[:-1])
        table.run("end_turn")
    assert (len(there.link.record.moves), jobs.busy) == (0, True)
    jobs.finish()
    assert there.link.record.moves == here.link.record.moves != ()


def computer_plays(time):
    table = RomiTable(time, speed=1)
    table.stage("b1 y3", other="r10 r11 r12 k4 y4 b4 k9")
    jobs = far(table)
    table.presenter.submit(Draw())
    while not jobs.busy:
        table.jobs.answer() if table.jobs.busy else time.run_next_timer()
    return table, jobs


def test_a_play_is_shown_step_by_step_once_its_steps_are_found(time):
    table, jobs = computer_plays(time)
    assert table.melds == []
    jobs.finish()
    assert len(table.melds) == 1
    table.wait()
    assert (len(table.melds), table.presenter.acting) == (2, True)


def test_a_play_whose_steps_are_late_is_shown_in_one_go(time):
    table, jobs = computer_plays(time)
    time.run_next_timer()
    assert (len(table.melds), jobs.busy) == (2, False)
    table.wait()
    table.run("show_again")
    time.run_next_timer()
    jobs.finish()
    assert len(table.melds) == 1


def test_romis_hints_follow_a_move_by_hand(time):
    table = RomiTable(time)
    table.stage("r10 r11 r12 b1")
    jobs, hints = far(table), RummyHints(table.presenter, table.presenter.jobs.lane())
    while not table.picture.arrow:
        hints.give()
        jobs.finish()
    table.click("r10")
    assert table.picture.arrow is None
    jobs.finish()
    hints.give()
    assert table.melds == ["r10 r11 r12"]


def test_101_arranges_lays_off_and_tries_a_long_drop_in_jobs(time):
    table = Table101(time)
    table.stage("k7 r4 r5 r6 r7 k8 b2 k9 b13 y1", table=("r1 r2 r3", "b10 b11 b12"), openings=(MELDS, MELDS))
    jobs = far(table)
    table.put("r7 r5 r4 r6", OnTable(0))
    table.run("arrange", "lay_off_all", "open_melds")
    assert table.melds == ["r1 r2 r3", "b10 b11 b12"]
    jobs.finish()
    assert table.melds == ["r1 r2 r3 r4 r5 r6 r7", "b10 b11 b12 b13", "k7 k8 k9"]


@pytest.mark.parametrize(
    ("kind", "hints", "rack"),
    [
        (OkeyTable, OkeyHints, "r1 r2 r3 k5 k6 k7 b9 b10 b11 y2 y4 k11 r8 b3"),
        (Table101, Okey101Hints, f"{OPENING}, b1"),
    ],
)
def test_an_okey_hint_is_a_job(time, kind, hints, rack):
    table = kind(time)
    table.stage(rack)
    jobs = far(table)
    hints(table.presenter, table.presenter.jobs.lane()).give()
    jobs.finish()
    assert table.picture.arrow


def test_the_quick_marks_of_101_agree_with_the_judge_and_with_lay_off_all():
    evening, answers = Evening(setup_of("okey101"), people=4), []
    while evening.host.due is not None:
        for seat in range(4):
            laying = Laying.of(evening.host.view(seat))
            if laying.view.stage is Stage.LAYING:
                answers.append(has_lay_off(laying))
                assert answers[-1] == bool(lay_off_all(laying))
        evening.step()
    for meld in laying.melds:
        rules = laying.view.rules
        plain = (tile for tile in tile_set() if not rules.is_okey(tile))
        assert faces_taken(meld, rules) == {tile.face for tile in plain if meld.takes(tile, rules)}
    assert set(answers) == {True, False}
