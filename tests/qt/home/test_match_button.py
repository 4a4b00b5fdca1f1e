"""The button that says, during play, how far a match has come."""

from itertools import product

import pytest

from romi_qt.games.okey.settings import OkeySettings
from romi_qt.preferences.parts import Appearance, Layout
from tests.qt.dialogs import settle


def start(player, game):
    player.set(OkeySettings, match=True)
    player.open(game)
    if game == "Romi":
        player.pick("3 games", among="Length")
    player.answer("Start")
    if player.dialog:
        player.answer("Not now")


@pytest.mark.parametrize(("game", "text"), [("Romi", "Game 1 of 3"), ("Okey", "Hand 1")])
def test_a_table_says_where_its_match_stands_and_a_click_opens_the_sheet(newcomer, game, text):
    start(newcomer, game)
    page, button = newcomer.table.page, newcomer.table.match_button
    for size, tablet, scale in product([(800, 600), (1366, 740), (600, 1000)], (False, True), (100, 200)):
        newcomer.set(Layout, tablet=tablet)
        newcomer.set(Appearance, text_size=scale)
        newcomer.resize(*size)
        settle()
        at = page.regions
        taken = page.message.geometry(), *(rect.toRect() for rect in (at.corner, at.panel, at.table, at.rack))
        assert page.rect().contains(button.geometry())
        assert not any(map(button.geometry().intersects, taken)), (size, tablet, scale)
        assert " ".join(button.face().lines) == text
    newcomer.push(text)
    assert type(newcomer.dialog).__name__ == "ScoreSheet"


def test_a_single_game_has_no_such_button(newcomer):
    newcomer.open("Romi")
    newcomer.answer("Start")
    assert not newcomer.table.match_button.isVisible()
