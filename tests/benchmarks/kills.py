"""Whether a move that the window has shown outlasts a kill, and what waiting for the disk costs."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from romi_engine.storage import read_game

KILLS = 20

# Presses Draw. Once the new tile shows it prints the game's moves, the wait, and the window's longest stall.
PLAYER = """
import sys, time
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from romi_qt.preferences.parts import Layout, Sound
from romi_qt.startup.app import start_qt
from romi_qt.window.main_window import MainWindow
from tests.qt.driver import LEFT, RomiDriver
from tests import okey101_games, okey_games
from tests.okey_games import DECK, LOOSE
from tests.qt.games.okey.driver import OkeyDriver

game, app, window = sys.argv[1], start_qt(), MainWindow("en")
window.shell.preferences.change(Layout, speed=0)
window.shell.preferences.change(Sound, muted=True)
window.resize(800, 600)
window.show()
window.shell.choose_game(game)
autosave = window.shell.autosave
player = (RomiDriver if game == "romi" else OkeyDriver)(None, window)
record_of = (okey_games if game == "okey" else okey101_games).record_of
autosave.start(autosave.dealt(7) if game == "romi" else record_of(LOOSE, first=3))
times, timer = [], QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)

def draw():
    assert player.table.presenter.acting
    player.table.link.hold(True)
    rack, target = player.rack, player.buttons()["Draw"] if game == "romi" else DECK
    times.append(time.perf_counter())
    QTest.mouseClick(window.windowHandle(), LEFT, pos=player.point(target))
    timer.timeout.connect(lambda: look(rack))
    timer.start()

def look(rack):
    times.append(time.perf_counter())
    if player.rack != rack:
        timer.stop()
        stall = max(after - before for before, after in zip(times, times[1:]))
        print(len(autosave.record.moves), times[-1] - times[0], stall, flush=True)

QTimer.singleShot(1500, draw)
app.exec()
"""


def main():
    random = Random(1)
    for game in "romi", "okey", "okey101":
        lost, waits, stalls = zip(*(_kill(game, random.uniform(0, 0.05)) for _ in range(KILLS)), strict=True)
        print(
            f"{game}: {sum(lost)} of {KILLS} moves lost; shown after {_spread(waits)};"
            f" longest stall {_spread(stalls)}",
            flush=True,
        )


def _spread(seconds):
    return f"{median(seconds) * 1000:.0f} ms (at most {max(seconds) * 1000:.0f})"


def _kill(game, delay):
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"ROMI_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        with subprocess.Popen(
            [sys.executable, "-c", PLAYER, game], env=environment, stdout=subprocess.PIPE
        ) as player:
            moves, wait, stall = player.stdout.readline().split()
            time.sleep(delay)
            player.kill()
        stored = read_game(Path(home, "slot-1", f"{game}.romi"))
    return len(stored.moves) < int(moves), float(wait), float(stall)
