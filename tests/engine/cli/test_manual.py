import re
import shlex
from pathlib import Path

from romi_engine.cli.dispatch import COMMANDS
from romi_engine.core.spelling.reader import read_tiles
from romi_engine.core.tiles import write_tiles
from tests.engine.cli.running import romi

MANUAL = (Path(__file__).parents[3] / "docs" / "commands.md").read_text(encoding="utf-8")


def test_the_examples_print_what_the_manual_shows():
    examples = re.findall(r"^\$ romi (.*)\n((?:[^$`].*\n)*)", MANUAL, re.MULTILINE)
    assert examples
    for words, shown in examples:
        assert romi(*shlex.split(words)).out == shown


def test_the_spellings_mean_what_the_manual_says():
    spellings = re.findall(
        r"^\| \w[^|]* \| `([^`]*)` \| `([^`]*)` \|$", MANUAL.partition("| Refused")[0], re.M
    )
    assert len(spellings) > 5
    for text, means in spellings:
        assert write_tiles(read_tiles(text)) == means


def test_every_command_is_in_the_manual():
    assert {"demo", *COMMANDS} <= set(re.findall(r"^\| `romi (\w+)", MANUAL, re.MULTILINE))
