import json

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from romi_engine.core.notation import read_faces
from romi_engine.core.picture import Glow
from romi_engine.core.translation import LANGUAGES
from romi_engine.games.rummy.coach.typed_position import TypedArea, TypedPosition
from romi_engine.games.rummy.moves import Cell
from tests.qt.coach.coaching import own_game
from tests.qt.dialogs import click, settle
from tests.qt.driver import LEFT, NO_KEY
from tests.staging import ADA, BO


@pytest.fixture
def dialog(romi):
    romi.keys("F8")
    settle()
    return romi.dialog


def pick(dialog, *strokes):
    """Click each tile, or drag from the first of two to the second."""
    for stroke in strokes:
        points = [dialog.tiles.rect_of(face).center().toPoint() for face in read_faces(stroke)]
        QTest.mousePress(dialog.tiles, LEFT, NO_KEY, points[0])
        QTest.mouseMove(dialog.tiles, points[-1])
        QTest.mouseRelease(dialog.tiles, LEFT, NO_KEY, points[-1])


def paste(romi, text):
    QGuiApplication.clipboard().setText(text)
    romi.keys("Ctrl+V")


def planned(romi):
    romi.wait(lambda: romi.window.shell.side_table.plan)
    return romi.table.card


def test_a_position_is_clicked_together_and_its_best_play_shown_step_by_step(romi, dialog):
    before = own_game(romi)
    pick(dialog, "r3 r7", "k9 y9", "b1", "J", "b3")
    QTest.mouseClick(dialog.trays[TypedArea.RACK], LEFT)
    pick(dialog, "y3", "k3", "r9", "k13")
    assert dialog.typed == TypedPosition("y3 k3 r9 k13", "r3 r4 r5 r6 r7, y9 b9 k9, b1 J b3")
    click(dialog, "Best play")
    card = planned(romi)
    assert card.text.startswith("Best play Lay 3 tiles red 9, yellow 3, black 3 Step 1 of 2 Take red 3")
    assert card.text.endswith("This gets yellow 3, black 3 off your rack.")
    assert (romi.marked(Glow.HINT), len(romi.scene.arrows.sources) > 1) == ("r3 y3 k3", True)
    start = romi.melds
    romi.push("Next step")
    assert "Step 2 of 2" in card.text
    romi.push("Back")
    assert romi.melds == start
    romi.push("All steps")
    assert (romi.rack, romi.table.presenter.draft.faults(), romi.message) == (
        "k13",
        (),
        "That is the whole play.",
    )
    romi.push("Change position")
    assert romi.dialog.typed.rack == "y3 k3 r9 k13"
    romi.keys("Esc", "Ctrl+Shift+B")
    assert (romi.window.shell.side_table, own_game(romi)) == (None, before)


def test_it_is_all_done_by_keyboard(romi, dialog):
    QTest.keyClicks(dialog.focusWidget(), "R4 5r r6")
    romi.keys("Tab", "Tab", "Right", "Right", "Space", "PgUp", "Right", "Right", "Right", "Right", "Space")
    assert (dialog.typed.rack, dialog.typed.table) == ("r3", "r4 r5 r6 r7")
    romi.keys("Return")
    assert "Lay 1 tile, and go out!" in planned(romi).text
    romi.keys("N")
    assert romi.melds == ["r3 r4 r5 r6 r7"]


def test_a_tile_is_clicked_away_and_undo_brings_it_back(dialog):
    pick(dialog, "r3 r6")
    tray = dialog.trays[TypedArea.TABLE]
    QTest.mouseClick(tray, LEFT, NO_KEY, tray.rects()[0, 3].center().toPoint())
    assert dialog.fields[TypedArea.TABLE].text() == "r3 r4 r5"
    click(dialog, "New meld")
    pick(dialog, "r6")
    assert dialog.typed.table == "r3 r4 r5, r6"
    click(dialog, "Clear")
    for _ in range(4):
        click(dialog, "Undo")
    assert dialog.typed.table == "r3 r4 r5 r6"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("r4 r5 r7", "neither a run nor a group: red 4 5 7"),
        ("r4 r5 r6\nb1 b2", "three tiles or more: blue 1 2"),
        ("r12 r13 r1", "Tick 12-13-1"),
        ("r4 y4 b4, r4 r5 r6, r2 r3 r4", "only 2 of this tile: red 4"),
        ("r4 r5 <b>", "“<b>” is not a tile"),
        ("green 3", "“green” is not a tile. Tiles are red (r), yellow (y), blue (b) or black (k)"),
        ("r14", "from 1 to 13"),
        ("red 0", "from 1 to 13"),
        ("r11-14", "from 1 to 13"),
        ("4 5 6", "“4” has no colour"),
        ("red 4 5 blue", "“4” could have the colour before it or the one after it"),
        ("red 4, blue", "“blue” has no number"),
        ("r6-3", "not clearly a range"),
        ("y12 y11 J", "Runs rise from left to right"),
        ("r4 b5 r5 k5 r6 y5", "Commas part melds: r4 r5 r6, y9 b9 k9. For loose tiles, tick Heap."),
        ('{"rack": "r1", "heap": "r4 k1 J r6", "frozen": true}', "what a frozen joker stands for"),
        ("r1 y3 b5 k7 r9 y11 b13 k2 r4", "The marked tiles are not a meld. Commas part melds"),
        ("r4 r5 F", "belongs to Okey"),
        ("r4 r5 r6", "enter the tiles of your rack"),
        ('{"rack": "r1", "opening": 999}', "from 0 to 100 points, not 999"),
        ('{"rack": "r1", "opening": 99999999999999999999999}', "from 0 to 100 points"),
    ],
)
def test_an_impossible_position_is_explained(romi, dialog, text, words):
    paste(romi, text)
    romi.keys("Return")
    romi.wait(lambda: dialog.status.property("role") == "warning")
    assert words in dialog.status.text()
    assert romi.window.shell.side_table is None


@pytest.mark.parametrize(("text", "words"), [('{"rack": "r1', "not a position"), ("r1 " * 999, "too long")])
def test_a_paste_that_is_refused_loses_nothing(romi, dialog, text, words):
    pick(dialog, "r3 r5")
    paste(romi, text)
    assert words in dialog.status.text()
    assert dialog.fields[TypedArea.TABLE].text() == "r3 r4 r5"


def test_tiles_are_typed_as_people_write_them(romi, dialog):
    QTest.keyClicks(dialog.focusWidget(), "{K1,K2,K3}{Y5-7}")
    romi.keys("PgDown")
    QTest.keyClicks(dialog.focusWidget(), "4 black, 8 yellow")
    romi.keys("Return")
    assert "Lay 2 tiles, and go out!" in planned(romi).text
    assert sorted(romi.melds) == ["k1 k2 k3", "y5 y6 y7"]


def test_a_heap_is_arranged_once_it_is_whole(romi, dialog):
    click(dialog, "Heap")
    pick(dialog, "r4", "b4", "r5", "k4", "r6", "r7")
    pick(dialog, "k13")
    romi.keys("PgDown")
    pick(dialog, "r8")
    click(dialog, "Best play")
    romi.wait(lambda: "left over: black 13" in dialog.status.text())
    tray = dialog.trays[TypedArea.TABLE]
    QTest.mouseClick(tray, LEFT, NO_KEY, tray.rects()[0, 6].center().toPoint())
    click(dialog, "Best play")
    romi.wait(lambda: romi.window.shell.side_table)
    assert "Lay 1 tile, and go out!" in planned(romi).text
    assert sorted(romi.melds) == ["r4 b4 k4", "r5 r6 r7"]


def test_the_goal_decides_the_play_and_is_remembered(romi, dialog):
    paste(romi, '{"rack": "r1 r2 r3 J k12 k13 b1 b2 b4 b5"}')
    QTest.keyClick(dialog.goal, Qt.Key.Key_Down)
    click(dialog, "Best play")
    assert "Lay 6 tiles red 1 2 3, black 12 13, joker Points laid: 61" in planned(romi).text
    romi.push("Change position")
    assert romi.dialog.goal.currentText() == "Most points"
    paste(romi, 'romi solve --rack "r1 r2 r3 J k12 k13 b1 b2 b4 b5" --goal Tiles')
    assert romi.dialog.goal.currentText() == "Most tiles"


def test_a_hint_keeps_to_the_goal_of_the_position(romi, dialog):
    paste(romi, '{"rack": "r1 r2 r4 J k13 y13", "goal": "points"}')
    romi.keys("Return")
    planned(romi)
    romi.push("All steps")
    romi.keys("F2")
    romi.wait(lambda: romi.message == "Those are the most points that you can lay.")


def test_the_rules_decide_the_play(romi, dialog):
    paste(romi, '{"rack": "r7 k2", "table": ["r4 r5 r6"]}')
    click(dialog, "I have opened")
    click(dialog, "Best play")
    assert "No tile can be laid." in planned(romi).text
    assert not romi.buttons()["Next step"].isEnabled()


def test_after_moving_tiles_by_hand_the_steps_start_again(romi, dialog):
    paste(romi, 'romi solve --rack "r7 k2" --table "r4 r5 r6"')
    romi.keys("Return")
    planned(romi)
    romi.click("k2")
    romi.push("All steps")
    assert (romi.melds, romi.rack) == (["r4 r5 r6 r7"], "k2")


def test_a_step_made_by_hand_in_another_place_leads_to_the_next_and_back(romi, dialog):
    paste(romi, 'romi solve --rack "b1 b2 b3 y9 y10 y11 k2"')
    romi.keys("Return")
    card = planned(romi)
    drop = romi.scene.picture.arrow.goal
    romi.enter(replace(drop, cell=Cell(6, 10)))
    assert "Step 2 of 2" in card.text
    romi.push("Back")
    assert (romi.melds, "Step 1 of 2" in card.text) == ([], True)
    romi.push("All steps")
    assert romi.rack == "k2"


def test_a_position_is_copied_as_the_turn_began_and_can_be_pasted(romi):
    romi.stage("r1 k2", "r11 r12 r13", wrap=True)
    romi.click("r1")
    romi.keys("Ctrl+Shift+C")
    keys = {"rack": "r1 k2", "table": ["r11 r12 r13"], "wrap": True}
    assert json.loads(QGuiApplication.clipboard().text()) == keys
    romi.keys("F8", "Ctrl+V")
    assert romi.dialog.typed == TypedPosition("r1 k2", "r11 r12 r13", wrap=True)


def test_a_covered_rack_is_not_copied(romi):
    QGuiApplication.clipboard().setText("kept")
    romi.stage("r7 k2", players=(ADA, BO))
    romi.keys("Ctrl+Shift+C")
    assert (QGuiApplication.clipboard().text(), romi.message) == ("kept", "Uncover your tiles first.")


def test_a_tile_is_not_clicked_away_while_the_text_cannot_be_read(dialog):
    pick(dialog, "r3 r6")
    field, tray = dialog.fields[TypedArea.TABLE], dialog.trays[TypedArea.TABLE]
    field.end(False)
    QTest.keyClicks(field, " s7")
    QTest.mouseClick(tray, LEFT, NO_KEY, tray.rects()[0, 3].center().toPoint())
    assert (field.text(), dialog.status.property("role")) == ("r3 r4 r5 r6 s7", "warning")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_racks_example_is_in_words_that_can_be_typed(open_window, language):
    romi = open_window(language=language)
    romi.keys("F8")
    settle()
    example = romi.dialog.fields[TypedArea.RACK].placeholderText().rpartition(":")[2]
    assert len(example) > len("r7, k2, joker")
    assert TypedPosition(rack=example).strips(TypedArea.RACK)[0] == read_faces("r7 k2 J")
