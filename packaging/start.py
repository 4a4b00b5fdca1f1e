"""Set Romi up in this checkout, and then play it, test it or bundle it.

    python3 packaging/start.py play [ARGUMENTS OF ROMI]
    python3 packaging/start.py test [ARGUMENTS OF PYTEST]
    python3 packaging/start.py bundle
    python3 packaging/start.py setup

It needs only Python. All that it installs goes into .venv, but for the system's packages, and it asks
before it installs those. `setup` installs what `test` does, and runs nothing.
"""

# Pythons from 3.6 on must be able to read this file, if only to say that they are too old.
# That is why some annotations are in quotes.

import hashlib
import os
import runpy
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
ROMI = PROGRAMS / ("romi.exe" if os.name == "nt" else "romi")
# What each action installs beyond the game, of the extras in pyproject.toml.
EXTRAS = {"play": "", "test": "dev", "setup": "dev", "bundle": "bundle"}


class SetUpError(Exception):
    """The set-up cannot go on. The message says what to do."""


def main(words: "list[str]") -> int:
    action, *rest = words or ["--help"]
    if action not in EXTRAS:
        print(__doc__)
        return 0 if action in ("-h", "--help") else 2
    if sys.version_info < OLDEST_PYTHON:
        return subprocess.call([newer_python(), __file__, *words])
    set_up(EXTRAS[action])
    if action == "play":
        return hand_over([ROMI, *rest])
    if action == "test":
        os.chdir(ROOT)
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        in_parallel = "--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"
        return hand_over([PYTHON, "-m", "pytest", *in_parallel, *rest])
    if action == "bundle":
        return hand_over([PYTHON, ROOT / "packaging" / "bundle"])
    return 0


def newer_python() -> str:
    """A Python that is new enough, where `python3` is an old one that the system keeps for itself."""
    major, oldest = OLDEST_PYTHON
    for minor in range(oldest + 9, oldest - 1, -1):
        found = shutil.which(f"python{major}.{minor}")
        if found and is_new_enough(found):
            return found
    raise SetUpError(
        f"Romi needs Python {major}.{oldest} or later, and this is {sys.version.split()[0]}. "
        "Get one from your system's packages or from python.org."
    )


def set_up(extra: str = "") -> None:
    """Install what is missing, and nothing else. A set-up that was cut short is taken up again."""
    install_system_packages(extra)
    if not is_new_enough(PYTHON) or not (VENV / "pyvenv.cfg").exists():
        make_venv()
    # The stamp is written last, and goes stale when the requirements change or the checkout moves.
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest().encode()
    stamps = {VENV / "romi-play.stamp", VENV / f"romi-{extra or 'play'}.stamp"}
    if ROMI.exists() and all(stamp.exists() and stamp.read_bytes() == wanted for stamp in stamps):
        return
    if not has_pip():
        run([PYTHON, "-m", "ensurepip", "--default-pip"], "put pip into .venv (delete .venv to start afresh)")
    say("Installing Romi and what it needs into .venv. The first time takes a minute or two.")
    flags = ["--quiet", "--disable-pip-version-check", "--editable", f".[{extra}]" if extra else "."]
    run([PYTHON, "-m", "pip", "install", *flags], "install the Python packages (is the network up?)")
    # Pip compiles what it copies, which an editable install leaves out. Commands start sooner for it.
    succeeds([PYTHON, "-m", "compileall", "-q", ROOT / "engine", ROOT / "romi_qt"])
    for stamp in stamps:
        stamp.write_bytes(wanted)


def make_venv() -> None:
    say("Making .venv.")
    run([sys.executable, "-m", "venv", "--clear", "--without-pip", VENV], "make .venv")


def install_system_packages(extra: str = "") -> None:
    """Install Qt's libraries and Python's own installer on Debian and Ubuntu. Elsewhere, name them."""
    if sys.platform != "linux":
        return
    display = runpy.run_path(str(ROOT / "romi_qt" / "startup" / "display.py"))
    libraries = {**display["BASIC_LIBRARIES"], **display["X11_LIBRARIES"]}
    if os.environ.get("WAYLAND_DISPLAY"):
        libraries.update(display["WAYLAND_LIBRARIES"])
    if extra == "dev":  # Playwright drives the browser through a Node of its own, which needs this.
        libraries["libatomic.so.1"] = "libatomic1"
    missing = display["missing_libraries"](libraries)
    lacks_pip = find_spec("ensurepip") is None and not ROMI.exists() and not has_pip()
    if lacks_pip:
        missing["Python's ensurepip"] = "python{}.{}-venv".format(*sys.version_info)
    if not missing:
        return
    say(f"This system lacks {', '.join(missing)}.")
    if not (display["is_debian"]() and apt_install(list(missing.values()))):
        advice = display["how_to_install"](missing)
        if lacks_pip:
            raise SetUpError(f"Romi cannot be installed without ensurepip. {advice}")
        say(f"{advice}\nGoing on without them, though the window may not open.")


def apt_install(packages: "list[str]") -> bool:
    """Install Debian packages, with the user's consent unless this is root already. Say whether it worked."""
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() != 0:
        if not (shutil.which("sudo") and agrees(f"Run 'sudo apt-get install {' '.join(packages)}'?")):
            return False
        apt.insert(0, "sudo")
    say("Installing them with apt-get.")
    # One dead source makes the update fail, though the packages can still be had.
    subprocess.call([*apt, "update"], stdout=subprocess.DEVNULL)
    install = [*apt, "install", "--yes", "--no-install-recommends", *packages]
    return subprocess.call(install, stdout=subprocess.DEVNULL) == 0


def agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    try:
        return input(f"{question} [Y/n] ").strip().lower() in ("", "y", "yes")
    except EOFError:
        return False


def has_pip() -> bool:
    return succeeds([PYTHON, "-m", "pip", "--version"])


def is_new_enough(python: "str | Path") -> bool:
    return succeeds([python, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"])


def succeeds(command: "Sequence[str | Path]") -> bool:
    try:
        return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def run(command: "Sequence[str | Path]", purpose: str) -> None:
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) != 0:
        raise SetUpError(f"Could not {purpose}. Mend what is said above, and run this again.")


def hand_over(command: "Sequence[str | Path]") -> int:
    """Become the command, so that signals reach it. Windows cannot, and waits for it instead."""
    if os.name != "nt":
        os.execv(command[0], tuple(command))
    return subprocess.call(command)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (SetUpError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
