import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from romi_engine.cli.dispatch import COMMANDS
from tests.cases import DATA
from tests.engine.cli.running import ROMI, romi

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
DISPLAY_VARIABLES = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE")
OFFSCREEN_DEMO = "romi demo --games 1 --screenshot demo.png"
WORK = {
    "check": ["--meld", "r4 r5 r6"],
    "solve": ["--rack", "r7 k2", "--table", "r4 r5 r6"],
    "replay": [DATA / "finished-v1.romi"],
    "arena": ["beginner", "beginner", "--games", "2", "--jobs", "1"],
}
# Scripts rely on these. Add to them freely, and remove none.
RULES = "--frozen --opening --wait --wrap"
POSITION = f"{RULES} --json --no-opened --rack --table --heap --unopened"
FLAGS = {
    "": "--deal --game --lang --version",
    "demo": "--deal --game --games --lang --screenshot --speed",
    "check": f"{POSITION} --after --game --hand --indicator --meld",
    "solve": f"{POSITION} --any --game --goal --hand --indicator",
    "arena": f"{RULES} --deal --game --games --jobs --jokers --json --match --no-frozen"
    " --coffee-house --partners --rising --two-at-a-time",
    "replay": "",
    "puzzle": "--count --deal --difficulty --json",
    "serve": "--behind-proxy --cert --host --keep-days --key --max-connections --max-tables --pace --port"
    " --tables",
}


def run(command, **variables):
    env = {name: value for name, value in os.environ.items() if name not in DISPLAY_VARIABLES}
    return subprocess.run(
        command, env=env | variables, capture_output=True, text=True, timeout=120, check=False
    )


def platform_chosen(**variables):
    script = (
        "import os, romi_qt.startup.display as d; d.choose_platform(); print(os.environ['QT_QPA_PLATFORM'])"
    )
    return run([sys.executable, "-c", script], **variables).stdout.strip()


def refusal(*words, **variables):
    result = run([*ROMI, *words], **variables)
    assert result.returncode == 1
    assert result.stderr.startswith("romi: cannot open a window: ")
    assert all(f"romi {name}" in result.stderr for name in COMMANDS)
    return result.stderr


@pytest.fixture
def calls(monkeypatch):
    """What `main` asks of the window, which is not opened."""
    made, names = [], ["file", "game", "deal", "lang", "from_desktop"]
    app = SimpleNamespace(
        run_game=lambda *values: made.append(("game", dict(zip(names, values, strict=True)))) or 0,
        run_demo=lambda flags: made.append(("demo", vars(flags))) or 0,
    )
    monkeypatch.setitem(sys.modules, "romi_qt.startup.app", app)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    return made


@pytest.fixture
def dead_x11():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{silent.getsockname()[1] - 6000}"


@pytest.fixture(scope="module")
def live_x11():
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.mark.parametrize("name", COMMANDS)
def test_a_windowless_command_never_loads_qt(name):
    result = run([ROMI[0], "-X", "importtime", *ROMI[1:], name, *WORK.get(name, ["--help"])])
    assert result.returncode == 0
    assert "romi_engine.cli.dispatch" in result.stderr
    assert "PySide6" not in result.stderr


@pytest.mark.parametrize("name", ["", "demo", *COMMANDS])
def test_the_flags_are_pinned(name):
    lines = re.findall(r"^  (-.*?)(?:  |$)", romi(*name.split(), "--help").out, re.MULTILINE)
    assert set(re.findall(r"--[\w-]+", " ".join(lines))) == {"--help", *FLAGS[name].split()}


def test_the_window_gets_its_arguments(calls, tmp_path):
    saved, picture = tmp_path / "game.romi", tmp_path / "demo.png"
    saved.touch()
    romi(saved, "--lang", "TR")
    romi("--deal", "0")
    romi("demo", "--deal", "7", "--speed", "1.5", "--games", "2", "--screenshot", picture)
    assert calls == [
        ("game", {"file": saved, "game": None, "deal": None, "lang": "tr", "from_desktop": False}),
        ("game", {"file": None, "game": None, "deal": 0, "lang": None, "from_desktop": False}),
        ("demo", {"game": None, "deal": 7, "speed": 1.5, "games": 2, "screenshot": picture, "lang": None}),
    ]
    assert not picture.exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("gone.romi", "cannot read gone.romi: there is no such file"),
        ("folder.png", "cannot read folder.png: it is a folder"),
        ("game.romi --deal 7", "not both"),
        ("demo --screenshot demo.png", "needs --games"),
        ("demo --games 1 --screenshot gone/demo.png", "no such file or folder"),
        ("demo --games 1 --screenshot folder.png", "it is a folder"),
        ("demo --games 1 --screenshot game.romi", "ends in .png"),
    ],
)
def test_a_bad_path_is_refused_before_any_play(calls, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    Path("folder.png").mkdir()
    Path("game.romi").touch()
    result = romi(*words.split())
    assert (result.status, calls) == (2, [])
    assert cause in result.err


def test_trying_a_screenshots_path_spares_the_old_picture(calls, tmp_path):
    (picture := tmp_path / "demo.png").write_bytes(b"old")
    assert romi("demo", "--games", "1", "--screenshot", picture).status == 0
    assert picture.read_bytes() == b"old"


@linux_only
@pytest.mark.parametrize("words", [[], ["demo"]])
def test_no_display_is_said_with_what_does_work(words):
    said = refusal(*words)
    assert "there is no display" in said
    assert OFFSCREEN_DEMO in said


@linux_only
def test_a_dead_display_is_named(dead_x11, tmp_path):
    assert dead_x11 in refusal(DISPLAY=dead_x11)
    assert "wayland" in refusal(WAYLAND_DISPLAY=str(tmp_path / "gone")).lower()
    assert "DISPLAY is not set" in refusal(QT_QPA_PLATFORM="xcb")
    assert "no platform named 'cocoa'" in refusal(QT_QPA_PLATFORM="cocoa")


@linux_only
@pytest.mark.parametrize(("library", "demo_works"), [("libxcb-icccm.so.4", True), ("libEGL.so.1", False)])
def test_a_library_that_cannot_be_loaded_is_named(dead_x11, tmp_path, library, demo_works):
    (tmp_path / library).touch()
    said = refusal(DISPLAY=dead_x11, LD_LIBRARY_PATH=str(tmp_path))
    assert f"Qt needs {library}" in said
    assert (OFFSCREEN_DEMO in said) == demo_works


@linux_only
def test_a_live_display_is_chosen_over_a_dead_one(live_x11, tmp_path):
    assert platform_chosen(DISPLAY=live_x11) == "xcb"
    assert platform_chosen(DISPLAY=live_x11, WAYLAND_DISPLAY=str(tmp_path / "gone")) == "xcb"
    assert platform_chosen(QT_QPA_PLATFORM="xcb;minimal") == "minimal"


@linux_only
def test_a_demo_of_some_games_goes_offscreen_by_itself(tmp_path):
    result = run([*ROMI, "demo", "--deal", "7", "--games", "1", "--screenshot", tmp_path / "demo.png"])
    assert result.returncode == 0, result.stderr
    assert "playing offscreen" in result.stderr
    assert result.stdout.strip()
    assert (tmp_path / "demo.png").read_bytes().startswith(b"\x89PNG")
