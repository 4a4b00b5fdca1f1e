"""The real process is killed at random moments, and loses no gesture that it had time to save."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from romi_engine.storage import Home
from romi_qt.play.game_files import Workspace

ROOT = Path(__file__).parents[2]
GRACE_SECONDS = 0.5

# Prints how things lie at the start, and then after each of an endless stream of gestures.
PLAYER = """
import json, os, sys
from random import Random
from PySide6.QtCore import QTimer
from romi_engine.games.rummy.moves import Cell
from romi_qt.startup.app import start_qt
from romi_qt.play import buttons
from romi_qt.preferences.parts import Layout
from romi_qt.window.main_window import MainWindow
from tests.qt.driver import RomiDriver

# What is at stake is the order of the writes. A shared machine's disk may take any time to flush.
os.fsync = lambda descriptor: None
buttons.GUARD_SECONDS = 0
app, window = start_qt(), MainWindow("en")
window.shell.preferences.change(Layout, speed=0)
window.resize(800, 600)
window.show()
romi, random = RomiDriver(None, window), Random(sys.argv[1])
window.shell.choose_game("romi")

def report():
    table, moves = romi.table, len(romi.table.link.record.moves)
    draft = table.presenter.draft
    lie = repr((draft.rack.slots, draft.table_changed and draft.grid.strips))
    print(json.dumps([table.link.record.id, moves, lie]), flush=True)

def gesture():
    if not romi.table.presenter.acting:
        return
    tiles, choice = romi.table.presenter.draft.rack.tiles, random.random()
    if choice < 0.05 and not romi.table.presenter.draft.table_changed:
        romi.push("Draw")
    elif choice < 0.4 or len(tiles) < 3:
        romi.table.presenter.undo()
    else:
        goal = Cell(random.randrange(8), random.randrange(23)) if choice < 0.6 else random.randrange(24)
        romi.drag(random.choice(tiles), goal)

report()
romi.table.changed.connect(report)
timer = QTimer(interval=15)
timer.timeout.connect(gesture)
timer.start()
app.exec()
"""


def play_until_killed(seed, seconds):
    """Each state that the player reported, with the time at which we heard of it, and when it was killed."""
    command, states = [sys.executable, "-c", PLAYER, str(seed)], []
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, env=os.environ) as player:
        for line in player.stdout:
            states.append((time.monotonic(), json.loads(line)))
            if states[-1][0] - states[0][0] >= seconds:
                break
        time.sleep(Random(seed).uniform(0, 0.015))
        player.kill()
        killed = time.monotonic()
        states += [(killed, json.loads(line)) for line in player.stdout if line.endswith(b"\n")]
    return states, killed


def stored_moves():
    """How many moves the saved game has, and how many the workspace beside it follows."""
    troubles = []
    home = Home(on_trouble=troubles.append)
    record, workspace = home.load_game("romi"), home.load("romi-workspace", Workspace)
    home.close()
    assert not troubles
    return len(record.moves), workspace.moves


def test_a_restart_has_the_game_at_a_recent_gesture():
    random, allowed, in_step = Random(1), [], False
    for seed in range(5):
        states, killed = play_until_killed(seed, random.uniform(0.7, 1.3))
        # Killed between its two files, a game has its last move and the rack's order from just before it.
        assert not in_step or states[0][1] in allowed
        settled = max(at for at, (when, _) in enumerate(states) if when < killed - GRACE_SECONDS)
        allowed = [state for _, state in states[settled:]]
        in_game, in_workspace = stored_moves()
        assert {in_game, in_workspace} <= {moves for _, moves, _ in allowed}
        in_step = in_game == in_workspace
