"""One Ctrl-C ends an arena whose bot hangs, and no process stays behind."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from multiprocessing import active_children

import pytest

from romi_engine import bot_for, new_game, run_arena

PATIENCE = 30

SCRIPT = """
import os, signal, subprocess, sys, time
from functools import partial
from romi_engine import new_game, run_arena

def bot(way, weights, view, chance, stop):
    if way == "waits for a program":
        subprocess.run([sys.executable, "-c", "import time; print('hanging', flush=True); time.sleep(600)"])
    os.write(1, b"hanging\\n")
    while True:
        sum(range(10**15)) if way == "holds the interpreter" else time.sleep(600)

if __name__ == "__main__":
    # A shell's background job, which a test run may be, would ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    through, way, jobs = sys.argv[1:]
    # The weights are more than a pipe holds, so games that are queued wait to be sent.
    hanging = partial(bot, way, bytes(300_000))
    if through == "command":
        from romi_engine.games.rummy import bots
        from romi_engine.cli.dispatch import COMMANDS, dispatch
        bots.arena_bot = lambda level: hanging
        sys.exit(dispatch(["arena", "expert", "expert", "--jobs", jobs], COMMANDS["arena"], COMMANDS))
    try:
        run_arena([hanging] * 2, new_game, jobs=int(jobs))
    except KeyboardInterrupt:
        sys.exit(130)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C would reach the whole console")
@pytest.mark.parametrize(
    ("through", "way", "jobs"),
    [
        ("function", "sleeps", 1),
        ("command", "sleeps", 1),
        ("command", "sleeps", 2),
        ("function", "holds the interpreter", 2),
        ("function", "waits for a program", 2),
    ],
)
def test_one_ctrl_c_ends_every_process(tmp_path, through, way, jobs):
    (script := tmp_path / "hanging.py").write_text(SCRIPT, encoding="utf-8")
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, script, through, way, str(jobs)]
    with subprocess.Popen(command, start_new_session=True, **pipes) as arena:
        try:
            said = b""
            while said.count(b"hanging") < jobs:
                line = arena.stdout.readline()
                assert line
                said += line
            os.killpg(arena.pid, signal.SIGINT)
            # Every process inherited the pipes, so they close only when the last has ended.
            _, errors = arena.communicate(timeout=PATIENCE)
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(arena.pid, signal.SIGKILL)
            raise
    assert arena.returncode == 130
    assert not errors or way == "waits for a program"


def test_ctrl_c_between_two_games_ends_the_workers():
    def interrupt():
        raise KeyboardInterrupt

    before, bots = set(active_children()), [bot_for("beginner")] * 2
    with pytest.raises(KeyboardInterrupt):
        run_arena(bots, new_game, jobs=2, on_game=interrupt)
    assert set(active_children()) <= before
