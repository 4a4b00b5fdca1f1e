from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from romi_engine.games.rummy.coach.puzzles import Progress, PuzzleId, bank_size, load_puzzle, puzzle_of_day
from romi_qt.games.rummy.coach.progress import load_progress
from tests.qt.coach.coaching import hint, own_game, solve_by_hand
from tests.qt.dialogs import texts
from tests.qt.driver import LEFT


def start_level(romi, level):
    romi.keys("F4")
    QTest.mouseClick(romi.dialog.levels[level], LEFT)
    return romi.window.shell.side_table


def test_a_puzzle_is_solved_with_the_mouse_and_stays_solved(open_window):
    romi = open_window()
    romi.stage("r7 k1", "r4 r5 r6")
    romi.click("r7")
    before, puzzles = own_game(romi), start_level(romi, 2)
    assert sorted(romi.table.presenter.draft.rack.tiles) == sorted(load_puzzle(PuzzleId(2, 1)).rack)
    assert "You need to use 2 melds on the table." in romi.table.card.text
    solve_by_hand(romi)
    assert "Solved! All by yourself. 1 of 200 solved" in romi.table.card.text
    romi.push("Next puzzle")
    assert (puzzles.puzzle, puzzles.solved) == ((2, 2), False)
    romi.push("Back to my game")
    assert own_game(romi) == before
    romi.window.close()
    again = open_window()
    assert start_level(again, 2).puzzle == (2, 2)


def test_hints_by_keyboard_solve_the_daily_puzzle(romi):
    days = {date.today()}
    romi.keys("Shift+F4")
    days.add(date.today())
    puzzles = romi.window.shell.side_table
    assert puzzles.puzzle in map(puzzle_of_day, days)
    for _ in range(60):
        if not puzzles.solved:
            hint(romi, "H")
    assert "Solved! With hints. Days in a row: 1" in romi.table.card.text
    progress = load_progress(romi.window.shell.home)
    assert (progress.helped, progress.alone) == ((puzzles.puzzle,), ())
    assert set(progress.days) <= days
    assert romi.window.shell.ui("romi").puzzle_news()[1:] == (1, 0)
    romi.keys("Space")
    assert not puzzles.solved
    romi.keys("F4")
    assert "1 of 200 solved" in texts(romi.dialog)


def test_an_empty_rack_with_a_broken_table_solves_nothing(romi):
    puzzles = start_level(romi, 5)
    romi.click(*romi.table.presenter.draft.rack.tiles)
    assert (romi.rack, puzzles.solved) == ("", False)
    romi.push("Restore table")
    assert romi.rack
    romi.keys("Ctrl+D", "Ctrl+E")
    assert (romi.dialog, romi.table.link.view(0).history) == (None, ())


def test_a_skipped_puzzle_is_not_ticked_off(romi):
    puzzles = start_level(romi, 1)
    romi.push("Skip")
    assert (puzzles.puzzle, load_progress(romi.window.shell.home).solved(1)) == ((1, 2), set())


def test_any_puzzle_is_picked_from_a_list_that_shows_which_are_solved(romi):
    romi.window.shell.home.save("progress", Progress((PuzzleId(3, 1),), (PuzzleId(3, 2), PuzzleId(4, 3))))
    romi.keys("F4")
    romi.click(romi.dialog.lists[3])
    grid = romi.dialog.grid
    spoken = [grid.item(at).data(Qt.ItemDataRole.AccessibleTextRole) for at in range(3)]
    assert (spoken, grid.count()) == (
        ["1. Solved alone", "2. Solved with hints", "3. Not solved"],
        bank_size(3),
    )
    QTest.mouseClick(grid.viewport(), LEFT, pos=grid.visualItemRect(grid.item(16)).center())
    assert (romi.window.shell.side_table.puzzle, romi.dialog) == ((3, 17), None)


@pytest.mark.parametrize(("keys", "number"), [("Right Right", 3), ("End", 200), ("1 4 2", 142)])
def test_the_list_is_worked_by_keyboard(romi, keys, number):
    romi.keys("F4", "Tab", "Tab", "Return", *keys.split(), "Return")
    assert (romi.window.shell.side_table.puzzle, romi.dialog) == ((1, number), None)
