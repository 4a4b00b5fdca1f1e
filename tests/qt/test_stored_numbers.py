"""No number in the player's folder, however large or small, crashes a screen."""

import json
import re
import shutil

import pytest

from romi_engine.storage.home import home_folder
from romi_qt.games.rummy.coach.puzzle_list import PuzzleList
from romi_qt.window.main_window import MainWindow
from tests.cases import DATA
from tests.stored_settings import settings_of

NUMBER = re.compile(r"(?<=[:,\[])-?\d+(?=[,\]}])")
EXTREMES = {"huge": str(10**30), "below": str(-(10**30)), "beyond floats": str(10**400)}


def spoil(name, change):
    file = home_folder() / name
    head, value = file.read_text(encoding="utf-8").split('"value"', 1)
    file.write_text(f'{head}"value"{change(value)}', encoding="utf-8")


@pytest.fixture(autouse=True)
def _stored(own_home):
    shutil.copytree(DATA / "home-v1", home_folder())


def visit_every_screen(romi):
    romi.wait_for_turn()
    romi.window.grab()
    for show in romi.window.game_actions.show_statistics, lambda: PuzzleList(romi.window.shell).open():
        show()
        romi.dialog.grab()
        romi.dialog.reject()


@pytest.mark.parametrize("number", EXTREMES.values(), ids=EXTREMES.keys())
def test_impossible_times_and_scores_open_and_nothing_is_set_aside(open_window, number):
    for name in "statistics.json", "progress.json", "slot-1/romi-totals.json":
        spoil(name, lambda text: NUMBER.sub(number, text))
    romi = open_window()
    visit_every_screen(romi)
    assert romi.table.presenter.totals == (0, 0)
    assert not [*home_folder().rglob("*.damaged-*")]


@pytest.mark.parametrize("number", EXTREMES.values(), ids=EXTREMES.keys())
def test_melds_at_impossible_cells_are_placed_anew(open_window, number):
    spoil("slot-1/romi-workspace.json", lambda text: text.replace(",0,15]", f",{number},{number}]"))
    romi = open_window()
    visit_every_screen(romi)
    assert "J b1 k1 J" in romi.melds


@pytest.mark.parametrize("speed", [1e-9, 5e-324])
def test_a_speed_at_which_no_move_would_ever_end_is_repaired(qapp, speed):
    spoil("settings.json", lambda text: text.replace('"speed":0', f'"speed":{json.dumps(speed)}'))
    window = MainWindow("en")
    settings = settings_of(window.shell.preferences)
    window.close()
    assert (settings.layout.speed, settings.sound.volume) == (1, 35)
