"""What `check` and `solve` share: take each position from a file, a pipe or the flags, and answer it."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import BufferedIOBase
from typing import Protocol, cast

from romi_engine.cli.fields import Fields
from romi_engine.cli.flags import add_json, add_rules
from romi_engine.cli.idle_flags import IdleFlags
from romi_engine.cli.json_lines import InputLine, read_entries
from romi_engine.cli.lines import CODE_PAGE, NotTextError
from romi_engine.cli.terminal import (
    BAD_INPUT,
    CommandError,
    Pen,
    complain,
    printable,
    wants_colour,
    warn_ignored,
    why_not,
)
from romi_engine.core.errors import InputError

_TILE_KEYS = ("rack", "table", "heap", "meld", "after", "hand", "indicator")
_RULE_KEYS = ("opened", "opening", "wait", "wrap", "frozen", "goal")


class Answer(Protocol):
    def for_programs(self) -> Mapping[str, object]: ...

    def for_people(self, pen: Pen) -> Iterable[str]:
        """A verdict, and then any lines of detail."""


def add_position_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="positions, one JSON object a line (default: standard input)"
    )
    add_json(parser)
    parser.add_argument("--rack", metavar="TILES", help='the rack, such as "r7 k2 J", in place of a file')
    parser.add_argument("--table", metavar="MELDS", help='the table, such as "r4 r5 r6, b1 y1 k1"')
    parser.add_argument("--heap", metavar="TILES", help="the table as loose tiles, which Romi arranges")
    parser.add_argument(
        "--unopened",
        "--no-opened",
        dest="opened",
        action="store_false",
        default=None,
        help="the player has yet to open, so --opening and --wait apply",
    )
    add_rules(parser)


def answer_all(
    arguments: Namespace, answer: Callable[[Fields], Answer], is_turn: Callable[[Fields], bool]
) -> int:
    """Answer each position before the next is read, and return the exit status."""
    flags = _given(arguments, _TILE_KEYS + _RULE_KEYS)
    idle = IdleFlags(flags)
    output = _JsonOutput() if arguments.json else _PlainOutput()
    status, entry = 0, None
    for entry in _entries(arguments):
        try:
            if entry.trouble:
                raise CommandError(entry.trouble)
            fields = entry.fields.with_defaults(flags)
            output.answer(entry, answer(fields))
            idle.note_answer(fields, entry.fields, is_turn(fields))
        except (CommandError, InputError) as error:
            output.error(entry, f"line {entry.line}: {error}" if entry.line else str(error))
            status = BAD_INPUT
        sys.stdout.flush()
    if entry is None and not arguments.json:
        complain("the input holds no positions")
    for flag, reason in idle.warnings():
        warn_ignored(flag, reason)
    return status


def _given(arguments: Namespace, keys: Iterable[str]) -> dict[str, object]:
    return {key: value for key in keys if (value := getattr(arguments, key, None)) is not None}


def _entries(arguments: Namespace) -> Iterator[InputLine]:
    if typed := _given(arguments, _TILE_KEYS):
        if arguments.file is not None:
            raise CommandError(
                f"give a file or --{next(iter(typed))}, not both. "
                f"If {arguments.file!r} is no file, put quotes round the tiles."
            )
        yield InputLine(None, Fields({}))
    elif arguments.file in (None, "-"):
        if sys.stdin is None:
            raise CommandError("standard input is closed, and no file was given")
        if sys.stdin.isatty():
            end = "Ctrl-Z" if sys.platform == "win32" else "Ctrl-D"
            complain(f"type one JSON object a line, and {end} to end. See --help for an easier way.")
        yield from _text_entries(cast(BufferedIOBase, sys.stdin.buffer), "standard input")
    else:
        yield from _file_entries(arguments.file)


def _file_entries(name: str) -> Iterator[InputLine]:
    # Importing pathlib would slow every launch.
    path = os.path.expanduser(name)  # noqa: PTH111
    try:
        with open(path, "rb") as stream:  # noqa: PTH123
            yield from _text_entries(stream, name)
    except OSError as error:
        raise CommandError(f"cannot read {name}: {why_not(path, error)}") from None


def _text_entries(stream: BufferedIOBase, name: str) -> Iterator[InputLine]:
    try:
        yield from read_entries(stream)
    except NotTextError:
        encodings = f"UTF-8, UTF-16, UTF-32 or {CODE_PAGE}"
        raise CommandError(f"cannot read {name}: it is not a text file in {encodings}") from None


class _JsonOutput:
    def answer(self, entry: InputLine, answer: Answer) -> None:
        self._write(entry, answer.for_programs())

    def error(self, entry: InputLine, message: str) -> None:
        self._write(entry, {"error": message})

    def _write(self, entry: InputLine, values: Mapping[str, object]) -> None:
        label = {} if entry.fields.id is None else {"id": entry.fields.id}
        sys.stdout.write(json.dumps({**label, **values}) + "\n")


class _PlainOutput:
    def __init__(self) -> None:
        self._pen = Pen(wants_colour())

    def answer(self, entry: InputLine, answer: Answer) -> None:
        verdict, *details = answer.for_people(self._pen)
        label = self._name(entry) or (entry.line and f"line {entry.line}")
        print(f"{self._pen.strong(label)}: {verdict}" if label else verdict, *details, sep="\n  ")

    def error(self, entry: InputLine, message: str) -> None:
        name = self._name(entry)
        complain(f"{name}: {message}" if name else message)

    def _name(self, entry: InputLine) -> str:
        name = entry.fields.id
        if name is None:
            return ""
        return printable(name if isinstance(name, str) else json.dumps(name, ensure_ascii=False))
