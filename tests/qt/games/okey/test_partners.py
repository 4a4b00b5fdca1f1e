"""Choosing Partners, and winning with a partner."""

import pytest

from romi_engine.games.okey.options import Options
from tests.okey_games import WHOLE
from tests.qt.dialogs import click


@pytest.mark.parametrize(("name", "wrap"), [("Partners", False), ("Partners, 12-13-1", True)])
def test_new_game_offers_partners_with_or_without_12_13_1(okey, name, wrap):
    okey.keys("Ctrl+N")
    click(okey.dialog, name)
    okey.answer("Start")
    assert okey.view.options == Options(partners=True, wrap=wrap)
    okey.keys("Ctrl+N")
    assert okey.dialog.rules.options[2 + wrap].isChecked()
    click(okey.dialog, "Okey")
    okey.answer("Start")
    assert okey.view.options == Options()


def test_the_settings_have_a_switch_for_partners(okey):
    okey.push("Settings")
    click(okey.dialog, "Partners")
    okey.keys("Esc", "Ctrl+N")
    okey.answer("Start")
    assert okey.view.options == Options(partners=True)


def test_the_result_names_and_marks_both_winners(okey):
    okey.stage(WHOLE, deck="b13", partners=True)
    okey.click("b13")
    okey.push("Finish")
    okey.wait(okey.table.result_card.isVisible)
    result = okey.table.result_card.result
    assert result.title == "You and Ayşe win the hand!"
    assert [row.name for row in result.standings if row.won] == ["Player", "Ayşe"]
