"""Finds the programs that some tests need, and that Python's packages do not bring."""

import os
import shutil

import pytest

LACKS = "This machine lacks"
CHROMIUMS = "chromium", "chromium-browser", "google-chrome", "chrome"


def find_program(*names):
    # Debian keeps nginx off an ordinary user's PATH.
    path = os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def find_chromium():
    chosen = os.environ.get("ROMI_CHROMIUM")
    return find_program(chosen) if chosen else find_program(*CHROMIUMS)


def require(config, found, what):
    """The program that was found. Without it the test is skipped or, under `--require-programs`, fails."""
    if not found:
        give_up = pytest.fail if config.getoption("require_programs") else pytest.skip
        give_up(f"{LACKS} {what}.")
    return found
