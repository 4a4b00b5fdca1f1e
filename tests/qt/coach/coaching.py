"""What the coach's window tests share."""

from PySide6.QtWidgets import QLineEdit

from romi_engine.core.game_link import GameLink
from romi_engine.games.rummy.coach.hint_giver import copier
from romi_engine.games.rummy.coach.hints import find_prospect, make_plan


def hint(driver, key=None):
    """Press Hint, and return what it says."""
    driver.keys(key) if key else driver.push("Hint")
    thread = driver.window.coach.thread
    driver.wait(lambda: not thread.busy)
    return driver.message


def solve_by_hand(romi):
    """Make the best play on the table with the mouse, and with no hint. That solves any puzzle."""
    draft = romi.table.presenter.draft
    for step in make_plan(copier(draft)(), find_prospect(draft.board)).steps:
        romi.enter(step.gesture)


def examined(driver):
    """The review on screen, once it has looked at every turn."""
    driver.wait(lambda: driver.window.shell.side_table.is_examined)
    return driver.window.shell.side_table


def review_file(driver, path):
    driver.keys("Shift+F3")
    driver.dialog.findChild(QLineEdit).setText(str(path))
    driver.keys("Return")


def own_game(driver):
    """All that is kept of the player's own game."""
    autosave = driver.window.shell.autosave
    return autosave.record, autosave.table.presenter.workspace()


def as_network_table(monkeypatch):
    monkeypatch.setattr(GameLink, "is_remote", True)
    monkeypatch.setattr(GameLink, "hints_allowed", False)
