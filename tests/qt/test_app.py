"""Launches of the real program, each of which says what its window shows and then quits."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from romi_engine.storage.home import home_folder
from tests.cases import DATA

LAUNCH = """
import json, sys
from PySide6.QtGui import QFileOpenEvent
from romi_qt.widgets.question import Question
from romi_qt.macos import Application
from romi_qt.main import main
from romi_qt.window.main_window import MainWindow

def look_and_quit(app):
    [window] = [each for each in app.topLevelWidgets() if isinstance(each, MainWindow)]
    if from_finder := sys.argv[1]:
        app.sendEvent(app, QFileOpenEvent(from_finder))
    for _ in range(3):
        app.processEvents()
    table = window.shell.table if window.shell.autosaves and window.shell.table.page.isVisible() else None
    said = [each.text.text() for each in window.findChildren(Question)]
    print(json.dumps({"moves": table and len(table.link.record.moves), "said": said}))
    window.close()
    return 0

Application.exec = look_and_quit
sys.exit(main([*sys.argv[2:], "--lang", "en"]))
"""
FINISHED, CUT = DATA / "finished-v1.romi", DATA / "damaged" / "cut.romi"
MOVES = len(json.loads(FINISHED.read_bytes())["moves"])


def launch(*words, from_finder="", **variables):
    command = [sys.executable, "-c", LAUNCH, from_finder, *words]
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen"} | variables
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120, check=False)


def shown(*words, **more):
    result = launch(*words, **more)
    assert result.returncode == 0, result.stderr
    assert "Traceback" not in result.stderr
    return json.loads(result.stdout)


def test_a_file_from_the_finder_opens_even_at_the_first_start():
    assert shown(from_finder=FINISHED) == {"moves": MOVES, "said": []}


def test_a_bad_file_is_refused_in_the_terminal_or_else_in_the_window():
    result = launch(CUT)
    assert (result.returncode, result.stderr) == (2, f"romi: {CUT} is cut short\n")
    assert shown(CUT, ROMI_DESKTOP="1")["said"] == [f"{CUT} is cut short."]


def test_damaged_settings_are_reported_even_at_the_first_start():
    home_folder().mkdir()
    shutil.copy(CUT, home_folder() / "settings.json")
    [said] = shown()["said"]
    assert "settings.damaged-1.json" in said


@pytest.mark.parametrize(("system", "microseconds"), [("win32", 1000), ("linux", 500), ("darwin", 500)])
def test_windows_switches_threads_after_a_whole_millisecond(system, microseconds):
    script = f"""
import sys
from romi_qt.startup.app import start_qt
sys.platform = {system!r}
start_qt()
print(round(1e6 * sys.getswitchinterval()))
"""
    assert int(subprocess.check_output([sys.executable, "-c", script])) == microseconds
