"""What a long saved game costs in `romi replay`, when the window opens it, and in the review.

python -m tests.benchmarks.replay [MOVES…]

Each figure comes from a process of its own. Times are processor times, and the memory needs Linux.
"""

import os
import re
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from romi_engine.record import encode_record
from romi_engine.storage import read_game
from romi_engine.storage.files import LARGEST_GAME, MB
from romi_qt.main import main as romi
from tests.long_games import long_okey, long_okey_of_missed_finishes, long_romi

GAMES = {
    "Okey, a hand of a match": long_okey,
    "Okey, every turn marked": long_okey_of_missed_finishes,
    "Romi, with takeovers": long_romi,
}
LENGTHS = (2_000, 20_000, 130_000)
STEPS = 10


def replay(path):
    began = process_time()
    with redirect_stdout(StringIO()):
        assert romi(["replay", str(path)]) == 0
    return f"{process_time() - began:.2f} s"


def _window():
    from romi_qt.startup.app import start_qt
    from romi_qt.window.main_window import MainWindow

    app, window = start_qt(), MainWindow("en")
    window.resize(1440, 860)
    window.show()
    window.shell.choose_game("romi")
    app.processEvents()
    return app, window


def open_file(path):
    app, window = _window()
    dealt, began = window.shell.table.link.record.id, process_time()
    window.game_actions.open_file(path)
    app.processEvents()
    seconds = process_time() - began
    assert window.shell.table.link.record.id != dealt
    window.close()
    return f"{seconds:.2f} s"


def review(path):
    """From reading the file until every turn is examined, and then a step back from the end."""
    from PySide6.QtCore import QEventLoop

    from romi_qt.coach.review.review import Review

    app, window = _window()
    began, record = process_time(), read_game(path)
    window.shell.show_side_table(side_table := Review(window.shell, record, [0], len(record.moves)))
    while not side_table.is_examined:
        app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    examined = process_time()
    for _ in range(STEPS):
        side_table.go_to(side_table.index - 1)
        app.processEvents()
    step = (process_time() - examined) / STEPS
    window.close()
    return f"{examined - began:.2f} s, a step {step * 1000:.0f} ms"


def report(job, path):
    times = job(Path(path))
    # `getrusage` would count the memory of the process that started this one.
    peak = re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text(encoding="utf-8"))
    print(f"{times}, {int(peak[1]) // 1024} MB")


def _in_a_process(job, path):
    script = f"from tests.benchmarks.replay import *; report({job.__name__}, sys.argv[1])"
    with TemporaryDirectory() as home:
        environment = os.environ | {"ROMI_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        command = [sys.executable, "-c", script, path]
        return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout


def main(words=None):
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lengths", nargs="*", type=int, default=LENGTHS, metavar="MOVES")
    lengths = parser.parse_args(words).lengths
    with TemporaryDirectory() as folder:
        path = Path(folder, "long.romi")
        for title, make in GAMES.items():
            for length in lengths:
                size = path.write_bytes(encode_record(make(length)))
                print(f"{title}, {length:,} moves, {size / MB:.1f} MB", flush=True)
                if size > LARGEST_GAME:
                    print("  over the limit of a saved game")
                    continue
                for job in replay, open_file, review:
                    print(f"  {job.__name__:<10}", _in_a_process(job, path), end="", flush=True)


if __name__ == "__main__":
    main()
