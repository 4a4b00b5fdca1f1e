"""The hints and the review of 101 Okey. The okey is y9."""

import pytest

from romi_engine.core.chance import Chance
from romi_engine.core.examination import Examination, examine
from romi_engine.core.model import never
from romi_engine.core.tiles import write_tiles
from romi_engine.core.translation import Translator
from romi_engine.games.okey101.bots import bot_for
from romi_engine.games.okey101.coach.hints import Okey101Hints
from romi_engine.games.okey101.coach.oversights import Hindsight, find_oversight
from romi_engine.games.okey101.coach.review import Okey101Reviewer, oversight_text
from romi_engine.games.okey101.melds import HIGH, LOW
from romi_engine.games.okey101.moves import Draw, GiveBack, RefusedOpening, Take
from romi_engine.okey_common.picture import OnTable
from romi_engine.record import Record
from romi_engine.replay import moments_of
from tests.okey101_games import (
    FIVE_PAIRS,
    OPENING,
    WHOLE_RACK,
    dealt,
    lay,
    random_options,
    random_record,
    record_of,
    rich_deal,
    staged,
    turn_of,
)
from tests.okey101_table import FELT, Table101
from tests.okey_games import EASY, MEHMETS, OWN_PILE
from tests.screen import QueuedJobs

NINETY = "k11 k12 k13, r10 b10 y10, r7 r8 r9"
NEVER_OPENED, OPENED, COUNTED = (
    Hindsight(False, False, False, True),
    Hindsight(True, False, False, False),
    Hindsight(True, False, True, False),
)


class Hinted(Table101):
    def __init__(self, time):
        super().__init__(time)
        self._hint_jobs = QueuedJobs()
        self._hints = Okey101Hints(self.presenter, self._hint_jobs)

    def press_hint(self):
        self._hints.give()
        if self._hint_jobs.busy:
            self._hint_jobs.answer()

    def follow_hint(self):
        """Show a hint and make it. Return its words, its lit tiles and the goal of its arrow."""
        self.press_hint()
        arrow = self.picture.arrow
        shown = self.message, write_tiles(sorted(self.presenter.lit)), arrow and arrow.goal
        self.press_hint()
        self.wait()
        return shown


@pytest.fixture
def table(time):
    return Hinted(time)


def test_hints_lead_through_a_turn_one_step_at_a_time(table):
    table.stage(f"{NINETY}, b4 b5, y4 k1 k8 y13", table=["", "y5 y6 y7"], offered="b6")
    steps = [table.follow_hint() for _ in range(2)]
    assert steps[0][:2] == ("Take blue 6: with it you can open.", "b6")
    assert steps[1][0].startswith("Open with 105 points: ")
    assert steps[1][1:] == ("r7 r8 r9 r10 y10 b4 b5 b6 b10 k11 k12 k13", FELT)
    assert table.follow_hint() == ("Lay off yellow 4: it fits a meld on the table.", "y4", OnTable(0, LOW))
    assert table.follow_hint()[1:] == ("y13", OWN_PILE)
    assert table.view.openings[0].worth == 105


def test_hinted_melds_are_set_apart_so_that_they_can_be_dragged_along_the_arrow(table):
    table.stage("k11 r10 r7 b4 k12 b10 r8 b5 k13 y10 r9 b6 k1 k8")
    table.press_hint()
    arrow = table.picture.arrow
    assert len(arrow.tiles) == 3
    table.presenter.drop(table.presenter.grab(arrow.tiles[0]), arrow.goal)
    assert table.message == "You open with 105."


def test_hints_swap_an_okey_and_finish_with_it(table):
    table.stage("r7, k1 k2 k3, b4", table=["b1 b2 b3", "r5 r6 y9"])
    finish = "You can finish in this turn!"
    assert [table.follow_hint() for _ in range(4)] == [
        (f"{finish} Swap red 7 for the okey that stands for it.", "r7", OnTable(1)),
        (f"{finish} Lay black 1 2 3: tiles on the table cost you nothing.", "k1 k2 k3", FELT),
        (f"{finish} Lay off blue 4: it fits a meld on the table.", "b4", OnTable(0, HIGH)),
        ("Finish with the okey, yellow 9: that doubles the scores!", "y9", OWN_PILE),
    ]
    assert table.view.outcome.scores[0] == -202


def test_a_hint_gives_back_a_tile_that_cannot_be_laid(table):
    table.stage(f"{NINETY}, y4 b1 k8", offered="b6")
    table.press_hint()
    assert table.message == "Draw from the deck: blue 6 would not let you open."
    table.click(MEHMETS)
    table.wait()
    assert table.follow_hint() == ("Give blue 6 back: there is no good way to lay it.", "b6", MEHMETS)
    assert table.follow_hint()[0] == "Draw from the deck, since you gave the discard back."


def test_a_hint_passes_over_the_twin_of_a_tile_that_can_be_laid(table):
    table.stage(f"{NINETY}, b4 b5 b6, y1 k1 k8", offered="b6")
    assert table.follow_hint()[0] == "Draw from the deck: you can lay as much without blue 6."


def test_a_hint_goes_on_from_what_has_been_laid_and_undoes_what_spoils_a_finish(table):
    table.stage("r3, b7 k7 y7 r7, r8, k1", table=["r4 r5 r6"])
    table.put("r3", OnTable(0, LOW))
    table.put("b7 k7 y7 r7", FELT)
    table.run("arrange_pairs")
    assert table.follow_hint()[0].startswith("Press Undo")
    assert table.melds == ["r3 r4 r5 r6"]
    assert table.follow_hint()[0].startswith("You can finish in this turn! Lay ")


@pytest.mark.parametrize("seed", range(4))
def test_hints_alone_play_a_hand_with_no_refusal_and_no_penalty_of_the_players_making(table, seed):
    chance = Chance(seed)
    table.sit(Record.new("okey101", random_options(chance), EASY, rich_deal(chance)))
    table.wait()
    for _ in range(100):
        if table.view.outcome:
            break
        before = table.presenter.laying
        shown = table.follow_hint(), table.message
        assert table.presenter.laying != before, shown
    assert table.view.outcome
    assert not [it for it in table.view.penalties if it.seat == 0 and it.offence.value.endswith("discarded")]


def remark(state, move, later=NEVER_OPENED):
    """The verdict and its tiles. The better moves must be legal."""
    move = turn_of(state, *move) if isinstance(move, list) else move
    if (found := find_oversight(state.view(0), move, later)) is None:
        return None
    for better in found.better_moves:
        state = state.apply(better)
    return oversight_text(Translator(), found, None), write_tiles(sorted(found.tiles))


def test_a_missed_finish_is_marked():
    words = "Laying these tiles, and discarding black 1, would have finished the hand."
    assert remark(staged("r7 r8 k1", table=["r4 r5 r6"]), ["k1"], OPENED) == (words, "r7 r8")
    state = staged("r8 k1", table=["r4 r5 r6"], offered="r7")
    assert remark(state, Draw(), OPENED) == ("Taking red 7 would have finished the hand.", "r7")
    assert remark(state, Draw(), OPENED._replace(finished_the_turn=True)) is None
    assert remark(state.apply(Take()), GiveBack(), OPENED)[1] == "r7 r8"
    assert remark(state.apply(Take()), GiveBack(excused=True), OPENED) is None


def test_a_finish_that_the_okey_would_have_doubled_is_marked():
    state = staged("r7 y9", table=["r4 r5 r6"])
    assert remark(state, ["r7", "y9 low 0"], OPENED)[0].startswith("Finishing with the okey")
    assert remark(state, ["y9", "r7 on 0"], OPENED) is None


def test_an_opening_is_missed_only_by_a_seat_that_never_opens():
    state = staged(f"{OPENING}, b1 k5 y3")
    assert remark(state, ["b1"])[0] == "These tiles would have opened, with 102 points."
    assert remark(state, ["b1"], OPENED) is None
    assert remark(staged(f"{FIVE_PAIRS}, b1 k5 y3"), ["b1"])[0] == "These pairs would have opened."
    state = staged(f"{NINETY}, b4 b5, y1 k1 k8", offered="b6")
    assert remark(state, Draw())[0] == "Taking blue 6 would have opened."
    assert remark(state, Draw(), OPENED) is None


def test_only_a_penalty_that_could_be_avoided_is_marked():
    table = ["", "r4 r5 r6"]
    words = "That discard cost 101. Discarding black 1 would have cost nothing."
    assert remark(staged("r7 y9 k1", table=table), ["r7"]) == (words, "r7")
    assert remark(staged("r7 y9 k1", table=table), ["y9"]) == (words, "y9")
    assert remark(staged("r7 y9 r3", table=table), ["r7"]) is None
    state = staged("r7 r8 r9 r3", table=["k1 k1", "r4 r5 r6"])
    assert "After other laying" in remark(state, ["r9", "r7 on 1", "r8 on 1"], OPENED)[0]


def test_coffee_house_penalties_are_marked_at_the_move_that_was_wrong():
    useless = staged(f"{NINETY}, k1 k8", offered="b6", coffee_house=True)
    assert remark(useless, Take())[0] == "There was no way to lay blue 6, and giving it back cost 101."
    assert remark(useless.apply(Take()), GiveBack()) is None
    useful = staged("k1 k5 k8", table=["r4 r5 r6"], offered="r7", coffee_house=True)
    assert remark(useful, Take()) is None
    assert remark(useful.apply(Take()), GiveBack(), OPENED)[0].startswith("Giving red 7 back cost 101")
    state = staged(f"{NINETY}, k1 k8", coffee_house=True)
    assert remark(state, RefusedOpening(lay(state.racks[0], NINETY)))[0].startswith("That opening was not")


def test_tiles_that_could_be_laid_are_marked_only_if_they_were_counted():
    state = staged("r7 r8 k1 k13", table=["r4 r5 r6"])
    words = "These tiles could have been laid, which would have saved 15 points."
    assert remark(state, ["k13"], COUNTED) == (words, "r7 r8")
    assert remark(state, ["k13"], OPENED) is None
    assert remark(state, ["k1", "r7 on 0", "r8 on 0"], COUNTED) is None


def reviewed(table, record, seats=range(4)):
    moments = moments_of(record)
    table.sit(record)
    reviewer = Okey101Reviewer(table.presenter, moments, 0)
    turns = [index for index, moment in enumerate(moments[:-1]) if moment.seat in seats]
    examination = Examination(moments, turns)
    examination.add({index: examine(reviewer, moments, index, never) for index in turns})
    return reviewer, moments, examination


def test_a_discard_with_which_the_next_seat_opens_is_a_consequence(table):
    racks = "b6", f"{NINETY}, b4 b5"
    record = record_of(*racks)
    host = record.replay()
    host.submit(0, turn_of(dealt(*racks), "b6"))
    for _ in range(2):
        host.submit(1, bot_for("easy")(host.view(1), Chance(0), never))
    reviewer, _, examination = reviewed(table, record.with_moves(host.moves))
    assert examination.consequences[0].words(Translator()) == "Discarding blue 6 let Zeynep open."
    assert reviewer.plays_text(examination.plays(1)) == "Openings and finishes found: 1 of 1"


@pytest.mark.parametrize("seed", [0, 1, 2, 4])
def test_in_hands_of_random_moves_every_better_move_is_legal(table, seed):
    reviewer, moments, examination = reviewed(table, record := random_record(seed))
    assert examination.findings
    for index, finding in examination.findings.items():
        host = record.with_moves(record.moves[:index]).replay()
        for move in reviewer.better_moves(moments[index], never):
            host.submit(moments[index].seat, move)
        assert finding.tiles
        assert finding.verdict("Ada").startswith("Ada: ")
        assert not finding.way_out or host.view(0).finisher == moments[index].seat


def test_a_missed_finish_also_names_the_penalty_of_its_discard(table):
    record = record_of(WHOLE_RACK, deck="y9").with_moves([turn_of(dealt(WHOLE_RACK, deck="y9"), "y9")])
    verdict = reviewed(table, record)[2].findings[0].verdict(None)
    assert verdict.endswith("would have finished the hand. The discard also cost 101.")
