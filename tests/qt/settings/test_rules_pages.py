import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QSlider

from romi_engine.games import find_game
from romi_qt.preferences.preferences import Preferences
from romi_qt.widgets.controls import Choice
from romi_qt.widgets.dialogs import scrolling
from tests.qt.dialogs import click, control, texts


@pytest.fixture
def lobby_page(romi, qtbot):
    """A game's page for hosting, filled from a table, and a function that reads its settings."""

    def lobby_page(game, seats, level, **rules):
        shell = romi.window.shell
        ui, draft = shell.ui(game), Preferences(shell.preferences.__getitem__)
        draft.set(draft[ui.settings].with_table(find_game(game).options(**rules), seats, level))
        qtbot.addWidget(page := scrolling(ui.lobby_page()(draft, shell.home, 14)))
        page.setStyleSheet("font-size: 14px")
        page.resize(800, 600)
        page.show()
        return page, lambda: draft[ui.settings]

    return lobby_page


def chosen(page, name):
    return next(each.text() for each in control(page, name, Choice).options.values() if each.isChecked())


def test_romis_page_shows_a_tables_rules_even_those_that_it_would_not_offer(lobby_page):
    page, settings = lobby_page("romi", 3, "master", opening=40, seconds=45, jokers="twist", wait=True)
    assert [chosen(page, name) for name in ("Seats", "Opening", "Jokers in the game")] == ["3", "40", "Twist"]
    assert control(page, "Time per turn", QSlider).accessibleDescription() == "0:45"
    click(page, "Wait a turn after opening")
    assert settings().rules() == find_game("romi").options(opening=40, seconds=45, jokers="twist")
    assert [player.level for player in settings().players()] == [None, "master", "master"]


def test_a_rule_is_shown_only_while_it_applies(lobby_page):
    page, settings = lobby_page("okey", 4, "easy", match=True, start=30)
    assert [chosen(page, name) for name in ("Starting points", "Level")] == ["30", "Easy"]
    click(page, "Match")
    assert "Starting points" not in texts(page)
    assert settings().rules() == find_game("okey").options()


def test_a_table_in_mid_match_gives_its_rules_and_not_its_scores(lobby_page):
    page, settings = lobby_page("okey101", 4, "normal", hands=9, rising=True, played=2, totals=(1, 2, 3, 4))
    assert control(page, "Hands", QComboBox).currentText() == "9"
    assert control(page, "Rising opening", QAbstractButton).isChecked()
    assert settings().rules() == find_game("okey101").options(hands=9, rising=True)
