"""Each of the page's checks can fail."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.programs import find_program, require

TOOLS = Path(__file__).parents[2] / "packaging" / "page"
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the checks are a shell script")


@pytest.fixture
def check(tmp_path, pytestconfig):
    """Checks a page of one file, in a checkout of its own."""
    is_installed = find_program("node") and (TOOLS / "node_modules" / "installed.json").exists()
    require(pytestconfig, is_installed, "Node, or the tools that packaging/page/check.sh installs")
    tools, web = tmp_path / "packaging" / "page", tmp_path / "resources" / "romi_resources" / "web"
    shutil.copytree(TOOLS, tools, ignore=shutil.ignore_patterns("node_modules"))
    (tools / "node_modules").symlink_to(TOOLS / "node_modules")
    # With another lock file than the installed one, the script would install anew.
    shutil.copy(TOOLS / "node_modules" / "installed.json", tools / "package-lock.json")
    web.mkdir(parents=True)
    (web / "main.js").write_text('document.title = "Romi";\n')

    def check(name, text):
        (web / name).write_text(text)
        done = subprocess.run(
            ["bash", tools / "check.sh"], capture_output=True, encoding="utf-8", check=False
        )
        return done.returncode, done.stdout + done.stderr

    return check


def test_a_sound_page_passes(check):
    assert check("page.css", "a {\n  color: red;\n}\n")[0] == 0


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.js", "export const a=1\n", "Formatter"),
        ("a.js", "export const a = Math.E == 1;\n", "noDoubleEquals"),
        ("a.js", "export const same = (a) => a;\n", "TS7006"),
        ("a.js", "export const last = [1].at(-1);\n", "TS2550"),
        ("a.js", "export const after = /(?<=a)b/;\n", "lookbehind"),
        ("a.js", "export const id = crypto.randomUUID();\n", "secure context"),
        ("a.js", "document.body.innerHTML = location.hash;\n", "Names must stay text"),
        ("a.css", "a {\n  colour: red;\n}\n", "noUnknownProperty"),
        ("a.css", "a:has(b) {\n  color: red;\n}\n", "Safari 15"),
        ("a.html", '<img src="a.png">\n', "useAltText"),
    ],
)
def test_a_fault_is_named(check, name, text, said):
    code, output = check(name, text)
    assert (code, said in output) == (1, True), output


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (TOOLS / "package-lock.json").read_text(encoding="utf-8")
