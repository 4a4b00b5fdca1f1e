import subprocess

import pytest

from tests.programs import find_program, require
from tests.qt import dialogs


@pytest.fixture
def scan(pytestconfig, tmp_path):
    """Reads the one QR code in a picture of a window or of a page's element, as a phone's camera would."""
    zbarimg = require(pytestconfig, find_program("zbarimg"), "zbarimg, of the package zbar-tools")

    def scan(shown):
        picture = str(tmp_path / "scanned.png")
        if hasattr(shown, "screenshot"):
            shown.screenshot(path=picture)
        else:
            dialogs.settle()
            shown.grab().save(picture)
        words = [zbarimg, "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", picture]
        [link] = set(subprocess.check_output(words, text=True, stderr=subprocess.DEVNULL).split())
        return link

    return scan
