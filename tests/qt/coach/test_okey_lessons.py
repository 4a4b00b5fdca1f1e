import pytest
from PySide6.QtCore import QUrl

from romi_engine.core.picture import Badge, Glow
from romi_engine.okey_common.picture import OnTable
from romi_qt.games.okey101.settings import Okey101Settings
from romi_qt.language import tr, use_language
from romi_qt.preferences.parts import Button, Layout
from tests.okey_games import DECK, MEHMETS, OWN_PILE
from tests.qt.coach.coaching import own_game
from tests.qt.dialogs import settle
from tests.qt.games.okey.driver import OkeyDriver

DEEDS = {
    "okey": {
        "Take and discard": [DECK, "y1", "Discard"],
        "Runs": [["r6", 2]],
        "Groups": [["y7", 7], "Arrange"],
        "The indicator and the okey": [["y9", 1]],
        "The false joker": [["F", 5]],
        "Taking a discard": [MEHMETS, ["b12", 11], ["y13", OWN_PILE]],
        "Finishing": [DECK, ["b12", 11], "y1", "Finish"],
        "Seven pairs": ["Arrange pairs", MEHMETS, "y1", "Finish"],
        "A match": ["Show indicator", DECK, ["b12", 11], "y9", "Finish"],
    },
    "okey101": {
        "Take and discard": [DECK, "y13", "Discard"],
        "Melds and points": [["k13", 2], ["y10", 4]],
        "The indicator and the okey": [["y9", 1]],
        "The false joker": [["F", 5]],
        "Opening with 101": ["Arrange", "Open melds", "k3", "Discard"],
        "Opening with a discard": [MEHMETS, "Arrange", "Open melds"],
        "Giving a discard back": [MEHMETS, "Give back", DECK],
        "Laying off": [["y10", OnTable(4)], "Lay off all"],
        "Swapping an okey": [["k10", OnTable(6)]],
        "Opening with pairs": ["Arrange pairs", "Open pairs"],
        "Playable tiles": ["b2", "Discard"],
        "Finishing and the score": [DECK, "Open melds", ["r6", OnTable(3)], "Discard"],
    },
}
"""Just what each lesson's words ask for: something to click, a drag, or a button."""


class Learner(OkeyDriver):
    @property
    def tutorial(self):
        return self.window.shell.side_table

    def point(self, target):
        if isinstance(target, str):
            target = self.slot(target)
        if isinstance(target, OnTable):
            target = self.scene.layer.shown[self.scene.picture.melds[target.meld].tiles[1]].spot.rect.center()
        elif isinstance(target, int):
            target = self.scene.spot(target).rect.center()
        return super().point(target)

    def slot(self, tile):
        slots = self.scene.picture.racks[0].slots
        return next(at for at, each in enumerate(slots) if each and tile in (each, str(each.face)))

    def do(self, *deeds):
        for deed in deeds:
            if isinstance(deed, list):
                self.drag(*deed)
            elif isinstance(deed, str) and len(deed) > 3:
                is_renamed = self.table.link.game == "okey101" and deed.startswith("Arrange")
                self.push(tr(deed, "101 Okey" if is_renamed else ""))
            else:
                self.click(deed)
            if self.table.link.due == 0:
                self.wait_for_turn()

    def open_lesson(self, title):
        self.keys("F7")
        while self.tutorial.lesson.title != title:
            self.keys("Ctrl+Right")


@pytest.fixture
def learner(open_window):
    yield lambda game, language="en": open_window(game, Learner, language=language)
    use_language("en")


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("game", DEEDS)
def test_each_lesson_waits_for_its_deeds_and_the_own_game_is_left_alone(learner, game, language):
    player = learner(game, language)
    player.wait_for_turn()
    player.set(Layout, hidden=frozenset(Button))
    before = own_game(player)
    player.keys("F7")
    tutorial = player.tutorial
    for title, deeds in DEEDS[game].items():
        assert tutorial.lesson.title == tr(title)
        assert (tutorial.card.text, player.instruction) == (
            tutorial.lesson.rule,
            tutorial.lesson.steps[0].task,
        )
        for deed in deeds:
            assert not tutorial.done, title
            player.do(deed)
        assert tutorial.card.text == tutorial.lesson.moral, title
        player.click(tutorial.buttons[-1])
    assert (player.tutorial, player.table.link.game, own_game(player)) == (None, game, before)


@pytest.mark.parametrize("game", DEEDS)
def test_hints_show_each_step_and_then_make_it(learner, game):
    player = learner(game)
    player.keys("F7")
    tutorial = player.tutorial
    for title in DEEDS[game]:
        for step in tutorial.lesson.steps:
            if not tutorial.done and player.instruction == step.task:
                rack = player.rack
                player.keys("H")
                assert (player.message.startswith(step.task), player.rack) == (True, rack), title
                player.keys("H")
                player.wait_for_turn()
        assert tutorial.done, title
        player.keys("Ctrl+Right")


def test_a_hint_mends_a_meld_that_the_player_has_pulled_apart(learner):
    player = learner("okey")
    player.open_lesson("Runs")
    player.do(["r4", 13], ["r6", 26])
    assert player.message == "Not quite: a meld lies in order, with a gap on each side."
    player.keys("H", "H")
    assert (player.tutorial.done, player.rack.startswith("r4 r5 r6 . ")) == (True, True)


@pytest.mark.parametrize(
    ("title", "deeds"),
    [
        ("Melds and points", [["k13", 2], ["r10", 15], ["k3", 7]]),
        ("Finishing and the score", [DECK, ["b1", 20]]),
    ],
)
def test_hints_finish_a_lesson_of_101_whose_rack_is_in_disorder(learner, title, deeds):
    player = learner("okey101")
    player.open_lesson(title)
    player.do(*deeds)
    player.keys(*"HHHHHH")
    assert player.tutorial.done


def test_the_false_joker_is_not_taken_for_the_okey(learner):
    player = learner("okey")
    player.open_lesson("The indicator and the okey")
    player.do(["F", 1])
    assert (player.message, player.tutorial.done) == (
        "A false joker is not wild: it counts as yellow 9.",
        False,
    )
    player.do(["y9", 1])
    assert (player.message, player.tutorial.done) == ("Well done! Press Next.", True)


def test_a_wrong_move_is_refused_and_can_be_tried_again(learner):
    player = learner("okey")
    player.keys("F7")
    rack = player.rack
    player.do([MEHMETS, 13])
    assert (player.message.startswith("Not yet. Click the deck"), player.rack) == (True, rack)
    assert player.lying_on(MEHMETS) == "y5"
    player.do(DECK, ["r5", OWN_PILE])
    assert (player.message.startswith("That tile is worth keeping."), player.marked(Glow.HINT)) == (
        True,
        "y1 y13",
    )
    assert (player.lying_on(OWN_PILE), player.golden()) == (None, [])
    player.do("y1")
    assert player.golden() == ["Discard"]
    player.do("Discard")
    player.wait_for_turn()
    assert (player.golden(), player.instruction) == (["Next"], "Well done! Press Next.")


def test_a_tile_that_is_laid_in_the_wrong_place_is_taken_back(learner):
    player = learner("okey101")
    player.open_lesson("Swapping an okey")
    player.do(["k10", OnTable(0)])
    assert (player.instruction, player.golden()) == (
        "That was not the place. Press Undo, and try again.",
        ["Undo"],
    )
    player.do("Undo", ["k10", OnTable(6)])
    assert player.tutorial.done


def test_the_lessons_mark_tiles_whatever_the_settings_and_let_no_penalty_through(learner):
    player = learner("okey101")
    player.set(Okey101Settings, assistance=False, expert=True)
    player.open_lesson("Playable tiles")
    assert (player.marked(Badge.FITS), player.marked(Badge.WILD)) == ("y10 y12 k8", "y9")
    player.do("k8", "Discard")
    player.answer("Discard anyway")
    assert player.message.startswith("That would have cost you 101 points.")
    assert (player.tutorial.done, player.view.penalties) == (False, ())


@pytest.mark.parametrize(
    ("game", "title", "scores"),
    [
        ("okey", "A match", {0: 0, 1: -5, 3: -5}),
        ("okey101", "Finishing and the score", {0: -101, 2: 202, 3: 202}),
    ],
)
def test_the_scores_are_those_that_the_last_lesson_names(learner, game, title, scores):
    player = learner(game)
    player.open_lesson(title)
    player.do(*DEEDS[game][title])
    assert {seat: player.table.link.outcome.scores[seat] for seat in scores} == scores


def test_a_lesson_is_done_by_keyboard(learner):
    player = learner("okey")
    player.open_lesson("Runs")
    player.keys("Left", "Down", *["Right"] * 7, "Space", "Up", *["Left"] * 5, "Space")
    assert player.tutorial.done
    player.keys("Return")
    assert player.tutorial.lesson.title == "Groups"


def test_the_help_and_home_open_the_lessons_of_the_game_that_is_chosen(learner):
    player = learner("okey")
    player.keys("F1")
    player.dialog.show_page("okey101")
    settle()
    player.dialog.body.anchorClicked.emit(QUrl("lessons"))
    assert (player.dialog, player.table.link.game, player.tutorial.number) == (None, "okey101", 0)
    player.window.shell.go_home()
    player.keys("F7")
    assert player.answers() == ["Okey", "Romi", "101 Okey", "Cancel"]
    player.answer("101 Okey")
    assert player.table.link.game == "okey101"
