import subprocess

import pytest

from tests.programs import find_program, require
from tests.qt import dialogs


@pytest.fixture
def scan(pytestconfig, tmp_path):
    """Reads the one QR code in a picture of the window, as a phone's camera would."""
    zbarimg = require(pytestconfig, find_program("zbarimg"), "zbarimg, of the package zbar-tools")

    def scan(window):
        dialogs.settle()
        window.grab().save(picture := str(tmp_path / "window.png"))
        words = [zbarimg, "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", picture]
        [link] = set(subprocess.check_output(words, text=True, stderr=subprocess.DEVNULL).split())
        return link

    return scan
